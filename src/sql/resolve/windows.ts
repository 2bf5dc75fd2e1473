import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import type { Logical } from "../../types/model/logical.ts";
import { evaluateConstant, isConstant } from "../expressions/compile.ts";
import { isTimestamp, typeName } from "../expressions/types.ts";
import { checkWindow } from "../operators/windows/checks.ts";
import { type Span, SqlError } from "../span.ts";
import type { ExpressionSyntax } from "../syntax/ast.ts";
import { type Place, resolveExpression } from "./expressions.ts";
import type { WindowDefinition } from "./relation.ts";

// What window table functions and the older grouped windows have in common.

export const WINDOW_BOUND: Logical = { kind: "TIMESTAMP", precision: 3, notNull: true };

/** A constant interval, in milliseconds. */
export function resolveInterval(syntax: ExpressionSyntax, place: Place): number {
  const interval = resolveExpression(syntax, place);
  const { clause, block } = place;
  if (interval.type.kind === "INTERVAL_YEAR_MONTH")
    throw new SqlError(sqlNameMessages.intervalOfMonths(clause), syntax.span);
  const isInterval = interval.type.kind === "INTERVAL_DAY_TIME" && isConstant(interval);
  const millis = isInterval ? evaluateConstant(interval, block.context.configuration.settings.zone) : null;
  if (millis === null) throw new SqlError(sqlNameMessages.notAnInterval(clause), syntax.span);
  return Number(millis);
}

export function checkTimeType(type: Logical, window: string, span: Span): void {
  if (isTimestamp(type)) return;
  throw new SqlError(sqlNameMessages.notATimestamp(window, typeName(type)), span);
}

/** `lengths` are as written: a slide or a step comes before the size. The clause of `place` is the window's name. */
export function defineWindow(
  lengths: readonly ExpressionSyntax[],
  offsetSyntax: ExpressionSyntax | undefined,
  place: Place,
  span: Span,
): WindowDefinition {
  const [first, size = first] = lengths.map((length) => resolveInterval(length, place)) as [number, number?];
  const offset = offsetSyntax ? resolveInterval(offsetSyntax, place) : 0;
  const spans = { span, sizeSpan: lengths.at(-1)!.span };
  const definitions: Record<string, WindowDefinition> = {
    TUMBLE: { kind: "tumble", size, offset, ...spans },
    HOP: { kind: "hop", size, slide: first, offset, ...spans },
    CUMULATE: { kind: "cumulate", size, step: first, offset, ...spans },
    SESSION: { kind: "session", gap: size, partitionBy: [], ...spans },
  };
  const window = definitions[place.clause]!;
  checkWindow(window);
  return window;
}
