// Finds where a script checks that a value is present, or has its type. Parsed JSON may then lack what its declared
// type requires.
import ts from "typescript";
import { unwrap } from "../analysis/script.ts";
import type { Translation } from "../translation.ts";

/**
 * `absence` matches both null and undefined. `NaN` tests a number, which undefined gives and null does not. `is` tests
 * a type.
 */
export type Check = "absence" | "undefined" | "null" | "NaN" | `is ${string}`;

const EQUALITY = /^[=!]==?$/;

function outermost(node: ts.Node): ts.Node {
  const { parent } = node;
  return ts.isExpression(parent) && unwrap(parent) === unwrap(node as ts.Expression) ? outermost(parent) : node;
}

/** What the value is compared with, and whether strictly. */
function comparisonOf(node: ts.Node): { other: string; isStrict: boolean } | undefined {
  const { parent } = outermost(node);
  if (!ts.isBinaryExpression(parent) || !EQUALITY.test(parent.operatorToken.getText())) return undefined;
  const other = unwrap(parent.left.end === outermost(node).end ? parent.right : parent.left);
  const text = ts.isStringLiteralLike(other) ? `"${other.text}"` : other.getText();
  return { other: text, isStrict: parent.operatorToken.getText().length === 3 };
}

/** The name that `typeof x` is compared with. */
export const typeAskedBy = (node: ts.TypeOfExpression): string | undefined =>
  /^"(\w+)"$/.exec(comparisonOf(node)?.other ?? "")?.[1];

/** The `x` of `x === null || x === undefined`, or of its negation. */
export function testedForBoth(node: ts.Node): ts.Expression | undefined {
  if (!ts.isBinaryExpression(node)) return undefined;
  const joint = node.operatorToken.getText();
  const left = unwrap(node.left);
  // In a longer chain, the other half of the pair is the operand just before this one.
  const before = ts.isBinaryExpression(left) && left.operatorToken.getText() === joint ? unwrap(left.right) : left;
  const sides = [before, unwrap(node.right)].filter(ts.isBinaryExpression);
  const operator = { "||": "===", "&&": "!==" }[joint];
  if (sides.filter(({ operatorToken }) => operatorToken.getText() === operator).length < 2) return undefined;
  const [first, second] = sides as [ts.BinaryExpression, ts.BinaryExpression];
  const isPair = String(sides.map(({ right }) => right.getText()).sort()) === "null,undefined";
  const isPlain = /^[\w$.?]+$/.test(first.left.getText());
  return isPair && isPlain && first.left.getText() === second.left.getText() ? first.left : undefined;
}

/** Whether a comparison is one half of such a pair. */
export function isHalfOfPair(comparison: ts.Node): boolean {
  const { parent } = outermost(comparison);
  const tested = ts.isBinaryExpression(comparison) && comparison.left.getText();
  const isLast = ts.isBinaryExpression(parent) && parent.right.end === outermost(comparison).end;
  return [parent, ...(isLast ? [outermost(parent).parent] : [])].some(
    (each) => testedForBoth(each)?.getText() === tested,
  );
}

function isTruthTested(node: ts.Node): boolean {
  const whole = outermost(node);
  const { parent } = whole;
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isConditionalExpression(parent)) return parent.condition === whole;
  if (!ts.isBinaryExpression(parent)) return ts.isIfStatement(parent);
  return /^(&&|\|\|)$/.test(parent.operatorToken.getText()) && (parent.left === whole || isTruthTested(parent));
}

/** Returns the check that the surrounding code makes of a value. */
export function checkOf(node: ts.Node): Check | undefined {
  const whole = outermost(node);
  const { parent } = whole;
  if (ts.isTypeOfExpression(parent))
    return typeAskedBy(parent) === "undefined" ? "undefined" : `is ${typeAskedBy(parent)}`;
  if (ts.isCallExpression(parent) && parent.expression !== whole) {
    const callee = parent.expression.getText();
    if (callee === "Array.isArray") return "is array";
    if (/^Number\.is(Finite|(Safe)?Integer)$/.test(callee)) return "is number";
    return /^(is(NaN|Finite)|Number\.isNaN)$/.test(callee) ? "NaN" : undefined;
  }
  const { other, isStrict } = comparisonOf(node) ?? {};
  if (other === "null" || other === "undefined") return isStrict && !isHalfOfPair(parent) ? other : "absence";
  const isDefaulted =
    ts.isBinaryExpression(parent) && parent.left === whole && /^\?\?/.test(parent.operatorToken.getText());
  const isChained = ts.isOptionalChain(parent) && "questionDotToken" in parent && parent.questionDotToken;
  return isDefaulted || (isChained && parent.expression === whole) || isTruthTested(node) ? "absence" : undefined;
}

/** Whether JavaScript would continue here with a missing value, in a way that the script may rely on. */
export const mayMeetAbsence = (node: ts.Node): boolean => (checkOf(node) ?? comparisonOf(node)) !== undefined;

/** Returns the checks of a value where it stands, and of the variables and parameters that it is assigned to. */
export function checksOn(t: Translation, node: ts.Node, seen = new Set<ts.Node>()): Check[] {
  const holder = ts.isBindingElement(node) ? node : holderOf(t, node);
  const own = ts.isBindingElement(node) ? node.initializer && "undefined" : checkOf(node);
  const uses = holder && !seen.has(holder) ? t.usage.referencesTo(holder) : [];
  if (holder) seen.add(holder);
  return [...(own ? [own as Check] : []), ...uses.flatMap((each) => checksOn(t, each, seen))];
}

/** Returns the variable or parameter that receives the value. */
export function holderOf(t: Translation, node: ts.Node): ts.Declaration | undefined {
  const whole = outermost(node);
  const { parent } = whole;
  if (ts.isVariableDeclaration(parent)) return parent;
  if (ts.isBinaryExpression(parent) && parent.operatorToken.getText() === "=" && parent.right === whole)
    return t.usage.declarationOf(parent.left);
  if (!ts.isCallExpression(parent)) return undefined;
  const fn = t.usage.functionOf(t.usage.declarationOf(parent.expression));
  return fn?.parameters[parent.arguments.indexOf(whole as ts.Expression)];
}

export interface FieldCheck {
  node: ts.Node;
  check: Check;
}

function readsOf(t: Translation, node: ts.Node, name: string): [owner: ts.Node, checks: Check[]] | undefined {
  const isNamed = (key: ts.Node): boolean => (ts.isIdentifier(key) || ts.isStringLiteralLike(key)) && key.text === name;
  if (ts.isPropertyAccessExpression(node) && isNamed(node.name)) return [node.expression, checksOn(t, node)];
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
    return isNamed(node.argumentExpression) ? [node.expression, checksOn(t, node)] : undefined;
  if (ts.isBindingElement(node) && isNamed(node.propertyName ?? node.name)) return [node.parent, checksOn(t, node)];
  const isAsked = ts.isBinaryExpression(node) && node.operatorToken.getText() === "in" && isNamed(node.left);
  return isAsked ? [node.right, ["undefined"]] : undefined;
}

/** Returns the checks of a declared field, including those where the object has the type `any`. */
export function checksOfField(t: Translation, fields: readonly ts.Symbol[]): FieldCheck[] {
  const { name } = fields[0]!;
  const homes = fields.flatMap(({ declarations = [] }) => declarations);
  return t.usage.nodes.flatMap((node) => {
    const [owner, checks = []] = readsOf(t, node, name) ?? [];
    if (!owner || checks.length === 0) return [];
    const declared = t.checker.getTypeAtLocation(owner).getNonNullableType().getProperty(name)?.declarations;
    const isOther = declared?.length && !declared.some((each) => homes.includes(each));
    return isOther ? [] : checks.map((check) => ({ node, check }));
  });
}
