// Jackson's messages go on with a place in the text, whose form differs between its versions. The messages here leave
// that part out.
import { javaClass, shadedUnder } from "../../../runtime/declare.ts";
import { exception, type Throwable } from "../../../runtime/throwable.ts";
import { javaException } from "../../lang/exceptions.ts";
import type { Mistake } from "../reader.ts";

export const CORE = "com.fasterxml.jackson.core";
export const DATABIND = "com.fasterxml.jackson.databind";

shadedUnder(/^org\.apache\.flink\.shaded\.jackson2\./);

javaClass<Throwable>(`abstract class ${CORE}.JacksonException extends IOException`, {
  "String getOriginalMessage()"(): string | null {
    return this.getMessage();
  },
});

const SUPERCLASSES = {
  [`${CORE}.JsonProcessingException`]: "JacksonException",
  [`${CORE}.JsonParseException`]: "JsonProcessingException",
  [`${CORE}.JsonGenerationException`]: "JsonProcessingException",
  [`${CORE}.io.JsonEOFException`]: `${CORE}.JsonParseException`,
  [`${DATABIND}.DatabindException`]: "JsonProcessingException",
  [`${DATABIND}.JsonMappingException`]: "DatabindException",
  [`${DATABIND}.exc.InvalidDefinitionException`]: "JsonMappingException",
  [`${DATABIND}.exc.MismatchedInputException`]: "JsonMappingException",
  [`${DATABIND}.exc.InvalidFormatException`]: "MismatchedInputException",
  [`${DATABIND}.exc.UnrecognizedPropertyException`]: "MismatchedInputException",
};
for (const [name, superclass] of Object.entries(SUPERCLASSES)) javaException(name, superclass);

type MappingFailure = "InvalidDefinition" | "MismatchedInput" | "InvalidFormat" | "UnrecognizedProperty";

export const failure = (kind: MappingFailure, message: string): Throwable =>
  exception(`${DATABIND}.exc.${kind}Exception`, message);

const VALUES = "(JSON String, Number, Array, Object or token 'null', 'true' or 'false')";

const EXPECTATIONS: Partial<Record<Mistake, string>> = {
  value: `expected a valid value ${VALUES}`,
  space: "Expected space separating root-level values",
  name: "was expecting double-quote to start field name",
  colon: "was expecting a colon to separate field name and value",
  "member end": "was expecting comma to separate Object entries",
  "item end": "was expecting comma to separate Array entries",
};

function characterText(character: string): string {
  const code = character.charCodeAt(0);
  if (code < 32 || (code >= 127 && code < 160)) return `(CTRL-CHAR, code ${code})`;
  return `'${character}' (code ${code}${code > 255 ? ` / 0x${code.toString(16)}` : ""})`;
}

function syntaxMessage(mistake: Mistake, rest: string): string {
  const character = characterText(rest[0]!);
  if (mistake === "escape") return `Unrecognized character escape ${character}`;
  if (mistake === "control")
    return `Illegal unquoted character (${character}): has to be escaped using backslash to be included in string value`;
  if (mistake === "value" && /^-?0\d/.test(rest)) return "Invalid numeric value: Leading zeroes not allowed";
  const word = mistake === "value" && /^[\p{L}_$][\p{L}\d_$]*/u.exec(rest)?.[0];
  if (word) return `Unrecognized token '${word}': was expecting ${VALUES}`;
  return `Unexpected character (${character}): ${EXPECTATIONS[mistake]}`;
}

export function failSyntax(mistake: Mistake, text: string, place: number): never {
  if (mistake === "end") throw failure("MismatchedInput", "Trailing token found after value");
  if (place < text.length) throw exception(`${CORE}.JsonParseException`, syntaxMessage(mistake, text.slice(place)));
  if (/[:,]\s*$/.test(text) && mistake !== "quote")
    throw exception(`${CORE}.JsonParseException`, "Unexpected end-of-input within/between Object entries");
  const container = mistake === "item end" ? "Array" : "Object";
  const expected =
    mistake === "quote" ? "was expecting closing quote for a string value" : `expected close marker for ${container}`;
  throw exception(`${CORE}.io.JsonEOFException`, `Unexpected end-of-input: ${expected}`);
}
