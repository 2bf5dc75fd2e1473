import fc from "fast-check";
import { expect, test } from "vitest";
import { finish } from "../trace/work.ts";
import { diff, hasDifferences } from "./diff.ts";

const itemsOf = (letters) => [...letters].map((letter, place) => `${letter}${place}`);
const diffOf = (before, after) =>
  finish(diff([itemsOf(before), itemsOf(after)], (item) => ({ group: "", content: item[0] })));
const changesOf = (before, after) => {
  const { same, ...changes } = diffOf(before, after);
  return Object.fromEntries(
    Object.entries(changes).flatMap(([name, items]) => (items.length > 0 ? [[name, [...items]]] : [])),
  );
};

test.each([
  ["abac", "bac", { removed: ["a0"] }],
  ["abcd", "axcd", { changed: [["b1", "x1"]] }],
  ["abcd", "bcda", { moved: [["a0", "a3"]] }],
  ["ababab", "xabbaby", { added: ["x0", "y6"], removed: ["a2"] }],
  ["abcd", "yabxd", { added: ["y0"], changed: [["c2", "x3"]] }],
])("from %s to %s", (before, after, changes) => {
  expect(changesOf(before, after)).toEqual(changes);
});

test("one item that is removed from a long and repetitive list is the only change", () => {
  const long = "ab".repeat(260_000);
  expect(changesOf(`x${long}`, `xb${long.slice(2)}`)).toEqual({ removed: ["a1"] });
});

test("each item is in one part, and only equal lists have no differences", () => {
  const letters = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 7 });
  const property = fc.property(letters, letters, (before, after) => {
    const result = diffOf(before, after);
    const pairs = [...result.same, ...result.moved, ...result.changed];
    expect([...pairs.map(([old]) => old), ...result.removed].sort()).toEqual(itemsOf(before).sort());
    expect([...pairs.map(([, now]) => now), ...result.added].sort()).toEqual(itemsOf(after).sort());
    expect(result.changed.filter(([old, now]) => old[0] === now[0])).toEqual([]);
    expect(hasDifferences(result)).toBe(before.join() !== after.join());
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});
