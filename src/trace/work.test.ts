import { expect, test } from "vitest";
import { filtering, finding, finish, mapping, prepared, sorting } from "./work.ts";

test.each([0, 1, 4096, 4097, 20_001])("work over %i items gives what the array's own methods give", (length) => {
  const items = Array.from({ length }, (_, place) => ({ place, rank: place < 9000 ? (place * 7919) % 101 : place }));
  const [byRank, isLate] = [(a, b) => a.rank - b.rank, ({ place }) => place >= length - 2];
  const placesOf = (list) => list.map(({ place }) => place).join();
  expect(placesOf(finish(sorting(items, byRank)))).toBe(placesOf(items.toSorted(byRank)));
  expect(finish(mapping(items, ({ place }) => place)).join()).toBe(placesOf(items));
  expect(finish(filtering(items, isLate))).toEqual(items.filter(isLate));
  expect(finish(finding(items, isLate))).toBe(items.find(isLate));
});

test("work that was overtaken gives the result that was already handed out", () => {
  const copyOf = prepared((items) => mapping(items, (item) => item));
  const items = [1, 2];
  const slow = copyOf.ahead(items);
  slow.next();
  const first = copyOf(items);
  expect(finish(slow)).toBe(first);
});
