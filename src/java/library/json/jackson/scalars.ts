// Jackson's default coercions: "12" is read as 12 and 2.7 as 2, but not "2.7" as an int or true as a number.
import type { Type } from "../../../check/types.ts";
import { boxChar, boxDouble, type JavaNumber } from "../../../runtime/boxes.ts";
import { erasedNameOf } from "../../../runtime/class-object.ts";
import { toText } from "../../../runtime/object.ts";
import { exception, type Throwable } from "../../../runtime/throwable.ts";
import { parseDouble, unlessMalformed } from "../../lang/number-parsing.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { numberAs, type NumberKind, type ScalarKind } from "../binder.ts";
import { isContainer, type Json, Literal, scalarText } from "../tree.ts";
import { DATABIND, failure } from "./failures.ts";

function shapeOf(json: Json): [shape: string, token: string] {
  if (isContainer(json)) return Array.isArray(json) ? ["Array", "START_ARRAY"] : ["Object", "START_OBJECT"];
  if (json instanceof Literal)
    return json.isInteger ? ["Integer", "VALUE_NUMBER_INT"] : ["Floating-point", "VALUE_NUMBER_FLOAT"];
  return typeof json === "string" ? ["String", "VALUE_STRING"] : ["Boolean", `VALUE_${String(json).toUpperCase()}`];
}

export function mismatch(json: Json, type: Type): Throwable {
  const [shape, token] = shapeOf(json);
  const message = `Cannot deserialize value of type \`${erasedNameOf(type)}\` from ${shape} value (token \`JsonToken.${token}\`)`;
  return failure("MismatchedInput", message);
}

export function badFormat(text: string, type: Type, problem: string): Throwable {
  return failure(
    "InvalidFormat",
    `Cannot deserialize value of type \`${erasedNameOf(type)}\` from String "${text}": ${problem}`,
  );
}

const isWhole = (kind: NumberKind): boolean => /^(byte|short|int|long|BigInteger)$/.test(kind);

/** Converts a literal to a kind of number, or returns undefined for an integer that does not fit. */
function fitted(literal: Literal, kind: NumberKind): JavaNumber | undefined {
  const number = literal.toNumber((text) =>
    kind === "double" ? boxDouble(parseDouble(text)) : BigDecimal.parse(text),
  );
  const result = numberAs(kind, number);
  return !isWhole(kind) || toText(result) === toText(numberAs("BigInteger", number)) ? result : undefined;
}

function readNumber(json: Literal | string, kind: NumberKind, type: Type): JavaNumber {
  if (json instanceof Literal) {
    const number = fitted(json, kind);
    if (!number)
      throw exception(`${DATABIND}.JsonMappingException`, `Numeric value (${json.text}) out of range of ${kind}`);
    return number;
  }
  const literal = new Literal(json.trim());
  const number = (literal.isInteger || !isWhole(kind)) && unlessMalformed(() => fitted(literal, kind), undefined);
  if (!number) throw badFormat(json, type, `not a valid \`${erasedNameOf(type)}\` value`);
  return number;
}

export function readScalar(json: Json, kind: ScalarKind, type: Type): unknown {
  if (isContainer(json)) throw mismatch(json, type);
  if (kind === "String") return scalarText(json);
  if (typeof json === "string" && /^\s*(null)?\s*$/.test(json) && !(kind === "char" && json.length === 1)) return null;
  if (kind === "boolean" && typeof json === "string") {
    if (/^\s*(true|True|TRUE|false|False|FALSE)\s*$/.test(json)) return /t/i.test(json);
    throw badFormat(json, type, 'only "true" or "false" recognized');
  }
  if (kind === "boolean" && typeof json === "boolean") return json;
  if (typeof json === "boolean" || json === null) throw mismatch(json, type);
  if (kind !== "boolean" && kind !== "char") return readNumber(json, kind, type);
  if (typeof json === "string") {
    if (json.length > 1) throw badFormat(json, type, "Expected either Integer value code or 1-character String");
    return boxChar(json.charCodeAt(0));
  }
  if (!json.isInteger) throw mismatch(json, type);
  return kind === "boolean" ? Number(json.text) !== 0 : boxChar(readNumber(json, "int", type).intValue() & 0xffff);
}
