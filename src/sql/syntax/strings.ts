import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import { SqlError } from "../span.ts";
import { spanOver, type Token } from "./tokens.ts";

const CONTROL_CHARACTERS: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

function bodyOf({ text }: Token): string {
  return text.slice(text.indexOf("'") + 1, -1);
}

/** The text of `'…'`, of `E'…'` with its backslashes, or of `U&'…'` with its escape character. */
export function stringValue(token: Token, unicodeEscape = "\\"): string {
  if (token.kind === "bare") return token.text;
  const prefix = token.text[0]!.toUpperCase();
  if (prefix === "E") return withoutBackslashes(token);
  const text = bodyOf(token).replaceAll("''", "'");
  if (prefix !== "U") return text;
  const escape = `\\u${unicodeEscape.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(new RegExp(`${escape}(${escape}|[\\da-fA-F]{4}|)`, "g"), (_, code: string) => {
    if (code === "") throw new SqlError(sqlSyntaxMessages.badEscape(`${unicodeEscape}00E9`), spanOver(token, token));
    return code.length === 1 ? code : String.fromCharCode(parseInt(code, 16));
  });
}

function withoutBackslashes(token: Token): string {
  return bodyOf(token).replace(/''|\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g, (escape) => {
    const [, letter = ""] = escape;
    if (/[0-7]/.test(letter)) return String.fromCharCode(parseInt(escape.slice(1), 8));
    if (escape.length === 2 && !/u/i.test(letter)) return CONTROL_CHARACTERS[letter] ?? letter;
    const code = parseInt(escape.slice(2), 16);
    if (!(code <= 0x10ffff)) throw new SqlError(sqlSyntaxMessages.badEscape("\\u00E9"), spanOver(token, token));
    return String.fromCodePoint(code);
  });
}

export function hexDigits(token: Token): string {
  const hex = bodyOf(token);
  if (hex.length % 2 === 0 && !/[^\da-f]/i.test(hex)) return hex;
  throw new SqlError(sqlSyntaxMessages.badBytes(), spanOver(token, token));
}
