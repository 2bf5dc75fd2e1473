import { expect, test } from "vitest";
import { rowsInImage, rowsInSight } from "./lane-layout.ts";

const layoutOf = (lanes, bars = 1) => ({
  rows: Array.from({ length: lanes }, (_, place) => ({
    lane: { slots: 1, bars: Array(bars) },
    top: place * 24,
    bottom: (place + 1) * 24,
  })),
});

test("an image has all of 501 lanes, and stops at a whole lane where it would be too tall or too full", () => {
  const lanesInImage = (layout) => rowsInImage(layout, 800).length;
  expect([layoutOf(501), layoutOf(2000), layoutOf(501, 100)].map(lanesInImage)).toEqual([501, 625, 300]);
});

test("a lane is in sight if any of it is", () => {
  expect(rowsInSight(layoutOf(501), 0, 48)).toEqual([0, 2]);
  expect(rowsInSight(layoutOf(501), 47, 48)).toEqual([1, 4]);
});
