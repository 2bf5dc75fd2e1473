import { defineMessages } from "../message.ts";

/** About the types of SQL's expressions, and what goes wrong when they are evaluated. */
export const sqlExpressionMessages = defineMessages("sqlExpression", {
  unknownFunction: (name: string) => `There is no function named ${name}.`,
  unsupportedFunction: (name: string) => `Flink's function ${name} is not supported here.`,
  didYouMean: (name: string) => `Did you mean ${name}?`,
  ownFunction: () =>
    "One from a jar cannot run here. Use built-in functions, or register a ScalarFunction from TypeScript.",
  useInstead: (form: string) => `Write ${form} instead.`,
  wrongOperands: (given: string, forms: string) => `Flink does not accept ${given}. It accepts ${forms}.`,
  bareNull: () => "A bare NULL has no type. Give it one, as in CAST(NULL AS INT).",
  noCommonType: (types: string) => `These values have no type in common: ${types}. Cast them to one.`,
  notACondition: (type: string) => `A condition has to be BOOLEAN, not ${type}.`,
  incomparable: (left: string, right: string) => `${left} cannot be compared with ${right}. Cast one of them.`,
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
  longInterval: (most: number) =>
    `Flink cannot compute with an interval of more than ${most} digits. Use a larger unit, or multiply, as in 3600 * INTERVAL '1' SECOND.`,
  divisionByZero: () => "Division by zero. To get null instead, divide by NULLIF(divisor, 0).",
  castFailed: (value: string, type: string) =>
    `${value} cannot be cast to ${type}. TRY_CAST gives null instead of failing.`,
  timeCastFailed: (value: string, type: string, example: string) =>
    `${value} cannot be cast to ${type}, which is written like ${example}. TRY_CAST gives null instead of failing.`,
  notFinite: (value: string) => `${value} has no decimal digits, so it cannot be rounded or cast to DECIMAL.`,
  dateOutOfRange: () => "A DATE has to be in the years 0 to 9999 here.",
  badArgument: (name: string, value: string, allowed: string) => `${name} does not take ${value}. It takes ${allowed}.`,
  zoneLetter: (letters: string) =>
    `The pattern asks for a zone with ${letters}, but DATE_FORMAT has only the local time. Put fixed text in quotes, as in ''Z''.`,
  unreadableTime: (value: string, pattern: string) => `${value} is not a time of the form ${pattern}.`,
  badEscape: (pattern: string) =>
    `The pattern ${pattern} misuses its escape character. That is one character, and stands only before a wildcard or itself.`,
  badPattern: (pattern: string) => `${pattern} is not a valid pattern.`,
  nullJsonKey: () => "The key of a JSON object cannot be null.",
  notBase64: (value: string) => `${value} is not Base64.`,
  indexFromOne: () => "The elements of an array are numbered from 1.",
  unevenMap: () => "A map needs as many values as keys.",
  severalElements: () => "ELEMENT takes an array of at most one element. Write array[1] for the first of several.",
  notJson: (value: string) => `${value} is not JSON.`,
  jsonFailed: (name: string, path: string, value: string) =>
    `${name} found nothing that it can give at ${path} in ${value}.`,
  jsonType: (value: string, type: string) =>
    `The JSON value ${value} is not of the type ${type}. Leave out RETURNING, and cast the text.`,
  unsupportedPath: (path: string) =>
    `The JSON path ${path} is not supported here. Use names, positions, ranges, * and .., with no filter or function.`,
  unsupportedFormat: (part: string) => `${part} is not supported here in the format of PRINTF.`,
  unmergedAggregate: (call: string, window: string) =>
    `Flink cannot use ${call} in a ${window} window, whose parts it has to merge. Use TUMBLE, or a window top-N.`,
  callFailed: (name: string, reason: string) => `${name} failed: ${reason}`,
});
