// Values that are parsed from text. The script does not say whether such a number is whole, or whether such a string is
// a member of an enum, so the run decides. A place that is narrowed in this way checks each value that it receives.
import { type Code, code, primitive } from "../output/code.ts";
import { call } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { parsedNumber, Shape, Type, typesWithin } from "./type.ts";

export const asParsed = (number: Code): Code => ({ ...number, type: parsedNumber() });

/** Types the result of an operation that gives a whole number whenever its operands are whole. */
export function parsedIf(operands: readonly Code[], result: Code): Code {
  const mayBeWhole = operands.every(({ type }) => type.kind === "long" || type.shape.narrower);
  return mayBeWhole && result.type.kind === "double" ? asParsed(result) : result;
}

/** Converts a double for a place that has been narrowed to a long. The conversion throws for a fraction. */
export function asWhole({ text, type }: Code): Code {
  if (!type.isNullable) return primitive(call("Whole.of", text), "long");
  return code(call("Whole.orNull", text), new Type("long", type.traits));
}

/** Marks all parts of a type as the result of `JSON.parse`. */
export function markParsed(t: Translation, type: Type): void {
  t.pass.parsed.push(type);
  for (const part of typesWithin(type)) {
    const { shape } = part;
    if (shape.enumeration) t.flows.flow(new Type(Object.assign(new Shape(shape.kind), { narrower: shape })), part);
    else if (shape.kind === "long") t.flows.flow(parsedNumber(), part);
  }
}
