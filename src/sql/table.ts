import type { Tap } from "../api/graph.ts";
import type { Logical } from "../types/model/logical.ts";
import type { Expression } from "./expressions/expression.ts";
import type { Span } from "./span.ts";
import type { Option } from "./syntax/ast.ts";

export interface Column {
  name: string;
  type: Logical;
}

export type TableColumn = Column & { span: Span } & (
    | { kind: "physical" }
    | { kind: "metadata"; key: string; isVirtual: boolean }
    /** A computed column's expression refers to the table's other columns by their positions among all columns. */
    | { kind: "computed"; expression: Expression }
  );

/** A table of the catalog, with any `LIKE` and any `OPTIONS` hint merged in. */
export interface TableDefinition {
  name: string;
  columns: TableColumn[];
  /** `SOURCE_WATERMARK()` is a call of that name. */
  watermark?: { column: number; expression: Expression; span: Span };
  primaryKey?: number[];
  options: ReadonlyMap<string, Option>;
  /**
   * Only a table that was made from a `DataStream` has a stream. `open` adds the nodes that give all of the table's
   * columns.
   */
  stream?: { changes: Changes; open(): readonly Tap[] };
  /** The whole `CREATE TABLE`. */
  span: Span;
}

/** Which kinds of row a stream has beside inserts. */
export interface Changes {
  updateBefore: boolean;
  updateAfter: boolean;
  deletes: boolean;
}

export const INSERT_ONLY: Changes = { updateBefore: false, updateAfter: false, deletes: false };
export const ALL_CHANGES: Changes = { updateBefore: true, updateAfter: true, deletes: true };

export function isInsertOnly({ updateAfter, deletes }: Changes): boolean {
  return !updateAfter && !deletes;
}

/** Whether a query that inserts into the table gives this column's value. */
export function isPersisted(column: TableColumn): boolean {
  return column.kind === "physical" || (column.kind === "metadata" && !column.isVirtual);
}
