import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import { reachable } from "../analysis/reachability.ts";
import { unwrap, commentsAbove, followsEmptyLine, withComments } from "../analysis/script.ts";
import { isAssignment, isStep } from "../analysis/usage.ts";
import { declareClass } from "../declarations/class-bodies.ts";
import { anyExpression, expression } from "../expressions/expressions.ts";
import { condition, not } from "../expressions/logic.ts";
import type { Code } from "../output/code.ts";
import { block, call, indent, stringLiteral } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { known } from "../types/conversions.ts";
import { constantIn, labelOf } from "../types/enums.ts";
import { isImplemented } from "../types/own-classes.ts";
import { UNREACHED } from "./bodies.ts";
import { throwStatement, tryStatement } from "./errors.ts";
import { forEachLoop, isForEach, loop } from "./loops.ts";
import { declare } from "./variables.ts";

/** Whether the statement is translated elsewhere, as a member of the class. Its comments move with it. */
function isHoisted(t: Translation, node: ts.Statement): boolean {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.every((each) => t.usage.functionOf(each));
  const kinds = [
    ts.isFunctionDeclaration,
    ts.isClassDeclaration,
    ts.isEnumDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isInterfaceDeclaration,
    ts.isImportDeclaration,
  ];
  return kinds.some((is) => is(node));
}

export function laidOut(t: Translation, node: ts.Statement, lines: readonly string[]): string[] {
  const text = isHoisted(t, node) ? lines.join("\n") : withComments(node, lines.join("\n"));
  return text ? [`${followsEmptyLine(node) ? "\n" : ""}${text}`] : [];
}

function statements(t: Translation, nodes: readonly ts.Statement[]): string[] {
  return reachable(nodes).flatMap((node) => laidOut(t, node, statement(t, node)));
}

/** What goes between the braces of a function, a branch or a loop. */
export function contents(t: Translation, node: ts.Statement): string[] {
  return t.scoped(() =>
    ts.isBlock(node)
      ? [...statements(t, node.statements), ...commentsAbove(node, node.statements.end)]
      : statements(t, [node]),
  );
}

export const statement = (t: Translation, node: ts.Statement): string[] => t.withPrelude(() => translate(t, node));

function translate(t: Translation, node: ts.Statement): string[] {
  if (ts.isClassDeclaration(node) || isImplemented(t, node)) declareClass(t, node);
  if (isHoisted(t, node) || ts.isEmptyStatement(node)) return [];
  if (ts.isVariableStatement(node))
    return node.declarationList.declarations.flatMap((each) => t.withPrelude(() => declaration(t, each)));
  if (ts.isExpressionStatement(node)) return effect(t, node.expression);
  if (ts.isBlock(node)) return [block("", contents(t, node))];
  if (ts.isIfStatement(node)) {
    const { elseStatement } = node;
    return branches(
      condition(t, node.expression),
      contents(t, node.thenStatement),
      elseStatement && contents(t, elseStatement),
      elseStatement && ts.isIfStatement(elseStatement),
    );
  }
  if (ts.isIterationStatement(node, false)) return t.scoped(() => loop(t, node));
  if (ts.isSwitchStatement(node)) return t.scoped(() => switchStatement(t, node));
  if (ts.isBreakOrContinueStatement(node) && !node.label) return [ts.isBreakStatement(node) ? "break;" : "continue;"];
  if (ts.isReturnStatement(node) && node.expression && alwaysThrows(t, unwrap(node.expression)))
    return [...effect(t, node.expression), UNREACHED];
  if (ts.isReturnStatement(node) && t.frame.leave) return t.frame.leave(node.expression, false);
  if (ts.isTryStatement(node)) return tryStatement(t, node);
  if (ts.isThrowStatement(node)) return throwStatement(t, unwrap(node.expression));
  throw unsupported(node);
}

const alwaysThrows = (t: Translation, node: ts.Expression): boolean =>
  ts.isCallExpression(node) &&
  t.usage.functionOf(t.usage.declarationOf(node.expression))?.type?.kind === ts.SyntaxKind.NeverKeyword;

function declaration(t: Translation, node: ts.VariableDeclaration): string[] {
  const { initializer, name, parent } = node;
  if (t.usage.functionOf(node)) return [];
  if (!(parent.flags & ts.NodeFlags.BlockScoped)) throw unsupported(parent);
  const value = initializer && unwrap(initializer);
  if (value && ts.isObjectBindingPattern(name) && t.usage.libraryNameOf(value) !== undefined) return [];
  // Options and partitioned sources are read where they are used, so they need no Java variable.
  const mayBeOptions =
    value &&
    (ts.isObjectLiteralExpression(value) ||
      (ts.isCallExpression(value) && t.usage.libraryNameOf(value.expression) === "PartitionedSource.of"));
  if (mayBeOptions && t.usage.referencesTo(node).length > 0 && !t.knows(node, "isRead")) return [];
  return declare(t, node, initializer && ((expected) => expression(t, initializer, expected)));
}

function branches(test: Code, then: string[], otherwise?: string[], isChain = false): string[] {
  const first = block(`if (${test.text})`, then);
  if (!otherwise?.length) return [first];
  const rest = otherwise.join("\n").trimStart();
  return [isChain && rest.startsWith("if (") ? `${first} else ${rest}` : block(`${first} else`, otherwise)];
}

/** Translates an expression as statements. `onValue` receives its value, if it has one. */
export function effect(
  t: Translation,
  written: ts.Expression,
  onValue?: (value: Code, node: ts.Expression) => string[],
): string[] {
  const node = unwrap(written);
  const side = (each: ts.Expression): string[] => t.scoped(() => t.withPrelude(() => effect(t, each, onValue)));
  if (ts.isVoidExpression(node)) return effect(t, node.expression);
  if (ts.isConditionalExpression(node))
    return branches(condition(t, node.condition), side(node.whenTrue), side(node.whenFalse));
  const operator = ts.isBinaryExpression(node) && node.operatorToken.getText();
  if (operator === ",")
    return [...effect(t, (node as ts.BinaryExpression).left), ...side((node as ts.BinaryExpression).right)];
  if (ts.isBinaryExpression(node) && !onValue && (operator === "&&" || operator === "||")) {
    const test = condition(t, node.left);
    return branches(operator === "&&" ? test : not(test), side(node.right));
  }
  if (isForEach(node)) return forEachLoop(t, node);
  const value = anyExpression(t, node);
  if (onValue && value.type.kind !== "void") return value.text === "null" ? [] : onValue(value, node);
  const isCall =
    (ts.isCallExpression(node) || ts.isNewExpression(node)) &&
    /^(?!\()[^]*[)}]$/.test(value.text) &&
    !ts.isOptionalChain(node);
  if (value.type.kind === "void" || isAssignment(node) || isStep(node) || isCall)
    return value.text ? [`${value.text};`] : [];
  if (ts.isIdentifier(node) || ts.isLiteralExpression(node) || value.text === "null") return [];
  known(value, node);
  throw unsupported(node);
}

function switchStatement(t: Translation, node: ts.SwitchStatement): string[] {
  const subject = known(expression(t, node.expression), node.expression);
  const { type, text } = subject;
  const enumeration = type.isNullable ? undefined : type.shape.enumeration;
  if (type.kind !== "string" && !type.isNumber) throw unsupported(node.expression);
  // Java's switch throws on null, so null is replaced with a value that matches no label.
  const absence = type.kind === "string" ? "String.valueOf" : "Js.orNaN";
  const present = type.isNullable ? call(absence, text) : text;
  const seen = new Set<unknown>(type.isNullable ? ["null"] : []);
  const clauses = node.caseBlock.clauses.map((clause) => {
    const value = ts.isCaseClause(clause) ? constantOf(t, clause.expression) : undefined;
    const fits = type.kind === "string" ? typeof value === "string" : value === ((value as number) | 0);
    const constant = enumeration && labelOf(enumeration, value);
    if (ts.isCaseClause(clause) && (!(enumeration ? constant : fits) || seen.has(value)))
      throw unsupported(clause.expression);
    seen.add(value);
    const label =
      value === undefined
        ? "default"
        : `case ${constant ?? (typeof value === "string" ? stringLiteral(value) : value)}`;
    return [...commentsAbove(clause), `${label}:`, indent(statements(t, clause.statements).join("\n"))]
      .filter(Boolean)
      .join("\n");
  });
  const selector = enumeration
    ? constantIn(subject).text
    : type.kind === "string"
      ? present
      : call("Js.label", present);
  return [block(`switch (${selector})`, clauses)];
}
