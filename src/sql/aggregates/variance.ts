import type { Logical } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import { MOST_DIGITS, nullable } from "../expressions/types.ts";
import { coerce, explicitCast, typedCall, typedLiteral } from "../expressions/typing.ts";
import type { Rewriting } from "./definition.ts";
import { counting, summing } from "./sums.ts";

export function sumType(argument: Logical): Logical {
  return argument.kind === "DECIMAL" ? { ...argument, precision: MOST_DIGITS } : argument;
}

/**
 * Flink works a variance out from two sums and a count, in the arithmetic of the argument's type. On integers each
 * division therefore drops its remainder, and each product may overflow.
 */
export function variance(rewriting: Rewriting, of: "population" | "sample", takesRoot: boolean): Expression {
  const { span } = rewriting.call;
  const type = nullable(rewriting.call.type);
  const value = rewriting.args[0]!;
  const call = (name: string, ...operands: Expression[]): Expression => typedCall(name, operands, span);
  const number = (text: string): Expression => typedLiteral({ kind: "number", text, span });
  const sumOf = (term: Expression): Expression => {
    const total = nullable(sumType(term.type));
    return rewriting.fold(summing("SUM", term.type, total), [term], total);
  };

  const widened = coerce(value, type);
  const sumOfSquares = sumOf(call("*", widened, widened));
  const sum = coerce(sumOf(value), type);
  const count = rewriting.fold(counting, [value], { kind: "BIGINT", notNull: true });
  const deviations = call("-", sumOfSquares, call("/", call("*", sum, sum), count));
  const divisor = of === "population" ? count : call("-", call("NULLIF", count, number("1")), number("1"));
  const quotient = call("/", deviations, divisor);
  return explicitCast(takesRoot ? call("POWER", quotient, number("0.5")) : quotient, type, false, span);
}
