import { expect, test } from "vitest";
import { groupFirings } from "./firing-groups.ts";

const at = (x, y, items) => [...items].map((item) => ({ item, x, y }));
const marksOf = (...firings) =>
  groupFirings(firings.flat(), 0).flatMap(({ x, spread, stacked }) => [
    ...spread.map((each) => `${each.item}@${each.x}`),
    `${stacked.join("")}@${x}`,
  ]);

test("firings at one point each have a mark, in a row that ends there", () => {
  expect(marksOf(at(100, 5, "abc"), at(100, 50, "d"))).toEqual(["a@74", "b@87", "c@100", "d@100"]);
});

test("those that have no room share the last mark", () => {
  expect(marksOf(at(200, 5, "abcdefgh")).slice(-2)).toEqual(["e@187", "fgh@200"]);
  expect(marksOf(at(40, 5, "cde"), at(10, 5, "ab"))).toEqual(["ab@10", "c@27", "de@40"]);
});
