import type { Span } from "../span.ts";
import type { CallSyntax, ExpressionSyntax } from "./ast.ts";
import { spanOver } from "./tokens.ts";

// The grammar reads an expression as a flat list of operands and operators, so a long chain costs no stack.

/** An operand, whose span includes the brackets around it. */
interface Operand {
  operand: ExpressionSyntax;
  span: Span;
}

interface Operator {
  place: "prefix" | "infix" | "postfix";
  name: string;
  span: Span;
  /** Applies a postfix operator that has operands of its own, such as `BETWEEN`. */
  apply?(operand: ExpressionSyntax, span: Span): ExpressionSyntax;
}

/**
 * The precedence levels, from the loosest to the tightest, as in Flink, where `||` binds like `*`. A sign binds tighter
 * still.
 */
const LEVELS = [
  ["OR"],
  ["AND"],
  ["NOT"],
  ["IS"],
  ["=", "<>", "<", "<=", ">", ">=", "IS DISTINCT FROM", "IS NOT DISTINCT FROM"],
  ["BETWEEN", "IN", "LIKE"],
  ["+", "-"],
  ["*", "/", "%", "||"],
];
const PRECEDENCES = new Map(LEVELS.flatMap((names, level) => names.map((name) => [name, level] as const)));

function precedenceOf({ place, name }: Operator): number {
  return place === "prefix" && name !== "NOT" ? LEVELS.length : PRECEDENCES.get(name)!;
}

export function call(name: string, args: ExpressionSyntax[], span: Span): CallSyntax {
  return { kind: "call", name, args, span };
}

export function negatedIf(isNegated: unknown, expression: ExpressionSyntax): ExpressionSyntax {
  return isNegated ? call("NOT", [expression], expression.span) : expression;
}

/** Gives each operator its operands. A chain of `AND`, or of `OR`, becomes one call. */
export function applyOperators(items: readonly (Operand | Operator)[]): ExpressionSyntax {
  const operands: Operand[] = [];
  const waiting: Operator[] = [];

  function reduce(operator: Operator): void {
    const { place, name } = operator;
    const last = operands.pop()!;
    if (place === "infix") {
      const first = operands.pop()!;
      const span = spanOver(first.span, last.span);
      const left = first.operand;
      const isChain = (name === "AND" || name === "OR") && left.kind === "call" && left.name === name;
      const args = isChain ? left.args : [left];
      args.push(last.operand);
      operands.push({ operand: call(name, args, span), span });
    } else {
      const span = place === "prefix" ? spanOver(operator.span, last.span) : spanOver(last.span, operator.span);
      operands.push({ operand: operator.apply?.(last.operand, span) ?? call(name, [last.operand], span), span });
    }
  }

  for (const item of items) {
    if ("operand" in item) {
      operands.push(item);
      continue;
    }
    if (item.place !== "prefix")
      while (waiting.length > 0 && precedenceOf(waiting.at(-1)!) >= precedenceOf(item)) reduce(waiting.pop()!);
    if (item.place === "postfix") reduce(item);
    else waiting.push(item);
  }
  while (waiting.length > 0) reduce(waiting.pop()!);
  return operands[0]!.operand;
}
