import { replaceNaN } from "../../../formats/json-lines.ts";
import { sqlConnectorMessages } from "../../../messages/en/sql-connector.ts";
import { CodedError } from "../../../messages/message.ts";
import { parseDecimal } from "../../../types/values/decimal.ts";
import { asMapType, type Logical, type LogicalRow } from "../../../types/model/logical.ts";
import { GenericRow } from "../../../types/rows/object-array-row.ts";
import { RowKind } from "../../../types/rows/row-base.ts";
import { showText } from "../../../types/text/show.ts";
import { Code } from "../../../types/code-generation.ts";
import { isInteger, partsOf } from "../../expressions/types.ts";
import { withScale } from "../../../jdk/decimals.ts";
import { doubleText } from "../../../jdk/float-text.ts";
import { mapOfText } from "../../expressions/values/hash-order.ts";
import { INTEGER_BITS } from "../../expressions/values/integers.ts";
import { badValue, giveUp, silenced, type Tolerance } from "./bad-values.ts";
import { fitsBits, textValueReader } from "./text-values.ts";

export type JsonObject = Record<string, unknown>;

/** A column or a field, which is left null unless a query reads it or a trace shows it. */
export interface Field {
  name: string;
  type: Logical;
  isRead: boolean;
  isShown?: boolean;
}

/** A number as it was written. `JSON.parse` would round a long one, and drop the last zero of `1.50`. */
class JsonNumber {
  constructor(readonly text: string) {}
}

/** Thrown for a number whose parsed value is not enough, so that its digits are needed. */
const NEEDS_DIGITS = Symbol("needs digits");
/** A character that Unicode sets aside for a program's own use. It marks the strings that were numbers. */
const NUMBER_MARK = "\ufdd0";
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/g;
const STRING_OR_BRACKET = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]/g;
const LONG_NUMBER = new RegExp("[\\d.]".repeat(16));

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof JsonNumber);
}

function parseWithDigits(text: string): unknown {
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') ? token : `"${NUMBER_MARK}${token}"`,
  );
  return JSON.parse(marked, (_, value: unknown) =>
    typeof value === "string" && value.startsWith(NUMBER_MARK) ? new JsonNumber(value.slice(1)) : value,
  );
}

export function parseJson(text: string, keepsDigits = false): unknown {
  const parse: (json: string) => unknown = keepsDigits ? parseWithDigits : JSON.parse;
  try {
    return parse(text);
  } catch {
    // Flink forgives two mistakes.
  }
  try {
    return parse(firstValueOf(text));
  } catch {
    if (replaceNaN(text, "null") !== text) throw new CodedError(sqlConnectorMessages.bareWord("NaN"));
    if (/^[[{]$/.test(text.trim())) throw new CodedError(sqlConnectorMessages.spreadJson());
    throw new CodedError(sqlConnectorMessages.notJson(showText(text, 80)));
  }
}

/** Flink stops reading a message where its first object or list ends, and takes a tab in a string as it is. */
function firstValueOf(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token.length === 1) depth += "[{".includes(token) ? 1 : -1;
    if (depth > 0) continue;
    const escape = (character: string): string => JSON.stringify(character).slice(1, -1);
    return text.slice(0, index + token.length).replace(STRING_OR_BRACKET, (each) => each.replace(/\p{Cc}/gu, escape));
  }
  return text;
}

function hasDecimals(type: Logical): boolean {
  return type.kind === "DECIMAL" || partsOf(type).some(hasDecimals);
}

/** Parses messages for `use`, the quick way unless one of the fields turns out to need a number's digits. */
export function jsonParser<T>(fields: readonly Field[], use: (json: unknown) => T): (text: string) => T {
  const mayRound = fields.some(({ type, isRead, isShown }) => (isRead || isShown) && hasDecimals(type));
  return (text) => {
    try {
      return use(parseJson(text, mayRound && LONG_NUMBER.test(text)));
    } catch (error) {
      if (error !== NEEDS_DIGITS) throw error;
      return use(parseJson(text, true));
    }
  };
}

/** Gives a value for each field. The code is written out for them, so that each is found at once. */
export function compileFieldsReader(
  fields: readonly Field[],
  tolerance: Tolerance,
  path = "",
): (object: JsonObject) => unknown[] {
  const code = new Code();
  const values = fields.map(({ name, type, isRead, isShown }) => {
    if (!isRead && !isShown) return "null";
    const key = JSON.stringify(name);
    const value =
      name in Object.prototype ? `Object.hasOwn(object, ${key}) ? object[${key}] : undefined` : `object[${key}]`;
    return `${code.refer(jsonValueReader(type, path + name, isRead ? tolerance : silenced(tolerance)))}(${value})`;
  });
  return code.compile(`(object) => [${values.join()}]`);
}

export function jsonValueReader(type: Logical, field: string, tolerance: Tolerance): (value: unknown) => unknown {
  const { format } = tolerance;
  const read = presentValueReader(type, field, tolerance);
  return (value) => {
    if (value === undefined && format.failsOnMissingField)
      throw new CodedError(sqlConnectorMessages.missingField(field, format.prefix));
    if (value === undefined || value === null) return null;
    const result = read(value);
    if (result !== undefined) return result;
    return giveUp(tolerance, badValue(field, type, textOf(value), format, format.isIso ? "iso" : "sql"));
  };
}

/** Makes a reader that returns undefined for a value that is not of the type. */
function presentValueReader(type: Logical, field: string, tolerance: Tolerance): (value: unknown) => unknown {
  if (type.kind === "ROW") return rowReader(type, field, tolerance);
  if (type.kind === "ARRAY") {
    const readElement = jsonValueReader(type.element, field, tolerance);
    return (value) => (Array.isArray(value) ? value.map((element) => readElement(element)) : undefined);
  }
  if (type.kind === "MAP" || type.kind === "MULTISET") {
    const readValue = jsonValueReader(asMapType(type).value, field, tolerance);
    return (value) =>
      isObject(value) ? mapOfText(Object.entries(value).map(([key, each]) => [key, readValue(each)])) : undefined;
  }

  const readText = textValueReader(type, tolerance.format.isIso ? "iso" : "sql");
  const fromText = (value: unknown): unknown => readText(typeof value === "string" ? value : textOf(value));
  // A change log is read as a tree, in which a fraction has become a double.
  const spell = tolerance.format.envelope ? treeText : textOf;
  if (type.kind === "STRING") return (value) => (typeof value === "string" ? value : spell(needingDigits(value)));
  if (type.kind === "FLOAT") return (value) => (typeof value === "number" ? Math.fround(value) : fromText(value));
  if (type.kind === "DOUBLE") return (value) => (typeof value === "number" ? value : fromText(value));
  if (type.kind === "BYTES") return (value) => (typeof value === "string" ? readText(value) : undefined);
  if (!isInteger(type)) return fromText;
  const bits = INTEGER_BITS[type.kind]!;
  return (value) => {
    if (Number.isSafeInteger(value)) return fitsBits(value as number, bits) ? (value as number) + 0 : undefined;
    if (typeof value === "number") throw NEEDS_DIGITS;
    // Flink cuts the fraction off a number for the two larger types.
    return value instanceof JsonNumber && bits >= 32 ? readText(wholePartOf(value)) : fromText(value);
  };
}

function rowReader(type: LogicalRow, field: string, tolerance: Tolerance): (value: unknown) => unknown {
  const fields = type.fields.map((each, position) => ({ name: type.names[position]!, type: each, isRead: true }));
  const read = compileFieldsReader(fields, tolerance, `${field}.`);
  return (value) => (isObject(value) ? new GenericRow(RowKind.INSERT, read(value), type) : undefined);
}

function wholePartOf({ text }: JsonNumber): string {
  const decimal = parseDecimal(text);
  return decimal && Math.abs(decimal.scale) < 1000 ? String(withScale(decimal, 0, "down").unscaled) : text;
}

function needingDigits(value: unknown): unknown {
  if (typeof value === "number") throw NEEDS_DIGITS;
  if (typeof value === "object" && value !== null) Object.values(value).forEach(needingDigits);
  return value;
}

/** What a column of text gets for any value. */
export function textOf(value: unknown): string {
  if (value instanceof JsonNumber) return value.text;
  return typeof value === "object" && value !== null ? treeText(value) : String(value);
}

/** Formats an object or an array as Jackson rewrites it: without spaces, and with Java's notation for fractions. */
function treeText(value: unknown): string {
  if (value instanceof JsonNumber) return /^-?\d+$/.test(value.text) ? value.text : doubleText(Number(value.text));
  if (Array.isArray(value)) return `[${value.map(treeText).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}:${treeText(each)}`)}}`;
}
