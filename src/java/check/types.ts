import type { Message } from "../../messages/message.ts";
import type { ClassSymbol } from "./symbols.ts";

export type NumericName = "byte" | "short" | "char" | "int" | "long" | "float" | "double";
export type PrimitiveName = "boolean" | NumericName;

export interface PrimitiveType {
  kind: "primitive";
  name: PrimitiveName;
}

/** A generic class without arguments is a raw type. */
export interface ClassType {
  kind: "class";
  symbol: ClassSymbol;
  args: readonly Type[];
  /** For an inner class of a generic class, as in `ProcessFunction<I, O>.Context`. */
  outer?: ClassType;
}

export interface ArrayType {
  kind: "array";
  element: Type;
}

/** A type parameter, or a captured wildcard. Each is one object, so `===` compares them. */
export interface TypeVariable {
  kind: "variable";
  name: string;
  /** The bound, which is `Object` if none is written, and an intersection if several are. */
  bound: Type;
  /** The wildcard that the variable captures. */
  wildcard?: WildcardType;
}

export interface WildcardType {
  kind: "wildcard";
  upper?: Type;
  lower?: Type;
}

/** A class, if there is one, comes first. */
export interface IntersectionType {
  kind: "intersection";
  parts: readonly Type[];
}

/** What a missing class or a mistake gives. It fits everywhere, so that it causes no further errors. */
export interface UnknownType {
  kind: "unknown";
  /** The class that is missing, as it was imported or written. */
  name?: string;
  /** The message with which to refuse a use of a value of this type. */
  reason?: Message;
}

export type Type =
  | PrimitiveType
  | ClassType
  | ArrayType
  | TypeVariable
  | WildcardType
  | IntersectionType
  | UnknownType
  | { kind: "null" }
  | { kind: "void" };

const primitive = (name: PrimitiveName): PrimitiveType => ({ kind: "primitive", name });

/** Each primitive type is one object, so `type === INT` works. */
export const BOOLEAN = primitive("boolean");
export const BYTE = primitive("byte");
export const SHORT = primitive("short");
export const CHAR = primitive("char");
export const INT = primitive("int");
export const LONG = primitive("long");
export const FLOAT = primitive("float");
export const DOUBLE = primitive("double");
export const VOID: Type = { kind: "void" };
export const NULL: Type = { kind: "null" };
export const UNKNOWN: UnknownType = { kind: "unknown" };

export const PRIMITIVES: ReadonlyMap<string, PrimitiveType> = new Map(
  [BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE].map((type) => [type.name, type]),
);

export const BOX_NAMES: Readonly<Record<PrimitiveName, string>> = {
  boolean: "java.lang.Boolean",
  byte: "java.lang.Byte",
  short: "java.lang.Short",
  char: "java.lang.Character",
  int: "java.lang.Integer",
  long: "java.lang.Long",
  float: "java.lang.Float",
  double: "java.lang.Double",
};

const UNBOXED = new Map([...PRIMITIVES.values()].map((type) => [BOX_NAMES[type.name], type]));

export function classType(symbol: ClassSymbol, args: readonly Type[] = [], outer?: ClassType): ClassType {
  return { kind: "class", symbol, args, outer };
}

export function arrayOf(element: Type): ArrayType {
  return { kind: "array", element };
}

export function isClass(type: Type, name: string): boolean {
  return type.kind === "class" && type.symbol.name === name;
}

export function isRaw(type: ClassType): boolean {
  if (type.symbol.typeParameters.length > 0) return type.args.length === 0;
  return !type.outer && type.symbol.type.outer !== undefined;
}

/** The primitive type of a primitive, of its box, or of a type variable that extends the box. */
export function unboxed(type: Type): PrimitiveType | undefined {
  if (type.kind === "primitive") return type;
  if (type.kind === "class") return UNBOXED.get(type.symbol.name);
  if (type.kind === "variable") return unboxed(type.bound);
  return type.kind === "intersection" ? unboxed(type.parts[0]!) : undefined;
}

export type Substitution = ReadonlyMap<TypeVariable, Type>;

/** Gives the same object back if nothing in it is replaced. */
export function substitute(type: Type, map: Substitution): Type {
  switch (type.kind) {
    case "variable":
      return map.get(type) ?? type;
    case "class": {
      const args = substituteAll(type.args, map);
      const outer = type.outer && (substitute(type.outer, map) as ClassType);
      return args === type.args && outer === type.outer ? type : classType(type.symbol, args, outer);
    }
    case "array": {
      const element = substitute(type.element, map);
      return element === type.element ? type : arrayOf(element);
    }
    case "wildcard": {
      const upper = type.upper && substitute(type.upper, map);
      const lower = type.lower && substitute(type.lower, map);
      if (upper === type.upper && lower === type.lower) return type;
      return {
        kind: "wildcard",
        upper: upper?.kind === "wildcard" ? upper.upper : upper,
        lower: lower?.kind === "wildcard" ? lower.lower : lower,
      };
    }
    case "intersection": {
      const parts = substituteAll(type.parts, map);
      return parts === type.parts ? type : { kind: "intersection", parts };
    }
    default:
      return type;
  }
}

function substituteAll(types: readonly Type[], map: Substitution): readonly Type[] {
  let changed: Type[] | undefined;
  for (let index = 0; index < types.length; index++) {
    const type = substitute(types[index]!, map);
    if (type !== types[index]) (changed ??= [...types])[index] = type;
  }
  return changed ?? types;
}

/** What the type parameters of the class, and of the classes around it, stand for in this type. */
export function bindingsOf(type: ClassType): Map<TypeVariable, Type> {
  const map = type.outer ? bindingsOf(type.outer) : new Map<TypeVariable, Type>();
  type.symbol.typeParameters.forEach((parameter, index) => {
    if (type.args[index]) map.set(parameter, type.args[index]);
  });
  return map;
}

/** A primitive, a class without arguments, an array of one of these, or unknown. */
export function erasure(type: Type): Type {
  switch (type.kind) {
    case "class":
      return type.args.length === 0 && !type.outer ? type : classType(type.symbol);
    case "array":
      return arrayOf(erasure(type.element));
    case "variable":
      return erasure(type.bound);
    case "intersection":
      return erasure(type.parts[0]!);
    case "wildcard":
      return type.upper ? erasure(type.upper) : UNKNOWN;
    default:
      return type;
  }
}

/** The missing class that a type is, or is an array of. */
export function unknownIn(type: Type): UnknownType | undefined {
  const erased = erasure(type);
  return erased.kind === "array" ? unknownIn(erased.element) : erased.kind === "unknown" ? erased : undefined;
}

/** The type of a member that `owner` declares as `declared`, seen through a type of that class. */
export function memberType(declared: Type, owner: ClassType): Type {
  if (isRaw(owner)) return erasure(declared);
  return owner.args.length === 0 && !owner.outer ? declared : substitute(declared, bindingsOf(owner));
}

/** `ArrayList<String>` as `Iterable` is `Iterable<String>`. A raw type has raw supertypes. */
export function asSuper(type: Type, ancestor: ClassSymbol): ClassType | undefined {
  switch (type.kind) {
    case "class": {
      if (type.symbol === ancestor) return type;
      const declared = type.symbol.ancestors.get(ancestor);
      return declared && (memberType(declared, type) as ClassType);
    }
    case "variable":
      return asSuper(type.bound, ancestor);
    case "wildcard":
      return type.upper && asSuper(type.upper, ancestor);
    case "intersection":
      return type.parts.map((part) => asSuper(part, ancestor)).find(Boolean);
    default:
      return undefined;
  }
}

/** Whether the test holds for the type or for any type that is written inside it. */
export function mentions(type: Type, test: (part: Type) => boolean): boolean {
  if (test(type)) return true;
  switch (type.kind) {
    case "class":
      return type.args.some((arg) => mentions(arg, test)) || (!!type.outer && mentions(type.outer, test));
    case "array":
      return mentions(type.element, test);
    case "wildcard": {
      const bound = type.upper ?? type.lower;
      return !!bound && mentions(bound, test);
    }
    case "intersection":
      return type.parts.some((part) => mentions(part, test));
    default:
      return false;
  }
}

/** Formats a type as javac does in a message, with simple names. */
export function typeText(type: Type): string {
  switch (type.kind) {
    case "class": {
      const { symbol, args } = type;
      if (symbol.nesting === "anonymous") return `<anonymous ${typeText(symbol.interfaces[0] ?? symbol.superclass!)}>`;
      return symbol.simpleName + (args.length > 0 ? `<${args.map(typeText).join(",")}>` : "");
    }
    case "array":
      return `${typeText(type.element)}[]`;
    case "wildcard":
      return type.upper ? `? extends ${typeText(type.upper)}` : type.lower ? `? super ${typeText(type.lower)}` : "?";
    case "intersection":
      return type.parts.map(typeText).join("&");
    case "variable":
      return type.wildcard ? `capture of ${typeText(type.wildcard)}` : type.name;
    case "primitive":
      return type.name;
    case "unknown":
      return type.name?.slice(type.name.lastIndexOf(".") + 1) ?? "?";
    case "null":
      return "<null>";
    case "void":
      return "void";
  }
}
