import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join, parse } from "node:path";
import { languageOfFile } from "../src/languages/languages.ts";
import { courseIn } from "../src/lessons/course.ts";
import { EXAMPLES, GALLERY_IDS, loadExample, SQL_EXAMPLE_IDS } from "../src/ui/examples/examples.ts";
import { type Contents, PLAIN_SETTINGS, textFile } from "../src/workspace/workspace.ts";

export interface Case extends Pick<Contents, "language" | "code" | "files" | "sockets" | "settings"> {
  suite:
    | "conformance"
    | "lessons"
    | "examples"
    | "cases"
    | "replay"
    | "random"
    | "sql"
    | "java"
    | "random-sql"
    | "random-aligned"
    | "tampered"
    | "failures"
    | "packaged";
  name: string;
  otherCode?: Contents["otherCode"];
}

/** A job in Java needs a run of Maven to itself, so the sample has one for each release of Flink, and one lesson. */
const SAMPLED_JAVA = ["old-kafka", "modern-java-datagen-v2", "bad-timestamp-java-solution"];

export const NO_INPUTS = { language: "typescript", files: [], sockets: {}, settings: PLAIN_SETTINGS } as const;

/** Every script in a folder, with the other files there as its data. */
export function scriptsIn(folder: string, suite: Case["suite"]): Case[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => extname(name))
    .sort();
  const files = names
    .filter((name) => !languageOfFile(name))
    .map((name) => ({ name: basename(name), bytes: readFileSync(join(folder, name)) }));
  return names.filter(languageOfFile).map((name) => ({
    ...NO_INPUTS,
    language: languageOfFile(name)!,
    suite,
    name: parse(name).name,
    code: readFileSync(join(folder, name), "utf8"),
    files,
  }));
}

function javaCase(folder: string, name: string): Case {
  const all = scriptsIn(`${folder}/${name}`, "java");
  const main = all.find((each) => each.name === "Job")!;
  const otherCode = all.filter((each) => each !== main).map((each) => ({ name: `${each.name}.java`, text: each.code }));
  return { ...main, name, otherCode };
}

/** An export replays a run without its failures and its savepoint, as the page's does. */
function lessonCase(name: string, contents: Contents): Case {
  const { failAt: _failAt, savepoint: _savepoint, ...settings } = contents.settings;
  return { ...contents, settings, suite: "lessons", name };
}

export async function fixedCases(): Promise<Case[]> {
  const lessons = courseIn("en").flatMap(({ id, demo, exercise }) => [
    lessonCase(`${id}-demo`, demo),
    lessonCase(`${id}-solution`, { ...exercise.starter, code: exercise.solution }),
  ]);
  const lazyIds = [...SQL_EXAMPLE_IDS, ...Object.values(GALLERY_IDS).flat()];
  const examples = [...EXAMPLES, ...(await Promise.all(lazyIds.map(loadExample)))].map(
    ({ id, language = "typescript", code, files = {}, sockets = {} }): Case => {
      const data = Object.entries(files).map(([name, text]) => textFile(name, text));
      return { ...NO_INPUTS, language, suite: "examples", name: id, code, files: data, sockets };
    },
  );
  // These show Tidemark's serializers and error messages, which Java does not have.
  const conformance = scriptsIn("conformance/cases", "conformance").filter(({ name }) => !/^(bytes|error)-/.test(name));
  return [
    ...conformance,
    ...lessons,
    ...examples,
    ...scriptsIn("flink/cases", "cases"),
    ...scriptsIn("flink/replay", "replay"),
    ...readdirSync("conformance/sql").map((name) => ({ ...scriptsIn(`conformance/sql/${name}`, "sql")[0]!, name })),
    ...["conformance/java", "flink/written"].flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => !name.startsWith("fails-"))
        .map((name) => javaCase(folder, name)),
    ),
  ];
}

/** All that was written to test the export, and every fifth of the rest, but for the recordings of SQL and Java. */
export function sampleOf(cases: readonly Case[]): Case[] {
  const ofJava = cases.filter(({ name }) => SAMPLED_JAVA.includes(name));
  return cases
    .filter(
      ({ suite, name, language }) => suite !== "sql" && language !== "java" && !/^random-.*(?<!-01)$|-demo$/.test(name),
    )
    .filter(({ suite }, index) => suite === "cases" || suite === "replay" || index % 5 === 0)
    .concat(ofJava);
}

export function idOf({ suite, name }: Case): string {
  return `${suite}/${name}`;
}
