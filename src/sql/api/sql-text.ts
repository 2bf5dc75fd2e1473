import { sqlApiMessages } from "../../messages/en/sql-api.ts";
import { CodedError } from "../../messages/message.ts";
import { callerLine } from "../../messages/script-line.ts";
import type { Span } from "../../messages/span.ts";
import { quote } from "../../types/text/show.ts";
import { SqlError } from "../span.ts";
import type { Identifier, Name, StatementSyntax } from "../syntax/ast.ts";
import { parseScript } from "../syntax/parse.ts";

// SQL in a script's strings. Each span knows its string, since a mistake may only show when a later call uses it.

export function checkText(text: unknown, caller: string): string {
  if (typeof text === "string") return text;
  throw new CodedError(sqlApiMessages.notText(caller, quote(text)));
}

export function parseString<Syntax>(text: string, parse: (text: string) => Syntax): Syntax {
  const within = { text, line: callerLine() };
  const seen = new Set<object>();
  function mark(part: unknown): void {
    if (typeof part !== "object" || part === null || seen.has(part)) return;
    seen.add(part);
    if (typeof (part as Partial<Span>).start === "number") (part as Span).within = within;
    else Object.values(part).forEach(mark);
  }
  try {
    const syntax = parse(text);
    mark(syntax);
    return syntax;
  } catch (error) {
    throw error instanceof SqlError ? new SqlError(error.coded, { ...error.span, within }) : error;
  }
}

export function parseStatement(text: unknown, caller: string): StatementSyntax {
  const [statement, second] = parseString(checkText(text, caller), (sql) => [...parseScript(sql)]);
  if (second) throw new SqlError(sqlApiMessages.severalStatements(caller), second.span);
  if (!statement) throw new CodedError(sqlApiMessages.noStatement(caller));
  return statement;
}

/** The place of what a call gives outside any SQL, such as the name of a column. */
export function spanOfCall(): Span {
  return { start: 0, end: 0, line: 1, column: 1, within: { line: callerLine() } };
}

export function identifierOf(name: unknown, caller: string): Identifier {
  return { name: checkText(name, caller), isQuoted: true, span: spanOfCall() };
}

/** A path such as `db.t`, in which a part may have backticks. */
export function nameOf(path: unknown, caller: string): Name {
  const text = checkText(path, caller);
  const parts = text.match(/`(?:[^`]|``)+`|[^.`]+/g) ?? [];
  if (parts.length === 0 || parts.join(".") !== text)
    throw new CodedError(sqlApiMessages.notAPath(caller, quote(text)));
  const unquoted = parts.map((part) => (part.startsWith("`") ? part.slice(1, -1).replaceAll("``", "`") : part.trim()));
  return { parts: unquoted.map((part) => identifierOf(part, caller)), span: spanOfCall() };
}
