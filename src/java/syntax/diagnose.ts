import { javaSyntaxMessages } from "../../messages/en/java-syntax.ts";
import type { Message } from "../../messages/message.ts";
import { decodeLiteral, isLeastInteger } from "./literals.ts";
import { findMismatch, type Mismatch } from "./parser.ts";
import { JavaSyntaxError } from "./syntax-error.ts";
import { CLOSERS, closerOf, openBrackets, spanOf, type Token } from "./tokens.ts";

const LOOKALIKES: ReadonlyMap<string, string> = new Map(
  ['“”„«»"', "‘’´`'", "–—−-", "。.", "、,", "【[", "】]", "《<", "》>", "×*"].flatMap((group) =>
    [...group.slice(0, -1)].map((found) => [found, group.at(-1)!] as const),
  ),
);
const ENTITIES: ReadonlyMap<string, string> = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"' }));
const STATEMENT_KEYWORD = /^(?:if|for|while|do|switch|try|return|throw|new|this)$/;
const MEMBER_KEYWORD = /^(?:public|private|protected|static|void)$/;

/** The first mistake in tokens that do not parse, in javac's words and at javac's line. */
export function diagnose(tokens: readonly Token[]): JavaSyntaxError {
  const stray = tokens.findIndex(({ kind }) => kind === "stray" || kind === "comment");
  const mismatch = findMismatch(stray < 0 ? tokens : tokens.slice(0, stray));
  // A string that lacks its quote swallows the rest of its line, so the parser fails only after it.
  for (const token of tokens.slice(0, mismatch.place + 1)) {
    if (/number|string|character/.test(token.kind) && !isLeastInteger(token)) decodeLiteral(token);
  }
  return pastingMistake(tokens, mismatch.place) ?? grammarMistake(tokens, mismatch);
}

function pastingMistake(tokens: readonly Token[], place: number): JavaSyntaxError | undefined {
  const token = tokens[place];
  if (token?.kind === "comment")
    return new JavaSyntaxError(javaSyntaxMessages.unclosedComment(), { ...token, end: token.start + 2 });
  const leading = tokens.filter(({ line }, each) => line !== tokens[each - 1]?.line);
  const numbered = leading.filter(
    ({ text }, each) => /^\d+\.?$/.test(text) && parseInt(text) === parseInt(leading[each - 1]?.text ?? "") + 1,
  );
  if (numbered.length > 1 && numbered.length > leading.length / 2) {
    return new JavaSyntaxError(javaSyntaxMessages.lineNumbers(), tokens[0]!);
  }
  if (!token) return undefined;
  if (token.text === "..." || token.text === "…") return new JavaSyntaxError(javaSyntaxMessages.ellipsis(), token);
  if (token.kind === "stray") {
    const meant = LOOKALIKES.get(token.text) ?? token.text.normalize("NFKC");
    if (meant !== token.text && /^[!-~]$/.test(meant)) {
      return new JavaSyntaxError(javaSyntaxMessages.lookalike(token.text, meant), token);
    }
    const code = `\\u${token.text.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return new JavaSyntaxError(
      javaSyntaxMessages.illegalCharacter(/\p{C}/u.test(token.text) ? code : token.text),
      token,
    );
  }
  return undefined;
}

/** `List&lt;A&gt; a` and `a &lt; b` may get past the parser, so this is also asked of tokens that did. */
export function htmlEntity(tokens: readonly Token[], line: number): JavaSyntaxError | undefined {
  for (const [place, first] of tokens.entries()) {
    if (first.line !== line || first.text !== "&") continue;
    const [name, last] = [tokens[place + 1], tokens[place + 2]];
    const meant = name?.start === first.end && last?.text === ";" && ENTITIES.get(name.text);
    if (meant) return new JavaSyntaxError(javaSyntaxMessages.htmlEntity(`&${name.text};`, meant), spanOf(first, last));
  }
  return undefined;
}

function grammarMistake(tokens: readonly Token[], { place, expected }: Mismatch): JavaSyntaxError {
  const token = tokens[place];
  const previous = tokens[place - 1] ?? token!;
  const here = (message: Message): JavaSyntaxError => new JavaSyntaxError(message, token ?? previous);
  const missing = (symbol: string): JavaSyntaxError =>
    new JavaSyntaxError(javaSyntaxMessages.expected(symbol), previous);
  const withBraces = (message: Message): JavaSyntaxError =>
    here(braceHint(message, tokens.slice(0, place + 1)) ?? message);
  const open = openBrackets(tokens, place);
  const closer = CLOSERS.get(tokens[open.at(-1) ?? -1]?.text ?? "");
  const startsStatement = place === 0 || /^[;{}]$/.test(previous.text);
  const takesExpression = expected.has("new") && expected.has("!");

  if (!token) {
    if (!closer && expected.has(";") && !takesExpression) return missing("';'");
    return withBraces(javaSyntaxMessages.endsEarly());
  }
  const { text } = token;
  if (tokens.slice(Math.max(place - 12, 0), place).some((each) => each.text === "module" && each.column === 1)) {
    return here(javaSyntaxMessages.modules());
  }
  if (startsStatement && closer !== ")") {
    const loneTry = tokens.findLast(
      ({ text }, each) => text === "try" && closerOf(tokens, each + 1) === place - 1 && tokens[each + 1]?.text === "{",
    );
    if (loneTry) return new JavaSyntaxError(javaSyntaxMessages.loneTry(), loneTry);
    if (text === "else") return here(javaSyntaxMessages.without(text, "if"));
    if (text === "catch" || text === "finally") return withBraces(javaSyntaxMessages.without(text, "try"));
    if (text === "case") return here(javaSyntaxMessages.orphaned(text));
    if (!closer) return withBraces(javaSyntaxMessages.typeExpected());
  }
  const switchSymbol = text === "->" ? ":" : "->";
  if ((text === "->" || text === ":") && expected.has(switchSymbol) && isInCaseLabel(tokens, place)) {
    return here(javaSyntaxMessages.mixedCases());
  }

  // A method inside a method, or a statement outside one, is usually caused by a brace that is missing or too many.
  let start = place;
  while (start > 0 && !/^[;{}]$/.test(tokens[start - 1]!.text)) start--;
  const isInClass = closer === "}" && opensClass(tokens, open.at(-1)!);
  const atStart = (message: Message): JavaSyntaxError => new JavaSyntaxError(message, tokens[start]!);
  if (closer === "}" && !isInClass && text === "(" && !expected.has("(") && expected.has("=")) {
    const problem = MEMBER_KEYWORD.test(tokens[start]!.text) || tokens[start]!.text === "@";
    const message = problem ? javaSyntaxMessages.illegalExpression() : javaSyntaxMessages.expected("';'");
    const hinted = braceHint(message, tokens.slice(0, start + 1));
    if (problem || hinted) return atStart(hinted ?? message);
  }
  const head = tokens.slice(start, place + 1).map((each) => (each.kind === "identifier" ? "a" : each.text));
  if (isInClass && (STATEMENT_KEYWORD.test(head[0]!) || /^a(?:\.a)*(?:\(|=|\+\+|\+=)$/.test(head.join("")))) {
    const problem = head[0] === "a" ? javaSyntaxMessages.expected("<identifier>") : javaSyntaxMessages.illegalType();
    return here(braceHint(problem, tokens.slice(0, start + 1)) ?? javaSyntaxMessages.outsideMethod(problem));
  }

  const takesName = expected.has("identifier");
  const isUsedAsName =
    previous.line === token.line && previous.text !== "(" && /^[=;]$/.test(tokens[place + 1]?.text ?? "");
  if (token.kind === "keyword" && takesName && !takesExpression && isUsedAsName) {
    return here(javaSyntaxMessages.reservedWord(text));
  }
  if (takesExpression) {
    if (previous.text === "(" && expected.has(")") && text === ";") return missing("')'");
    return here(javaSyntaxMessages.illegalExpression());
  }
  if (expected.has(">") && hasOpenTypeArguments(tokens.slice(Math.max(start, open.at(-1) ?? 0), place)))
    return missing(">");
  if (
    head.slice(0, -1).some((word, each) => /^(?:class|interface|enum)$/.test(word) && head[each - 1] !== ".") &&
    expected.has("{")
  )
    return missing("'{'");
  const isInForHeader =
    tokens[open.at(-1)! - 1]?.text === "for" &&
    tokens.slice(open.at(-1), place).filter((each) => each.text === ";").length < 2;
  if (closer !== "}" && closer && expected.has(closer) && !isInForHeader) return missing(`'${closer}'`);
  if (expected.has("{") && expected.has("throws")) return missing("'{' or ';'");
  if (expected.has(";") && !startsStatement) {
    const isInList = closer === "}" && /^[=\]]$/.test(tokens[open.at(-1)! - 1]?.text ?? "");
    return missing(isInList ? "'}'" : "';'");
  }
  if (takesName && expected.has("int")) return here(javaSyntaxMessages.illegalType());
  if (takesName) return missing("<identifier>");
  const symbol = ["{", "(", ">", ":", "=", "]", "while", "}", ")", "."].find((each) => expected.has(each));
  return symbol ? missing(`'${symbol}'`) : here(javaSyntaxMessages.illegalExpression());
}

/** Finds unclosed type arguments. A class's name starts with a capital, and a compared value mostly does not. */
function hasOpenTypeArguments(tokens: readonly Token[]): boolean {
  let depth = 0;
  for (const [place, { text }] of tokens.entries()) {
    if (text === "<" && /^\p{Lu}.*\p{Ll}/u.test(tokens[place - 1]?.text ?? "")) depth++;
    else if (/^>+$/.test(text)) depth = Math.max(depth - text.length, 0);
  }
  return depth > 0;
}

function isInCaseLabel(tokens: readonly Token[], place: number): boolean {
  return tokens[place - 1]?.text === "default" || tokens[place - 2]?.text === "case";
}

/** Whether the brace at `place` opens the body of a named or an anonymous class. */
function opensClass(tokens: readonly Token[], place: number): boolean {
  let depth = 0;
  for (let each = place - 1; each >= 0; each--) {
    const { text } = tokens[each]!;
    if (text === ")") depth++;
    else if (text === "(" && --depth < 0) return false;
    else if (depth > 0) continue;
    else if (/^(?:[;{}\]=]|->)$/.test(text)) return false;
    else if (/^(?:class|interface|enum|new)$/.test(text)) return true;
  }
  return false;
}

/** Indentation tells which brace is to blame: the first one whose lines do not stand where it would have them. */
function braceHint(problem: Message, tokens: readonly Token[]): Message | undefined {
  const open: { line: number; indent: number }[] = [];
  let [indent, statementIndent] = [0, 0];
  let extra: Token | undefined;
  for (const [place, token] of tokens.entries()) {
    const previous = tokens[place - 1];
    const block = open.at(-1);
    if (token.line !== previous?.line) {
      indent = token.column;
      if (!previous || /^[;{}]$/.test(previous.text)) {
        statementIndent = indent;
        const isOutdented = token.text === "}" ? indent < (block?.indent ?? 0) : indent <= (block?.indent ?? 0);
        if (block && isOutdented && !extra && !/^(?:case|default)$/.test(token.text) && previous?.text !== "{") {
          return javaSyntaxMessages.unclosedBrace(problem, block.line);
        }
      }
    }
    if (token.text === "{") open.push({ line: token.line, indent: Math.min(statementIndent, indent) });
    if (token.text !== "}") continue;
    open.pop();
    const next = tokens[place + 1];
    // What follows a block is not indented further than the line that opened it.
    const closesEarly =
      next &&
      next.line > token.line &&
      /^[\w@}]/.test(next.text) &&
      next.column >= (block?.indent ?? 0) + Number(next.text !== "}");
    if (!block || (closesEarly && token.column > block.indent)) extra ??= token;
  }
  if (extra) return javaSyntaxMessages.extraBrace(problem, extra.line);
  return problem.code.endsWith("endsEarly") && open.length > 0
    ? javaSyntaxMessages.unclosedBrace(problem, open.at(-1)!.line)
    : undefined;
}
