import type { SubtaskContext } from "../../engine/context.ts";
import type { Feed, FeedTarget } from "../../engine/sources/feed.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { GenericRow } from "../../types/object-array-row.ts";
import type { RowKind } from "../../types/row-base.ts";
import { compileExpression } from "../expressions/compile.ts";
import type { ExpressionScope } from "../expressions/expression.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import { columnsIn } from "../plan/rewriting.ts";
import type { TableSettings } from "../settings.ts";
import type { Column, TableDefinition } from "../table.ts";

/** A table as one of a job's sources reads it. */
export interface Scan {
  table: TableDefinition;
  columns: readonly Column[];
  /** Whether each column is needed, by the query or by another column. The others are left null. */
  isNeeded: readonly boolean[];
  settings: TableSettings;
}

export function neededColumns(
  { columns, watermark, primaryKey = [] }: TableDefinition,
  used?: readonly number[],
): boolean[] {
  if (!used) return columns.map(() => true);
  const needed = new Set([
    ...used,
    ...primaryKey,
    ...(watermark ? [watermark.column, ...columnsIn(watermark.expression)] : []),
  ]);
  for (const position of needed) {
    const column = columns[position]!;
    if (column.kind === "computed") for (const other of columnsIn(column.expression)) needed.add(other);
  }
  return columns.map((_, position) => needed.has(position));
}

export function sourceScope(context: SubtaskContext, { zone }: TableSettings): ExpressionScope {
  return {
    zone,
    currentTime: () => context.currentTime(),
    currentWatermark: () => -Infinity,
    random: () => context.random(),
  };
}

/** Gives a function that works out the computed columns among a row's values, and makes the row. */
export function rowMaker(
  { table, columns, isNeeded, settings }: Scan,
  context: SubtaskContext,
): (kind: RowKind, values: unknown[]) => GenericRow {
  const type = rowTypeOf(columns);
  const computed = table.columns.flatMap((column, position) =>
    column.kind === "computed" && isNeeded[position]
      ? { position, evaluate: compileExpression(column.expression, sourceScope(context, settings)) }
      : [],
  );
  return (kind, values) => {
    const row = new GenericRow(kind, values, type);
    for (const { position, evaluate } of computed) values[position] = evaluate(row);
    return row;
  };
}

/** Turns what arrives into rows. `number` and `line` say where that is in its source. */
export type RowsOf<T> = (arrived: T, number: number, line: number) => readonly GenericRow[];

/** A feed of the rows that another feed's records come to. They are made as they arrive, so no state is added. */
export function feedOfRows<T>(inner: Feed, rowsOf: RowsOf<T>, more: Partial<Feed> = {}): Feed {
  let outer: FeedTarget;
  const target: FeedTarget = {
    onRecord(arrived, _timestamp, number, line, partition) {
      for (const row of rowsOf(arrived as T, number, line)) outer.onRecord(row, NO_TIMESTAMP, number, line, partition);
    },
    onWatermark() {},
    onIdle() {},
  };
  return {
    extent: inner.extent,
    ends: inner.ends,
    endsAtOnce: inner.endsAtOnce,
    next: inner.next,
    begin: (start) => inner.begin?.(start),
    deliver(to) {
      outer = to;
      inner.deliver(target);
    },
    rowAt: (stamp) => inner.rowAt?.(stamp),
    position: () => inner.position(),
    seek: (position) => inner.seek(position),
    ...more,
  };
}
