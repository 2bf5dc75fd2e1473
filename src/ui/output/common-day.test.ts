import { expect, test } from "vitest";
import { commonDayOf } from "./common-day.ts";

const table = { columns: ["STRING", "TIMESTAMP(3) NOT NULL", "TIMESTAMP_LTZ(3)"].map((type) => ({ type })) };
const dayOf = (...rows) =>
  commonDayOf(
    rows.map((cells) => ({ row: { cells } })),
    table,
  );

test("a date is common only if every timestamp has it", () => {
  const row = ["2020-01-01T00:00", "2026-03-01T23:59", "2026-03-01T12:00:00Z"];
  expect(dayOf(row, ["a", "2026-03-01T00:00", "null"])).toBe("2026-03-01");
  expect(dayOf(row, ["a", "2026-03-01T00:00", "2026-03-02T00:00:00Z"])).toBeUndefined();
  expect(dayOf()).toBeUndefined();
});
