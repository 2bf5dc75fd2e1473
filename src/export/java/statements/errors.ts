// What the script throws is an IllegalArgumentException, and nothing else is caught. A `catch` that took Java's own
// exceptions would hide the places where Java throws and JavaScript goes on.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { unwrap, descendantsOf } from "../analysis/script.ts";
import { expression } from "../expressions/expressions.ts";
import { type Code, code, operand, primitive, Precedence } from "../output/code.ts";
import { textLiteral } from "../output/literals.ts";
import { block, call } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { asText, known } from "../types/conversions.ts";
import { isA } from "../types/hierarchy.ts";
import { classMadeBy } from "../types/own-classes.ts";
import { classOf } from "../types/type.ts";
import { contents } from "./statements.ts";
import { receive } from "./variables.ts";

const THROWN = "IllegalArgumentException";
const ERRORS = /^(Type|Range|Syntax|URI)?Error$/;

export function throwStatement(t: Translation, error: ts.Expression): string[] {
  if (!ts.isNewExpression(error) || classMadeBy(t, error)) {
    const caught = expression(t, error);
    if (!isA(t, caught.type, "Error")) throw unsupported(error);
    return [`throw ${caught.text};`];
  }
  const name = t.usage.libraryNameOf(error.expression) ?? "";
  if (!ERRORS.test(name)) throw unsupported(error);
  const [message] = error.arguments ?? [];
  const { text } = message ? asText(t, expression(t, message), message) : textLiteral("");
  return [`throw ${name === "Error" ? call(`new ${THROWN}`, text) : call("new JsError", `"${name}"`, text)};`];
}

/** `error instanceof SyntaxError`, for what was caught. */
export function errorTest(t: Translation, node: ts.BinaryExpression): Code | undefined {
  const name = t.usage.libraryNameOf(node.right) ?? "";
  if (!ERRORS.test(name)) return undefined;
  const caught = known(expression(t, node.left), node.left);
  if (!isA(t, caught.type, "Error")) throw unsupported(node);
  return name === "Error"
    ? primitive(`${operand(caught)} != null`, "boolean", Precedence.Equality)
    : primitive(`JsError.nameOf(${caught.text}).equals("${name}")`, "boolean");
}

/** Whether the handler may read the message of a `JSON.parse` error, which differs between JavaScript and Java. */
function readsParsersWords(t: Translation, { parent, variableDeclaration }: ts.CatchClause): boolean {
  const isOwnError = (node: ts.Node): boolean =>
    t.checker.getTypeAtLocation(node).getSymbol()?.valueDeclaration?.getSourceFile() === t.script.file;
  const isRead = (node: ts.Node): boolean => {
    const use = ts.findAncestor(node.parent, (each) => !ts.isExpression(each) || unwrap(each) !== node)!;
    return !ts.isThrowStatement(use) && !/ instanceof |\.name$/.test(use.getText()) && !isOwnError(node);
  };
  const parses = (node: ts.Node, seen: Set<ts.Node>): boolean =>
    descendantsOf(node).some((each) => {
      const fn = t.usage.functionOf(t.usage.declarationOf(each));
      if (fn && !seen.has(fn)) return parses(fn, seen.add(fn));
      return ts.isPropertyAccessExpression(each) && t.usage.libraryNameOf(each) === "JSON.parse";
    });
  return (
    !!variableDeclaration &&
    t.usage.referencesTo(variableDeclaration).some(isRead) &&
    parses(parent.tryBlock, new Set())
  );
}

function handler(t: Translation, clause: ts.CatchClause): string {
  const { variableDeclaration, block: body } = clause;
  if (readsParsersWords(t, clause)) t.note(clause, exportMessages.parserMessage());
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
