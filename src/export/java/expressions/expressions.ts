import ts from "typescript";
import { unwrap } from "../analysis/script.ts";
import { isAssignment, isStep } from "../analysis/usage.ts";
import { regularExpression } from "../builtins/pattern-literals.ts";
import { implementation, isImplementation } from "../declarations/callbacks.ts";
import { checkOf, mayMeetAbsence } from "../json/checks.ts";
import { allows } from "../json/declared.ts";
import { isParsedWhole, noteDroppedKeys } from "../json/readings.ts";
import { libraryConstant } from "../library/members.ts";
import { type Code, primitive } from "../output/code.ts";
import { absent, numberLiteral, textLiteral } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { unsupported, untyped } from "../refusal.ts";
import { variableAt } from "../statements/scope.ts";
import { placeholder, type Translation } from "../translation.ts";
import { asserted } from "../types/annotations.ts";
import { concatenation } from "../types/conversions.ts";
import { isNarrowed } from "../types/declared.ts";
import { enumExpression, enumValue } from "../types/enums.ts";
import { selfOf } from "../types/own-classes.ts";
import { asScalar, asSubclass } from "../types/subclasses.ts";
import { Type } from "../types/type.ts";
import { access } from "./access.ts";
import { assignment, deletion, refuseSharedChange, step } from "./assignments.ts";
import { arrayLiteral, objectLiteral } from "./collections.ts";
import { conditional } from "./logic.ts";
import { binary, typeName, unary } from "./operators.ts";

const { SyntaxKind } = ts;

/**
 * Translates an expression that has a value. A function has no type of its own in Java, so it needs the `expected` one.
 */
export function expression(t: Translation, node: ts.Expression, expected?: Type): Code {
  const value = anyExpression(t, node, expected);
  if (ts.isSpreadAssignment(node.parent)) noteDroppedKeys(t, node, value.type);
  if (value.type.kind !== "void") return enumValue(asSubclass(t, node, asScalar(t, node, value)));
  // The next pass may translate this in another way, which has a value.
  t.learn(unwrap(node), "isValueUsed");
  t.frame.refusals.push(unsupported(node));
  return placeholder();
}

/** Translates an expression that may be void in Java. */
export function anyExpression(t: Translation, node: ts.Expression, expected?: Type): Code {
  return t.attempt(() => translate(t, node, expected), placeholder());
}

function translate(t: Translation, node: ts.Expression, expected: Type | undefined): Code {
  if (ts.isAssertionExpression(node)) return asserted(t, node, translate(t, node.expression, expected));
  if (ts.isParenthesizedExpression(node) || ts.isSatisfiesExpression(node))
    return translate(t, node.expression, expected);
  if (ts.isNonNullExpression(node)) {
    const value = translate(t, node.expression, expected);
    return value.type.traits.mayBeUndefined ? { ...value, type: value.type.with({ mayBeUndefined: false }) } : value;
  }
  if (isImplementation(t, node)) {
    if (!expected) throw unsupported(node);
    if (expected.kind === "unknown") throw untyped(node);
    return implementation(t, node, expected);
  }
  refuseSharedChange(t, node);
  const declared = t.calls.declaredInformation(t, node) ?? enumExpression(t, node, (key) => expression(t, key));
  if (declared) return declared;
  const libraryName = t.usage.libraryNameOf(node);
  if (libraryName !== undefined) return global(t, node, libraryName);
  if (ts.isIdentifier(node)) return narrowed(t, node, checked(node, variableAt(t, node).code));
  if (ts.isNumericLiteral(node)) return numberLiteral(Number(node.text), node.getText());
  if (ts.isStringLiteralLike(node)) return textLiteral(node.text);
  if (ts.isTemplateExpression(node)) return template(t, node);
  if (ts.isRegularExpressionLiteral(node)) return regularExpression(t, node);
  if (ts.isArrayLiteralExpression(node)) return arrayLiteral(t, node, node.elements);
  if (ts.isObjectLiteralExpression(node)) return objectLiteral(t, node);
  if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node))
    return narrowed(t, node, access(t, node));
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return t.calls.callOrNew(t, node);
  if (ts.isConditionalExpression(node)) return conditional(t, node);
  if (isAssignment(node)) return assigned(t, node);
  if (isStep(node)) return step(t, node);
  if (ts.isBinaryExpression(node)) return binary(t, node as ts.BinaryExpression);
  if (ts.isTypeOfExpression(node)) return typeName(t, node);
  if (ts.isDeleteExpression(node)) return deletion(t, node);
  if (ts.isPrefixUnaryExpression(node)) return unary(t, node);
  if (node.kind === SyntaxKind.TrueKeyword || node.kind === SyntaxKind.FalseKeyword)
    return primitive(node.getText(), "boolean");
  if (node.kind === SyntaxKind.NullKeyword) return absent("mayBeNull");
  if (node.kind === SyntaxKind.ThisKeyword || node.kind === SyntaxKind.SuperKeyword) return selfOf(t, node);
  throw unsupported(node);
}

/** Translates an assignment as a value. The variable may have been undefined before, but the assigned value is not. */
function assigned(t: Translation, node: ts.BinaryExpression): Code {
  const value = assignment(t, node);
  const { mayBeNull, mayBeUndefined } = value.type.traits;
  const isDefined = (): boolean => !allows([t.checker.getTypeAtLocation(node)], ts.TypeFlags.Undefined);
  return mayBeNull && mayBeUndefined && isDefined()
    ? { ...value, type: value.type.with({ mayBeUndefined: false }) }
    : value;
}

function global(t: Translation, node: ts.Expression, name: string): Code {
  if (name === "undefined") return absent("mayBeUndefined");
  return libraryConstant(t, node, { Infinity: "Number.POSITIVE_INFINITY", NaN: "Number.NaN" }[name] ?? name);
}

/**
 * Adds a null check to an unchecked value. Reading a member needs none, since that throws anyway unless it becomes
 * Java's `+`.
 */
function checked({ parent }: ts.Identifier, { isUnchecked, ...value }: Code): Code {
  const throwsAnyway = ts.isPropertyAccessExpression(parent) && !/^(toString|concat)$/.test(parent.name.text);
  return isUnchecked && !throwsAnyway ? { ...value, text: call("Objects.requireNonNull", value.text) } : value;
}

function narrowed(t: Translation, node: ts.Node, value: Code): Code {
  const { type } = value;
  if (type.traits.mayBeMissing && !type.isNullable && mayMeetAbsence(node))
    return {
      ...value,
      type: type.with(
        checkOf(node) === "null" && isParsedWhole(t, type) ? { mayBeNull: true } : { mayBeUndefined: true },
      ),
    };
  return value.type.isNullable && isNarrowed(t, node) ? { ...value, type: value.type.present() } : value;
}

export function template(t: Translation, node: ts.TemplateExpression): Code {
  const fixed = ({ text }: ts.TemplateLiteralLikeNode): [Code, ts.Node][] => (text ? [[textLiteral(text), node]] : []);
  return concatenation(t, [
    ...fixed(node.head),
    ...node.templateSpans.flatMap((span) => [
      [expression(t, span.expression), span.expression] as const,
      ...fixed(span.literal),
    ]),
  ]);
}
