import type { Span } from "../messages/span.ts";
import type { Logical } from "../types/model/logical.ts";
import type { WindowShape } from "../windowing/assigner.ts";

/** Describes a node of a SQL plan, for the code that draws and explains its run. */
export interface TableInfo {
  /** The node's name as in Flink's plans: `Calc`, `WindowAggregate`, `TemporalJoin` and so on. */
  operator: string;
  /** The node's settings as `EXPLAIN` prints them, but with expressions in place of generated names. */
  summary: string;
  /** The clauses that the node carries out. There are none if the SQL was a string in another language. */
  clauses: Span[];
  columns: TableColumnInfo[];
  /** Whether the output only inserts, updates by a key, or updates by retracting. */
  changelog: "insert" | "upsert" | "retract";
  /** The columns by which an update finds the row that it replaces. */
  upsertKey?: number[];
  /** The primary key of a sink's table. Any row, even an insert, replaces the row with the same key there. */
  primaryKey?: number[];
  /** The names of the columns that the state is keyed by. */
  keyNames?: string[];
  /** For each input, the positions of the key columns in its rows. */
  inputKeys?: (readonly number[])[];
  /** The value of `table.local-time-zone`. */
  zone: string;
  /** The name of the table that a scan reads or a sink writes. */
  tableName?: string;
  /** The time to live of state that no watermark clears. 0 means for ever. */
  stateTtl?: number;
  /** True for a top N whose input may retract, so that it also keeps the rows beyond the top. */
  keepsAllRows?: boolean;
  /** A join's type: `inner`, `left`, `right`, `full`, `semi` or `anti`. */
  joinType?: string;
  /** The time attribute that the operator depends on, if any. */
  time?: { clock: "event" | "processing"; isLocalZoned: boolean };
  /** The windows that a window function assigns to each row, if nothing aggregates them. */
  windowShape?: WindowShape;
  /** An aggregation's functions, such as `SUM(price)`, in the order of their columns. */
  calls?: string[];
  /** An interval join's bounds on the right time minus the left time, both included, on either clock. */
  interval?: [lower: number, upper: number];
  /** The frame of `OVER`. An unbounded frame has no `preceding`. */
  frame?: { unit: "ROWS" | "RANGE"; preceding?: number };
  /** The column that `OVER` is ordered by, if it is not a time attribute. */
  orderBy?: string;
  /** The `WHERE` condition that the node applies, or a join's condition apart from equal keys and times. */
  condition?: string;
  /** Whether a join treats null keys as equal, as under `IS NOT DISTINCT FROM`. */
  joinsNulls?: boolean;
  /** The ranks that a top N emits, from 1, and their order. There is no `last` if a column gives it. */
  rank?: { first: number; last?: number; orderBy: string };
  /** Which row of each key a deduplication keeps. */
  keeps?: "first" | "last";
  /** An input column that is not a time attribute, and so keeps the operator from using time. */
  plainTime?: Pick<TableColumnInfo, "name" | "lost">;
  /** The window bound among a grouped aggregate's keys, if the other bound is missing. */
  loneWindowBound?: "window_start" | "window_end" | "window_time";
  /** A column that a filter sets equal to a constant, which keeps the node from being a window aggregate. */
  pinnedWindowColumn?: { name: string; isSessionKey: boolean };
  /**
   * The intervals in the node's clauses that Flink reads as shorter than written. Each is listed for only one operator.
   */
  misreadIntervals?: { unit: "WEEK" | "QUARTER"; span: Span }[];
}

/**
 * Whether the node is a join that only adds columns to each row of its first input, so that the row keeps its identity.
 */
export function enrichesRows(table: TableInfo | undefined): boolean {
  return table?.operator === "LookupJoin" || table?.operator === "TemporalJoin";
}

export interface TableColumnInfo {
  name: string;
  /** The type as it is written in SQL. */
  type: string;
  logical: Logical;
  /** Only a time attribute has a clock. */
  clock?: "event" | "processing";
  /** How and on which line the column stopped being a time attribute, if it was one. */
  lost?: { by: "expression" | "join" | "aggregate" | "windowBound" | "union"; line?: number };
}
