import { advised } from "../../messages/en/common.ts";
import { sqlExpressionMessages } from "../../messages/en/sql-expression.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { type Span, SqlError } from "../span.ts";
import { closestName } from "../../messages/closest-name.ts";
import { coerce } from "./casts/coerce.ts";
import type { Expression } from "./expression.ts";
import { fits, type Form, type Parameter, parameterAt } from "./forms.ts";
import { LIBRARY } from "./functions/library.ts";
import { OTHER_DIALECTS, UNSUPPORTED_FUNCTIONS } from "./functions/missing.ts";
import { keywordOf } from "./parameters.ts";
import { typeName, withNullability } from "./types.ts";

export { coerce, explicitCast } from "./casts/coerce.ts";
export { canAssign } from "./casts/rules.ts";
export { commonType } from "./common-type.ts";
export { typedLiteral } from "./literals.ts";

/** Calls that have a syntax of their own, though their names are words. */
const OPERATOR_WORDS = new Set(["AND", "OR", "NOT", "CASE", "BETWEEN", "IN", "LIKE", "OVERLAPS", "ITEM", "FIELD"]);

export const FUNCTION_NAMES: readonly string[] = [...LIBRARY.keys()]
  .filter((name) => /^\w+$/.test(name) && !OPERATOR_WORDS.has(name))
  .sort();

/** Whether Flink has a scalar function or an operator of this name in capitals, even one that is refused here. */
export function isFunctionName(name: string): boolean {
  return LIBRARY.has(name) || UNSUPPORTED_FUNCTIONS.has(name);
}

/** Checks a call of an operator or a built-in function, casts its operands and settles its type. */
export function typedCall(name: string, operands: readonly Expression[], span: Span): Expression {
  const forms = LIBRARY.get(name);
  if (!forms) throw new SqlError(missingFunction(name), span);
  for (const form of forms) {
    try {
      const call = fits(form, operands) && apply(name, form, operands, span);
      if (call) return call;
    } catch (error) {
      throw error instanceof CodedError && !(error instanceof SqlError) ? new SqlError(error.coded, span) : error;
    }
  }
  const hasBareNull = operands.some(({ type }) => type.kind === "NULL");
  const given = spell(
    name,
    operands.map((operand) => keywordOf(operand) ?? typeName(operand.type)),
  );
  const accepted = new Set(forms.map((form) => form.written ?? spell(name, form.takes.map(parameterText))));
  const problem = sqlExpressionMessages.wrongOperands(given, [...accepted].join("; "));
  throw new SqlError(advised(problem, hasBareNull ? sqlExpressionMessages.bareNull() : undefined), span);
}

function apply(name: string, form: Form, given: readonly Expression[], span: Span): Expression | undefined {
  const cast = given.map((operand, position) => {
    const type = parameterAt(form, position)!.as;
    return type ? coerce(operand, type) : operand;
  });
  if ("rewrite" in form) return form.rewrite(cast, (other, ...operands) => typedCall(other, operands, span), span);

  const operands = form.unify ? form.unify(cast, span) : cast;
  const type = operands && (typeof form.returns === "function" ? form.returns(operands, span) : form.returns);
  if (!type) return undefined;
  const isNullable = form.nulls === "possible" || operands.some((operand) => !operand.type.notNull);
  return {
    kind: "call",
    name,
    operands,
    type: form.nulls === "handled" ? type : withNullability(type, isNullable),
    span,
  };
}

/** `others` are further names that could have been meant. */
export function missingFunction(name: string, others: readonly string[] = []): Message {
  if (UNSUPPORTED_FUNCTIONS.has(name)) {
    const instead = UNSUPPORTED_FUNCTIONS.get(name);
    return advised(
      sqlExpressionMessages.unsupportedFunction(name),
      instead ? sqlExpressionMessages.useInstead(instead) : undefined,
    );
  }
  const equivalent = OTHER_DIALECTS.get(name);
  const closest = closestName(name, [...FUNCTION_NAMES, ...others]);
  const advice = equivalent
    ? sqlExpressionMessages.useInstead(equivalent)
    : closest
      ? sqlExpressionMessages.didYouMean(closest)
      : sqlExpressionMessages.ownFunction();
  return advised(sqlExpressionMessages.unknownFunction(name), advice);
}

function parameterText({ name, isOptional, repeats }: Parameter): string {
  const text = repeats ? `${name}, …` : name;
  return isOptional ? `[${text}]` : text;
}

const MOST_SPELLED_OPERANDS = 8;

function spell(name: string, operands: readonly string[]): string {
  if (name === "ITEM") return `${operands[0]}[${operands[1]}]`;
  if (FUNCTION_NAMES.includes(name) || operands.length > 2) {
    const shown =
      operands.length > MOST_SPELLED_OPERANDS ? [...operands.slice(0, MOST_SPELLED_OPERANDS), "…"] : operands;
    return `${name}(${shown.join(", ")})`;
  }
  const grouped = operands.map((operand) => (operand.includes("|") ? `(${operand})` : operand));
  if (grouped.length === 2) return grouped.join(` ${name} `);
  return name.startsWith("IS ") ? `${grouped[0]} ${name}` : `${name} ${grouped[0]}`;
}
