import { stringArray } from "../../runtime/array.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { isWhitespace, upperCaseOf } from "../lang/chars.ts";
import { checkLength } from "../lang/limits.ts";
import { replaceMatches } from "../text/pattern.ts";
import { illegalArgument } from "../util/iteration.ts";
import { LANG_2, LANG_3, nullSafe, statics, type Text } from "./classes.ts";

// Commons Lang's helpers that take a text apart or compare two.

function substringsBetween(text: Text, open: Text, close: Text): unknown {
  if (text === null || !open || !close) return null;
  const parts: string[] = [];
  for (let start = text.indexOf(open); start >= 0;) {
    const end = text.indexOf(close, start + open.length);
    if (end < 0) break;
    parts.push(text.slice(start + open.length, end));
    start = text.indexOf(open, end + close.length);
  }
  return parts.length > 0 || text === "" ? stringArray(parts) : null;
}

function editDistance(a: Text, b: Text): number {
  if (a === null || b === null) throw illegalArgument("Strings must not be null");
  checkLength(a.length * b.length, "StringUtils.getLevenshteinDistance");
  let row = Array.from({ length: b.length + 1 }, (_, place) => place);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length]!;
}

const SHARED: Members = {
  "String[] substringsBetween(String, String, String)": substringsBetween,
  "int getLevenshteinDistance(String, String)": editDistance,
  "String difference(String, String)": (a: Text, b: Text) => {
    if (a === null || b === null) return a ?? b;
    let shared = 0;
    while (shared < b.length && a[shared] === b[shared]) shared++;
    return b.slice(shared);
  },
  "String overlay(String, String, int, int)": nullSafe((text, cover: Text, from: number, to: number) => {
    const [start, end] = [Math.min(from, to), Math.max(from, to)].map((place) => Math.max(place, 0));
    return text.slice(0, start) + (cover ?? "") + text.slice(end);
  }),
};
addMembers(`${LANG_2}.StringUtils`, statics(SHARED));
addMembers(
  `${LANG_3}.StringUtils`,
  statics({
    ...SHARED,
    "String stripAccents(String)": nullSafe((text) =>
      text
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .replaceAll("Ł", "L")
        .replaceAll("ł", "l"),
    ),
  }),
);

const capitalize = (text: string): string =>
  [...text]
    .map((each, place, all) =>
      place === 0 || isWhitespace(all[place - 1]!.codePointAt(0)!)
        ? String.fromCodePoint(upperCaseOf(each.codePointAt(0)!))
        : each,
    )
    .join("");

javaClass(`class ${LANG_3}.text.WordUtils`, {
  "static String capitalize(String)": nullSafe(capitalize),
  "static String capitalizeFully(String)": nullSafe((text) => capitalize(text.toLowerCase())),
}).alsoKnownAs(`${LANG_2}.WordUtils`, "org.apache.commons.text.WordUtils");

const replacing = (most: number, removes = false) =>
  nullSafe((text, pattern: Text, given?: Text) => {
    const fresh = removes ? "" : given!;
    return pattern === null || fresh === null ? text : replaceMatches(text, pattern, fresh, most);
  });

javaClass(`class ${LANG_3}.RegExUtils`, {
  "static String replaceAll(String, String, String)": replacing(Infinity),
  "static String replaceFirst(String, String, String)": replacing(1),
  "static String removeAll(String, String)": replacing(Infinity, true),
  "static String removeFirst(String, String)": replacing(1, true),
});
