import { sqlSyntaxMessages } from "../../messages/en/sql-syntax.ts";
import type { Logical } from "../../types/model/logical.ts";
import { SqlError } from "../span.ts";
import type { ExpressionSyntax, StatementSyntax } from "./ast.ts";
import { diagnose } from "./errors/diagnose.ts";
import { Mismatch } from "./errors/mismatch.ts";
import { checkLength, checkTree, MOST_STATEMENTS } from "./limits.ts";
import { parse, SyntaxError as PeggyError, terminals } from "./start.peggy";
import { TokenList } from "./token-list.ts";
import { spanOver, type Token, tokenize } from "./tokens.ts";

/** The character of a token that the grammar does not name. */
const OTHER = "?";
const WORDS = new Map([...terminals].map(([word, character]) => [character, word]));

/** Parses each statement when it is asked for, so that a mistake in an earlier one is found first. */
export function* parseScript(text: string): Generator<StatementSyntax, void> {
  const statements = [...splitStatements(tokensOf(text))];
  const extra = statements[MOST_STATEMENTS]?.[0];
  if (extra) throw new SqlError(sqlSyntaxMessages.tooManyStatements(MOST_STATEMENTS), spanOver(extra, extra));
  for (const tokens of statements) yield parseTokens<StatementSyntax>(tokens, "WholeStatement");
}

export function parseExpression(text: string): ExpressionSyntax {
  return parseTokens(tokensOf(text), "WholeExpression");
}

export function parseType(text: string): Logical {
  return parseTokens(tokensOf(text), "WholeType");
}

function tokensOf(text: string): Token[] {
  checkLength(text);
  return tokenize(text).filter(({ kind }) => kind !== "comment");
}

/** Splits tokens into statements, each with its semicolon. A statement set is one statement, up to its `END`. */
function* splitStatements(tokens: readonly Token[]): Generator<Token[], void> {
  let statement: Token[] = [];
  let isInSet = false;
  for (const token of tokens) {
    const before = statement.at(-1)?.word;
    if (token.word === ";" && statement.length === 0) continue;
    statement.push(token);
    if (before === "STATEMENT" && token.word === "SET") isInSet = true;
    else if (before === ";" && token.word === "END") isInSet = false;
    else if (token.word === ";" && !isInSet) {
      yield statement;
      statement = [];
    }
  }
  if (statement.length > 0) yield statement;
}

function terminalOf({ kind, word, text }: Token): string {
  if (kind === "number") return /\D/.test(text) ? "<number>" : "<integer>";
  if (kind === "string") return /^x/i.test(text) ? "<bytes>" : "<string>";
  return kind === "bare" ? "<string>" : word;
}

function parseTokens<Syntax extends object>(tokens: Token[], startRule: string): Syntax {
  const list = new TokenList(tokens);
  const input = tokens.map((token) => terminals.get(terminalOf(token)) ?? OTHER).join("");
  try {
    const syntax = parse(input, { startRule, list }) as Syntax;
    checkTree(syntax, list.spanOf({ start: 0, end: tokens.length }));
    return syntax;
  } catch (error) {
    if (!(error instanceof PeggyError)) throw error;
    const expected = error.expected.flatMap((each) =>
      each.type === "literal" ? WORDS.get(each.text)! : each.type === "other" ? each.description : [],
    );
    throw diagnose(new Mismatch(list, error.location.start.offset, new Set(expected)));
  }
}
