import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";
import type { Expression } from "../expression.ts";
import type { Form, Functions, Parameter } from "../forms.ts";
import { type Json, jsonText, parseJson, RawJson } from "../json/json-text.ts";
import { canBeJson, jsonKey, toJson } from "../json/to-json.ts";
import { keyword, keywordOf, many, optional, orNull, parameter, text } from "../parameters.ts";
import { notNull, STRING } from "../types.ts";

const writable = parameter("any type but DATE, TIME and INTERVAL", (type) => type.kind !== "NULL" && canBeJson(type));
const onNull = keyword("NULL ON NULL", "ABSENT ON NULL");
const item: Parameter = { ...writable, accepts: (operand) => writable.accepts(operand) || onNull.accepts(operand) };

/** What these functions give is JSON already, and is not quoted again. */
function valueToJson(value: unknown, operand: Expression): Json {
  const isJson = operand.kind === "call" && ["JSON", "JSON_OBJECT", "JSON_ARRAY"].includes(operand.name);
  return isJson && value !== null ? new RawJson(value as string) : toJson(value, operand.type);
}

function withoutClause(operands: readonly Expression[]): Expression[] {
  return operands.filter((operand) => !onNull.accepts(operand));
}

function jsonConstructor(
  written: string,
  usualClause: string,
  fits: (operands: Expression[]) => boolean,
  build: (items: Json[], keepsNulls: boolean) => Json,
): Form {
  return {
    takes: [optional(many(item))],
    written,
    returns: (operands) => (fits(withoutClause(operands)) ? notNull(STRING) : undefined),
    nulls: "handled",
    bind({ operands }) {
      const given = withoutClause(operands);
      const keepsNulls = (keywordOf(operands.at(-1)) ?? usualClause) === "NULL ON NULL";
      return (...values: unknown[]) =>
        jsonText(
          build(
            given.map((operand, place) => valueToJson(values[place], operand)),
            keepsNulls,
          ),
        );
    },
  };
}

function objectOf(items: Json[], keepsNulls: boolean): Json {
  const members = new Map<string, Json>();
  for (let place = 0; place < items.length; place += 2)
    if (keepsNulls || items[place + 1] !== null) members.set(jsonKey(items[place]), items[place + 1] as Json);
  return members;
}

const ESCAPES: Record<string, string> = { "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t" };

/** Flink writes a surrogate pair as its code point and then its second half. */
function quoteJson(value: string): string {
  const escaped = value.replace(/["\\/\b\f\n\r\t\x80-\uffff]/g, (character, index: number) =>
    character < "\x80"
      ? `\\${ESCAPES[character] ?? character}`
      : `\\u${value.codePointAt(index)!.toString(16).padStart(4, "0")}`,
  );
  return `"${escaped}"`;
}

export const JSON_WRITING: Functions = {
  JSON_OBJECT: jsonConstructor(
    "JSON_OBJECT(KEY STRING NOT NULL VALUE value, …), with no value of the type DATE, TIME or INTERVAL",
    "NULL ON NULL",
    (operands) =>
      operands.length % 2 === 0 &&
      operands.every((each, place) => place % 2 === 1 || (text.accepts(each) && each.type.notNull)),
    objectOf,
  ),
  JSON_ARRAY: jsonConstructor(
    "JSON_ARRAY(value, …), with no value of the type DATE, TIME or INTERVAL",
    "ABSENT ON NULL",
    () => true,
    (items, keepsNulls) => items.filter((each) => keepsNulls || each !== null),
  ),
  JSON_STRING: {
    takes: [orNull(writable)],
    returns: STRING,
    bind:
      ({ operands }) =>
      (value: unknown) =>
        jsonText(valueToJson(value, operands[0]!)),
  },
  JSON: {
    takes: [orNull(text)],
    returns: STRING,
    run(value: string) {
      const json = parseJson(value);
      if (json !== undefined) return jsonText(json);
      if (value.trim() === "") return null;
      throw new CodedError(sqlExpressionMessages.notJson(quote(value)));
    },
  },
  JSON_QUOTE: { takes: [orNull(text)], returns: STRING, run: quoteJson },
};
