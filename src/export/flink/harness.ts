// A project's one test, and the harness behind it, which is kept outside `src`.
import { HARNESS_FOLDER, HARNESS_SOURCES, RECORDING_PATH } from "./layout.ts";
import type { ProjectNames } from "./names.ts";
import { withTestSources } from "./pom.ts";
import { filled, folderOf, templatesIn } from "./templates.ts";

type Kind = "datastream" | "sql";
type Files = Record<string, string>;

interface TestRequest {
  kind: Kind;
  /** Flink's major version, which is 2 unless set. */
  major?: 1 | 2;
  pom: string;
  test: Files;
  recording: string;
  /** For each variable from which the job reads an address, the system that is there. */
  addresses?: ReadonlyMap<string, string>;
}

/** The folders of templates that make up the harness. */
export function harnessTemplates(kind: Kind, major: 1 | 2): string[] {
  return ["replay", `flink-${major}/replay`, `${kind}/replay`];
}

/** The test of a class that the export wrote. */
export function testOf(kind: Kind, names: ProjectNames): Files {
  return { [`${folderOf("test", names)}/${names.className}Test.java`]: filled(`${kind}/JobTest.java`, names) };
}

/** The test, its harness, and a `pom.xml` that builds both. */
export function testFiles({ kind, major = 2, pom, test, recording, addresses = new Map() }: TestRequest): Files {
  const files: Files = { "pom.xml": withTestSources(pom, HARNESS_SOURCES), ...test, [RECORDING_PATH]: recording };
  const nowhere = Array.from(
    addresses,
    ([variable, system]) => `${variable}=${system}://replay.invalid${system === "mysql" ? "/replay" : ""}\n`,
  );
  if (nowhere.length > 0) files[`${HARNESS_FOLDER}/addresses.properties`] = nowhere.join("");
  // The harness is written for Flink 2, which moved source and sink functions to packages named `legacy`.
  for (const [name, text] of harnessTemplates(kind, major).flatMap(templatesIn))
    files[`${HARNESS_SOURCES}/replay/${name}`] = major === 1 ? text.replaceAll(".legacy.", ".") : text;
  return files;
}
