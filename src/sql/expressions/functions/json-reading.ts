import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Logical } from "../../../types/model/logical.ts";
import { quote } from "../../../types/text/show.ts";
import type { Expression } from "../expression.ts";
import type { Evaluate, Functions, Parameter, Site } from "../forms.ts";
import { findInJson, pathOf } from "../json/json-path.ts";
import { isScalar, type Json, jsonText, parseJson, plainText, RawJson } from "../json/json-text.ts";
import { toJson } from "../json/to-json.ts";
import { keyword, keywordOf, many, optional, orNull, text } from "../parameters.ts";
import { BOOLEAN, notNull, nullable, STRING, typeName } from "../types.ts";

/** The keywords that follow the path, with the values that some of them take. */
const clauses: Parameter = optional(many({ name: "clauses", accepts: () => true }));

function clausePosition(operands: readonly Expression[], ending: string): number {
  return operands.findIndex((operand) => keywordOf(operand)?.endsWith(ending));
}

/** The words before `ON EMPTY`, `ON ERROR` or `ARRAY WRAPPER`. */
function behaviour(operands: readonly Expression[], ending: string): string | undefined {
  return keywordOf(operands[clausePosition(operands, ending)])?.slice(0, -ending.length - 1);
}

/** Finds the type that a call returns. It also rejects an unsupported path, and operands that belong to no clause. */
function returnedType(operands: Expression[]): Logical | undefined {
  const [, path, ...rest] = operands;
  if (path!.kind === "literal" && path!.value !== null) pathOf(path!.value as string);
  if (
    rest.some((operand, place) => !keywordOf(operand) && !/^(RETURNING|DEFAULT)/.test(keywordOf(rest[place - 1]) ?? ""))
  )
    return undefined;
  const returning = clausePosition(operands, "RETURNING");
  return returning < 0 ? STRING : nullable(operands[returning + 1]!.type);
}

function fail(name: string, value: string, path: string): never {
  throw new CodedError(sqlExpressionMessages.jsonFailed(name, quote(path), quote(value)));
}

/** Flink does not convert: 1 is no `DOUBLE`, and "1" is no `INT`. */
function scalarAs(json: Json, type: Logical): unknown {
  if (json === null) return null;
  if (type.kind === "STRING") return plainText(json);
  if (type.kind === "BOOLEAN" && typeof json === "boolean") return json;
  if (json instanceof RawJson) {
    const [number, isWhole] = [Number(json.text), /^-?\d+$/.test(json.text)];
    if (isWhole ? type.kind === "INT" && number === (number | 0) : type.kind === "DOUBLE") return number;
  }
  throw new CodedError(sqlExpressionMessages.jsonType(jsonText(json), typeName(type)));
}

function jsonValue({ operands, types, result }: Site): Evaluate {
  return (...values: unknown[]) => {
    const [value, path] = values as (string | null)[];
    if (value === null || path === null) return null;
    const found = findInJson(value!, pathOf(path!));
    if (found !== undefined && found !== null && isScalar(found)) return scalarAs(found, result);
    const ending = found !== undefined && pathOf(path!).isLax ? "ON EMPTY" : "ON ERROR";
    const given = clausePosition(operands, ending) + 1;
    if (behaviour(operands, ending) === "ERROR") fail("JSON_VALUE", value!, path!);
    return behaviour(operands, ending) === "DEFAULT" ? scalarAs(toJson(values[given], types[given]!), result) : null;
  };
}

function jsonQuery({ operands, result }: Site): Evaluate {
  const wrapper = behaviour(operands, "ARRAY WRAPPER") ?? "WITHOUT";
  const givesArray = result.kind === "ARRAY";
  return (value: string | null, path: string | null) => {
    if (value === null || path === null) return null;
    let found = findInJson(value, pathOf(path));
    const wraps = wrapper !== "WITHOUT" && !(wrapper === "WITH CONDITIONAL" && Array.isArray(found));
    if (wraps && found !== undefined && found !== null) found = [found];
    if (givesArray && Array.isArray(found)) return found.map((item) => (item === null ? null : plainText(item)));
    if (!givesArray && found !== undefined && !isScalar(found)) return jsonText(found);
    const isEmpty = found !== undefined && isScalar(found) && pathOf(path).isLax;
    const instead = behaviour(operands, isEmpty ? "ON EMPTY" : "ON ERROR") ?? "NULL";
    if (instead === "NULL") return null;
    if (instead === "EMPTY ARRAY") return givesArray ? [] : "[]";
    return instead === "EMPTY OBJECT" && !givesArray ? "{}" : fail("JSON_QUERY", value, path);
  };
}

const ON_ERROR: Record<string, boolean | null> = {
  "TRUE ON ERROR": true,
  "FALSE ON ERROR": false,
  "UNKNOWN ON ERROR": null,
};

function jsonExists(value: string, path: string, onError = "FALSE ON ERROR"): boolean | null {
  const found = findInJson(value, pathOf(path));
  if (found !== undefined) return found !== null;
  return onError in ON_ERROR ? (ON_ERROR[onError] as boolean | null) : fail("JSON_EXISTS", value, path);
}

const JSON_KINDS: Record<string, (json: Json) => boolean> = {
  VALUE: () => true,
  OBJECT: (json) => json instanceof Map,
  ARRAY: Array.isArray,
  SCALAR: isScalar,
};

export const JSON_READING: Functions = {
  "IS JSON": {
    takes: [text, keyword(...Object.keys(JSON_KINDS))],
    written: "STRING IS JSON [VALUE | OBJECT | ARRAY | SCALAR]",
    returns: notNull(BOOLEAN),
    nulls: "handled",
    run(value: string | null, kind: string) {
      const json = value === null ? undefined : parseJson(value);
      return json !== undefined && JSON_KINDS[kind]!(json);
    },
  },
  JSON_EXISTS: {
    takes: [text, text, optional(keyword(...Object.keys(ON_ERROR), "ERROR ON ERROR"))],
    returns: (operands) => returnedType(operands) && BOOLEAN,
    nulls: "possible",
    run: jsonExists,
  },
  JSON_VALUE: {
    takes: [text, text, clauses],
    written: "JSON_VALUE(STRING, STRING [RETURNING STRING | BOOLEAN | INT | DOUBLE] [… ON EMPTY] [… ON ERROR])",
    returns(operands) {
      const type = returnedType(operands);
      return type && ["STRING", "BOOLEAN", "INT", "DOUBLE"].includes(type.kind) ? type : undefined;
    },
    nulls: "handled",
    bind: jsonValue,
  },
  JSON_QUERY: {
    takes: [text, text, clauses],
    written: "JSON_QUERY(STRING, STRING [RETURNING STRING | ARRAY<STRING>] [… WRAPPER] [… ON EMPTY] [… ON ERROR])",
    returns(operands) {
      const type = returnedType(operands);
      return (type?.kind === "ARRAY" ? type.element : type)?.kind === "STRING" ? type : undefined;
    },
    nulls: "handled",
    bind: jsonQuery,
  },
  JSON_UNQUOTE: {
    takes: [orNull(text)],
    returns: STRING,
    run(value: string) {
      const json = /^".*"$/s.test(value) ? parseJson(value) : undefined;
      return typeof json === "string" ? json : value;
    },
  },
};
