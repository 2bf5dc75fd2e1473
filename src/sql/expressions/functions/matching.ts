import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";
import type { Evaluate, Form, Functions, Site } from "../forms.ts";
import { long, optional, orNull, text } from "../parameters.ts";
import { likeTest, similarTest, type TextTest } from "../patterns/like.ts";
import { type Match, type Regex, regexOf } from "../../../jdk/regex/regex.ts";
import { BOOLEAN, INT, STRING } from "../types.ts";
import { wellFormed } from "../../../jdk/characters.ts";
import { externalHashCode, inHashOrder } from "../values/hash-order.ts";
import type { Long } from "../values/integers.ts";
import { byText } from "../../../jdk/by-text.ts";

function matching(name: string, testOf: (pattern: string, escape: string | undefined, site: Site) => TextTest): Form {
  return {
    takes: [text, text, optional(text)],
    written: `STRING ${name} STRING [ESCAPE STRING]`,
    returns: BOOLEAN,
    bind(site) {
      const plain = byText((pattern) => testOf(pattern, undefined, site));
      const escaped = byText((escape) => byText((pattern) => testOf(pattern, escape, site)));
      return (value: string, pattern: string, escape?: string) =>
        (escape === undefined ? plain : escaped(escape))(pattern)(value);
    },
  };
}

/** Without `ESCAPE`, a backslash escapes, but not in a written-out pattern that has no `_`. */
function like(pattern: string, escape: string | undefined, { operands }: Site): TextTest {
  const isQuick = operands[1]!.kind === "literal" && !pattern.includes("_");
  // In Flink, an empty pattern matches any text.
  if (isQuick && pattern === "") return () => true;
  return likeTest(pattern, escape ?? (isQuick ? undefined : "\\"));
}

/** As in Flink, a pattern that is not valid gives null. */
function onRegex<Rest extends unknown[]>(run: (regex: Regex, value: string, ...rest: Rest) => unknown): Evaluate {
  return ((value: string, pattern: string, ...rest: Rest) => {
    const regex = regexOf(pattern);
    return regex ? run(regex, value, ...rest) : null;
  }) as Evaluate;
}

function partsBetween(value: string, matches: Match[]): string[] {
  return [...matches, undefined].map((match, place) => value.slice(matches[place - 1]?.end ?? 0, match?.start));
}

/** Java's `String.split`, with a limit of two parts or with none. */
function split(value: string, pattern: string, isInTwo: boolean): string[] {
  const regex = regexOf(pattern);
  if (!regex) throw new CodedError(sqlExpressionMessages.badPattern(quote(pattern)));
  const matches = regex.findAll(value).filter(({ end }) => end > 0);
  const parts = partsBetween(value, isInTwo ? matches.slice(0, 1) : matches);
  while (!isInTwo && parts.at(-1) === "") parts.pop();
  return parts;
}

function textToMap(value: string, between = ",", within = "="): Map<string, string | null> {
  const pairs = split(value, between, false).map((pair) => split(pair, within, true));
  const entries = new Map(pairs.map(([key, item]) => [key!, item ?? null]));
  const capacity = 2 ** Math.ceil(Math.log2(pairs.length <= 2 ? pairs.length + 1 : pairs.length / 0.75));
  return new Map(inHashOrder([...entries], ([key]) => externalHashCode(key, STRING), capacity));
}

const searching = { takes: [orNull(text), orNull(text)], nulls: "possible" } as const;
const MAP_OF_TEXT = { kind: "MAP", key: STRING, value: STRING } as const;

export const MATCHING: Functions = {
  LIKE: matching("LIKE", like),
  "SIMILAR TO": matching("SIMILAR TO", similarTest),
  REGEXP: {
    takes: [text, text],
    returns: BOOLEAN,
    run: (value: string, pattern: string) => pattern !== "" && regexOf(pattern)?.find(value) !== undefined,
  },
  // Flink takes the replacement as it stands, so `$1` does not name a group.
  REGEXP_REPLACE: {
    takes: [text, text, text],
    returns: STRING,
    run: onRegex((regex, value, replacement: string) =>
      wellFormed(partsBetween(value, regex.findAll(value)).join(replacement)),
    ),
  },
  REGEXP_EXTRACT: {
    takes: [text, text, optional(long)],
    returns: STRING,
    nulls: "possible",
    run: onRegex((regex, value, index: Long = 0) => regex.find(value)?.group(Number(index)) ?? null),
  },
  REGEXP_EXTRACT_ALL: {
    ...searching,
    takes: [...searching.takes, optional(orNull(long))],
    returns: { kind: "ARRAY", element: STRING },
    run: onRegex((regex, value, index: Long = 1) =>
      index < 0 || index > regex.groupCount ? null : regex.findAll(value).map((match) => match.group(Number(index))),
    ),
  },
  REGEXP_COUNT: { ...searching, returns: INT, run: onRegex((regex, value) => regex.findAll(value).length) },
  REGEXP_INSTR: { ...searching, returns: INT, run: onRegex((regex, value) => (regex.find(value)?.start ?? -1) + 1) },
  REGEXP_SUBSTR: { ...searching, returns: STRING, run: onRegex((regex, value) => regex.find(value)?.group(0) ?? null) },
  STR_TO_MAP: [[text], [text, text, text]].map((takes) => ({
    takes,
    returns: MAP_OF_TEXT,
    nulls: "possible",
    run: textToMap,
  })),
};
