import { logicalName, type LogicalRow, positionalNames } from "./logical.ts";

// A physical type as plain data, so that it can be posted between threads. It decides a record's bytes.

/** These are the names that Flink prints. */
export const BASIC_KINDS = [
  "Boolean",
  "Byte",
  "Short",
  "Integer",
  "Long",
  "Float",
  "Double",
  "Character",
  "String",
  "Void",
  "BigInteger",
  "BigDecimal",
  "Date",
  "SqlDate",
  "SqlTime",
  "Timestamp",
  "Instant",
  "LocalDate",
  "LocalTime",
  "LocalDateTime",
] as const;
export type BasicKind = (typeof BASIC_KINDS)[number];

/** Why no type covers all of a stream's values. `between` has the types or the class that it names. */
export type FallbackReason = "mixedTypes" | "mixedFields" | "undefined" | "null" | "noFlinkType" | ClassFallback;

/** Why a Java class is a generic type. Flink would not make a class generic just for having subclasses. */
export type ClassFallback = "notPojo" | "subclasses";

export interface PojoType {
  kind: "pojo";
  /** These are in the order of the object's own fields. The fields are serialized in the order of their names. */
  names: readonly string[];
  fields: readonly Physical[];
  /** For instances of a class: its id in a `ClassRegistry` if inferred, or its name if declared. */
  classId?: string;
  /** The prototype of a declared class. It is not enumerable, so it is left out when the type is posted to a thread. */
  prototype?: object;
}

export interface RowType {
  kind: "row";
  fields: readonly Physical[];
  names?: readonly string[];
  isNameBased?: boolean;
}

export type Physical =
  | { kind: BasicKind }
  | { kind: "primitiveArray"; element: BasicKind; isUnsigned?: boolean }
  | { kind: "objectArray" | "list" | "set"; element: Physical }
  | { kind: "map"; key: Physical; value: Physical }
  | { kind: "either"; left: Physical; right: Physical }
  | { kind: "tuple"; fields: readonly Physical[] }
  | PojoType
  | RowType
  | { kind: "enum"; constants: readonly string[] }
  | { kind: "binaryRow"; row: LogicalRow }
  | { kind: "generic"; reason?: FallbackReason; between?: [string, string] }
  /** The type when no value has been seen yet, as for the elements of an empty list. */
  | { kind: "nothing" };

export const GENERIC: Physical = { kind: "generic" };
export const NOTHING: Physical = { kind: "nothing" };
export const LARGEST_TUPLE = 25;

/** Java's primitive arrays that JavaScript has too. The other two are plain arrays. */
export const PRIMITIVE_ARRAYS = {
  Byte: Int8Array,
  Short: Int16Array,
  Integer: Int32Array,
  Long: BigInt64Array,
  Float: Float32Array,
  Double: Float64Array,
  Boolean: undefined,
  Character: undefined,
} as const;

const WRITES_NULL = new Set<Physical["kind"]>([...BASIC_KINDS.slice(BASIC_KINDS.indexOf("String")), "pojo", "generic"]);

/** Whether the type's serializer can write null. As in Flink, other types rely on their container to record it. */
export function writesNull({ kind }: Physical): boolean {
  return WRITES_NULL.has(kind);
}

/** The types inside a type, each with the step that leads to it. */
export function partsOf(type: Physical): [step: string, type: Physical][] {
  if ("fields" in type) {
    const names = ("names" in type && type.names) || positionalNames(type.fields.length);
    return type.fields.map((field, position) => [names[position]!, field]);
  }
  if (type.kind === "map")
    return [
      ["key", type.key],
      ["value", type.value],
    ];
  if (type.kind === "either")
    return [
      ["left", type.left],
      ["right", type.right],
    ];
  return "element" in type && type.kind !== "primitiveArray" ? [["element", type.element]] : [];
}

/** Returns the type's name without its type arguments. */
export function shortName(type: Physical): string {
  switch (type.kind) {
    case "primitiveArray":
      return `${{ Integer: "int", Character: "char" }[type.element as string] ?? type.element.toLowerCase()}[]`;
    case "objectArray":
      return `${shortName(type.element)}[]`;
    case "tuple":
      return `Tuple${type.fields.length}`;
    case "pojo":
      return type.classId?.replace(/@[^@]*$/, "") || "POJO";
    case "binaryRow":
      return "RowData";
    case "generic":
      return "GenericType";
    case "nothing":
      return "?";
    default:
      return type.kind[0]!.toUpperCase() + type.kind.slice(1);
  }
}

export function typeName(type: Physical): string {
  if (type.kind === "binaryRow") return logicalName(type.row);
  if (type.kind === "objectArray") return `${typeName(type.element)}[]`;
  if (type.kind === "enum") return `Enum<${type.constants.join(", ")}>`;
  const parts = partsOf(type);
  if (type.kind === "pojo") parts.sort(([a], [b]) => (a < b ? -1 : 1));
  if (type.kind === "pojo" || type.kind === "row")
    return `${shortName(type)}(${parts.map(([name, field]) => `${name}: ${typeName(field)}`).join(", ")})`;
  return parts.length > 0
    ? `${shortName(type)}<${parts.map(([, part]) => typeName(part)).join(", ")}>`
    : shortName(type);
}

/**
 * Describes the parts of a type that must stay the same when state is restored. A POJO's fields, a row's names and an
 * enum's constants may change, so they are left out.
 */
export function storedTypeName(type: Physical): string {
  if (type.kind === "objectArray") return `${storedTypeName(type.element)}[]`;
  if (type.kind === "generic" && type.reason === "subclasses") return type.between![0];
  if (type.kind === "generic" && type.reason === "notPojo") return `GenericType<${type.between![0]}>`;
  const parts = type.kind === "pojo" ? [] : partsOf(type).map(([, part]) => storedTypeName(part));
  return parts.length > 0 ? `${shortName(type)}<${parts.join(", ")}>` : shortName(type);
}

export interface Fallback {
  /** A dotted path, which is empty for the whole record. */
  path: string;
  type: Extract<Physical, { kind: "generic" }>;
}

/** The parts of a type that are generic. */
export function fallbacksIn(type: Physical, path = ""): Fallback[] {
  if (type.kind === "generic") return [{ path, type }];
  return partsOf(type).flatMap(([step, part]) => fallbacksIn(part, path ? `${path}.${step}` : step));
}
