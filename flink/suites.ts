import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { courseIn } from "../src/lessons/course.ts";
import { EXAMPLES } from "../src/ui/examples/examples.ts";
import { type Contents, PLAIN_SETTINGS, textFile } from "../src/workspace/workspace.ts";

export interface Case extends Contents {
  suite: "conformance" | "lessons" | "examples" | "cases" | "replay" | "random" | "tampered" | "packaged";
  name: string;
}

export const NO_INPUTS = { files: [], sockets: {}, settings: PLAIN_SETTINGS };

/** Every script in a folder, with the other files there as its data. */
function scriptsIn(folder: string, suite: Case["suite"]): Case[] {
  const names = readdirSync(folder).sort();
  const files = names
    .filter((name) => !name.endsWith(".ts"))
    .map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
  return names
    .filter((name) => name.endsWith(".ts"))
    .map((name) => ({
      ...NO_INPUTS,
      suite,
      name: name.slice(0, -".ts".length),
      code: readFileSync(join(folder, name), "utf8"),
      files,
    }));
}

export function fixedCases(): Case[] {
  const lessons = courseIn("en").flatMap(({ id, demo, exercise }): Case[] => [
    { ...demo, suite: "lessons", name: `${id}-demo` },
    { ...exercise.starter, suite: "lessons", name: `${id}-solution`, code: exercise.solution },
  ]);
  const examples = EXAMPLES.map(({ id, code, files = {}, sockets = {} }): Case => {
    const data = Object.entries(files).map(([name, text]) => textFile(name, text));
    return { ...NO_INPUTS, suite: "examples", name: id, code, files: data, sockets };
  });
  // These show Tidemark's serializers and error messages, which Java does not have.
  const conformance = scriptsIn("conformance/cases", "conformance").filter(({ name }) => !/^(bytes|error)-/.test(name));
  return [
    ...conformance,
    ...lessons,
    ...examples,
    ...scriptsIn("flink/cases", "cases"),
    ...scriptsIn("flink/replay", "replay"),
  ];
}

/** All that was written to test the export, and every fifth of the rest. */
export function sampleOf(cases: readonly Case[]): Case[] {
  return cases
    .filter(({ name }) => !/^random-.*(?<!-01)$|-demo$/.test(name))
    .filter(({ suite }, index) => suite === "cases" || suite === "replay" || index % 5 === 0);
}

export function idOf({ suite, name }: Case): string {
  return `${suite}/${name}`;
}
