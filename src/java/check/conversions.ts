// Makes the nodes that convert a value to the type that its place needs.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import { isInterface } from "./base-symbols.ts";
import { upperBounds } from "./bounds.ts";
import { constantText, convertConstant, isConstant, literal } from "./constants.ts";
import { boxed, isObject, isString, objectType, stringType } from "./library-symbols.ts";
import { clashes, isErasedSubtype, widens } from "./relations.ts";
import type { Scope } from "./scope.ts";
import type { Expression } from "./tree.ts";
import {
  BOOLEAN,
  BYTE,
  CHAR,
  erasure,
  INT,
  type NumericName,
  type PrimitiveType,
  SHORT,
  type Type,
  typeText,
  unboxed,
  unknownIn,
  type UnknownType,
  VOID,
} from "./types.ts";

/** Unboxes if need be, and then widens or narrows. */
export function toPrimitive(value: Expression, to: PrimitiveType): Expression {
  const { line } = value;
  const own = unboxed(value.type)!;
  const operand: Expression =
    value.type === own ? value : { kind: "unbox", type: own, line, primitive: own.name, operand: value };
  if (own === to) return operand;
  const names = { from: own.name as NumericName, to: to.name as NumericName };
  if (isConstant(operand)) return literal(convertConstant(operand.value as number, names.from, names.to), to, line);
  return { kind: "convert", type: to, line, ...names, operand };
}

export function box(operand: Expression): Expression {
  const { type, line } = operand;
  return type.kind === "primitive" ? { kind: "box", type: boxed(type), line, primitive: type.name, operand } : operand;
}

export function toText(operand: Expression): Expression {
  const { line } = operand;
  if (isConstant(operand)) return literal(constantText(operand.value, operand.type), stringType(), line);
  if (operand.kind === "concat") return operand;
  return {
    kind: "text",
    type: stringType(),
    line,
    operand: isString(operand.type) ? operand : withoutImplicitCast(operand),
  };
}

/** A generic member holds whatever its erased type allows, so javac checks the value where it is read. */
export function withImplicitCast(operand: Expression, declared: Type): Expression {
  const { type, line } = operand;
  if (declared.kind !== "variable" && declared.kind !== "array") return operand;
  const erased = erasure(type);
  if ((erased.kind !== "class" && erased.kind !== "array") || isErasedSubtype(declared, erased)) return operand;
  if (type.kind === "intersection" || unknownIn(erased)) return operand;
  return { kind: "cast", type, line, erased, operand, isImplicit: true };
}

export function withoutImplicitCast(value: Expression): Expression {
  return value.kind === "cast" && value.isImplicit ? value.operand : value;
}

/** Whether this is a constant that an assignment narrows by itself, as in `byte b = 1`. */
export function fitsAsConstant(value: Expression, to: PrimitiveType | undefined): to is PrimitiveType {
  if (!isConstant(value) || ![BYTE, SHORT, CHAR, INT].includes(value.type as PrimitiveType)) return false;
  if (to !== BYTE && to !== SHORT && to !== CHAR) return false;
  return convertConstant(value.value as number, "int", to.name as NumericName) === value.value;
}

export function missingSupertypeOf(type: Type): UnknownType | undefined {
  return upperBounds(type)
    .map((bound) => (bound.kind === "class" ? bound.symbol.missingSupertype : undefined))
    .find(Boolean);
}

function mismatch(value: Expression, to: Type, span: Span, scope: Scope): Expression {
  const [from, target] = [typeText(value.type), typeText(to)];
  const isLossy = [value.type, to].every((type) => type.kind === "primitive" && type !== BOOLEAN);
  return scope.error(
    span,
    (isLossy ? javaCheckMessages.lossyConversion : javaCheckMessages.incompatibleTypes)(from, target),
  );
}

/** The conversion of an assignment, an argument or a returned value. */
export function coerce(value: Expression, to: Type, span: Span, scope: Scope): Expression {
  const from = value.type;
  const isFunction = value.kind === "lambda" || (value.kind === "let" && value.body.kind === "lambda");
  if (from === to || (isFunction && to.kind === "intersection")) return value;
  if (from === VOID) return mismatch(value, to, span, scope);
  if (to.kind === "unknown") return box(value);
  if (from.kind === "unknown")
    return to.kind === "primitive" ? { ...scope.refuseUnknown(span, from, [value]), type: to } : value;
  if (to.kind === "primitive") {
    const own = unboxed(from);
    return own && (widens(own, to) || fitsAsConstant(value, to))
      ? toPrimitive(value, to)
      : mismatch(value, to, span, scope);
  }
  const narrow = to.kind === "class" ? unboxed(to) : undefined;
  const reference = box(fitsAsConstant(value, narrow) ? toPrimitive(value, narrow) : value);
  if (isObject(erasure(to))) return withoutImplicitCast(reference);
  if (isErasedSubtype(reference.type, to))
    return clashes(reference.type, to) && !missingSupertypeOf(from) ? mismatch(value, to, span, scope) : reference;
  const missing = missingSupertypeOf(from);
  return missing ? scope.refuseUnknown(span, missing, [value]) : mismatch(value, to, span, scope);
}

/** Whether no value can have both reference types. Interfaces get the benefit of the doubt. */
export function areDisjoint(first: Type, second: Type): boolean {
  const [a, b] = [erasure(first), erasure(second)];
  if (isErasedSubtype(a, b) || isErasedSubtype(b, a)) return false;
  if (a.kind === "array" && b.kind === "array") return areDisjoint(a.element, b.element);
  return [a, b].every((type) => type.kind !== "class" || (!isInterface(type.symbol) && !type.symbol.missingSupertype));
}

export function cast(value: Expression, to: Type, span: Span, scope: Scope): Expression {
  const from = value.type;
  const line = scope.lineOf(span);
  if (from === VOID) return mismatch(value, to, span, scope);
  if (to.kind === "primitive") {
    if (from.kind === "unknown") return coerce(value, to, span, scope);
    const own = unboxed(from);
    if (!own && isErasedSubtype(boxed(to), from)) return toPrimitive(cast(value, boxed(to), span, scope), to);
    const isAllowed = own && (from === own ? (own === BOOLEAN) === (to === BOOLEAN) : widens(own, to));
    return isAllowed ? toPrimitive(value, to) : mismatch(value, to, span, scope);
  }
  const unknown = unknownIn(to);
  if (unknown) return { ...scope.refuseUnknown(span, unknown, [value]), type: to };
  if (isConstant(value) && isString(from) && isString(to)) return value;
  const operand = withoutImplicitCast(box(value));
  const isUpcast = from.kind !== "unknown" && operand === value ? isErasedSubtype(from, to) : false;
  if (from.kind === "primitive" ? !isErasedSubtype(operand.type, to) : areDisjoint(from, to))
    return mismatch(value, to, span, scope);
  const erased = isUpcast || from.kind === "primitive" ? objectType() : (erasure(to) as ReturnType<typeof objectType>);
  return { kind: "cast", type: to, line, erased, operand, isImplicit: false };
}
