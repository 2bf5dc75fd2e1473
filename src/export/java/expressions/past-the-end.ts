// An index past the end gives undefined in JavaScript, and throws in Java. These functions find where a script relies
// on undefined.
import ts from "typescript";
import { checkOf, checksOn, holderOf } from "../json/checks.ts";
import { allows } from "../json/declared.ts";
import type { Translation } from "../translation.ts";

/** Whether the value goes into a field whose type allows undefined. */
function isOptionalField(t: Translation, node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isPropertyAssignment(parent) && !ts.isShorthandPropertyAssignment(parent)) return false;
  const declared = t.checker.getContextualType(node as ts.Expression);
  return declared !== undefined && declared.isUnion() && allows([declared], ts.TypeFlags.Undefined);
}

/** Whether the script tests this value for undefined, so that an index past the end must give null and not throw. */
export function isTestedForAbsence(t: Translation, node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isTestedForAbsence(t, parent);
  if (ts.isVariableDeclaration(parent) && parent.initializer === node) return isTestedForAbsence(t, parent);
  if (ts.isVariableDeclaration(node) || ts.isBindingElement(node))
    return (
      (ts.isBindingElement(node) && !!node.initializer) ||
      t.usage.referencesTo(node).some((each) => isTestedForAbsence(t, each))
    );
  if (checkOf(node) || ts.isSwitchStatement(parent) || isOptionalField(t, node)) return true;
  if (ts.isOptionalChain(parent))
    return parent.expression === node && "questionDotToken" in parent && !!parent.questionDotToken;
  const holder = ts.isCallExpression(parent) && holderOf(t, node);
  if (holder && ts.isParameter(holder))
    return !!(holder.initializer ?? holder.questionToken) || checksOn(t, node).length > 0;
  const isParsed = ts.isCallExpression(parent)
    ? /^(Number|(Number\.)?parse(Int|Float))$/.test(parent.expression.getText())
    : ts.isPrefixUnaryExpression(parent) && parent.operator === ts.SyntaxKind.PlusToken;
  if (isParsed) return t.usage.mentions(/^is(NaN|Finite)$/) || checksOn(t, parent).includes("absence");
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  if (!ts.isBinaryExpression(parent)) return ts.isIfStatement(parent) || ts.isWhileStatement(parent);
  const operator = parent.operatorToken.getText();
  return /^[=!]==?$/.test(operator) || (/^(\?\?|\|\||&&)$/.test(operator) && parent.left === node);
}

/** Returns the least length that an earlier `if (parts.length < 3) return` in the same block guarantees. */
function leastLength(variable: ts.Node, list: ts.Expression): number {
  const statements = ts.findAncestor(variable, ts.isBlock)?.statements ?? [];
  const lengths = statements.map((each) => {
    if (!ts.isIfStatement(each) || each.end > variable.pos) return 0;
    const [, name, length] = /^(\w+)\.length (?:<|!==?) (\d+)$/.exec(each.expression.getText()) ?? [];
    const leaves = /^\{?\s*(return|continue|throw)\b/.test(each.thenStatement.getText());
    return leaves && name === list.getText() ? Number(length) : 0;
  });
  return Math.max(0, ...lengths);
}

/**
 * Whether the value goes into a constant that is read only after a condition. Then only reading the constant may throw.
 */
export function isReadAfterGuard(t: Translation, node: ts.Node, index: number): boolean {
  const variable = ts.isBindingElement(node) ? node : node.parent;
  if (!ts.isBindingElement(variable) && !ts.isVariableDeclaration(variable)) return false;
  const { parent: whole } = node.parent;
  const list = ts.isElementAccessExpression(node)
    ? node.expression
    : ts.isVariableDeclaration(whole) && whole.initializer;
  // Any text has a first part.
  if (!list || (index === 0 && /\.split\(/.test(t.usage.resolve(list).getText()))) return false;
  if (index < leastLength(variable, list)) return false;
  const [use] = t.usage.referencesTo(variable);
  if (!use || t.usage.isAssigned(variable)) return false;
  return t.usage.nodes.some(
    (each) =>
      (ts.isIfStatement(each) || ts.isConditionalExpression(each) || ts.isSwitchStatement(each)) &&
      each.pos >= variable.end &&
      each.pos < use.pos,
  );
}
