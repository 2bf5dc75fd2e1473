// Casts for values whose declared Java class is a superclass of their actual class.
import ts from "typescript";
import { hasSubclasses, withSuperclasses, typeOfClass } from "../analysis/inheritance.ts";
import { unwrap } from "../analysis/script.ts";
import { changedBy } from "../analysis/usage.ts";
import { type Code, code, operand, primitive, Precedence } from "../output/code.ts";
import type { Translation } from "../translation.ts";
import { symbolReadAt } from "./declared.ts";
import { isA } from "./hierarchy.ts";
import { asParsed } from "./parsed.ts";
import { Type } from "./type.ts";

const castTo = (type: Type, value: Code): Code =>
  code(`(${type.shape.className}) ${operand(value, Precedence.Unary)}`, type, Precedence.Unary);

/** Casts a value down where TypeScript knows its class better than Java does, as after `instanceof`. */
export function asSubclass(t: Translation, node: ts.Expression, value: Code): Code {
  const isMixed = value.type.kind === "mixed";
  if (!isMixed && !hasSubclasses(t, value.type) && value.type.shape.className !== "Error") return value;
  const { checker } = t;
  const narrowed = checker.getTypeAtLocation(node).getNonNullableType();
  const declaration = narrowed.getSymbol()?.valueDeclaration;
  if (!declaration || !ts.isClassDeclaration(declaration) || node.kind === ts.SyntaxKind.SuperKeyword) return value;
  // TypeScript treats a base class as equal to a subclass that adds nothing, so the value may be either.
  const lineage = withSuperclasses(t, declaration);
  const certain = lineage.findLast((each) => checker.isTypeAssignableTo(checker.getTypeAtLocation(each), narrowed));
  const type = typeOfClass(t, certain ?? declaration);
  const { className } = value.type.shape;
  const isBelow = type && (isMixed || (type.shape.className !== className && isA(t, type, className)));
  return isBelow ? castTo(type.with(value.type.traits), value) : value;
}

/** Casts a value of several kinds where a test such as `typeof` has left one. */
export function asScalar(t: Translation, node: ts.Expression, value: Code): Code {
  const { checker } = t;
  if (value.type.kind !== "mixed" || changedBy(node.parent) === node) return value;
  const read = unwrap(node);
  const symbol = symbolReadAt(t, read);
  const entry = ts.isPropertyAccessExpression(read) && checker.getTypeAtLocation(read.expression).getStringIndexType();
  const declared = entry || (symbol && checker.getTypeOfSymbol(symbol));
  if (!declared) return value;
  const isOnly = (type: ts.Type, flag: ts.TypeFlags): boolean =>
    type.isUnion() ? type.types.every((each) => isOnly(each, flag)) : Boolean(type.flags & flag);
  const isLeft = (flag: ts.TypeFlags): boolean =>
    isOnly(checker.getTypeAtLocation(read), flag) && !isOnly(declared.getNonNullableType(), flag);
  const held = operand(value, Precedence.Unary);
  if (isLeft(ts.TypeFlags.StringLike)) return code(`(String) ${held}`, new Type("string"), Precedence.Unary);
  return isLeft(ts.TypeFlags.NumberLike) ? asParsed(primitive(`((Number) ${held}).doubleValue()`, "double")) : value;
}

/** Casts a value up to its base class, since Java would otherwise infer a type argument from the subclass. */
export function asBase(t: Translation, value: Code, target: Type): Code {
  const isSubclass = value.type.kind === "class" && value.type.shape.className !== target.shape.className;
  return isSubclass && hasSubclasses(t, target) ? castTo(target, value) : value;
}
