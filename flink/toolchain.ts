import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { CONNECTOR_HELPERS, withConnectors } from "../src/export/flink/connectors.ts";
import { harnessTemplates } from "../src/export/flink/harness.ts";
import { withTables } from "../src/export/flink/pom.ts";
import { command, QUICK_START } from "./command.ts";
import { write } from "./export-case.ts";

const TEMPLATE = "src/export/flink/template";
const POM = withConnectors(
  withTables(readFileSync(`${TEMPLATE}/pom.xml`, "utf8").replace(/\{\{\w+\}\}/g, "job")),
  CONNECTOR_HELPERS,
);

/** The JVM options of the exported project's test. */
export const JVM_OPTIONS = [...QUICK_START, ...POM.match(/--add-opens=[\w./=-]+/g)!];

export function maven(args: string[], cwd: string): Promise<string> {
  return command("mvn", ["--batch-mode", "--no-transfer-progress", ...args], cwd, {
    MAVEN_OPTS: [process.env.MAVEN_OPTS ?? "", ...QUICK_START].join(" "),
  });
}

/** A folder that is made once for these inputs, and is never seen half done. */
async function cached(name: string, inputs: string[], make: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = resolve(
    `flink/target/${name}-${createHash("sha256").update(inputs.join("\0")).digest("hex").slice(0, 12)}`,
  );
  if (existsSync(folder)) return folder;
  mkdirSync("flink/target", { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    await make(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** The class paths of the libraries that the exported project names, and of its replay with our runner. */
export interface Toolchain {
  libraries: string;
  replay: string;
}

export async function prepareJava(): Promise<Toolchain> {
  const fetched = await cached("libraries", [POM], (folder) => {
    write(folder, { "pom.xml": POM });
    return maven(
      ["org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies", "-DoutputDirectory=."],
      folder,
    );
  });
  const libraries = readdirSync(fetched)
    .filter((name) => name.endsWith(".jar"))
    .map((name) => join(fetched, name))
    .join(delimiter);
  const sources = [
    "flink/Runner.java",
    "flink/Recovery.java",
    ...[...new Set([...harnessTemplates("datastream", 2), ...harnessTemplates("sql", 2), "sql/script"])].flatMap(
      (folder) => readdirSync(`${TEMPLATE}/${folder}`).map((name) => `${TEMPLATE}/${folder}/${name}`),
    ),
  ];
  const replay = await cached("replay", [POM, ...sources.map((path) => readFileSync(path, "utf8"))], (folder) =>
    command("javac", [
      ...QUICK_START.map((option) => `-J${option}`),
      "--release=17",
      "-proc:none",
      "-encoding",
      "UTF-8",
      "-cp",
      libraries,
      "-d",
      folder,
      ...sources,
    ]),
  );
  return { libraries, replay };
}
