import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const FOLDER = "src/export/java";

/** The files of the folder that each of its files imports. Imports of types count too. */
function importGraph() {
  const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /(?<!\.test)\.ts$/.test(file));
  const importsOf = (file) =>
    Array.from(readFileSync(`${FOLDER}/${file}`, "utf8").matchAll(/ from "(\.[^"]+)";$/gm), ([, path]) =>
      posix.join(posix.dirname(file), path),
    ).filter((imported) => files.includes(imported));
  return new Map(files.toSorted().map((file) => [file, importsOf(file)]));
}

/** The strongly connected components that have a cycle, largest first. */
function cyclesOf(graph) {
  const reached = new Map();
  for (const [file, imports] of graph) {
    const all = new Set(imports);
    for (const each of all) for (const next of graph.get(each)) all.add(next);
    reached.set(file, all);
  }
  const files = [...graph.keys()];
  const cycleOf = (file) => files.filter((other) => reached.get(file).has(other) && reached.get(other).has(file));
  return files
    .filter((file) => cycleOf(file)[0] === file)
    .map(cycleOf)
    .sort((a, b) => b.length - a.length);
}

// If a file joins one of these, move what it shares to a file outside the cycle, or reach it through `CallTranslators`.
test("files import each other in a cycle only where the translation recurses", () => {
  expect(cyclesOf(importGraph())).toEqual([
    // Expressions contain functions and classes, which contain statements, which contain expressions.
    [
      "calls/library-arguments.ts",
      "declarations/callbacks.ts",
      "declarations/class-bodies.ts",
      "declarations/classes.ts",
      "declarations/local-functions.ts",
      "expressions/access.ts",
      "expressions/assignments.ts",
      "expressions/collections.ts",
      "expressions/expressions.ts",
      "expressions/logic.ts",
      "expressions/operators.ts",
      "statements/bodies.ts",
      "statements/errors.ts",
      "statements/loops.ts",
      "statements/statements.ts",
      "statements/variables.ts",
    ],
    // A `Translation` holds what these work out, and two of them take one as a parameter. They import only its type.
    [
      "analysis/copies.ts",
      "analysis/inheritance.ts",
      "analysis/usage.ts",
      "analysis/use-kinds.ts",
      "analysis/uses.ts",
      "translation.ts",
      "types/hierarchy.ts",
    ],
    // Naming a record's type writes its class, whose fields have types.
    ["types/records.ts", "types/type-names.ts"],
  ]);
});
