// JavaScript converts values implicitly. These functions write the explicit conversions that Java needs.
import ts from "typescript";
import { descendantsOf } from "../analysis/script.ts";
import { changedBy } from "../analysis/usage.ts";
import { type Code, code, int, isPath, operand, primitive, Precedence, stored } from "../output/code.ts";
import { textLiteral } from "../output/literals.ts";
import { call, stringLiteral } from "../output/text.ts";
import { mixedTypes, nullOrUndefined, unsupported, untyped } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { hasMethod, refuseOwnErrorName } from "./class-members.ts";
import { asConstant, withoutEnum } from "./enums.ts";
import { isA } from "./hierarchy.ts";
import { asParsed, asWhole } from "./parsed.ts";
import { asBase } from "./subclasses.ts";
import { boxedType, javaType } from "./type-names.ts";
import { classOf, listOf, Shape, Type } from "./type.ts";

export const isAbsent = ({ text }: Code): boolean => text === "null";
export const isInt = ({ holds, type }: Code): boolean => holds === "int" || (type.kind === "long" && type.traits.isInt);

export function known(value: Code, node: ts.Node): Code {
  if (value.type.kind === "unknown") throw untyped(node);
  return value;
}

const cast = (to: string, value: Code): string => `(${to}) ${operand(value, Precedence.Unary)}`;

export function asLong(value: Code): Code {
  if (!isInt(value)) return value;
  return value.literal === undefined
    ? primitive(cast("long", value), "long", Precedence.Unary)
    : { ...value, text: `${value.text}L`, holds: "primitive" };
}

export function asDouble(value: Code): Code {
  if (value.type.kind === "double") return value;
  if (value.type.traits.mayBeInfinite) return primitive(call("Js.orInfinity", value.text), "double");
  if (value.literal !== undefined) return primitive(value.text.replace(/L?$/, ".0"), "double", value.precedence);
  return primitive(cast("double", value), "double", Precedence.Unary);
}

/**
 * Converts a value for a generic position, which accepts only its exact boxed type. The target's type widens if it has
 * to.
 */
export function convert(t: Translation, given: Code, target: Type): Code {
  t.flows.flow(given.type, target);
  if (target.shape.enumeration) return asConstant(given, target);
  const value = withoutEnum(given);
  if (value.type.kind === "double" && target.kind === "long") return asWhole(value);
  if (value.isIterable) return code(call("Lists.copyOf", value.text), value.type);
  if (value.type.kind !== "long") return asBase(t, value, target);
  const isToInt = target.kind === "long" && target.traits.isInt;
  if (value.type.isNullable) {
    const helper = target.kind === "double" ? "toDouble" : isToInt ? "toInteger" : isInt(value) ? "toLong" : undefined;
    return helper ? code(call(`Js.${helper}`, value.text), target) : value;
  }
  if (isToInt) return isInt(value) ? value : int(call("Math.toIntExact", value.text));
  return target.kind === "double" ? asDouble(value) : asLong(value);
}

/** Converts a value for a variable, field or parameter. Java widens a primitive there implicitly. */
export function assign(t: Translation, value: Code, target: Type): string {
  const converted = convert(t, value, target);
  const { traits } = value.type;
  const isPlain = !value.type.shape.enumeration && !target.shape.enumeration && !target.traits.isNarrowed;
  const widens =
    isPlain &&
    target.isNumber &&
    !target.isNullable &&
    !target.traits.mayBeMissing &&
    !target.traits.isInt &&
    !traits.mayBeInfinite;
  return (widens || value.type.kind === "class" ? value : converted).text;
}

/** Converts a branch of `?:`. Java would otherwise unbox the other branch, even if it is null, to match a primitive. */
export function branch(t: Translation, value: Code, target: Type): string {
  const converted = convert(t, value, target);
  if (target.kind === "mixed") return cast("Object", converted);
  if (target.isNullable && converted.holds) return `${boxedType(t, target)}.valueOf(${converted.text})`;
  return operand(converted, Precedence.Conditional);
}

/** Converts an operand of arithmetic, in which null is 0 and undefined is NaN. */
export function numeric(given: Code, node: ts.Node): Code {
  const value = withoutEnum(given);
  const { type } = known(value, node);
  const { mayBeNull, mayBeUndefined } = type.traits;
  if (mayBeNull && mayBeUndefined) throw nullOrUndefined(node);
  if (type.kind === "string")
    return asParsed(primitive(call(mayBeUndefined ? "Js.orNaN" : "Js.number", value.text), "double"));
  if (mayBeUndefined) return primitive(call("Js.orNaN", value.text), "double");
  if (type.kind === "mixed") return primitive(call("Js.number", value.text), "double");
  if (type.kind === "boolean")
    return int(`${operand(truthy(value, node), Precedence.Or)} ? 1 : 0`, Precedence.Conditional);
  if (type.shape.className === "Date") return primitive(`${operand(value)}.toEpochMilli()`, "long");
  if (!type.isNumber) throw mixedTypes(node);
  return mayBeNull
    ? { ...primitive(call("Js.orZero", value.text), type.kind), type: type.present().with({ isInt: false }) }
    : value;
}

export function truthy(given: Code, node: ts.Node): Code {
  const value = withoutEnum(given);
  const { kind, isNullable } = known(value, node).type;
  if (kind === "void") throw unsupported(node);
  if (kind === "boolean") return isNullable ? primitive(`Boolean.TRUE.equals(${value.text})`, kind) : value;
  if (kind === "long" && !isNullable)
    return primitive(`${operand(value, Precedence.Comparison)} != 0`, "boolean", Precedence.Equality);
  if (kind === "string" && !isNullable) return primitive(`!${operand(value)}.isEmpty()`, "boolean", Precedence.Unary);
  if (["long", "double", "string", "mixed"].includes(kind))
    return primitive(call("Js.isTruthy", value.text), "boolean");
  return primitive(`${operand(value, Precedence.Comparison)} != null`, "boolean", Precedence.Equality);
}

const isScalar = (type: Type): boolean => type.isNumber || ["string", "boolean", "mixed"].includes(type.kind);

/** Whether `Js.text` writes it as JavaScript would. */
export function hasText(type: Type): boolean {
  const isArray = type.kind === "list" || type.kind === "tuple";
  return isArray ? type.shape.args.every((item) => hasText(item) && !item.traits.mayBeInfinite) : isScalar(type);
}

/** Converts a value so that Java's `+` gives the same text as JavaScript's. */
export function printable(t: Translation, given: Code, node: ts.Node): Code {
  const value = withoutEnum(given);
  const { type } = value;
  const { mayBeNull, mayBeUndefined, mayBeInfinite } = type.traits;
  const asString = (text: string): Code => code(text, new Type("string"));
  if (isAbsent(value)) return asString(stringLiteral(mayBeNull ? "null" : "undefined"));
  known(value, node);
  if (mayBeNull && mayBeUndefined) throw nullOrUndefined(node);
  if (isA(t, type, "Error")) {
    refuseOwnErrorName(t, node);
    return asString(call("JsError.text", value.text));
  }
  const owner = t.owners.get(type.shape.className);
  const describesItself = owner && hasMethod(t, owner, "toString");
  if (!hasText(type) && !describesItself) throw unsupported(node);
  const list = value.isIterable ? call("Lists.copyOf", value.text) : value.text;
  const text = mayBeInfinite ? convert(t, value, new Type("double")).text : list;
  if (mayBeUndefined) return asString(call("Js.text", text, '"undefined"'));
  return ["string", "long", "boolean"].includes(type.kind) && !mayBeInfinite ? value : asString(call("Js.text", text));
}

export function asText(t: Translation, value: Code, node: ts.Node): Code {
  const shown = printable(t, value, node);
  const isText = shown.type.kind === "string" && !shown.type.isNullable;
  return isText ? shown : code(call("String.valueOf", shown.text), new Type("string"));
}

/** Converts a value for `for … of`. The result may be only an `Iterable`, and not a `List`. */
export function asIterable(t: Translation, value: Code, node: ts.Node): Code {
  const { type } = known(value, node);
  const { shape } = type;
  const iterable = (text: string, item: Type): Code => ({ ...code(text, listOf(item)), isIterable: true });
  if (shape.kind === "tuple") t.flows.loosen(shape, shape.args[0]!);
  if (type.kind === "list") return value;
  if (type.kind === "string") return code(call("Strings.characters", value.text), listOf(new Type("string")));
  if (shape.className === "Set") return iterable(value.text, type.item);
  if (shape.className === "Evictable") return iterable(value.text, classOf("TimestampedValue", type.item));
  if (shape.className === "Map")
    return code(`Lists.pairs(${operand(value)}.entrySet())`, listOf(new Type(new Shape("tuple", [...shape.args]))));
  if (!isA(t, type, "MapState")) throw unsupported(node);
  t.frame.throws = true;
  return iterable(`${operand(value)}.entries()`, classOf("Map.Entry", ...shape.args));
}

export function asList(t: Translation, value: Code, node: ts.Node): Code {
  const items = asIterable(t, value, node);
  return items.isIterable ? code(call("Lists.copyOf", items.text), items.type) : items;
}

/** Whether evaluating the expression before its statement could change the behaviour. */
function mustStayInPlace(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isIterationStatement(parent, false) || ts.isCaseClause(parent)) return true;
  if (ts.isStatement(parent) || ts.isFunctionLike(parent)) return false;
  const isLater = node.pos > parent.pos;
  const isLazy =
    ts.isConditionalExpression(parent) ||
    ts.isOptionalChain(parent) ||
    (ts.isBinaryExpression(parent) && /&&|\|\||\?\?/.test(parent.operatorToken.getText()));
  const hasEffect = (each: ts.Node): boolean =>
    each.end <= node.pos && (changedBy(each) !== undefined || ts.isCallExpression(each));
  return (isLater && (isLazy || descendantsOf(parent).some(hasEffect))) || mustStayInPlace(parent);
}

/** Lets a value be used more than once. It is evaluated only at its first use. */
export function reusable(t: Translation, value: Code, node: ts.Node, wanted = "value"): () => Code {
  if (isPath(value)) return () => value;
  const { prelude } = t.frame;
  if (!prelude) throw unsupported(node);
  const type = value.type.with({ isInt: isInt(value) });
  const [text, name] = [assign(t, value, type), t.claimName(wanted)];
  let isPending = mustStayInPlace(node);
  prelude.push(`${javaType(t, type)} ${name}${isPending ? "" : ` = ${text}`};`);
  return () => {
    const use = stored(isPending ? `(${name} = ${text})` : name, type);
    isPending = false;
    return use;
  };
}

export function concatenation(t: Translation, parts: readonly (readonly [Code, ts.Node])[]): Code {
  if (parts.length === 1) return asText(t, ...parts[0]!);
  const shown = parts.map(([part, node]) => printable(t, part, node));
  // Java would add two numbers.
  if (shown.slice(0, 2).every(({ type }) => type.kind !== "string")) shown.unshift(textLiteral(""));
  const terms = shown.map((part, index) =>
    operand(part, index === 0 && part.type.kind === "string" ? Precedence.Sum : Precedence.Product),
  );
  return code(terms.join(" + "), new Type("string"), Precedence.Sum);
}

export function asIndex(value: Code, node: ts.Node): string {
  const index = numeric(value, node);
  if (isInt(index)) return index.text;
  return call("Math.toIntExact", index.type.kind === "long" ? index.text : call("Js.whole", index.text));
}

/** A time that may be infinite is stored as a long. It becomes a double for arithmetic. */
export const finite = (value: Code): Code => (value.type.traits.mayBeInfinite ? asDouble(value) : value);
