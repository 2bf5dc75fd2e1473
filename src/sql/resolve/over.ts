import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { isAggregateName, isOverOnlyName } from "../aggregates/typing.ts";
import type { Expression } from "../expressions/expression.ts";
import { type Span, SqlError } from "../span.ts";
import type { CallSyntax, ExpressionSyntax, FrameBound, SelectSyntax, WindowSyntax } from "../syntax/ast.ts";
import { placeCall, resolveAggregateCall } from "./aggregate-calls.ts";
import { allColumns, reshape, withUniqueNames } from "./algebra.ts";
import type { Block } from "./block.ts";
import { findDeclared, resolveExpression } from "./expressions.ts";
import { MOST_FIELDS, withinLimits } from "./limits.ts";
import { sortKey } from "./ordering.ts";
import type { Frame, Relation, RelationOf } from "./relation.ts";
import { suggestName } from "./suggestions.ts";
import { findCalls } from "./syntax-tree.ts";
import { ExpressionList } from "./terms.ts";
import { resolveInterval } from "./windows.ts";

export const ROWS_SO_FAR: Frame = { unit: "ROWS", preceding: Infinity, following: 0 };

export function findOverCalls(results: readonly ExpressionSyntax[]): CallSyntax[] {
  return findCalls(results, ({ over }) => over !== undefined);
}

export function over(
  input: Relation,
  window: Pick<RelationOf<"over">, "partitionBy" | "orderBy" | "frame" | "calls">,
  span: Span,
): Relation {
  const results = window.calls.map(({ type }, position) => ({ name: `w0$o${position}`, type }));
  return withinLimits({
    kind: "over",
    input,
    ...window,
    partitionBy: window.partitionBy.toSorted((a, b) => placeBelowOver(input, a) - placeBelowOver(input, b)),
    columns: withUniqueNames([...input.columns, ...results]),
    span,
  });
}

/** Flink merges the select lists below an `OVER`, and puts what they compute last. It hashes the keys in that order. */
function placeBelowOver(input: Relation, column: number): number {
  if (input.kind !== "project") return column;
  const expression = input.expressions[column]!;
  return expression.kind === "column" ? placeBelowOver(input.input, expression.index) : MOST_FIELDS + column;
}

/** Adds a column for each call with `OVER`, which later clauses find in `block.computed`. */
export function applyOver(calls: readonly CallSyntax[], select: SelectSyntax, block: Block): void {
  const named = namedWindows(select);
  const windows = calls.map((call) => completeWindow(call.over!, named));
  const frames = calls.map((call, position) => frameOf(call, windows[position]!, block));
  const descriptions = windows.map(({ partitionBy, orderBy }, position) =>
    JSON.stringify([
      [...new Set(partitionBy.map((key) => block.identify(key)))].sort(),
      orderBy.map((item) => ({ ...sortKey(item, block.identify(item.expression)), span: undefined })),
      frames[position],
    ]),
  );
  const other = descriptions.findIndex((description) => description !== descriptions[0]);
  if (other >= 0) throw new SqlError(sqlNameMessages.severalWindows(), calls[other]!.span);
  const [window, frame] = [windows[0], frames[0]];
  if (!window || !frame) return;

  const resolve = (syntax: ExpressionSyntax): Expression => resolveExpression(syntax, { block, clause: "OVER" });
  const keys = [...block.correlated, ...window.partitionBy.map(resolve)];
  const order = window.orderBy.map(({ expression }) => resolve(expression));
  // Flink assumes that any bounded frame may have no rows.
  const mayBeEmpty = frame.preceding < Infinity || frame.following < 0;
  const typed = calls.map((call) => resolveAggregateCall(call, block, mayBeEmpty));
  // A call that names a window of the WINDOW clause is shown at that clause.
  const span = window === calls[0]!.over ? calls[0]!.span : window.span;
  const input = new ExpressionList(allColumns(block.relation, span));
  const placed = {
    partitionBy: [...new Set(keys.map((key) => input.add(key)))],
    orderBy: window.orderBy.map((item, position) => sortKey(item, input.add(order[position]!))),
    frame,
    calls: typed.map((call) => placeCall(call, input)),
  };
  block.relation = over(reshape(block.relation, input.expressions, span), placed, span);
  calls.forEach((call, position) => block.computed.set(block.identify(call), input.expressions.length + position));
}

function namedWindows({ windows }: SelectSyntax): Map<string, WindowSyntax> {
  const named = new Map<string, WindowSyntax>();
  for (const { name, window } of windows) {
    if (named.has(name.name)) throw new SqlError(sqlNameMessages.repeatedWindow(name.name), name.span);
    named.set(name.name, completeWindow(window, named));
  }
  return named;
}

/** A window that is based on a named one may only add an order and a frame to it. */
function completeWindow(window: WindowSyntax, named: ReadonlyMap<string, WindowSyntax>): WindowSyntax {
  if (!window.base) return window;
  const { name, span } = window.base;
  const base = named.get(name);
  if (!base) throw new SqlError(sqlNameMessages.unknownWindow(name, suggestName(name, [...named.keys()])), span);
  const hasOrder = window.orderBy.length > 0;
  if (
    window.partitionBy.length > 0 ||
    (hasOrder && base.orderBy.length > 0) ||
    (base.frame && (window.frame || hasOrder))
  ) {
    throw new SqlError(sqlNameMessages.windowOverridden(name), window.span);
  }
  return { ...base, orderBy: hasOrder ? window.orderBy : base.orderBy, frame: window.frame ?? base.frame };
}

function frameOf(call: CallSyntax, { frame, orderBy }: WindowSyntax, block: Block): Frame {
  const { name, span, filter } = call;
  const isPositional = isOverOnlyName(name);
  const declared = findDeclared(call, block);
  if (declared ? declared.kind !== "aggregate" : !isAggregateName(name))
    throw new SqlError(sqlNameMessages.notAnAggregate("OVER", name), span);
  if (filter) throw new SqlError(sqlNameMessages.filterWithOver(), filter.span);
  if (isPositional && frame) throw new SqlError(sqlNameMessages.frameNotAllowed(name), frame.span);
  if (orderBy.length === 0) throw new SqlError(sqlNameMessages.overWithoutOrder(name), span);
  if (!frame) return name === "ROW_NUMBER" ? ROWS_SO_FAR : { ...ROWS_SO_FAR, unit: "RANGE" };
  const start = offsetOf(frame.start, frame.unit, block);
  const end = frame.end ? offsetOf(frame.end, frame.unit, block) : 0;
  if (start > end || start === Infinity || end === -Infinity)
    throw new SqlError(sqlNameMessages.backwardFrame(), frame.span);
  return { unit: frame.unit, preceding: 0 - start, following: end };
}

/** How far a bound lies after the current row. */
function offsetOf(bound: FrameBound, unit: Frame["unit"], block: Block): number {
  if (!("offset" in bound))
    return { unboundedPreceding: -Infinity, currentRow: 0, unboundedFollowing: Infinity }[bound.kind];
  const { offset } = bound;
  const rows = offset.kind === "number" && /^\d+$/.test(offset.text) ? Number(offset.text) : NaN;
  if (unit === "ROWS" && !Number.isSafeInteger(rows)) throw new SqlError(sqlNameMessages.notARowCount(), offset.span);
  const distance = unit === "ROWS" ? rows : resolveInterval(offset, { block, clause: "RANGE" });
  if (distance < 0) throw new SqlError(sqlNameMessages.backwardFrame(), offset.span);
  return bound.kind === "preceding" ? 0 - distance : distance;
}
