// What the script throws is an IllegalArgumentException, and nothing else is caught. A `catch` that took Java's own
// exceptions would hide the places where Java throws and JavaScript goes on.
import ts from "typescript";
import { classMadeBy } from "./classes.ts";
import { code } from "./code.ts";
import { asText } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { isA } from "./hierarchy.ts";
import { textLiteral } from "./literals.ts";
import { unsupported } from "./refusal.ts";
import { contents } from "./statements.ts";
import { block, call } from "./text.ts";
import type { Translation } from "./translation.ts";
import { classOf } from "./type.ts";
import { receive } from "./variables.ts";

const THROWN = "IllegalArgumentException";

export function throwStatement(t: Translation, error: ts.Expression): string[] {
  if (!ts.isNewExpression(error) || classMadeBy(t, error)) {
    const caught = expression(t, error);
    if (!isA(t, caught.type, "Error")) throw unsupported(error);
    return [`throw ${caught.text};`];
  }
  if (!/^(Type|Range)?Error$/.test(t.usage.libraryNameOf(error.expression) ?? "")) throw unsupported(error);
  const [message] = error.arguments ?? [];
  const { text } = message ? asText(t, expression(t, message), message) : textLiteral("");
  return [`throw ${call(`new ${THROWN}`, text)};`];
}

function handler(t: Translation, { variableDeclaration, block: body }: ts.CatchClause): string {
  const { name, lines } = receive(t, variableDeclaration, "ignored", THROWN, (text) => code(text, classOf("Error")));
  return block(`catch (${THROWN} ${name})`, [...lines, ...contents(t, body)]);
}

export function tryStatement(t: Translation, { tryBlock, catchClause, finallyBlock }: ts.TryStatement): string[] {
  const parts = [
    block("try", contents(t, tryBlock)),
    catchClause && t.scoped(() => handler(t, catchClause)),
    finallyBlock && block("finally", contents(t, finallyBlock)),
  ];
  return [parts.filter(Boolean).join(" ")];
}
