import type { Arithmetic, ArithmeticOperator, Convert, Unary } from "../check/tree.ts";
import {
  addLongs,
  andLongs,
  complementLong,
  divideLongs,
  doubleToInt,
  doubleToLong,
  longToFloat,
  longToInt,
  multiplyLongs,
  negateLong,
  orLongs,
  remainderOfLongs,
  shiftLongLeft,
  shiftLongRight,
  shiftLongRightUnsigned,
  subtractLongs,
  xorLongs,
} from "../runtime/long.ts";
import { divideInts, remainderOfInts } from "../runtime/operations.ts";
import type { Scope } from "./scope.ts";

const ON_LONGS: Record<ArithmeticOperator, (a: never, b: never) => unknown> = {
  "+": addLongs,
  "-": subtractLongs,
  "*": multiplyLongs,
  "/": divideLongs,
  "%": remainderOfLongs,
  "&": andLongs,
  "|": orLongs,
  "^": xorLongs,
  "<<": shiftLongLeft,
  ">>": shiftLongRight,
  ">>>": shiftLongRightUnsigned,
};

export function emitArithmetic(scope: Scope, node: Arithmetic, left: string, right: string): string {
  const { operator, line } = node;
  const plain = `(${left}${operator}${right})`;
  switch (node.operandType) {
    case "double":
      return plain;
    case "float":
      return scope.call(Math.fround, plain);
    case "boolean":
      return `(${plain}!==0)`;
    case "long":
      return scope.callAt(line, ON_LONGS[operator], left, right);
    case "int": {
      if (operator === "*") return scope.call(Math.imul, left, right);
      const mayThrow = (operator === "/" || operator === "%") && (node.right.kind !== "literal" || !node.right.value);
      return mayThrow
        ? scope.callAt(line, operator === "/" ? divideInts : remainderOfInts, left, right)
        : `(${plain}|0)`;
    }
  }
}

export function emitUnary(scope: Scope, { operator, operandType }: Unary, operand: string): string {
  if (operandType === "long") return scope.call(operator === "-" ? negateLong : complementLong, operand);
  return operandType === "int" ? `(${operator}${operand}|0)` : `(${operator}${operand})`;
}

export function emitConversion(scope: Scope, { from, to }: Convert, operand: string): string {
  const isFloating = from === "float" || from === "double";
  const asInt = (): string => {
    if (from === "long") return scope.call(longToInt, operand);
    return isFloating ? scope.call(doubleToInt, operand) : operand;
  };
  switch (to) {
    case "double":
      return from === "long" ? scope.call(Number, operand) : operand;
    case "float":
      return scope.call(from === "long" ? longToFloat : Math.fround, operand);
    case "long":
      return isFloating ? scope.call(doubleToLong, operand) : operand;
    case "int":
      return asInt();
    case "char":
      return `(${asInt()}&65535)`;
    case "short":
      return `(${asInt()}<<16>>16)`;
    case "byte":
      return `(${asInt()}<<24>>24)`;
  }
}
