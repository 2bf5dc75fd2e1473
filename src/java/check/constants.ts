// The values of constant expressions.
import { doubleText, floatText } from "../../jdk/float-text.ts";
import { doubleToInt, doubleToLong, longToFloat, longToInt, wrapLong } from "../runtime/long.ts";
import { isString } from "./library-symbols.ts";
import type { Constant } from "./symbols.ts";
import type { ArithmeticOperator, ComparisonOperator, Expression, Literal, OperandName } from "./tree.ts";
import { CHAR, DOUBLE, FLOAT, type NumericName, type Type } from "./types.ts";

export function literal(value: Constant | null, type: Type, line: number): Literal {
  return { kind: "literal", type, line, value };
}

export function isConstant(expression: Expression): expression is Literal & { value: Constant } {
  return expression.kind === "literal" && (expression.type.kind === "primitive" || isString(expression.type));
}

export function convertConstant(value: number | bigint, from: NumericName, to: NumericName): Constant {
  const isFloating = from === "float" || from === "double";
  if (to === "double") return Number(value);
  if (to === "float") return from === "long" ? longToFloat(value) : Math.fround(value as number);
  if (to === "long") return isFloating ? doubleToLong(value as number) : value;
  const int = isFloating ? doubleToInt(value as number) : longToInt(value);
  return { int, char: int & 0xffff, short: (int << 16) >> 16, byte: (int << 24) >> 24 }[to];
}

export function constantText(value: Constant, type: Type): string {
  if (type === CHAR) return String.fromCharCode(value as number);
  if (type === FLOAT) return floatText(value as number);
  return type === DOUBLE ? doubleText(value as number) : String(value);
}

/** Folds an operation on two constants, or returns undefined if the operation would throw. */
export function foldArithmetic(
  operator: ArithmeticOperator,
  type: OperandName,
  a: Constant,
  b: Constant,
): Constant | undefined {
  if (type === "boolean") return foldIntegers(operator, BigInt(a), BigInt(b), 32) === 1n;
  if (type === "int" || type === "long") {
    const exact = foldIntegers(operator, BigInt(a), BigInt(b), type === "int" ? 32 : 64);
    if (exact === undefined) return undefined;
    return type === "int" ? Number(BigInt.asIntN(32, exact)) : wrapLong(exact);
  }
  const [x, y] = [a as number, b as number];
  const result = { "+": x + y, "-": x - y, "*": x * y, "/": x / y, "%": x % y }[operator as "+"];
  return type === "float" ? Math.fround(result) : result;
}

function foldIntegers(operator: ArithmeticOperator, a: bigint, b: bigint, bits: number): bigint | undefined {
  const distance = b & BigInt(bits - 1);
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return b === 0n ? undefined : a / b;
    case "%":
      return b === 0n ? undefined : a % b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    case "<<":
      return a << distance;
    case ">>":
      return a >> distance;
    case ">>>":
      return BigInt.asUintN(bits, a) >> distance;
  }
}

export function foldComparison(operator: ComparisonOperator, a: Constant, b: Constant): boolean {
  return { "==": a === b, "!=": a !== b, "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[operator];
}
