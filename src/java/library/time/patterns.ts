import { type Dialect, isField, PATTERN_READERS, type Piece } from "../../../jdk/time/pattern.ts";
import { javaTimeMessages } from "../../../messages/en/java-time.ts";
import { CodedError } from "../../../messages/message.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import type { Locale } from "../text/locale.ts";

const UNKNOWN_LETTER = { modern: /[bfijlortCIJPRTU]/, legacy: /[^\W\d_GyYMLwWDdFEuaHkKhmsSzZX]/ };

function problemWith(pattern: string, dialect: Dialect): string {
  const unquoted = pattern.replace(/'[^']*'/g, " ");
  const letter = UNKNOWN_LETTER[dialect].exec(unquoted.split("'")[0]!)?.[0];
  if (dialect === "legacy") {
    if (letter) return `Illegal pattern character '${letter}'`;
    return unquoted.includes("'")
      ? "Unterminated quote"
      : `invalid ISO 8601 format: length=${/X{4,}/.exec(unquoted)![0].length}`;
  }
  if (letter) return `Unknown pattern letter: ${letter}`;
  if (unquoted.includes("'")) return `Pattern ends with an incomplete string literal: ${pattern}`;
  const reserved = /[{}#]/.exec(unquoted)?.[0];
  if (reserved) return `Pattern includes reserved character: '${reserved}'`;
  const run = unquoted.match(/([a-z])\1*/gi)?.find((letters) => !PATTERN_READERS.modern(letters));
  return run ? `Too many pattern letters: ${run[0]}` : "Pattern invalid as it contains ] without previous [";
}

/** A pattern that Java refuses gives Java's exception. */
export function checkedPattern(pattern: string, dialect: Dialect): Piece[] {
  const pieces = PATTERN_READERS[dialect](requireNonNull(pattern, "pattern"));
  if (!pieces) throw exception("IllegalArgumentException", problemWith(pattern, dialect));
  return pieces;
}

/** Names and the numbering of weeks are known only for en-US. Other English locales have the same names. */
export function checkLocale(pieces: readonly Piece[], locale: Locale): void {
  const isEnglish = ["", "en"].includes(locale.language);
  if (isEnglish && ["", "US"].includes(locale.country)) return;
  const varying = isEnglish ? /^([wWYeca]|MMM$)/ : /^([wWYecaEGBz]|[MLQq]{3})/;
  for (const piece of pieces.flat(3).filter(isField)) {
    const letters = piece.letter.repeat(piece.count);
    if (varying.test(letters)) throw new CodedError(javaTimeMessages.unsupportedLocale(letters, String(locale)));
  }
}
