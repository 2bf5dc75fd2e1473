import type { Logical } from "../../types/model/logical.ts";
import type { Expression } from "./expression.ts";
import type { Parameter } from "./forms.ts";
import { DOUBLE, isDateTime, isExact, isInteger, isInterval, isNumeric, isTimestamp, type Kind } from "./types.ts";

export function keywordOf(operand: Expression | undefined): string | undefined {
  return operand?.kind === "literal" && operand.isKeyword ? (operand.value as string) : undefined;
}

export function parameter(name: string, accepts: (type: Logical) => boolean): Parameter {
  return { name, accepts: (operand) => keywordOf(operand) === undefined && accepts(operand.type) };
}

export function ofKind(name: string, ...kinds: Kind[]): Parameter {
  return parameter(name, ({ kind }) => kinds.includes(kind));
}

export function keyword(...words: string[]): Parameter {
  return { name: words.join(" | "), accepts: (operand) => words.includes(keywordOf(operand) ?? "") };
}

export function optional(required: Parameter): Parameter {
  return { ...required, isOptional: true };
}

/** Makes a parameter accept one or more arguments. */
export function many(one: Parameter): Parameter {
  return { ...one, repeats: true };
}

/** Most of Flink's functions refuse a bare `NULL`, which has no type. */
export function orNull(typed: Parameter): Parameter {
  return { ...typed, accepts: (operand) => operand.type.kind === "NULL" || typed.accepts(operand) };
}

export const typed = parameter("ANY", ({ kind }) => kind !== "NULL");
export const any = orNull(typed);
export const boolean = ofKind("BOOLEAN", "BOOLEAN");
export const text = ofKind("STRING", "STRING");
export const bytes = ofKind("BYTES", "BYTES");
export const int = ofKind("INT", "TINYINT", "SMALLINT", "INT");
export const long = parameter("BIGINT", isInteger);
export const decimal = ofKind("DECIMAL", "DECIMAL");
export const exact = parameter("INT | DECIMAL", isExact);
export const number = parameter("NUMERIC", isNumeric);
export const double: Parameter = { ...number, as: DOUBLE };
export const date = ofKind("DATE", "DATE");
export const time = ofKind("TIME", "TIME");
export const timestamp = parameter("TIMESTAMP", isTimestamp);
export const dateTime = parameter("DATE | TIME | TIMESTAMP", isDateTime);
export const interval = parameter("INTERVAL", isInterval);
export const array = ofKind("ARRAY", "ARRAY");
export const map = ofKind("MAP", "MAP");
export const row = ofKind("ROW", "ROW");

/** A form's result type that is the type of its first operand. */
export function firstType([first]: readonly Expression[]): Logical {
  return first!.type;
}

export function typesOf(operands: readonly Expression[]): Logical[] {
  return operands.map(({ type }) => type);
}
