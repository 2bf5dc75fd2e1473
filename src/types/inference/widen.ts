import { isSameRowType } from "../model/logical.ts";
import { type FallbackReason, NOTHING, type Physical, shortName, typeName, writesNull } from "../model/physical.ts";

export function fallback(reason: FallbackReason, between?: [string, string]): Physical {
  return { kind: "generic", reason, between };
}

/** The narrowest type that covers two inferred ones. A POJO takes the second's order of fields. */
export function widen(a: Physical, b: Physical): Physical {
  if (a.kind === "generic" || b.kind === "nothing") return a;
  if (b.kind === "generic" || a.kind === "nothing") return b;
  if (a.kind === "Void" || b.kind === "Void") {
    const other = a.kind === "Void" ? b : a;
    return writesNull(other) ? other : fallback("null", [shortName(other), "null"]);
  }
  return widenAlike(a, b) ?? fallback("mixedTypes", [shortName(a), shortName(b)]);
}

/** Like `widen`, for a field or element whose container records whether it is null. */
export function widenNullable(a: Physical, b: Physical): Physical {
  return a.kind === "Void" && b.kind !== "nothing" ? b : b.kind === "Void" && a.kind !== "nothing" ? a : widen(a, b);
}

function widenAlike(a: Physical, b: Physical): Physical | undefined {
  if (a.kind === "tuple" && b.kind === "tuple" && a.fields.length === b.fields.length) {
    return { kind: "tuple", fields: a.fields.map((field, position) => widen(field, b.fields[position]!)) };
  }
  const [itemsOfA, itemsOfB] = [itemsOf(a), itemsOf(b)];
  if (itemsOfA && itemsOfB) {
    const items = [...itemsOfA, ...itemsOfB];
    const hasNulls = a.kind === "objectArray" || b.kind === "objectArray" || items.some(({ kind }) => kind === "Void");
    return { kind: hasNulls ? "objectArray" : "list", element: items.reduce(widenNullable, NOTHING) };
  }
  if (a.kind === "pojo" && b.kind === "pojo" && a.classId === b.classId) {
    const only = (these: readonly string[], others: readonly string[]): string[] =>
      these.filter((name) => !others.includes(name));
    const differing = [...only(a.names, b.names), ...only(b.names, a.names)];
    if (differing.length > 0) return fallback("mixedFields", [differing[0]!, ""]);
    return {
      ...b,
      fields: b.names.map((name, position) => widenNullable(a.fields[a.names.indexOf(name)]!, b.fields[position]!)),
    };
  }
  if (a.kind === "row" && b.kind === "row") {
    const shapeOf = ({ fields, names, isNameBased }: typeof a): string =>
      JSON.stringify([fields.length, names, isNameBased]);
    if (shapeOf(a) !== shapeOf(b)) return fallback("mixedTypes", [typeName(a), typeName(b)]);
    return { ...b, fields: a.fields.map((field, position) => widenNullable(field, b.fields[position]!)) };
  }
  if (a.kind === "map" && b.kind === "map")
    return { kind: "map", key: widen(a.key, b.key), value: widenNullable(a.value, b.value) };
  if (a.kind === "set" && b.kind === "set") return { kind: "set", element: widenNullable(a.element, b.element) };
  if (a.kind === "either" && b.kind === "either")
    return { kind: "either", left: widen(a.left, b.left), right: widen(a.right, b.right) };
  if (a.kind === "binaryRow" && b.kind === "binaryRow") return isSameRowType(a.row, b.row) ? b : undefined;
  if (a.kind === "primitiveArray" && b.kind === "primitiveArray")
    return a.element === b.element && a.isUnsigned === b.isUnsigned ? a : undefined;
  // A Double holds every whole number that was inferred as a Long.
  if ([a.kind, b.kind].every((kind) => kind === "Long" || kind === "Double"))
    return a.kind === b.kind ? a : { kind: "Double" };
  return a.kind === b.kind && a.kind !== "pojo" ? a : undefined;
}

/** Arrays of different lengths cannot share a tuple type, but they may share a list type. */
function itemsOf(type: Physical): readonly Physical[] | undefined {
  if (type.kind === "tuple") return type.fields;
  return type.kind === "list" || type.kind === "objectArray" ? [type.element] : undefined;
}
