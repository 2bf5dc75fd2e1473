import type { ResultLine } from "../../engine/outcome.ts";
import { Changelog } from "../../runner/changelog.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { describeMillis } from "../../time/duration.ts";
import type { Aspect, Fact } from "./aspect.ts";

const DAY_OF_TIMESTAMP = /\d{4}-\d\d-\d\dT/g;

/** The changes whose rows are left at the end, in any sink. A sink's name is no part of an answer. */
function finalRowsOf({ job, results }: TracedRun): ResultLine[] {
  return job.operators.flatMap(({ id, table }) => {
    const changes = results.filter(({ operator }) => operator === id);
    return new Changelog(changes, table).tableAfter(changes.length).map((position) => changes[position]!);
  });
}

/** `[a, 2]`, whether it came as `+I[a, 2]` or as `+U[a, 2]`. */
function valuesOf({ row, text }: ResultLine): string {
  return row ? `[${row.cells.join(", ")}]` : text;
}

/** A day that all the timestamps share is not shown, because a verdict's columns are narrow. */
function rowFacts(rows: string[]): Fact[] {
  const isOneDay = new Set(rows.join().match(DAY_OF_TIMESTAMP)).size === 1;
  return rows.map((row) => ({ identity: row, shown: isOneDay ? row.replace(DAY_OF_TIMESTAMP, "") : row }));
}

/** What the results of a query mean as a table. Right queries with different plans can give different changelogs. */
export const SQL_ASPECTS = {
  table: {
    complaint: { en: "The table that the query ends with is not the right one yet.", zh: "查询最终得到的表还不对。" },
    replacesResults: true,
    factsOf: (run) => rowFacts(finalRowsOf(run).map(valuesOf)),
  },
  updates: {
    complaint: {
      en: "The final table is right, but rows are updated or taken back on the way to it.",
      zh: "最终的表对了，但过程中有的行被更新或撤回了。",
    },
    listsFaults: true,
    factsOf: ({ results }) => rowFacts(results.filter(({ row }) => row?.kind !== "+I").map(({ text }) => text)),
  },
  tableTiming: {
    complaint: {
      en: "The final table is right, but its rows come at other times.",
      zh: "最终的表对了，但各行输出的时间不同。",
    },
    factsOf: (run) => rowFacts(finalRowsOf(run).map((change) => `${valuesOf(change)} @ ${describeMillis(change.ms)}`)),
  },
} satisfies Record<string, Aspect>;
