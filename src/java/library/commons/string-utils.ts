import { type JavaArray, stringArray } from "../../runtime/array.ts";
import type { Members } from "../../runtime/declare.ts";
import { toText } from "../../runtime/object.ts";
import * as chars from "../lang/chars.ts";
import { foldCase, isWhitespace, lowerCaseOf, TEXT_BY_TYPE, upperCaseOf } from "../lang/chars.ts";
import { checkLength } from "../lang/limits.ts";
import { defaultLocale, type Locale, lowerCaseIn, upperCaseIn } from "../text/locale.ts";
import { replaceMatches } from "../text/pattern.ts";
import { illegalArgument, itemsOf, type JavaIterable, type JavaIterator, remaining } from "../util/iteration.ts";
import { helperClass, nullSafe, type Text } from "./classes.ts";
import { OLDER_TESTS, TESTS } from "./string-tests.ts";

/** Many methods take a `char` where they take a text. */
type TextOrChar = Text | number;

const asText = (given: TextOrChar): Text => (typeof given === "number" ? String.fromCharCode(given) : given);

function isOneOf(set: Text): (code: number) => boolean {
  return set === null ? isWhitespace : (code) => set.includes(String.fromCharCode(code));
}

/** With a limit, the last part has all the rest. */
function splitBy(text: string, lengthAt: (at: number) => number, limit: number, keepsEmpty: boolean): JavaArray {
  const parts: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length;) {
    const length = lengthAt(at);
    if (length > 0 && (at > start || keepsEmpty)) {
      if (parts.length === limit - 1) break;
      parts.push(text.slice(start, at));
    }
    at += length || 1;
    if (length > 0) start = at;
  }
  if (start < text.length || (keepsEmpty && text !== "")) parts.push(text.slice(start));
  return stringArray(parts);
}

const splitting: Members = {};
for (const [suffix, keepsEmpty] of Object.entries({ "": false, PreserveAllTokens: true })) {
  const bySet = nullSafe((text, set: TextOrChar = null, limit: number = 0) => {
    const isSeparator = isOneOf(asText(set));
    return splitBy(text, (at) => Number(isSeparator(text.charCodeAt(at))), limit, keepsEmpty);
  });
  const byWhole = nullSafe((text, separator: Text, limit: number = 0) => {
    if (!separator) return bySet(text, null, limit);
    const parts = splitBy(text, (at) => (text.startsWith(separator, at) ? separator.length : 0), limit, keepsEmpty);
    // A separator at the end leaves an empty part even where the others are dropped.
    if (!keepsEmpty && text.endsWith(separator) && parts.items.length !== (limit || NaN)) parts.items.push("");
    return parts;
  });
  for (const rest of ["", ", char", ", String", ", String, int"])
    splitting[`String[] split${suffix}(String${rest})`] = bySet;
  for (const rest of ["", ", int"])
    splitting[`String[] splitByWholeSeparator${suffix}(String, String${rest})`] = byWhole;
}

function join(items: readonly unknown[] | null, separator: TextOrChar = ""): Text {
  return items && items.map((item) => (item === null ? "" : toText(item))).join(asText(separator) ?? "");
}

const joining: Members = {
  "<T> String join(T...)": (array: JavaArray | null) => join(array && array.items),
  "String joinWith(String, Object...)": (separator: Text, { items }: JavaArray) => join(items, separator),
};
for (const type of ["String", "char"]) {
  joining[`String join(Object[], ${type})`] = (array: JavaArray | null, separator: TextOrChar) =>
    join(array && array.items, separator);
  joining[`String join(Object[], ${type}, int, int)`] = (array: JavaArray | null, by: TextOrChar, ...range: number[]) =>
    join(array && array.items.slice(...range), by);
  joining[`String join(Iterable<?>, ${type})`] = (items: JavaIterable | null, separator: TextOrChar) =>
    join(items && itemsOf(items), separator);
  joining[`String join(Iterator<?>, ${type})`] = (items: JavaIterator | null, separator: TextOrChar) =>
    join(items && [...remaining(items)], separator);
}
for (const type of ["byte", "short", "int", "long", "float", "double", "char", "boolean"]) {
  joining[`String join(${type}[], char)`] = (array: JavaArray<never> | null, separator: number) =>
    join(array && array.items.map(TEXT_BY_TYPE[type] ?? String), separator);
}

function replace(text: Text, old: Text, fresh: Text, most = -1, fold = (each: string): string => each): Text {
  if (!text || !old || fresh === null) return text;
  const [searched, wanted] = [fold(text), fold(old)];
  let [result, from] = ["", 0];
  for (let at = searched.indexOf(wanted); at >= 0 && most-- !== 0; at = searched.indexOf(wanted, from)) {
    result += text.slice(from, at) + fresh;
    from = at + old.length;
  }
  return result + text.slice(from);
}

function replaceEach(text: Text, olds: JavaArray<Text> | null, freshes: JavaArray<Text> | null): Text {
  if (!text || !olds?.items.length || !freshes?.items.length) return text;
  if (olds.items.length !== freshes.items.length)
    throw illegalArgument(
      `Search and Replace array lengths don't match: ${olds.items.length} vs ${freshes.items.length}`,
    );
  let result = "";
  for (let at = 0; at < text.length;) {
    const found = olds.items.findIndex(
      (old, place) => old && freshes.items[place] !== null && text.startsWith(old, at),
    );
    result += freshes.items[found] ?? text[at];
    at += olds.items[found]?.length ?? 1;
  }
  return result;
}

const replaceChars = nullSafe((text, olds: TextOrChar, freshes: TextOrChar) =>
  text.replace(/[^]/g, (each) => {
    const place = asText(olds)?.indexOf(each) ?? -1;
    return place < 0 ? each : (asText(freshes)?.[place] ?? "");
  }),
);

const filler = (given: TextOrChar): string => asText(given) || " ";
const leftPad = nullSafe((text, size: number, pad: TextOrChar = null) =>
  text.padStart(checkLength(size, "StringUtils.leftPad"), filler(pad)),
);
const rightPad = nullSafe((text, size: number, pad: TextOrChar = null) =>
  text.padEnd(checkLength(size, "StringUtils.rightPad"), filler(pad)),
);
const center = nullSafe((text, size: number, pad: TextOrChar = null) =>
  rightPad(leftPad(text, (text.length + size) >> 1, pad), size, pad),
);

const padding: Members = {};
for (const [name, pad] of Object.entries({ leftPad, rightPad, center }))
  for (const rest of ["", ", char", ", String"]) padding[`String ${name}(String, int${rest})`] = pad;

function repeat(given: TextOrChar, count: number): Text {
  const text = asText(given);
  checkLength(count * (text?.length ?? 0), "StringUtils.repeat");
  return text && text.repeat(Math.max(count, 0));
}

const abbreviate = nullSafe((text, marker: Text, width: number) => {
  if (text === "" || marker === null) return text;
  if (width <= marker.length) throw illegalArgument(`Minimum abbreviation width is ${marker.length + 1}`);
  return text.length <= width ? text : text.slice(0, width - marker.length) + marker;
});

const substringBetween = nullSafe((text, open: Text, close: Text = open) => {
  const start = open === null || close === null ? -1 : text.indexOf(open);
  const end = start < 0 ? -1 : text.indexOf(close!, start + open!.length);
  return end < 0 ? null : text.slice(start + open!.length, end);
});

const substringBefore = nullSafe((text, given: TextOrChar) => {
  const separator = asText(given);
  return separator !== null && text.includes(separator) ? text.slice(0, text.indexOf(separator)) : text;
});
const substringAfter = nullSafe((text, given: TextOrChar) => {
  const separator = asText(given);
  return separator !== null && text.includes(separator) ? text.slice(text.indexOf(separator) + separator.length) : "";
});
const substringAfterLast = nullSafe((text, given: TextOrChar) => {
  const separator = asText(given);
  return separator && text.includes(separator) ? text.slice(text.lastIndexOf(separator) + separator.length) : "";
});

const withFirst = (change: (code: number) => number): Members[string] =>
  nullSafe((text) => text.replace(/^./su, (first) => String.fromCodePoint(change(first.codePointAt(0)!))));

const stripping: Members = {};
for (const [name, strip] of Object.entries({ trim: chars.trim, strip: chars.strip })) {
  stripping[`String ${name}(String)`] = nullSafe((text) => strip(text));
  stripping[`String ${name}ToNull(String)`] = (text: Text) => strip(text ?? "") || null;
  stripping[`String ${name}ToEmpty(String)`] = (text: Text) => strip(text ?? "");
}
for (const name of ["strip", "stripStart", "stripEnd"] as const)
  stripping[`String ${name}(String, String)`] = nullSafe((text, set: Text) => chars[name](text, isOneOf(set)));
for (const [suffix, fold] of Object.entries({ "": (text: string) => text, IgnoreCase: foldCase })) {
  const starts = (text: string, part: string): boolean => fold(text).startsWith(fold(part));
  const ends = (text: string, part: string): boolean => fold(text).endsWith(fold(part));
  Object.assign(stripping, {
    [`String removeStart${suffix}(String, String)`]: nullSafe((text, part: Text) =>
      part && starts(text, part) ? text.slice(part.length) : text,
    ),
    [`String removeEnd${suffix}(String, String)`]: nullSafe((text, part: Text) =>
      part && ends(text, part) ? text.slice(0, -part.length) : text,
    ),
    [`String prependIfMissing${suffix}(String, String)`]: nullSafe((text, part: Text) =>
      part && !starts(text, part) ? part + text : text,
    ),
    [`String appendIfMissing${suffix}(String, String)`]: nullSafe((text, part: Text) =>
      part && !ends(text, part) ? text + part : text,
    ),
    [`String remove${suffix}(String, String)`]: (text: Text, part: Text) => replace(text, part, "", -1, fold),
    [`String replace${suffix}(String, String, String)`]: (text: Text, old: Text, fresh: Text) =>
      replace(text, old, fresh, -1, fold),
    [`String replaceOnce${suffix}(String, String, String)`]: (text: Text, old: Text, fresh: Text) =>
      replace(text, old, fresh, 1, fold),
  });
}

const wordsOf = (text: string): unknown[] =>
  splitBy(text, (at) => Number(isWhitespace(text.charCodeAt(at))), 0, false).items;
const wrap = (text: Text, given: TextOrChar): Text => text && (asText(given) ?? "") + text + (asText(given) ?? "");

helperClass(
  "StringUtils",
  {
    ...TESTS,
    ...splitting,
    ...joining,
    ...padding,
    ...stripping,
    "final String EMPTY": () => "",
    "final String SPACE": () => " ",
    "final String LF": () => "\n",
    "final String CR": () => "\r",
    "final int INDEX_NOT_FOUND": () => -1,
    "String defaultString(String)": (text: Text) => text ?? "",
    "String defaultString(String, String)": (text: Text, otherwise: Text) => text ?? otherwise,
    "String substring(String, int)": nullSafe((text, start: number) => text.slice(start)),
    "String substring(String, int, int)": nullSafe((text, start: number, end: number) => text.slice(start, end)),
    "String left(String, int)": nullSafe((text, count: number) => text.substring(0, count)),
    "String right(String, int)": nullSafe((text, count: number) => text.substring(text.length - count)),
    "String mid(String, int, int)": nullSafe((text, start: number, count: number) =>
      text.substr(Math.max(start, 0), count),
    ),
    "String substringBefore(String, String)": substringBefore,
    "String substringBefore(String, int)": substringBefore,
    "String substringAfter(String, String)": substringAfter,
    "String substringAfter(String, int)": substringAfter,
    "String substringAfterLast(String, String)": substringAfterLast,
    "String substringAfterLast(String, int)": substringAfterLast,
    "String substringBeforeLast(String, String)": nullSafe((text, separator: Text) =>
      separator && text.includes(separator) ? text.slice(0, text.lastIndexOf(separator)) : text,
    ),
    "String substringBetween(String, String)": substringBetween,
    "String substringBetween(String, String, String)": substringBetween,
    "String replace(String, String, String, int most)": replace,
    "String replaceEach(String, String[], String[])": replaceEach,
    "String replaceChars(String, char, char)": replaceChars,
    "String replaceChars(String, String, String)": replaceChars,
    "String replaceAll(String, String, String)": nullSafe((text, pattern: Text, fresh: Text) =>
      pattern === null || fresh === null ? text : replaceMatches(text, pattern, fresh, Infinity),
    ),
    "String remove(String, char)": (text: Text, code: number) => replace(text, asText(code), ""),
    "String deleteWhitespace(String)": nullSafe((text) => wordsOf(text).join("")),
    "String normalizeSpace(String)": nullSafe((text) => chars.trim(wordsOf(text).join(" ").replaceAll("\xa0", " "))),
    "String getDigits(String)": nullSafe((text) => text.replace(/\P{Nd}/gu, "")),
    "String chomp(String)": nullSafe((text) => text.replace(/(?:\r\n|[\r\n])$/, "")),
    "String chop(String)": nullSafe((text) => text.replace(/(?:\r\n|[^])$/, "")),
    "String upperCase(String)": nullSafe((text) => upperCaseIn(text, defaultLocale())),
    "String upperCase(String, Locale)": nullSafe((text, locale: Locale) => upperCaseIn(text, locale)),
    "String lowerCase(String)": nullSafe((text) => lowerCaseIn(text, defaultLocale())),
    "String lowerCase(String, Locale)": nullSafe((text, locale: Locale) => lowerCaseIn(text, locale)),
    "String capitalize(String)": withFirst(upperCaseOf),
    "String uncapitalize(String)": withFirst(lowerCaseOf),
    "String swapCase(String)": nullSafe((text) =>
      text.replace(/./gsu, (each) => {
        const code = each.codePointAt(0)!;
        return String.fromCodePoint(lowerCaseOf(code) === code ? upperCaseOf(code) : lowerCaseOf(code));
      }),
    ),
    "String reverse(String)": nullSafe((text) => [...text].reverse().join("")),
    "String repeat(String, int)": repeat,
    "String repeat(char, int)": repeat,
    "String repeat(String, String separator, int)": nullSafe((text, separator: Text, count: number) =>
      count > 0 ? repeat(text + (separator ?? ""), count - 1) + text : "",
    ),
    "String abbreviate(String, int)": (text: Text, width: number) => abbreviate(text, "...", width),
    "String abbreviate(String, String marker, int)": abbreviate,
    "String truncate(String, int)": (text: Text, width: number) => {
      if (width < 0) throw illegalArgument("maxWith cannot be negative");
      return text && text.slice(0, width);
    },
    "String wrap(String, char)": wrap,
    "String wrap(String, String)": wrap,
  },
  OLDER_TESTS,
);
