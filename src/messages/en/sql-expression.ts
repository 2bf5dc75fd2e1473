import { defineMessages } from "../message.ts";

/** About the types of SQL's expressions, and what goes wrong when they are evaluated. */
export const sqlExpressionMessages = defineMessages("sqlExpression", {
  unknownFunction: (name: string) => `There is no function named ${name}.`,
  unsupportedFunction: (name: string) => `Flink's function ${name} is not supported here.`,
  didYouMean: (name: string) => `Did you mean ${name}?`,
  useInstead: (form: string) => `Write ${form} instead.`,
  wrongOperands: (given: string, forms: string) => `Flink does not accept ${given}. It accepts ${forms}.`,
  bareNull: () => "A bare NULL has no type. Give it one, as in CAST(NULL AS INT).",
  noCommonType: (types: string) => `These values have no type in common: ${types}. Cast them to one.`,
  notACondition: (type: string) => `A condition has to be BOOLEAN, not ${type}.`,
  incomparable: (left: string, right: string) => `${left} cannot be compared with ${right}.`,
  textAndNumber: (left: string, right: string) =>
    `Flink does not compare ${left} with ${right} for equality. Cast one of them, or check the quotes.`,
  cannotCast: (from: string, to: string) => `${from} cannot be cast to ${to}.`,
  numberToTimestamp: () =>
    "A number cannot be cast to a timestamp. Write TO_TIMESTAMP_LTZ(n, 3) for milliseconds, or TO_TIMESTAMP_LTZ(n, 0) for seconds.",
  timestampToNumber: () =>
    "A timestamp cannot be cast to a number. Write UNIX_TIMESTAMP(CAST(ts AS STRING)) for its seconds since 1970.",
  numberOutOfRange: (text: string) => `The number ${text} is out of range.`,
  badLiteral: (text: string, type: string, example: string) =>
    `${text} is not a valid ${type}. Write it like ${example}.`,
  intervalDigits: (unit: string, most: number, widened: string) =>
    `This ${unit} interval may have only ${most} digits. Ask for more, as in ${widened}.`,
  divisionByZero: () => "Division by zero. To get null instead, divide by NULLIF(divisor, 0).",
  castFailed: (value: string, type: string) =>
    `${value} cannot be cast to ${type}. TRY_CAST gives null instead of failing.`,
  timeCastFailed: (value: string, type: string, example: string) =>
    `${value} cannot be cast to ${type}, which is written like ${example}. TRY_CAST gives null instead of failing.`,
  notFinite: (value: string) => `${value} has no decimal digits, so it cannot be rounded or cast to DECIMAL.`,
  dateOutOfRange: () => "A DATE has to be in the years 0 to 9999 here.",
  callFailed: (name: string, reason: string) => `${name} failed: ${reason}`,
});
