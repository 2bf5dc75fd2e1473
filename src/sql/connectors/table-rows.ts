import type { SubtaskContext } from "../../engine/context.ts";
import { seededRandom } from "../../engine/random.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import type { RowKind } from "../../types/rows/row-base.ts";
import { compileExpression } from "../expressions/compile.ts";
import type { Expression, ExpressionScope } from "../expressions/expression.ts";
import { rowTypeOf } from "../operators/table-operator.ts";
import { columnsIn } from "../plan/rewriting.ts";
import type { TableSettings } from "../settings.ts";
import type { Column, TableDefinition } from "../table.ts";

/** A table as one of a job's sources reads it. */
export interface Scan {
  table: TableDefinition;
  columns: readonly Column[];
  /** Whether each column is needed, by the query or by another column. The others are null, unless the run is traced. */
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

/** Makes a reader return null on errors, for a column that only a trace shows and that must not fail the job. */
export function orNull<Args extends unknown[]>(read: (...args: Args) => unknown): (...args: Args) => unknown {
  return (...args) => {
    try {
      return read(...args);
    } catch {
      return null;
    }
  };
}

/** An expression and all its subexpressions, each once. */
export function partsOf(expression: Expression): Expression[] {
  const parts = new Set([expression]);
  for (const part of parts) if (part.kind === "call") for (const operand of part.operands) parts.add(operand);
  return [...parts];
}

function callsUser(expression: Expression): boolean {
  return partsOf(expression).some((part) => part.kind === "call" && part.userFunction !== undefined);
}

/** Gives a function that works out the computed columns among a row's values, and makes the row. */
export function rowMaker(
  { table, columns, isNeeded, settings }: Scan,
  context: SubtaskContext,
): (kind: RowKind, values: unknown[]) => GenericRow {
  const type = rowTypeOf(columns);
  const computed = table.columns.flatMap((column, position) => {
    if (column.kind !== "computed") return [];
    const { expression } = column;
    if (!isNeeded[position] && !(context.settings.trace && !callsUser(expression))) return [];
    // The column's random numbers must not come from the sequence that the query draws from.
    const scope = { ...sourceScope(context, settings), ...(!isNeeded[position] && { random: seededRandom(position) }) };
    const evaluate = compileExpression(expression, scope);
    return { position, evaluate: isNeeded[position] ? evaluate : orNull(evaluate) };
  });
  return (kind, values) => {
    const row = new GenericRow(kind, values, type);
    for (const { position, evaluate } of computed) values[position] = evaluate(row);
    return row;
  };
}
