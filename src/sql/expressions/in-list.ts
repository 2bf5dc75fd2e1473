import { isDeterministic } from "./constants.ts";
import type { Call, Expression } from "./expression.ts";
import { isSameExpression } from "./sameness.ts";
import { isPrimitive, isSameType } from "./types.ts";

/** With fewer values than this, comparing one by one is as fast as a look-up. */
const FEWEST_VALUES = 5;

interface ValueList {
  operand: Expression;
  values: Set<unknown>;
  hasNull: boolean;
}

/** The `IN` list that an `OR` stands for, if it compares one operand with many literals. */
export function asValueList({ name, operands }: Call): ValueList | undefined {
  if (name !== "OR" || operands.length < FEWEST_VALUES) return undefined;
  let operand: Expression | undefined;
  const values = new Set<unknown>();
  for (const equality of operands) {
    if (equality.kind !== "call" || equality.name !== "=") return undefined;
    const [left, right] = equality.operands as [Expression, Expression];
    operand ??= left;
    const isHeldAlike = left.type.kind === "DECIMAL" ? isSameType(left.type, right.type) : isPrimitive(left.type);
    if (right.kind !== "literal" || !isHeldAlike || !isSameExpression(operand, left)) return undefined;
    values.add(right.value);
  }
  if (!isDeterministic(operand!)) return undefined;
  return { operand: operand!, values, hasNull: values.has(null) };
}
