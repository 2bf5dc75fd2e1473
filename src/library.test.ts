import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// A name may be added to the list. None may leave it, since people's scripts import them.
test("the package exports what it has promised, and no more", () => {
  const source = ["src/library.ts", "src/table-library.ts"].map((path) => readFileSync(path, "utf8")).join("");
  const exported = [...source.matchAll(/export (?:type )?\{([^}]*)\}/g)].flatMap(([, names]) =>
    names.match(/\w+(?=,|\s*$)/g),
  );
  expect(exported.filter((name) => name !== "default").sort()).toEqual(
    readFileSync("src/library.txt", "utf8").trim().split("\n"),
  );
});
