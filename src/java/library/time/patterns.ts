import {
  type Dialect,
  type Field,
  isField,
  MONTHS,
  PATTERN_READERS,
  type Piece,
  WEEKDAYS,
} from "../../../jdk/time/pattern.ts";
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

function refuseLocale({ letter, count }: Field, locale: Locale): never {
  throw new CodedError(javaTimeMessages.unsupportedLocale(letter.repeat(count), String(locale)));
}

export function isAmerican({ language, country }: Locale): boolean {
  return (language === "en" || language === "") && (country === "US" || country === "");
}

/** Whether a field may read otherwise than in en-US. Other English locales have nearly the same names. */
export function varies({ letter, count }: Field, locale: Locale): boolean {
  if (isAmerican(locale)) return false;
  const isEnglish = ["", "en"].includes(locale.language);
  return (isEnglish ? /^([wWYeca]|MMM$)/ : /^([wWYecaEGBz]|[MLQq]{3})/).test(letter.repeat(count));
}

/** Throws unless a pattern reads as in en-US, which is the only locale that can be parsed. */
export function checkLocale(pieces: readonly Piece[], locale: Locale): void {
  if (isAmerican(locale)) return;
  for (const piece of pieces.flat(3).filter(isField)) if (varies(piece, locale)) refuseLocale(piece, locale);
}

const NUMERALS = "日 一 二 三 四 五 六 七 八 九 十 十一 十二".split(" ");

/** Translates the text that a field has in en-US. The only other language that is known is the Chinese of the mainland. */
export function localName(english: string, field: Field, locale: Locale): string {
  if (!varies(field, locale)) return english;
  const { letter, count } = field;
  if (locale.language !== "zh" || !["", "CN"].includes(locale.country) || count > 4) refuseLocale(field, locale);
  const placeIn = (names: string[]): number => names.findIndex((name) => name.startsWith(english));
  if (letter === "a") return english === "AM" ? "上午" : "下午";
  if (letter === "E") return (count === 4 ? "星期" : "周") + NUMERALS[placeIn(WEEKDAYS)]!;
  if (letter === "M") return `${count === 4 ? NUMERALS[placeIn(MONTHS) + 1] : placeIn(MONTHS) + 1}月`;
  return refuseLocale(field, locale);
}

const DATE_STYLES = ["EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"];
const TIME_STYLES = ["h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a"];

export function checkStyles(locale: Locale): void {
  if (locale.language !== "en" || !["", "US"].includes(locale.country))
    throw new CodedError(javaTimeMessages.unsupportedStyle(String(locale)));
}

/** The pattern of en-US for a date, a time or both. Styles count from 0 for the full one to 3 for the short one. */
export function styledPattern(date: number | undefined, time: number | undefined, locale: Locale): string {
  checkStyles(locale);
  const parts = [DATE_STYLES[date ?? -1], TIME_STYLES[time ?? -1]].filter(Boolean);
  return parts.join(date! < 2 ? " 'at' " : ", ");
}
