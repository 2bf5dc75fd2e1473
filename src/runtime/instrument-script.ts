import { type Token, tokenize, TokenType } from "./tokenize.ts";

/** An expression that counts one round, and is always false. Counting inline is faster than a call in every round. */
const COUNT_ROUND = "--__rounds<0&&!(__rounds=__checkLoops())";

interface Insertion {
  at: number;
  text: string;
}

/** Adds code that registers a script's classes and counts the rounds of its loops. Lines keep their numbers. */
export function instrumentScript(code: string, guardsLoops: boolean): string {
  if (!/\b(class|for|while)\b/.test(code)) return code;
  const tokens = tokenize(code);
  const insertions = [...registerClasses(tokens), ...(guardsLoops ? countRounds(tokens) : [])];
  let marked = "";
  let copied = 0;
  for (const { at, text } of insertions.sort((a, b) => a.at - b.at)) {
    marked += code.slice(copied, at) + text;
    copied = at;
  }
  return marked + code.slice(copied);
}

/** Matches the initial value of a constant whose contents can change. */
const CONTAINER = /^\s*=\s*(\[|\{|new (Map|Set|Array)\b)/;

/** Adds code that registers a file's top-level variables, so that the page can show what a restart loses. */
export function announceVariables(code: string): string {
  const names = new Set<string>();
  const tokens = tokenize(code);
  for (const [place, { type, scopeDepth }] of tokens.entries()) {
    const name = tokens[place + 1];
    if (scopeDepth !== 0 || name?.type !== TokenType.name) continue;
    const isConstant = type === TokenType._const;
    const isVariable = type === TokenType._let || type === TokenType._var;
    const text = code.slice(name.start, name.end);
    if ((isVariable && !text.startsWith("_")) || (isConstant && CONTAINER.test(code.slice(name.end, name.end + 40))))
      names.add(text);
  }
  const announcements = Array.from(names, (name) => `__variable(${JSON.stringify(name)},()=>${name});`).join("");
  return code.replace(/^("use strict";)?/, (directive) => directive + announcements);
}

/** Makes each class register itself, so that its instances keep their methods in another subtask's evaluation. */
function* registerClasses(tokens: readonly Token[]): Iterable<Insertion> {
  const awaitingBody = new Set<number | null>();
  for (const { type, contextId, end } of tokens) {
    if (type === TokenType._class && contextId !== null) awaitingBody.add(contextId);
    if (type === TokenType.braceL && awaitingBody.delete(contextId))
      yield { at: end, text: `static{__registerClass(this,${end})}` };
  }
}

/** Makes each loop count its rounds for the loop guard. */
function* countRounds(tokens: readonly Token[]): Iterable<Insertion> {
  /** For each open parenthesis, the keyword before it. */
  const keywords: (number | undefined)[] = [];
  let previous: number | undefined;
  for (const { type, end } of tokens) {
    if (type === TokenType.parenL) {
      keywords.push(previous);
      if (previous === TokenType._while) yield { at: end, text: `${COUNT_ROUND},` };
    } else if (type === TokenType.parenR && keywords.pop() === TokenType._for) {
      // This goes before a body of any shape, and leaves a later `else` with its own `if`.
      yield { at: end, text: `if(${COUNT_ROUND});else ` };
    }
    // In `for await (`, skip the word between `for` and the parenthesis.
    if (previous !== TokenType._for || type === TokenType.parenL) previous = type;
  }
}
