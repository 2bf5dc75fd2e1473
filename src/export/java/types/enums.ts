// The script's enums. Java stores an enum constant, and code that needs its string or number reads its `value`.
import ts from "typescript";
import { unwrap, commentsAbove, commentsAfter } from "../analysis/script.ts";
import { type Code, code, operand, primitive, Precedence } from "../output/code.ts";
import { numberLiteral } from "../output/literals.ts";
import { block, call, classBody, identifier, stringLiteral, unusedName } from "../output/text.ts";
import { isClassNameTaken, type Translation } from "../translation.ts";
import { type Enumeration, listOf, Shape, Type } from "./type.ts";

/** A Java enum needs distinct values of one type. Any other enum stays plain strings and numbers. */
export function declareEnums(t: Translation): void {
  for (const node of t.usage.nodes) {
    if (!ts.isEnumDeclaration(node) || t.enums.has(node)) continue;
    const members = new Map(node.members.map((each) => [nameOf(each), t.checker.getConstantValue(each)!]));
    const values = [...members.values()];
    const isAlike = values.every(Number.isSafeInteger) || values.every((value) => typeof value === "string");
    const isNamed = [...members.keys()].every((name) => identifier(name) === name && name !== "value");
    const isWhole = t.checker.getSymbolAtLocation(node.name)?.declarations?.length === 1;
    if (!isAlike || !isNamed || !isWhole || values.length === 0 || new Set(values).size < values.length) continue;
    const name = unusedName(identifier(node.name.text), (each) => isClassNameTaken(t, each));
    t.enums.set(node, { name, members });
  }
}

const nameOf = ({ name }: ts.EnumMember): string => ("text" in name ? name.text : "");
const isOfTexts = ({ members }: Enumeration): boolean => typeof [...members.values()][0] === "string";

const enumerationOf = (t: Translation, node: ts.Node | undefined): Enumeration | undefined =>
  node && ts.isEnumDeclaration(node) ? t.enums.get(node) : undefined;

const typeOf = (enumeration: Enumeration): Type =>
  new Type(Object.assign(new Shape(isOfTexts(enumeration) ? "string" : "long"), { enumeration }));

/** Returns the type for an enum or for one of its members. */
export function declaredEnum(t: Translation, type: ts.Type): Type | undefined {
  const home = type.flags & ts.TypeFlags.EnumLike ? type.getSymbol()?.valueDeclaration : undefined;
  const enumeration = enumerationOf(t, home && ts.isEnumMember(home) ? home.parent : home);
  return enumeration && typeOf(enumeration);
}

/**
 * Converts an enum constant to its string or number. The result remembers the constant, for a place that stores one.
 */
export function enumValue(value: Code): Code {
  const { enumeration, kind } = value.type.shape;
  if (!enumeration) return value;
  const constant = constantIn(value);
  const text = value.type.isNullable
    ? call(`${enumeration.name}.toValue`, constant.text)
    : `${operand(constant)}.value`;
  const holds = kind === "long" && !value.type.isNullable ? "primitive" : undefined;
  return { ...code(text, value.type), holds, constant };
}

/** Like `enumValue`, but the result's type is no longer the enum. */
export function withoutEnum(value: Code): Code {
  if (!value.type.shape.enumeration) return value;
  return { ...enumValue(value), type: new Type(value.type.kind, value.type.traits), constant: undefined };
}

/** Returns the constant of a value whose type is an enum. */
export const constantIn = ({ constant, text, precedence, type }: Code): Code =>
  code(constant?.text ?? text, type, constant?.precedence ?? precedence);

/** Converts a value for a place that stores an enum constant. */
export function asConstant(value: Code, target: Type): Code {
  if (value.type.shape.enumeration) return constantIn(value);
  return value.type.kind === "unknown" ? value : code(call(`${target.shape.enumeration!.name}.of`, value.text), target);
}

/** Widens a place from an enum to its strings or numbers. */
export function widenEnumToValue(t: Translation, type: Type): void {
  if (type.shape.enumeration) t.flows.flow(new Type(type.kind), type);
}

/**
 * Flink refuses an enum as a key, since its hash differs between JVMs. An enum in a POJO is fine, since the POJO hashes
 * its value.
 */
export function widenEnumsInKey(t: Translation, type: Type, seen = new Set<Shape>()): void {
  widenEnumToValue(t, type);
  const { shape } = type;
  if (seen.has(shape)) return;
  seen.add(shape);
  const fields = [...shape.fields.values()].filter((field) => !field.shape.enumeration);
  for (const part of [...shape.args, ...fields]) widenEnumsInKey(t, part, seen);
}

/** Two constants of one enum, or one and null, are compared as they are. */
export function comparedConstants(a: Code, b: Code): [Code, Code] | undefined {
  const { enumeration } = a.type.shape;
  if (!enumeration || (b.type.shape.enumeration !== enumeration && b.text !== "null")) return undefined;
  return [constantIn(a), constantIn(b)];
}

/** `Level.High`, `Level[level]`, `Level[name]`, `name in Level` and `Object.values(Level)`. */
export function enumExpression(
  t: Translation,
  node: ts.Expression,
  read: (node: ts.Expression) => Code,
): Code | undefined {
  const enumAt = (each?: ts.Expression): Enumeration | undefined =>
    enumerationOf(t, each && t.usage.declarationOf(unwrap(each)));
  if (ts.isBinaryExpression(node)) {
    const enumeration = node.operatorToken.kind === ts.SyntaxKind.InKeyword && enumAt(node.right);
    if (!enumeration) return undefined;
    const { text, type } = read(node.left);
    if (isOfTexts(enumeration) ? type.kind !== "string" : !type.isNumber) return undefined;
    const found = call(`${enumeration.name}.${type.isNumber ? "nameOf" : "named"}`, text);
    return primitive(`${found} != null`, "boolean", Precedence.Equality);
  }
  if (ts.isCallExpression(node)) {
    const enumeration = enumAt(node.arguments[0]);
    // An enum of numbers also has each number as a key.
    if (!enumeration || !isOfTexts(enumeration)) return undefined;
    const path = t.usage.libraryNameOf(node.expression);
    const names = [...enumeration.members.keys()];
    if (path === "Object.keys") return code(call("Lists.of", ...names.map(stringLiteral)), listOf(new Type("string")));
    if (path !== "Object.values") return undefined;
    const item = t.slot(node, "constant", () => typeOf(enumeration));
    const items = names.map((name) => `${enumeration.name}.${name}${item.shape.enumeration ? "" : ".value"}`);
    return code(call("Lists.of", ...items), listOf(item));
  }
  const enumeration =
    (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) && enumAt(node.expression);
  if (!enumeration) return undefined;
  const type = typeOf(enumeration);
  const key = ts.isElementAccessExpression(node) ? node.argumentExpression : (node as ts.PropertyAccessExpression).name;
  const isWritten = ts.isPropertyAccessExpression(node) || ts.isStringLiteralLike(key);
  if (isWritten) {
    const { text } = key as ts.Identifier;
    return enumeration.members.has(text) ? code(`${enumeration.name}.${text}`, type) : undefined;
  }
  const value = read(key);
  if (value.type.kind === "string")
    return code(call(`${enumeration.name}.named`, value.text), type.with({ mayBeUndefined: true }));
  if (!value.type.isNumber || !type.isNumber) return undefined;
  if (value.type.shape.enumeration === enumeration && !value.type.isNullable)
    return code(`${operand(constantIn(value))}.name()`, new Type("string"));
  return code(call(`${enumeration.name}.nameOf`, value.text), new Type("string", { mayBeUndefined: true }));
}

/** The constant that a switch's label stands for. */
export function labelOf({ members }: Enumeration, value: unknown): string | undefined {
  return [...members].find(([, each]) => each === value)?.[0];
}

/** `users` is the Java that may call its methods. */
export function enumClass(node: ts.EnumDeclaration, enumeration: Enumeration, users: string): string {
  const { name, members } = enumeration;
  const isText = isOfTexts(enumeration);
  const [stored, boxed, given] = isText ? ["String", "String", "String"] : ["long", "Long", "Number"];
  const constants = node.members.flatMap((member, place) => {
    const value = members.get(nameOf(member))!;
    const literal = typeof value === "string" ? stringLiteral(value) : numberLiteral(value).text;
    const end = place < members.size - 1 ? "," : ";";
    return [...commentsAbove(member), [`${nameOf(member)}(${literal})${end}`, ...commentsAfter(member)].join(" ")];
  });
  const search = (test: string, result = "each"): string =>
    block(`for (${name} each : values())`, [block(`if (${test})`, [`return ${result};`])]);
  const matches = isText ? "each.value.equals(value)" : "each.value == value.doubleValue()";
  const ifUsed = (method: string, head: string, lines: string[]): string =>
    users.includes(`${name}.${method}(`) ? block(`public static ${head}`, lines) : "";
  const body = classBody(`public enum ${name}`, [
    constants.join("\n"),
    `@JsonValue\npublic final ${stored} value;`,
    block(`${name}(${stored} value)`, ["this.value = value;"]),
    `@JsonCreator\n${block(`public static ${name} of(${given} value)`, [
      block("if (value == null)", ["return null;"]),
      search(matches),
      `throw new IllegalStateException(value + " is not one of the values of ${name}.");`,
    ])}`,
    ifUsed("toValue", `${boxed} toValue(${name} constant)`, ["return constant == null ? null : constant.value;"]),
    ifUsed("named", `${name} named(String name)`, [search("each.name().equals(name)"), "return null;"]),
    ifUsed("nameOf", "String nameOf(Number value)", [
      search(`value != null && ${matches}`, "each.name()"),
      "return null;",
    ]),
    `@Override\n${block("public String toString()", [`return ${isText ? "value" : "String.valueOf(value)"};`])}`,
  ]);
  return [...commentsAbove(node), body].join("\n");
}
