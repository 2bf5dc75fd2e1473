import { checkSqlScript } from "../sql/script.ts";
import { logicalName } from "../types/model/logical.ts";
import { describeResult, JSON_ROWS, TABLE } from "./sql-expressions.ts";
import { runSql } from "./sql.ts";

/** The rows of `sql-expressions.ts`, at 14, 11, 13, 15 and 12 seconds. */
export const TIMED_TABLE = TABLE.replace(
  /\)\s+WITH/,
  ", rt AS TO_TIMESTAMP_LTZ(COALESCE(n, 0) + 12, 0), pt AS PROCTIME(), WATERMARK FOR rt AS rt - INTERVAL '1' HOUR) WITH",
);

const LATEST =
  "SELECT * FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY ok ORDER BY pt DESC) AS place FROM t) WHERE place = 1";

/** The places where a call may stand. With `COUNT(*)`, each row gives a result even if the calls' values stay the same. */
export const QUERIES = {
  adding: (list: string) => `SELECT ${list}, COUNT(*) FROM t`,
  /** The third row takes back the second, and the fourth the first. */
  retracting: (list: string) => `SELECT ${list}, COUNT(*) FROM (${LATEST})`,
  merging: (list: string) =>
    `SELECT ${list}, COUNT(*) FROM HOP(TABLE t, DESCRIPTOR(rt), INTERVAL '2' SECOND, INTERVAL '4' SECOND) GROUP BY window_start, window_end`,
  over: (list: string) =>
    `SELECT ${list}, COUNT(*) OVER w FROM t WINDOW w AS (ORDER BY rt ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)`,
};

export type Place = keyof typeof QUERIES;

/** A mark after each value tells it from the commas within one. */
export function queryOf(place: Place, calls: readonly string[]): string {
  return QUERIES[place](calls.map((call) => `${call}${place === "over" ? " OVER w" : ""}, '§'`).join(", "));
}

export function describeResults(types: readonly string[], printed: readonly string[]): string[] {
  const rows = printed.filter((line) => line.startsWith("+")).map((line) => line.slice(3).split(", §, "));
  return types.map((type, call) =>
    describeResult(
      type,
      rows.map((row) => row[call]!),
    ),
  );
}

/** Runs the calls in one query, and gives each one's type and its values in turn. */
export async function aggregateOutcomes(place: Place, calls: readonly string[]): Promise<string[]> {
  const script = `${TIMED_TABLE} ${queryOf(place, calls)}`;
  const { error, plans } = checkSqlScript(script);
  if (error) return calls.map(() => "refused");
  const { failure, printed } = await runSql(script, { workers: 1, files: { "t.jsonl": JSON_ROWS.join("\n") } });
  if (failure) return calls.map(() => "fails");
  const { columns } = plans[0]!.sinks[0]!;
  return describeResults(
    calls.map((_, call) => logicalName(columns[2 * call]!.type)),
    printed,
  );
}
