import type { AggregateCall, Expression } from "../expressions/expression.ts";
import type { Span } from "../span.ts";
import type { Column } from "../table.ts";

/** The span of what the planner adds by itself, which no clause asked for. */
export const UNWRITTEN: Span = { start: 0, end: 0, line: 0, column: 0 };

/** Expressions are not inlined beyond this many nodes, or views on views could grow without bound. */
const LARGEST_INLINED = 400;

const OPPOSITES = new Map(Object.entries({ "<": ">=", "<=": ">", ">": "<=", ">=": "<", "<>": "=" }));

export function positionsOf(items: readonly unknown[], from = 0): number[] {
  return items.map((_, position) => from + position);
}

export function sortedSet(positions: Iterable<number>): number[] {
  return [...new Set(positions)].sort((a, b) => a - b);
}

export function includesAll(all: readonly number[], some: readonly number[]): boolean {
  return some.every((position) => all.includes(position));
}

export function referenceTo(columns: readonly Column[], index: number): Expression {
  return { kind: "column", index, type: columns[index]!.type, span: UNWRITTEN };
}

export function bigintLiteral(value: number): Expression {
  return { kind: "literal", value, type: { kind: "BIGINT", notNull: true }, span: UNWRITTEN };
}

/** Every use of a column, with repeats. */
export function columnsIn(...expressions: (Expression | undefined)[]): number[] {
  return expressions.flatMap((expression) => {
    if (expression?.kind === "column") return [expression.index];
    return expression?.kind === "call" ? expression.operands.flatMap((operand) => columnsIn(operand)) : [];
  });
}

export function substitute(expression: Expression, replace: (index: number) => Expression | undefined): Expression {
  if (expression.kind === "column") return replace(expression.index) ?? expression;
  if (expression.kind === "literal") return expression;
  return { ...expression, operands: expression.operands.map((operand) => substitute(operand, replace)) };
}

export function renumber(expression: Expression, positionOf: (index: number) => number): Expression {
  if (expression.kind === "column") return { ...expression, index: positionOf(expression.index) };
  if (expression.kind === "literal") return expression;
  return { ...expression, operands: expression.operands.map((operand) => renumber(operand, positionOf)) };
}

export function withoutCasts(expression: Expression): Expression {
  return expression.kind === "call" && expression.name === "CAST" ? withoutCasts(expression.operands[0]!) : expression;
}

export function columnsOfCall({ args, filter }: AggregateCall): number[] {
  return filter === undefined ? args : [...args, filter];
}

export function renumberCall(call: AggregateCall, positionOf: (index: number) => number): AggregateCall {
  const filter = call.filter === undefined ? undefined : positionOf(call.filter);
  return { ...call, args: call.args.map(positionOf), filter };
}

function sizeOf(expression: Expression): number {
  return expression.kind === "call" ? expression.operands.reduce((size, operand) => size + sizeOf(operand), 1) : 1;
}

/** Whether the expression stays small with `inputs` in place of its columns. */
export function staysSmall(expression: Expression, inputs: readonly Expression[]): boolean {
  const added = columnsIn(expression).reduce((size, index) => size + sizeOf(inputs[index]!) - 1, 0);
  return expression.kind === "column" || added === 0 || sizeOf(expression) + added <= LARGEST_INLINED;
}

export function conjunctsOf(condition: Expression | undefined): Expression[] {
  if (!condition || (condition.kind === "literal" && condition.value === true)) return [];
  if (condition.kind !== "call") return [condition];
  if (condition.name === "AND") return condition.operands.flatMap(conjunctsOf);
  const opposite = condition.name === "NOT" ? oppositeOf(condition.operands[0]!) : undefined;
  return opposite ? conjunctsOf(opposite) : [condition];
}

/** The negation of a condition without `NOT` at its top, if it has a plain one. */
function oppositeOf(condition: Expression): Expression | undefined {
  if (condition.kind !== "call") return undefined;
  const { name, operands } = condition;
  if (name === "NOT") return operands[0];
  if (name === "OR")
    return conjunctionOf(operands.map((operand) => ({ ...condition, name: "NOT", operands: [operand] })));
  // NaN is neither less than a number nor at least as great.
  const mayBeNaN = operands.some(({ type }) => type.kind === "FLOAT" || type.kind === "DOUBLE");
  return OPPOSITES.has(name) && !mayBeNaN ? { ...condition, name: OPPOSITES.get(name)! } : undefined;
}

export function conjunctionOf(conjuncts: readonly Expression[]): Expression | undefined {
  if (conjuncts.length < 2) return conjuncts[0];
  return { kind: "call", name: "AND", operands: [...conjuncts], type: { kind: "BOOLEAN" }, span: conjuncts[0]!.span };
}

/** Which of a join's inputs an expression reads. */
export function sidesOf(expression: Expression, leftWidth: number): "left" | "right" | "both" | "none" {
  const columns = columnsIn(expression);
  if (columns.length === 0) return "none";
  if (columns.every((index) => index < leftWidth)) return "left";
  return columns.every((index) => index >= leftWidth) ? "right" : "both";
}
