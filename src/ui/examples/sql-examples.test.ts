import { expect, test } from "vitest";
import { STARTER } from "../../languages/sql/starter.ts";
import { Changelog } from "../../runner/changelog.ts";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { SQL_EXAMPLES } from "./sql-examples.ts";

const JOBS = {
  ...Object.fromEntries(
    Object.entries(SQL_EXAMPLES).map(([id, { code, files }]) => [id, contentsOf(code, files, "sql")]),
  ),
  starter: { ...contentsOf(STARTER.code, {}, "sql"), files: STARTER.files },
};

/** What is left of each job's results on Flink 2.2.0. */
const ON_FLINK = {
  sqlTumble: [
    "2026-03-01T12:00 home 2",
    "2026-03-01T12:00 cart 2",
    "2026-03-01T12:00:10 home 2",
    "2026-03-01T12:00:10 cart 1",
  ],
  sqlCumulate: [
    "2026-03-01T12:00:20 north 4.50",
    "2026-03-01T12:00:20 south 10.00",
    "2026-03-01T12:00:40 north 14.75",
    "2026-03-01T12:00:40 south 10.00",
    "2026-03-01T12:01 south 13.50",
    "2026-03-01T12:01 north 15.75",
    "2026-03-01T12:01:20 south 6.00",
  ],
  sqlTopN: ["1 ann 9", "2 bo 7"],
  sqlTemporalJoin: [
    "1 EUR 1.10 11.0000",
    "2 GBP 1.25 25.0000",
    "3 EUR 1.20 12.0000",
    "4 GBP 1.30 26.0000",
    "5 EUR 1.15 11.5000",
  ],
  sqlOuterJoin: ["shoes 12:00:03", "tents 12:00:11", "maps 12:00:19", "hats null", "boats 12:00:28"],
  starter: [
    "2026-03-01T12:00 north 9",
    "2026-03-01T12:00 south 2",
    "2026-03-01T12:00:10 north 4",
    "2026-03-01T12:00:10 south 16",
  ],
};

test.each(Object.entries(JOBS))("%s gives Flink's table, in code that fits the editor", async (id, contents) => {
  const { results, job } = await tracedRun(contents);
  const left = new Changelog(results, job.operators.at(-1).table).tableAfter(results.length);
  expect(left.map((position) => results[position].row.cells.join(" ")).sort()).toEqual(ON_FLINK[id].toSorted());
  expect(contents.code.split("\n").filter((line) => line.length > 50)).toEqual([]);
});
