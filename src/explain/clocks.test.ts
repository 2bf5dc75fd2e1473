import { expect, test } from "vitest";
import { TimeStyle } from "./clocks.ts";

const NOON = Date.parse("2020-01-07T12:00Z");

test.each([
  [0, 30_000, 9999, "9.999 s"],
  [0, 30_000, 10_000, "10 s"],
  [0, 30_000, 1500, "1.5 s"],
  [0, 30_000, -1, "−0.001 s"],
  [0, 30_000, -Infinity, "−∞"],
  [0, 90_000_000, 90_061_001, "25:01:01.001"],
  [NOON, NOON + 1, NOON - 1, "11:59:59.999"],
  [NOON, NOON + 1, NOON + 86_400_000, "2020-01-08 12:00:00"],
  [0, 9e15, 9e15 - 1, "8999999999999.999 s"],
])("among times from %d to %d, %d is shown exactly", (first, last, time, shown) => {
  expect(new TimeStyle(first, last).show(time)).toBe(shown);
});
