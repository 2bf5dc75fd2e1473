import type { Logical } from "../../types/model/logical.ts";
import type { Span } from "../span.ts";

// What a script says, before any name or type is looked up.

export interface Identifier {
  /** The name without its backticks. Names are case-sensitive. */
  name: string;
  isQuoted: boolean;
  span: Span;
}

/** A name with its catalog and database, if it has those. */
export interface Name {
  parts: Identifier[];
  span: Span;
}

export interface Option {
  key: string;
  value: string;
  keySpan: Span;
  /** The value's span, including its quotes. */
  valueSpan: Span;
}

/** `OPTIONS('a' = 'b')` or `STATE_TTL('t' = '1d')`. Its name is in capitals. */
export interface Hint {
  name: string;
  options: Option[];
  span: Span;
}

export type TimeUnit = "YEAR" | "QUARTER" | "MONTH" | "WEEK" | "DAY" | "HOUR" | "MINUTE" | "SECOND";

/**
 * Operators and functions with a syntax of their own are all calls. Names and keywords are in capitals.
 *
 * | Written                                     | Name                              | Arguments                        |
 * | ------------------------------------------- | --------------------------------- | -------------------------------- |
 * | `a + b`, `-a`, `a <> b`, `a AND b`, `NOT a` | `+`, `-`, `<>`, `AND`, `NOT`      | The operands                     |
 * | `a IS NOT NULL`, `a IS DISTINCT FROM b`     | `IS NOT NULL`, `IS DISTINCT FROM` | The operands                     |
 * | `a IS JSON ARRAY`                           | `IS JSON`                         | a, keyword                       |
 * | `a BETWEEN b AND c`                         | `BETWEEN`, `BETWEEN SYMMETRIC`    | a, b, c                          |
 * | `a IN (b, c)`                               | `IN`                              | a, b, c                          |
 * | `a LIKE b ESCAPE c`                         | `LIKE`, `SIMILAR TO`              | a, b and perhaps c               |
 * | `a NOT IN …`, `NOT BETWEEN`, `NOT LIKE`     | `NOT`                             | The call without `NOT`           |
 * | Either kind of `CASE`                       | `CASE`                            | when, then, …, else (or `NULL`)  |
 * | `a[b]`, `(a, b)`, `ARRAY[a]`, `MAP[a, b]`   | `ITEM`, `ROW`, `ARRAY`, `MAP`     | The operands                     |
 * | `EXTRACT(u FROM a)`, `FLOOR(a TO u)`        | `EXTRACT`, `FLOOR`, `CEIL`        | As written, with u as a keyword  |
 * | `TIMESTAMPADD(u, a, b)`                     | `TIMESTAMPADD`, `TIMESTAMPDIFF`   | keyword, a, b                    |
 * | `TRIM(BOTH a FROM b)`                       | `TRIM`                            | keyword, a (or `' '`), b         |
 * | `SUBSTRING`, `POSITION`, `OVERLAY`          | The same                          | The operands, as written         |
 * | `(a - b) DAY`                               | `-`                               | a, b, keyword                    |
 * | `(a, b) OVERLAPS (c, d)`                    | `OVERLAPS`                        | a, b, c, d                       |
 * | `JSON_OBJECT(KEY a VALUE b)`                | `JSON_OBJECT`, `JSON_OBJECTAGG`   | a, b, …                          |
 * | `LAG(a) IGNORE NULLS`                       | The function's                    | Its own, then that keyword       |
 * | `CURRENT_TIMESTAMP`, `LOCALTIME`            | The same                          | None                             |
 *
 * The clauses of JSON functions follow their arguments as keywords, such as `NULL ON EMPTY`, `ABSENT ON NULL` or
 * `WITH CONDITIONAL ARRAY WRAPPER`. `DEFAULT a ON ERROR` is the keyword `DEFAULT ON ERROR` and then a. `RETURNING INT` is
 * the keyword `RETURNING` and then `CAST(NULL AS INT)`.
 */
export interface CallSyntax {
  kind: "call";
  name: string;
  args: ExpressionSyntax[];
  span: Span;
  /** The names of named arguments, as in `f(a => 1)`. */
  argNames?: (Identifier | undefined)[];
  isDistinct?: boolean;
  filter?: ExpressionSyntax;
  over?: WindowSyntax;
}

export type LiteralSyntax = { span: Span } & (
  | { kind: "null" }
  | { kind: "boolean"; value: boolean }
  /** A number as it was written. A minus sign that stands right before the digits is part of it. */
  | { kind: "number"; text: string }
  | { kind: "string"; value: string }
  | { kind: "bytes"; hex: string }
  | { kind: "datetime"; type: "DATE" | "TIME" | "TIMESTAMP" | "TIMESTAMP_LTZ"; text: string }
  /** `INTERVAL '1 02' DAY(3) TO HOUR`. A sign before the quotes is moved into the text. */
  | { kind: "interval"; text: string; from: TimeUnit; to?: TimeUnit; precision?: number; fraction?: number }
  | { kind: "keyword"; word: string }
);

export type ExpressionSyntax =
  | LiteralSyntax
  | CallSyntax
  | ({ span: Span } & (
      | { kind: "name"; parts: Identifier[] }
      /** `*` or `t.*`, in a select list or in `COUNT(*)`. */
      | { kind: "star"; qualifier: Identifier[] }
      /** `.field` after anything but a name. */
      | { kind: "field"; row: ExpressionSyntax; field: Identifier }
      | { kind: "cast"; operand: ExpressionSyntax; type: Logical; isTry: boolean }
      | { kind: "subquery"; query: QuerySyntax }
      | { kind: "exists"; query: QuerySyntax }
      /** With a comparison other than `=`, it is `a > ANY (…)`. `a > ALL (…)` is `NOT a <= ANY (…)`. */
      | { kind: "inQuery"; operand: ExpressionSyntax; query: QuerySyntax; comparison?: string }
      /** Arguments of a table function: `TABLE t PARTITION BY k`, and `DESCRIPTOR(ts)`. */
      | { kind: "table"; query: QuerySyntax; partitionBy: ExpressionSyntax[] }
      | { kind: "descriptor"; columns: Identifier[] }
    ));

export interface OrderItem {
  expression: ExpressionSyntax;
  isDescending: boolean;
  nulls?: "first" | "last";
  span: Span;
}

export type FrameBound = { span: Span } & (
  | { kind: "unboundedPreceding" | "currentRow" | "unboundedFollowing" }
  | { kind: "preceding" | "following"; offset: ExpressionSyntax }
);

export interface WindowSyntax {
  /** A window of the `WINDOW` clause. */
  base?: Identifier;
  partitionBy: ExpressionSyntax[];
  orderBy: OrderItem[];
  frame?: { unit: "ROWS" | "RANGE"; start: FrameBound; end?: FrameBound; span: Span };
  span: Span;
}

export interface Alias {
  name: Identifier;
  columns?: Identifier[];
}

export type JoinSyntax = {
  kind: "join";
  /** A comma is a cross join. */
  type: "inner" | "left" | "right" | "full" | "cross";
  left: FromSyntax;
  right: FromSyntax;
  isNatural: boolean;
  on?: ExpressionSyntax;
  using?: Identifier[];
  /** The span runs from the join's first keyword to the end of its condition. */
  span: Span;
};

export type FromSyntax =
  | JoinSyntax
  | ({ span: Span; alias?: Alias } & (
      | { kind: "table"; name: Name; hints: Hint[]; asOf?: ExpressionSyntax }
      | { kind: "query"; query: QuerySyntax; isLateral: boolean; asOf?: ExpressionSyntax }
      /** `TABLE(f(…))`, `LATERAL TABLE(f(…))` or plain `f(…)`. */
      | { kind: "function"; call: CallSyntax; isLateral: boolean }
      | { kind: "unnest"; operands: ExpressionSyntax[]; withOrdinality: boolean }
    ));

export type GroupingSyntax = { span: Span } & (
  | { kind: "expressions"; expressions: ExpressionSyntax[] }
  | { kind: "rollup" | "cube" | "sets"; items: GroupingSyntax[] }
);

/** A clause's span includes its keyword. */
export interface SelectSyntax {
  kind: "select";
  hints: Hint[];
  isDistinct: boolean;
  items: { expression: ExpressionSyntax; alias?: Identifier; span: Span }[];
  /** The span from `SELECT` to its last item. */
  itemsSpan: Span;
  from?: FromSyntax;
  where?: { condition: ExpressionSyntax; span: Span };
  groupBy?: { items: GroupingSyntax[]; span: Span };
  having?: { condition: ExpressionSyntax; span: Span };
  windows: { name: Identifier; window: WindowSyntax }[];
  qualify?: { condition: ExpressionSyntax; span: Span };
  span: Span;
}

export type QuerySyntax =
  | SelectSyntax
  | ({ span: Span } & (
      | { kind: "values"; rows: ExpressionSyntax[][] }
      /** `TABLE t`. */
      | { kind: "table"; name: Name }
      | { kind: "with"; views: (Alias & { query: QuerySyntax })[]; query: QuerySyntax }
      | {
          kind: "set";
          operator: "UNION" | "INTERSECT" | "EXCEPT";
          isAll: boolean;
          left: QuerySyntax;
          right: QuerySyntax;
          operatorSpan: Span;
        }
      /** `ORDER BY`, `LIMIT`, `OFFSET` and `FETCH`. */
      | { kind: "ordered"; query: QuerySyntax; orderBy: OrderItem[]; limit?: number; offset?: number; clause: Span }
    ));

export type ColumnSyntax = { name: Identifier; span: Span } & (
  | { kind: "physical"; type: Logical }
  | { kind: "metadata"; type: Logical; key?: string; isVirtual: boolean }
  | { kind: "computed"; expression: ExpressionSyntax }
);

export interface LikeOption {
  action: "INCLUDING" | "EXCLUDING" | "OVERWRITING";
  feature: "ALL" | "CONSTRAINTS" | "DISTRIBUTION" | "GENERATED" | "METADATA" | "OPTIONS" | "PARTITIONS" | "WATERMARKS";
  span: Span;
}

export interface CreateTableSyntax {
  kind: "createTable";
  name: Name;
  isTemporary: boolean;
  ifNotExists: boolean;
  columns: ColumnSyntax[];
  /**
   * The keys include those that are declared beside a column. The resolver rejects more than one of either constraint.
   */
  primaryKeys: { columns: Identifier[]; isEnforced: boolean; span: Span }[];
  watermarks: { column: Name; expression: ExpressionSyntax; span: Span }[];
  partitionedBy: Identifier[];
  options: Option[];
  /** The span from `WITH` to its closing bracket. */
  optionsSpan?: Span;
  like?: { name: Name; options: LikeOption[] };
  as?: QuerySyntax;
  span: Span;
}

export interface InsertSyntax {
  kind: "insert";
  name: Name;
  hints: Hint[];
  isOverwrite: boolean;
  /** `PARTITION (day = '2026-03-01')`. */
  partition: { column: Identifier; value?: ExpressionSyntax }[];
  columns?: Identifier[];
  query: QuerySyntax;
  /** The span from `INSERT` to the table's name. */
  headSpan: Span;
  span: Span;
}

export type StatementSyntax =
  | CreateTableSyntax
  | InsertSyntax
  | ({ span: Span } & (
      | { kind: "query"; query: QuerySyntax }
      | {
          kind: "createView";
          name: Name;
          columns?: Identifier[];
          isTemporary: boolean;
          ifNotExists: boolean;
          query: QuerySyntax;
        }
      | { kind: "drop"; what: "TABLE" | "VIEW"; name: Name; isTemporary: boolean; ifExists: boolean }
      /** `EXECUTE STATEMENT SET BEGIN … END`, or `BEGIN STATEMENT SET; … END`. */
      | { kind: "statementSet"; inserts: InsertSyntax[] }
      /** A bare `SET` has no option. */
      | { kind: "set"; option?: Option }
      | { kind: "reset"; key?: string }
      | { kind: "explain"; statement: StatementSyntax }
      | { kind: "describe"; name: Name }
      | { kind: "show"; what: "TABLES" | "VIEWS" }
      /** `CREATE FUNCTION` names a Java class, so only a call of it is refused. */
      | { kind: "createFunction"; name: Name; className: string }
      /** A statement that changes nothing here, such as `ADD JAR`, by its first words. */
      | { kind: "ignored"; words: string }
    ));
