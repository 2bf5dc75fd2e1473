// How Java writes a type, and how Flink describes it.
import { call, stringLiteral } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { type Bindings, bindingsOf, libraryClassOf } from "./hierarchy.ts";
import { recordClassOf } from "./records.ts";
import type { Type } from "./type.ts";

const PRIMITIVES: Record<string, string> = { Long: "long", Integer: "int", Double: "double", Boolean: "boolean" };

/** Returns the Java name of a type as a type argument, where primitives are boxed. */
export function boxedType(t: Translation, type: Type): string {
  const { kind, args, className, enumeration } = type.shape;
  if (enumeration) return enumeration.name;
  const generic = (name: string): string => `${name}<${args.map((arg) => boxedType(t, arg)).join(", ")}>`;
  switch (kind) {
    case "long":
      return type.traits.isInt ? "Integer" : "Long";
    case "double":
      return "Double";
    case "boolean":
      return "Boolean";
    case "string":
      return "String";
    case "tuple":
      return generic(`Tuple${args.length}`);
    case "list":
      return generic("List");
    case "dictionary":
      return `Map<String, ${boxedType(t, type.item)}>`;
    case "record":
      return recordClassOf(t, type.shape);
    case "class": {
      const javaName = libraryClassOf(type)?.javaName;
      if (javaName) return withTypes(t, javaName, bindingsOf(type));
      return args.length ? generic(className) : className;
    }
    default:
      return "Object";
  }
}

/** Returns the Java name of a type for a variable or a field. */
export function javaType(t: Translation, type: Type): string {
  const boxed = boxedType(t, type);
  return type.isNullable || type.traits.mayBeMissing ? boxed : (PRIMITIVES[boxed] ?? boxed);
}

const isRow = (type: Type): boolean => type.shape.className === "Row";

/**
 * Whether a null part would break the serializer of a tuple or list. Only strings, POJOs and generic types write their
 * own null.
 */
const breaksOnNull = (part: Type): boolean =>
  part.isNullable && (part.shape.enumeration !== undefined || !["string", "record", "mixed"].includes(part.kind));

export function informationOf(t: Translation, type: Type): string {
  const { kind, args } = type.shape;
  const javaName = boxedType(t, type);
  const generic = (part: Type): string => {
    const name = boxedType(t, part);
    return name.includes("<")
      ? `(TypeInformation) Types.GENERIC(${name.split("<")[0]}.class)`
      : `Types.GENERIC(${name}.class)`;
  };
  const ofPart = (part: Type): string => (breaksOnNull(part) ? generic(part) : informationOf(t, part));
  if (type.shape.enumeration) return `Types.ENUM(${javaName}.class)`;
  if (javaName in PRIMITIVES || kind === "string") return `Types.${PRIMITIVES[javaName]?.toUpperCase() ?? "STRING"}`;
  if (kind === "tuple") return call("Types.TUPLE", ...args.map(ofPart));
  if (kind === "list") return call("Types.LIST", ofPart(type.item));
  if (kind === "dictionary") return call("Types.MAP", "Types.STRING", informationOf(t, type.item));
  if (kind === "record") return `Types.POJO(${javaName}.class)`;
  if (isRow(type)) {
    const fields = args.map((arg) => informationOf(t, arg));
    const names = type.shape.rowNames?.map(stringLiteral).join(", ");
    return names ? call("Types.ROW_NAMED", `new String[] {${names}}`, ...fields) : call("Types.ROW", ...fields);
  }
  if (kind !== "class") return generic(type);
  const template = libraryClassOf(type)?.information;
  if (template) return withTypes(t, template, bindingsOf(type));
  return args.length ? `TypeInformation.of(new TypeHint<${javaName}>() {})` : `TypeInformation.of(${javaName}.class)`;
}

/** Whether type erasure removes part of this type from a lambda's signature. */
export function isErased(type: Type): boolean {
  return type.shape.args.length > 0 || ["mixed", "unknown"].includes(type.kind);
}

/** Whether even a class's signature would not give Flink a serializer that fits. */
export function needsExplicitType(type: Type): boolean {
  return isRow(type) || type.shape.args.some((part) => breaksOnNull(part) || needsExplicitType(part));
}

/** Fills in the types in a template, and leaves its other placeholders. */
export function withTypes(t: Translation, template: string, bindings: Bindings): string {
  return template.replace(/([#@?])([A-Z])\b/g, (_, sign: string, variable: string) => {
    const type = bindings(variable);
    if (sign === "#") return boxedType(t, type);
    if (sign === "@") return informationOf(t, type);
    return isErased(type) ? `, ${informationOf(t, type)}` : "";
  });
}
