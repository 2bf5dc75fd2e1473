import type { Expression } from "./expression.ts";
import { isSameType } from "./types.ts";

/** Whether two expressions have the same structure. */
export function isSameExpression(a: Expression, b: Expression): boolean {
  if (a === b) return true;
  if (a.kind === "column") return b.kind === "column" && a.index === b.index;
  if (!isSameType(a.type, b.type)) return false;
  if (a.kind === "literal") return b.kind === "literal" && a.value === b.value;
  return (
    b.kind === "call" &&
    a.name === b.name &&
    a.operands.length === b.operands.length &&
    a.operands.every((operand, position) => isSameExpression(operand, b.operands[position]!))
  );
}
