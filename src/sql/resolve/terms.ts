import type { Logical } from "../../types/model/logical.ts";
import type { ColumnReference, Expression, Literal } from "../expressions/expression.ts";
import { isSameExpression } from "../expressions/sameness.ts";
import { notNull, nullable } from "../expressions/types.ts";
import { typedCall } from "../expressions/typing.ts";
import type { Span } from "../span.ts";

// Small pieces of typed expressions, for the parts of a query that are rewritten.

export const BIGINT: Logical = { kind: "BIGINT", notNull: true };
export const INT: Logical = { kind: "INT", notNull: true };

export function literal(value: unknown, type: Logical, span: Span): Literal {
  return { kind: "literal", value, type: value === null ? nullable(type) : notNull(type), span };
}

export function truth(value: boolean | null, span: Span): Literal {
  return literal(value, { kind: "BOOLEAN" }, span);
}

/** Joins the conditions as a balanced tree, since a long chain would be too deep to walk. */
function combine(operator: "AND" | "OR", conditions: readonly Expression[], span: Span): Expression {
  if (conditions.length <= 1) return conditions[0] ?? truth(operator === "AND", span);
  const middle = Math.ceil(conditions.length / 2);
  const halves = [conditions.slice(0, middle), conditions.slice(middle)];
  return typedCall(
    operator,
    halves.map((half) => combine(operator, half, span)),
    span,
  );
}

export function allOf(conditions: readonly Expression[], span: Span): Expression {
  return combine("AND", conditions, span);
}

export function anyOf(conditions: readonly Expression[], span: Span): Expression {
  return combine("OR", conditions, span);
}

export function fieldOf(row: Expression, position: number, span: Span): Expression {
  const field = (row.type as Extract<Logical, { kind: "ROW" }>).fields[position]!;
  const type = row.type.notNull ? field : nullable(field);
  return { kind: "call", name: "FIELD", operands: [row, literal(position, INT, span)], type, span };
}

export function columnsIn(expression: Expression): ColumnReference[] {
  if (expression.kind === "call") return expression.operands.flatMap(columnsIn);
  return expression.kind === "column" ? [expression] : [];
}

export function replaceColumns(expression: Expression, replace: (column: ColumnReference) => Expression): Expression {
  if (expression.kind === "literal") return expression;
  if (expression.kind === "column") return replace(expression);
  return { ...expression, operands: expression.operands.map((operand) => replaceColumns(operand, replace)) };
}

/** The expressions of a projection that is being put together. Each is in it once. */
export class ExpressionList {
  constructor(readonly expressions: Expression[] = []) {}

  /** The position of this expression, which is added if it is new. */
  add(expression: Expression): number {
    const position = this.expressions.findIndex((other) => isSameExpression(other, expression));
    return position >= 0 ? position : this.expressions.push(expression) - 1;
  }
}
