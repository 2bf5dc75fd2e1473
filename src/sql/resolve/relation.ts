import type { RowData } from "../../types/rows/row-base.ts";
import type { AggregateCall, Expression } from "../expressions/expression.ts";
import type { Span } from "../span.ts";
import type { Column, TableDefinition } from "../table.ts";
import type { TableSettings } from "../settings.ts";

// A query in relational algebra, with names and types settled. It knows nothing of time attributes or changelogs.

/** Sizes are in milliseconds. `span` is that of the call, and `sizeSpan` that of its size or gap. */
export type WindowDefinition = { span: Span; sizeSpan: Span } & (
  | { kind: "tumble"; size: number; offset: number }
  | { kind: "hop"; size: number; slide: number; offset: number }
  | { kind: "cumulate"; size: number; step: number; offset: number }
  | { kind: "session"; gap: number; partitionBy: number[] }
);

export type WindowProperty = "start" | "end" | "rowtime" | "proctime";

export interface SortKey {
  column: number;
  isDescending: boolean;
  nullsFirst: boolean;
  span: Span;
}

/** How far a frame reaches from its row, in rows or, for `RANGE`, in the units of its order. Infinity is unbounded. */
export interface Frame {
  unit: "ROWS" | "RANGE";
  preceding: number;
  following: number;
}

export type JoinType = "inner" | "left" | "right" | "full" | "semi" | "anti";

/**
 * A relation's `span` is the clause that it came from. Several relations may share one input, as two uses of a view do.
 */
export type Relation = { columns: Column[]; span: Span } &
  /** A scan has all of a table's columns, including computed ones. Its span is where the query names the table. */
  (
    | { kind: "scan"; table: TableDefinition }
    /** Each row has constant expressions of the columns' types. A query without `FROM` reads one row of one column. */
    | { kind: "values"; rows: Expression[][] }
    | { kind: "project"; input: Relation; expressions: Expression[] }
    | { kind: "filter"; input: Relation; condition: Expression }
    /** The output is the input's columns, then `window_start`, `window_end` and `window_time`. */
    | { kind: "windowTable"; input: Relation; timeColumn: number; timeSpan: Span; window: WindowDefinition }
    /**
     * An aggregate outputs its keys, then its calls, then the properties of its grouped window. `sets` lists, for each
     * grouping set, the input columns among `keys` that it has. `GROUPING` and `GROUPING_ID` are calls, and only come
     * with `sets`.
     */
    | {
        kind: "aggregate";
        input: Relation;
        keys: number[];
        sets?: number[][];
        calls: AggregateCall[];
        groupWindow?: { window: WindowDefinition; timeColumn: number; timeSpan: Span; properties: WindowProperty[] };
        /** The time to live from a `STATE_TTL` hint. */
        stateTtl?: number;
      }
    /**
     * The output is the input's columns, then the calls of one window. A select list with several windows is refused.
     */
    | { kind: "over"; input: Relation; partitionBy: number[]; orderBy: SortKey[]; frame: Frame; calls: AggregateCall[] }
    /**
     * The output is the left input's columns, then the right's, which a semi or anti join leaves out. `asOf` is the
     * left input's column that `FOR SYSTEM_TIME AS OF` names, or -1 once pruning has dropped that column from a lookup.
     */
    | {
        kind: "join";
        type: JoinType;
        left: Relation;
        right: Relation;
        condition: Expression;
        asOf?: { column: number; span: Span };
        stateTtls?: [left: number | undefined, right: number | undefined];
      }
    /**
     * The output is the input's columns, then those of the collection's elements, then their position if it is asked
     * for. `condition` chooses the elements of an outer join, and counts its columns from the first that is added.
     */
    | {
        kind: "unnest";
        input: Relation;
        collection: Expression;
        condition?: Expression;
        isOuter: boolean;
        withOrdinality: boolean;
      }
    /** `UNION ALL`. Its inputs have the same types as it does, except perhaps for `notNull`. */
    | { kind: "union"; inputs: Relation[] }
    | { kind: "sort"; input: Relation; keys: SortKey[]; limit?: number; offset: number }
  );

export type RelationOf<Kind extends Relation["kind"]> = Extract<Relation, { kind: Kind }>;

/** Where a query's rows go. For a table, the query already has its persisted columns, in their order and types. */
export type Destination =
  | { kind: "table"; table: TableDefinition }
  /** With `format`, one subtask prints all rows in that format. */
  | { kind: "result"; format?: (row: RowData) => string }
  | { kind: "stream"; accepts: "inserts" | "upserts" | "all" };

export interface Query {
  relation: Relation;
  destination: Destination;
  /** The span of `INSERT INTO t`, or else of the whole query. */
  span: Span;
}

/** The queries of one statement. The queries of a statement set share what they have in common. */
export interface ResolvedStatement {
  queries: Query[];
  settings: TableSettings;
}
