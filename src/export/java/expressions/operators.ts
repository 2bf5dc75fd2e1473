// Arithmetic and comparisons, with JavaScript's meaning.
import ts from "typescript";
import { constantOf } from "../analysis/constants.ts";
import { typeOfClass } from "../analysis/inheritance.ts";
import { unwrap } from "../analysis/script.ts";
import { isHalfOfPair, typeAskedBy } from "../json/checks.ts";
import { type Code, code, infix, int, operand, primitive, Precedence } from "../output/code.ts";
import { numberLiteral } from "../output/literals.ts";
import { call } from "../output/text.ts";
import { byIdentity, mixedTypes, nullOrUndefined, unsupported } from "../refusal.ts";
import { errorTest } from "../statements/errors.ts";
import type { Translation } from "../translation.ts";
import {
  asDouble,
  asLong,
  asText,
  concatenation,
  convert,
  finite,
  isAbsent,
  isInt,
  known,
  numeric,
} from "../types/conversions.ts";
import { comparedConstants, enumValue } from "../types/enums.ts";
import { isA, libraryClassOf } from "../types/hierarchy.ts";
import { parsedIf } from "../types/parsed.ts";
import { boxedType } from "../types/type-names.ts";
import { classOf, type Kind, Type } from "../types/type.ts";
import { fieldOf } from "./access.ts";
import { expression } from "./expressions.ts";
import { condition, logical, not } from "./logic.ts";

const BITWISE: Record<string, Precedence> = {
  "|": Precedence.BitOr,
  "^": Precedence.BitXor,
  "&": Precedence.BitAnd,
  "<<": Precedence.Shift,
  ">>": Precedence.Shift,
  ">>>": Precedence.Shift,
};

const TYPE_NAMES: Partial<Record<Kind, string>> = {
  long: "number",
  double: "number",
  string: "string",
  boolean: "boolean",
};

/** Translates a `typeof` comparison. In Java a value's type is known, so only null has to be tested. */
function typeTest(t: Translation, { left }: ts.BinaryExpression, operator: string): Code | undefined {
  if (!ts.isTypeOfExpression(left) || !/^[=!]==?$/.test(operator)) return undefined;
  const value = expression(t, left.expression);
  const name = TYPE_NAMES[value.type.kind];
  if (value.holds || !name || name !== typeAskedBy(left)) return undefined;
  return primitive(
    `${operand(value, Precedence.Comparison)} ${operator.startsWith("!") ? "==" : "!="} null`,
    "boolean",
    Precedence.Equality,
  );
}

export function binary(t: Translation, node: ts.BinaryExpression): Code {
  const operator = node.operatorToken.getText();
  const tested =
    operator === "instanceof" ? (errorTest(t, node) ?? instanceTest(t, node)) : typeTest(t, node, operator);
  if (tested) return tested;
  const [left, right] = [() => expression(t, node.left), () => expression(t, node.right)];
  if (["&&", "||", "??"].includes(operator)) return logical(t, node, operator, left(), right);
  if (operator !== "in") return operate(t, node, operator, left(), right());
  const [key, owner] = [asText(t, left(), node.left), known(right(), node.right)];
  const name = constantOf(t, node.left);
  const field = owner.type.shape.fields.get(String(name));
  if (field && !field.traits.mayBeNull)
    return primitive(call("Objects.nonNull", fieldOf(t, owner, String(name), node).text), "boolean");
  if (owner.type.kind !== "dictionary") throw unsupported(node);
  return primitive(call(`${operand(owner)}.containsKey`, key.text), "boolean");
}

export function operate(t: Translation, node: ts.BinaryExpression, operator: string, first: Code, second: Code): Code {
  const [left, right] = [enumValue(first), enumValue(second)];
  if (/^[=!]==?$/.test(operator)) {
    const same = equality(t, node, left, right, operator.length === 3 && !isHalfOfPair(node));
    return operator.startsWith("!") ? not(same) : same;
  }
  const kinds = [left.type.kind, right.type.kind];
  if (operator === "+" && kinds.includes("string"))
    return concatenation(t, [
      [left, node.left],
      [right, node.right],
    ]);
  const isComparison = /^[<>]=?$/.test(operator);
  if (isComparison && kinds.every((kind) => kind === "string")) {
    if (left.type.isNullable || right.type.isNullable) throw mixedTypes(node);
    return primitive(`${operand(left)}.compareTo(${right.text}) ${operator} 0`, "boolean", Precedence.Comparison);
  }
  // Whether `+` adds or concatenates these depends on their values.
  if ((operator === "+" && kinds.includes("class")) || ((operator === "+" || isComparison) && kinds.includes("mixed")))
    throw mixedTypes(node);
  const [a, b] = [numeric(left, node.left), numeric(right, node.right)];
  if (isComparison) return comparison(a, operator, b, Precedence.Comparison);
  if (operator in BITWISE) return bitwise(a, operator, b);
  if (/^([-+*/%]|\*\*)$/.test(operator)) return arithmetic(a, operator, b);
  throw unsupported(node);
}

function comparison(a: Code, operator: string, b: Code, precedence: Precedence): Code {
  const areLongs = a.type.kind === "long" && b.type.kind === "long";
  return primitive(
    areLongs ? infix(a, operator, b, precedence) : infix(finite(a), operator, finite(b), precedence),
    "boolean",
    precedence,
  );
}

export function arithmetic(left: Code, operator: string, right: Code): Code {
  let [a, b] = [finite(left), finite(right)];
  if (operator === "**") return primitive(call("Math.pow", a.text, b.text), "double");
  const precedence = operator === "+" || operator === "-" ? Precedence.Sum : Precedence.Product;
  const areLongs = a.type.kind === "long" && b.type.kind === "long";
  // A sum of sizes and small numbers cannot overflow an int. Anything else is computed in longs.
  const isSmall = (value: Code): boolean =>
    value.holds === "int" && !value.type.traits.isInt && Math.abs(value.literal ?? 0) < 1e6;
  if (areLongs && operator !== "/" && operator !== "*" && isSmall(a) && isSmall(b))
    return int(infix(a, operator, b, precedence), precedence);
  const widen = operator === "/" ? areLongs && asDouble : isInt(a) && isInt(b) && asLong;
  if (widen) [a, b] = b.literal !== undefined && a.literal === undefined ? [a, widen(b)] : [widen(a), b];
  const result = primitive(
    infix(a, operator, b, precedence),
    areLongs && operator !== "/" ? "long" : "double",
    precedence,
  );
  return operator === "/" ? result : parsedIf([a, b], result);
}

function int32(value: Code): Code {
  if (isInt(value)) return value;
  return value.type.kind === "long"
    ? int(`(int) ${operand(asPrimitive(value), Precedence.Unary)}`, Precedence.Unary)
    : int(call("Js.int32", value.text));
}

const asPrimitive = (value: Code): Code =>
  value.holds
    ? value
    : primitive(`(${value.type.kind}) ${operand(value, Precedence.Unary)}`, value.type.kind, Precedence.Unary);

function bitwise(a: Code, operator: string, b: Code): Code {
  const text = infix(int32(a), operator, int32(b), BITWISE[operator]!);
  return operator === ">>>"
    ? primitive(call("Integer.toUnsignedLong", text), "long")
    : asLong(int(text, BITWISE[operator]));
}

function equality(t: Translation, node: ts.Node, left: Code, right: Code, isStrict: boolean): Code {
  const [a, b] = isAbsent(left) ? [right, left] : [left, right];
  const [x, y] = [a.type.traits, b.type.traits];
  if (isStrict && ((x.mayBeNull && y.mayBeUndefined) || (x.mayBeUndefined && y.mayBeNull))) throw nullOrUndefined(node);
  const constants = comparedConstants(a, b);
  if (constants)
    return primitive(infix(constants[0], "==", constants[1], Precedence.Equality), "boolean", Precedence.Equality);
  if (isAbsent(b))
    return a.holds
      ? primitive(call("Objects.isNull", a.text), "boolean")
      : primitive(infix(a, "==", b, Precedence.Equality), "boolean", Precedence.Equality);
  const [kind, otherKind] = [known(a, node).type.kind, known(b, node).type.kind];
  const areNumbers = a.type.isNumber && b.type.isNumber;
  const mayBeAbsent = a.type.isNullable || b.type.isNullable;
  if ((areNumbers && mayBeAbsent) || (isStrict && [kind, otherKind].includes("mixed"))) {
    const [first, second] = [a, b].map(
      (each) => (each.type.traits.mayBeInfinite ? convert(t, each, new Type("double")) : each).text,
    );
    return primitive(call("Js.equal", first!, second!), "boolean");
  }
  if (!areNumbers && kind !== otherKind) throw mixedTypes(node);
  // Two boxes would be compared by identity.
  if (areNumbers || (kind === "boolean" && !mayBeAbsent))
    return comparison(b.holds ? a : asPrimitive(a), "==", b, Precedence.Equality);
  if (kind === "string" && !(a.type.isNullable && b.type.isNullable)) {
    const [receiver, other] = a.type.isNullable ? [b, a] : [a, b];
    return primitive(call(`${operand(receiver)}.equals`, other.text), "boolean");
  }
  if (kind === "string" || kind === "boolean") return primitive(call("Objects.equals", a.text, b.text), "boolean");
  const isEnumeration = libraryClassOf(a.type)?.members.every(
    ({ modifier, parameters }) => modifier === "static" && !parameters,
  );
  if (!isEnumeration) throw byIdentity(node);
  return primitive(infix(a, "==", b, Precedence.Equality), "boolean", Precedence.Equality);
}

export function unary(t: Translation, node: ts.PrefixUnaryExpression): Code {
  const { operator, operand: inner } = node;
  if (operator === ts.SyntaxKind.ExclamationToken) return not(condition(t, inner));
  const value = finite(numeric(expression(t, inner), inner));
  if (operator === ts.SyntaxKind.PlusToken) return value;
  if (operator === ts.SyntaxKind.TildeToken)
    return asLong(int(`~${operand(int32(value), Precedence.Unary)}`, Precedence.Unary));
  if (ts.isNumericLiteral(inner) && Number(inner.text) > 0)
    return numberLiteral(-Number(inner.text), `-${inner.getText()}`);
  if (value.text === "Double.POSITIVE_INFINITY") return numberLiteral(-Infinity);
  return parsedIf([value], primitive(`-${operand(asLong(value))}`, value.type.kind, Precedence.Unary));
}

export function typeName(t: Translation, node: ts.TypeOfExpression): Code {
  const { text, type } = known(expression(t, node.expression), node.expression);
  const tellsApart = ["undefined", "object"].includes(typeAskedBy(node) ?? "undefined");
  if (type.traits.mayBeNull && type.traits.mayBeUndefined && tellsApart) throw nullOrUndefined(node);
  return code(call("Js.typeOf", text, type.traits.mayBeUndefined ? '"undefined"' : '"object"'), new Type("string"));
}

/** Translates `instanceof` for one of the script's own classes, or for `Error`. */
export function instanceTest(t: Translation, node: ts.BinaryExpression): Code | undefined {
  const declaration = t.usage.declarationOf(unwrap(node.right));
  const isError = t.usage.libraryNameOf(node.right) === "Error";
  const type = isError
    ? classOf("Error")
    : declaration && ts.isClassDeclaration(declaration) && typeOfClass(t, declaration);
  if (!type) return undefined;
  const value = known(expression(t, node.left), node.left);
  const { className } = type.shape;
  // Java refuses a test that can never hold.
  const isPossible =
    value.type.kind === "mixed" || isA(t, type, value.type.shape.className) || isA(t, value.type, className);
  const tested = isPossible ? operand(value, Precedence.Comparison) : `(Object) ${operand(value)}`;
  return primitive(`${tested} instanceof ${boxedType(t, type)}`, "boolean", Precedence.Comparison);
}
