import { Type } from "../types/type.ts";
import { type Code, code, int, primitive, Precedence } from "./code.ts";
import { stringLiteral } from "./text.ts";

/** A number that is written with a point stays a double. */
export function numberLiteral(value: number, written = String(value)): Code {
  const precedence = value < 0 ? Precedence.Unary : Precedence.Primary;
  if (!Number.isFinite(value)) return primitive(`Double.${value < 0 ? "NEGATIVE" : "POSITIVE"}_INFINITY`, "double");
  if (!Number.isSafeInteger(value) || written.includes("."))
    return primitive(String(value).replace(/^-?\d+$/, "$&.0"), "double", precedence);
  const digits = /^-?[1-9][\d_]*$/.test(written) ? written : String(value);
  return {
    ...(Math.abs(value) < 2 ** 31 ? int(digits, precedence) : primitive(`${digits}L`, "long", precedence)),
    literal: value,
  };
}

export const textLiteral = (text: string): Code => code(stringLiteral(text), new Type("string"));

export const absent = (trait: "mayBeNull" | "mayBeUndefined"): Code =>
  code("null", new Type("unknown", { [trait]: true }));
