import type { AggregateCall, Expression } from "../expressions/expression.ts";
import type { Destination, Frame, JoinType, SortKey, WindowDefinition, WindowProperty } from "../resolve/relation.ts";
import type { Span } from "../span.ts";
import type { Changes, Column, TableDefinition } from "../table.ts";

// A query as streaming operators, named as in Flink's plans. All numbers of columns are positions in an input.

export type Clock = "event" | "processing";

export interface PlanColumn extends Column {
  /** Only a time attribute has a clock. */
  clock?: Clock;
  /** Where and how the column stopped being a time attribute, if it was one. `clock` is set if it kept that type. */
  lost?: { span: Span; by: "expression" | "join" | "aggregate" | "windowBound" | "union"; clock?: Clock };
  /** The column's role, if a window function added it or a session is partitioned by it. */
  window?: WindowRole;
  /**
   * True for the value of `GROUPING`, which is a key here. It is not a key in Flink, so it does not affect a row's
   * subtask.
   */
  followsFromSet?: boolean;
}

export interface WindowRole {
  role: "start" | "end" | "time" | "sessionKey";
  window: WindowDefinition;
  clock: Clock;
  isLocalZoned: boolean;
}

/** A time attribute of an input. On processing time, the operator reads the clock and not the column. */
export interface TimeColumn {
  column: number;
  clock: Clock;
  /** Windows on a `TIMESTAMP_LTZ` are cut in the session's zone. */
  isLocalZoned: boolean;
}

/** How an operator learns a row's window: it works that out from a time, or the row has its bounds as columns. */
export type Windowing = { window: WindowDefinition; clock: Clock; isLocalZoned: boolean } & (
  { kind: "assigned"; timeColumn: number } | { kind: "attached"; startColumn: number; endColumn: number }
);

export interface RankRange {
  /** The first and the last rank are both included, and count from 1. */
  first: number;
  last: number;
  /** The column in `rank <= column`, which replaces `last`. */
  lastColumn?: number;
}

/** Rows join if their keys are equal and the rest of the condition, on the left row and then the right, is true. */
export interface JoinCondition {
  type: JoinType;
  leftKeys: number[];
  rightKeys: number[];
  /** For each key, whether null equals null, as with `IS NOT DISTINCT FROM`. */
  matchesNulls: boolean[];
  rest?: Expression;
}

interface PlanNodeBase {
  inputs: PlanNode[];
  columns: PlanColumn[];
  /** The clauses that the node carries out. The first is the main one. */
  clauses: Span[];
  /** The kinds of change that the node emits. `UPDATE_BEFORE` is left out if nothing downstream needs it. */
  changes: Changes;
  /** The sets of columns that identify a row of the node, and that an update never changes. */
  upsertKeys: number[][];
}

/** An operator with `keys` gets its input partitioned by those, and runs as one subtask if there are none. */
export type PlanNode = PlanNodeBase &
  /** A scan gives all of the table's columns, with its watermarks. Those that are not among `used` may be left null. */
  (
    | { kind: "TableSourceScan"; table: TableDefinition; used?: number[]; isLookedUp?: boolean }
    | { kind: "Values"; rows: Expression[][] }
    | { kind: "Calc"; condition?: Expression; expressions: Expression[] }
    /** An expand emits one row for each projection, for grouping sets. */
    | { kind: "Expand"; projections: Expression[][] }
    /** `condition` reads only the columns that an element gives. */
    | { kind: "Correlate"; collection: Expression; condition?: Expression; isOuter: boolean; withOrdinality: boolean }
    | { kind: "Union" }
    | { kind: "DropUpdateBefore" }
    | { kind: "Sink"; destination: Destination }

    /** The output is the input's columns, then the window's start, end and time. Only sessions have keys. */
    | { kind: "WindowTableFunction"; keys?: number[]; window: WindowDefinition; time: TimeColumn }
    /**
     * Both window aggregates output their keys, then their calls, then the properties. The second is the legacy grouped
     * window.
     */
    | {
        kind: "WindowAggregate" | "GroupWindowAggregate";
        keys: number[];
        calls: AggregateCall[];
        windowing: Windowing;
        properties: WindowProperty[];
      }
    /** The keys leave out the window's bounds. The rank follows the input's columns if it is `numbered`. */
    | {
        kind: "WindowRank";
        keys: number[];
        windowing: Windowing;
        orderBy: SortKey[];
        range: RankRange;
        numbered: boolean;
      }
    | { kind: "WindowDeduplicate"; keys: number[]; windowing: Windowing; timeColumn: number; keepsLast: boolean }
    /** The keys leave out the windows' bounds. */
    | { kind: "WindowJoin"; join: JoinCondition; windowings: [Windowing, Windowing] }
    /** The output is the input's columns, then the calls. */
    | { kind: "OverAggregate"; keys: number[]; time: TimeColumn; frame: Frame; calls: AggregateCall[] }
    /** An `OVER` in the order of a plain column, from the partition's start. It updates its results. */
    | {
        kind: "OrderedOverAggregate";
        keys: number[];
        order: SortKey;
        unit: Frame["unit"];
        calls: AggregateCall[];
        stateTtl: number;
      }
    /** `orderBy` has the keys after the time. */
    | { kind: "TemporalSort"; keys: []; time: TimeColumn; orderBy: SortKey[] }

    /**
     * The output is the keys, then the calls. A monotonic call is a `MAX` that updates only raise, or a `MIN` that they
     * only lower.
     */
    | { kind: "GroupAggregate"; keys: number[]; calls: AggregateCall[]; monotonicCalls: number[]; stateTtl: number }
    | { kind: "Deduplicate"; keys: number[]; time: TimeColumn; keepsLast: boolean; stateTtl: number }
    /**
     * Top-N, and also `LIMIT` with or without an order. `updateFast` is for an input without `UPDATE_BEFORE` whose
     * rows only move up. It finds a row by `inputKey`.
     */
    | {
        kind: "Rank" | "SortLimit" | "Limit";
        keys: number[];
        orderBy: SortKey[];
        range: RankRange;
        numbered: boolean;
        strategy: "appendFast" | "updateFast" | "retract";
        inputKey?: number[];
        stateTtl: number;
      }
    /**
     * Turns upserts into a full changelog, using the last row of each key. A row that fails the condition deletes the
     * key.
     */
    | { kind: "ChangelogNormalize"; keys: number[]; condition?: Expression; stateTtl: number }
    /** Makes upserts by the sink's key, before a sink whose key differs from the query's. */
    | { kind: "SinkMaterializer"; keys: number[]; stateTtl: number }
    | { kind: "Join"; join: JoinCondition; stateTtls: [left: number, right: number] }
    /** Rows join if the left time minus the right is within the bounds, both included. */
    | {
        kind: "IntervalJoin";
        join: JoinCondition;
        times: [TimeColumn, TimeColumn];
        lowerBound: number;
        upperBound: number;
      }
    /** A temporal join on event time. The right input's versions are identified by its `primaryKey`. */
    | {
        kind: "TemporalJoin";
        join: JoinCondition;
        times: [TimeColumn, TimeColumn];
        primaryKey: number[];
        stateTtl: number;
      }
    /** The right input comes from a scan of the table that `isLookedUp`, which gives all its rows at the start. */
    | { kind: "LookupJoin"; join: JoinCondition; table: TableDefinition }
  );

export type PlanNodeOf<Kind extends PlanNode["kind"]> = PlanNode extends infer Node
  ? Node extends { kind: infer Kinds }
    ? [Kind & Kinds] extends [never]
      ? never
      : Node
    : never
  : never;
