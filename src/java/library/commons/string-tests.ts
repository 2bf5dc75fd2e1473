import { CHARACTER_PROPERTIES } from "../../../jdk/regex/character-classes.ts";
import type { JavaArray } from "../../runtime/array.ts";
import type { Members } from "../../runtime/declare.ts";
import { type CharSequence, codeUnits, compareTexts, foldCase, isBlank, lastIndexOf } from "../lang/chars.ts";
import { textOfChars } from "../lang/chars.ts";
import type { Text } from "./classes.ts";

// The methods of `StringUtils` that test and search a text.

type Given = CharSequence | null;

const textOf = (value: Given): Text => value && value.toString();
const isEmptyText = (value: Given): boolean => !textOf(value);
const isBlankText = (value: Given): boolean => value === null || isBlank(value.toString());
const itemsOf = <T>(array: JavaArray<T> | null): T[] => array?.items ?? [];

export const TESTS: Members = {};

for (const [name, test] of Object.entries({ Empty: isEmptyText, Blank: isBlankText })) {
  TESTS[`boolean is${name}(CharSequence)`] = test;
  TESTS[`boolean isNot${name}(CharSequence)`] = (text: Given) => !test(text);
  TESTS[`boolean isAny${name}(CharSequence...)`] = (texts: JavaArray<Given>) => itemsOf(texts).some(test);
  TESTS[`boolean isNone${name}(CharSequence...)`] = (texts: JavaArray<Given>) => !itemsOf(texts).some(test);
  TESTS[`boolean isAll${name}(CharSequence...)`] = (texts: JavaArray<Given>) => itemsOf(texts).every(test);
  TESTS[`<T extends CharSequence> T defaultIf${name}(T, T)`] = (text: Given, other: Given) =>
    test(text) ? other : text;
  TESTS[`<T extends CharSequence> T firstNon${name}(T...)`] = (texts: JavaArray<Given>) =>
    itemsOf(texts).find((text) => !test(text)) ?? null;
}

/** Each relation has its test and its result for two nulls. One null gives false. */
const RELATIONS: Record<string, [test: (a: string, b: string) => boolean, ofNulls: boolean]> = {
  equals: [(a, b) => a === b, true],
  startsWith: [(a, b) => a.startsWith(b), true],
  endsWith: [(a, b) => a.endsWith(b), true],
  contains: [(a, b) => a.includes(b), false],
};

for (const [suffix, fold] of Object.entries({ "": (text: string) => text, IgnoreCase: foldCase })) {
  for (const [name, [test, ofNulls]] of Object.entries(RELATIONS)) {
    const holds = (a: Given, b: Given): boolean =>
      a === null || b === null ? ofNulls && a === b : test(fold(a.toString()), fold(b.toString()));
    TESTS[`boolean ${name}${suffix}(CharSequence, CharSequence)`] = holds;
    TESTS[`boolean ${name}Any${suffix}(CharSequence, CharSequence...)`] = (text: Given, others: JavaArray<Given>) =>
      (name === "equals" || !isEmptyText(text)) && itemsOf(others).some((other) => holds(text, other));
  }
  TESTS[`int compare${suffix}(String, String)`] = (a: Text, b: Text) =>
    a === null || b === null ? Number(b === null) - Number(a === null) : compareTexts(fold(a), fold(b));
  const first = (text: Given, part: Given, from = 0): number =>
    text === null || part === null ? -1 : fold(text.toString()).indexOf(fold(part.toString()), from);
  const last = (text: Given, part: Given, from = Infinity): number =>
    text === null || part === null ? -1 : lastIndexOf(fold(text.toString()), fold(part.toString()), from);
  for (const [name, find] of Object.entries({ indexOf: first, lastIndexOf: last })) {
    TESTS[`int ${name}${suffix}(CharSequence, CharSequence)`] = find;
    TESTS[`int ${name}${suffix}(CharSequence, CharSequence, int)`] = find;
    if (suffix === "")
      TESTS[`int ${name}(CharSequence, int)`] = (text: Given, code: number) => find(text, String.fromCodePoint(code));
  }
}

const { Letter, Digit, LetterOrDigit, LowerCase, UpperCase, Whitespace } = CHARACTER_PROPERTIES;

/** What all characters have to be, and whether version 3 accepts a text with none. */
const KINDS: Record<string, [source: string, acceptsEmpty: boolean]> = {
  Alpha: [Letter, false],
  Numeric: [Digit, false],
  Alphanumeric: [LetterOrDigit, false],
  AllLowerCase: [LowerCase, false],
  AllUpperCase: [UpperCase, false],
  AlphaSpace: [`${Letter}| `, true],
  NumericSpace: [`${Digit}| `, true],
  AlphanumericSpace: [`${LetterOrDigit}| `, true],
  Whitespace: [Whitespace, true],
  AsciiPrintable: ["[ -~]", true],
};

export const OLDER_TESTS: Members = {};

for (const [kind, [source, acceptsEmpty]] of Object.entries(KINDS)) {
  // Commons Lang looks at each half of a surrogate pair, and so accepts none.
  const other = new RegExp(`(?!${source})[^]|[\\u{10000}-\\u{10ffff}]`, "u");
  const test = (text: Given): boolean => text !== null && !other.test(text.toString());
  TESTS[`boolean is${kind}(CharSequence)`] = (text: Given) => test(text) && (acceptsEmpty || !isEmptyText(text));
  if (!kind.startsWith("All")) OLDER_TESTS[`boolean is${kind}(CharSequence)`] = test;
}

const indexOfAny = (text: Given, set: Text): number =>
  codeUnits(textOf(text) ?? "").findIndex((code) => set?.includes(String.fromCharCode(code)));

const BY_SET: Record<string, (text: Given, set: Text) => unknown> = {
  "int indexOfAny": indexOfAny,
  "boolean containsAny": (text, set) => indexOfAny(text, set) >= 0,
  "boolean containsNone": (text, set) => indexOfAny(text, set) < 0,
  "boolean containsOnly": (text, set) =>
    text !== null && set !== null && [...text.toString()].every((each) => set.includes(each)),
};

for (const [head, test] of Object.entries(BY_SET)) {
  TESTS[`${head}(CharSequence, String)`] = test;
  TESTS[`${head}(CharSequence, char...)`] = (text: Given, set: JavaArray<number> | null) =>
    test(text, set && textOfChars(set.items));
}

const countMatches = (text: Given, part: Given): number =>
  isEmptyText(text) || isEmptyText(part) ? 0 : text!.toString().split(part!.toString()).length - 1;

Object.assign(TESTS, {
  "int length(CharSequence)": (text: Given) => textOf(text)?.length ?? 0,
  "boolean contains(CharSequence, int)": (text: Given, code: number) =>
    textOf(text)?.includes(String.fromCodePoint(code)) ?? false,
  "boolean containsWhitespace(CharSequence)": (text: Given) => [...(textOf(text) ?? "")].some(isBlank),
  "int countMatches(CharSequence, CharSequence)": countMatches,
  "int countMatches(CharSequence, char)": (text: Given, code: number) => countMatches(text, String.fromCharCode(code)),
  "int ordinalIndexOf(CharSequence, CharSequence, int)": (text: Given, part: Given, ordinal: number) => {
    if (text === null || part === null || ordinal <= 0) return -1;
    if (isEmptyText(part)) return 0;
    let index = -1;
    do index = text.toString().indexOf(part.toString(), index + 1);
    while (index >= 0 && --ordinal > 0);
    return index;
  },
});
