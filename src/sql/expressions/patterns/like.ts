import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";
import { regexOf } from "../../../jdk/regex/regex.ts";
import { quoteRegex } from "../../../jdk/regex/parser.ts";

// `LIKE` and `SIMILAR TO`, as regular expressions. In Flink `_` does not match a line break, and `%` does.

export type TextTest = (text: string) => boolean;

const WILDCARDS: Record<string, string> = { _: ".", "%": "(?s:.*)" };

interface Token {
  character: string;
  isEscaped: boolean;
}

function tokensOf(pattern: string, escape: string | undefined, escapable: string): Token[] {
  const fail = (): never => {
    throw new CodedError(sqlExpressionMessages.badEscape(quote(pattern)));
  };
  if (escape !== undefined && escape.length !== 1) fail();
  const characters = [...pattern];
  const tokens: Token[] = [];
  for (let at = 0; at < characters.length; at++) {
    const isEscaped = characters[at] === escape;
    const character = characters[isEscaped ? ++at : at] ?? fail();
    if (isEscaped && character !== escape && !escapable.includes(character)) fail();
    tokens.push({ character, isEscaped });
  }
  return tokens;
}

function wholeMatch(source: string, pattern: string): TextTest {
  const regex = regexOf(source);
  if (!regex) throw new CodedError(sqlExpressionMessages.badPattern(quote(pattern)));
  return regex.matchesWhole;
}

/** Whether the text is these parts in their order, with anything between them. */
function chain(parts: string[]): TextTest {
  const [first, last, middle] = [parts[0]!, parts.at(-1)!, parts.slice(1, -1)];
  if (parts.length === 1) return (text) => text === first;
  return (text) => {
    if (!text.startsWith(first) || !text.endsWith(last)) return false;
    let at = first.length;
    for (const part of middle) {
      at = text.indexOf(part, at);
      if (at < 0) return false;
      at += part.length;
    }
    return at <= text.length - last.length;
  };
}

export function likeTest(pattern: string, escape: string | undefined): TextTest {
  const tokens = tokensOf(pattern, escape, "_%");
  if (tokens.some(({ character, isEscaped }) => character === "_" && !isEscaped)) {
    const parts = tokens.map(
      ({ character, isEscaped }) => (!isEscaped && WILDCARDS[character]) || quoteRegex(character),
    );
    return wholeMatch(parts.join(""), pattern);
  }
  const parts = [""];
  for (const { character, isEscaped } of tokens) {
    if (character === "%" && !isEscaped) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return chain(parts);
}

const SIMILAR_CLASSES = new Map(
  Object.entries({
    alpha: String.raw`\p{Alpha}`,
    upper: String.raw`\p{Upper}`,
    lower: String.raw`\p{Lower}`,
    digit: String.raw`\d`,
    space: " ",
    whitespace: String.raw`\s`,
    alnum: String.raw`\p{Alnum}`,
  }),
);

export function similarTest(pattern: string, escape: string | undefined): TextTest {
  const refuse = (): never => {
    throw new CodedError(sqlExpressionMessages.badPattern(quote(pattern)));
  };
  const quoted = tokensOf(pattern, escape, "[]()|^-+*_%?{}")
    .map(({ character, isEscaped }) => (isEscaped || "\\$".includes(character) ? quoteRegex(character) : character))
    .join("");
  const source = quoted.replace(/\\[^]|\[((?:\[:\w+:\]|\\[^]|[^\]\\])*)\]|[_%[\]]/g, (token, members?: string) => {
    if (members === undefined) return token.length > 1 ? token : (WILDCARDS[token] ?? refuse());
    const translated = members.replace(/\\[^]|\[:(\w+):\]|[[()|+*_%?{}]/g, (member, name = "") =>
      member.startsWith("\\") ? member : (SIMILAR_CLASSES.get((name as string).toLowerCase()) ?? refuse()),
    );
    return `[${translated}]`;
  });
  return wholeMatch(source, pattern);
}
