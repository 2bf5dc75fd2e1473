import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import type { Message } from "../../../messages/message.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { type Span, SqlError } from "../../span.ts";
import { commonType, type Rules } from "../common-type.ts";
import type { Expression } from "../expression.ts";
import { literal } from "../literals.ts";
import { typesOf } from "../parameters.ts";
import { isInteger, isNumeric, isSameType, isTimestamp, nullable, typeName, withNullability } from "../types.ts";
import { UNIT_MILLIS, UNIT_MONTHS } from "../values/calendar.ts";
import { converterOf } from "./convert.ts";
import { canCast } from "./rules.ts";

export function explicitCast(operand: Expression, written: Logical, isTry: boolean, span: Span): Expression {
  // In Flink's queries every TIME is a TIME(0).
  const type = written.kind === "TIME" ? { ...written, precision: 0 } : written;
  if (!canCast(operand.type, type)) throw new SqlError(refusalOf(operand.type, type), span);
  if (isTry) return { kind: "call", name: "TRY_CAST", operands: [operand], type: nullable(type), span };
  if (operand.type.kind === "NULL") return literal(null, type, span);
  if (operand.kind === "literal" && isInteger(operand.type) && "unit" in type && operand.value !== null)
    return literal(Number(operand.value) * (UNIT_MILLIS[type.unit!] ?? UNIT_MONTHS[type.unit!]!), type, span);
  const result = withNullability(type, !operand.type.notNull);
  return { kind: "call", name: "CAST", operands: [operand], type: result, span };
}

function refusalOf(from: Logical, to: Logical): Message {
  if (isNumeric(from) && isTimestamp(to)) return sqlExpressionMessages.numberToTimestamp();
  if (isTimestamp(from) && isNumeric(to)) return sqlExpressionMessages.timestampToNumber();
  return sqlExpressionMessages.cannotCast(typeName(from), typeName(to));
}

/** An implicit cast. A number that is written out stays a literal, so that the planner can still read it. */
export function coerce(operand: Expression, type: Logical): Expression {
  if (isSameType(operand.type, type)) return operand;
  if (operand.kind === "literal" && operand.value === null) return literal(null, type, operand.span);
  if (operand.kind === "literal" && isNumeric(operand.type) && isNumeric(type)) {
    const convert = converterOf(operand.type, type, "UTC");
    return literal(convert ? convert(operand.value as never) : operand.value, type, operand.span);
  }
  return explicitCast(operand, type, false, operand.span);
}

function castAll(operands: readonly Expression[], rules: Rules): Expression[] | undefined {
  const type = commonType(typesOf(operands), rules);
  return type && operands.map((operand) => coerce(operand, type));
}

/** Casts the operands to their common type, or returns undefined if they have none. */
export function toCommonType(operands: readonly Expression[]): Expression[] | undefined {
  return castAll(operands, "calcite");
}

/** Like `toCommonType`, but by the rules of Flink's newer functions. */
export function toFlinkCommonType(operands: readonly Expression[]): Expression[] | undefined {
  return castAll(operands, "flink");
}
