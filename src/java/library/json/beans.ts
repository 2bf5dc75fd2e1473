import { javaCollectionMessages } from "../../../messages/en/java-collections.ts";
import { CodedError } from "../../../messages/message.ts";
import type { Annotation, AnnotationValue, ClassSymbol, FieldSymbol, MethodSymbol } from "../../check/symbols.ts";
import { asSuper, type ClassType, memberType, type Type, typeText } from "../../check/types.ts";
import { getField, methodOf, setField } from "../../runtime/reflection.ts";
import { boxerOf } from "../util/arrays.ts";

export type Member = FieldSymbol | MethodSymbol;

export interface Property {
  name: string;
  /** Other names under which the property is read. */
  aliases?: string[];
  getter?: Member;
  setter?: Member;
  /** The annotations of the property's field, accessors and parameter together. */
  annotations: Annotation[];
}

/** A class as one library sees it. */
export interface Bean {
  /** The properties in the order in which they are written. */
  written: Property[];
  read: Property[];
  /** A constructor or factory, with the property of each parameter. */
  creator?: { method: MethodSymbol; properties: Property[] };
}

/** The class and its superclasses except `Object`, the nearest first. */
export function lineageOf(symbol: ClassSymbol): ClassSymbol[] {
  const superclass = symbol.superclass?.symbol;
  if (!superclass || symbol.name === "java.lang.Record") return [];
  return [symbol, ...lineageOf(superclass)];
}

export function instanceFields(classes: readonly ClassSymbol[]): FieldSymbol[] {
  return classes.flatMap(({ fields }) => fields.filter(({ isStatic }) => !isStatic));
}

/** The instance methods of these classes, without those that another of them overrides. */
export function instanceMethods(classes: readonly ClassSymbol[]): MethodSymbol[] {
  const all = classes.flatMap(({ methods }) => methods.filter(({ isStatic }) => !isStatic));
  const overridden = new Set(all.flatMap(({ overrides }) => overrides));
  return all.filter((method) => !overridden.has(method));
}

export const isPublic = ({ modifiers, library }: Member): boolean =>
  modifiers.has("public") || (library !== undefined && !modifiers.has("protected") && !modifiers.has("private"));

/** What follows `get`, `is` or `set` in its name, if it has the shape of such a method. */
export function accessorOf({
  name,
  parameters,
  result,
}: MethodSymbol): { kind: "getter" | "setter"; rest: string } | undefined {
  const [, prefix, rest] = /^(get|is|set)(.+)$/.exec(name) ?? [];
  if (prefix === "set") return parameters.length === 1 ? { kind: "setter", rest: rest! } : undefined;
  const isBoolean = result.kind === "class" ? result.symbol.name === "java.lang.Boolean" : isNamed(result, "boolean");
  const isGetter = prefix === "get" ? result.kind !== "void" : prefix === "is" && isBoolean;
  return isGetter && parameters.length === 0 ? { kind: "getter", rest: rest! } : undefined;
}

const isNamed = (type: Type, name: string): boolean => type.kind === "primitive" && type.name === name;

export const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
export const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function declaredType(member: Member): Type {
  return member.kind === "field" ? member.type : (member.parameters[0]?.type ?? member.result);
}

/** A type that a member declares, with the type arguments of the bean. */
export function typeIn(bean: ClassType, member: Member, declared = declaredType(member)): Type {
  const owner = asSuper(bean, member.owner);
  return owner ? memberType(declared, owner) : declared;
}

/** Reads a member's value, boxed if it is a primitive. */
export function getMember(bean: unknown, member: Member): unknown {
  const value = member.kind === "field" ? getField(bean, member) : methodOf(member)(bean);
  const type = declaredType(member);
  return type.kind === "primitive" ? boxerOf(type.name)(value) : value;
}

export function setMember(bean: unknown, member: Member, value: unknown): void {
  if (member.kind === "field") setField(bean, member, value);
  else methodOf(member)(bean, value);
}

export function annotationNamed(annotations: readonly Annotation[], simpleName: string): Annotation | undefined {
  return annotations.find((annotation) => annotation.simpleName === simpleName);
}

/** An element of an annotation, as a list. An enum's constant or a class comes as its simple name. */
export function elementsOf(annotations: readonly Annotation[], simpleName: string, element = "value"): unknown[] {
  const plain = (value: AnnotationValue): unknown => {
    if (typeof value !== "object" || Array.isArray(value)) return value;
    if (value.kind === "enum") return value.name.slice(value.name.lastIndexOf(".") + 1);
    return value.kind === "class" ? typeText(value.type) : value;
  };
  const found = annotations.find((each) => each.simpleName === simpleName && each.values.has(element));
  return found ? [found.values.get(element)!].flat().map(plain) : [];
}

export function elementOf<T = string>(
  annotations: readonly Annotation[],
  simpleName: string,
  element = "value",
): T | undefined {
  return elementsOf(annotations, simpleName, element)[0] as T | undefined;
}

export const unsupportedSetting = (setting: string): CodedError =>
  new CodedError(javaCollectionMessages.jsonSetting(setting));

/** Refuses a library's annotations that are not listed, and elements that are not listed for them. */
export function checkAnnotations(
  annotations: readonly Annotation[],
  isLibrarys: (annotation: Annotation) => boolean,
  supported: Record<string, readonly string[]>,
): void {
  for (const annotation of annotations.filter(isLibrarys)) {
    const { simpleName, values } = annotation;
    if (!Object.hasOwn(supported, simpleName)) throw unsupportedSetting(`@${simpleName}`);
    const other = [...values.keys()].find((element) => !supported[simpleName]!.includes(element));
    if (other) throw unsupportedSetting(`@${simpleName}(${other} = …)`);
  }
}

/** Remembers what a function gives for each class. The variant stands for whatever else it depends on. */
export function beanCache<T = Bean>(): (symbol: ClassSymbol, variant: string, describe: () => T) => T {
  const beans = new WeakMap<ClassSymbol, Map<string, T>>();
  return (symbol, variant, describe) => {
    if (!beans.has(symbol)) beans.set(symbol, new Map());
    const variants = beans.get(symbol)!;
    if (!variants.has(variant)) variants.set(variant, describe());
    return variants.get(variant)!;
  };
}
