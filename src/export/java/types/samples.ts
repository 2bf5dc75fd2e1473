import { classOf, compareOrder, type Kind, Shape, Type } from "./type.ts";

function kindOf(value: unknown): Kind {
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value ? "long" : "mixed";
  if (typeof value === "number") return Number.isSafeInteger(value) ? "long" : "double";
  if (typeof value === "string" || typeof value === "boolean") return typeof value as Kind;
  if (value instanceof Date) return "class";
  return Array.isArray(value) ? "list" : "record";
}

function observe(value: unknown, type: Type): void {
  if (value === null || value === undefined)
    return void (type.traits[value === null ? "mayBeNull" : "mayBeUndefined"] = true);
  const kind = kindOf(value);
  const isFirst = type.kind === "unknown";
  if (isFirst)
    type.shape = kind === "class" ? classOf("Date").shape : new Shape(kind, kind === "list" ? [new Type()] : []);
  else if (type.kind === "long" && kind === "double") type.shape = new Shape(kind);
  else if (type.kind !== kind && !(type.kind === "double" && kind === "long")) type.shape = new Shape("mixed");

  if (type.kind === "list") for (const item of value as unknown[]) observe(item, type.item);
  if (type.kind !== "record") return;
  const { fields } = type.shape;
  for (const name of Object.keys(value))
    if (!fields.has(name)) fields.set(name, new Type("unknown", { mayBeUndefined: !isFirst }));
  compareOrder(type.shape, Object.keys(value));
  for (const [name, field] of fields) observe(Object.hasOwn(value, name) ? Reflect.get(value, name) : undefined, field);
}

/** A field that is declared as an enum stays one if all its values are members. */
function keepEnums(values: readonly unknown[], { shape }: Type, type: Type): void {
  const present = values.filter((value) => value !== null && value !== undefined);
  const members = new Set<unknown>(shape.enumeration?.members.values());
  if (shape.enumeration && present.every((value) => members.has(value))) type.shape = shape;
  if (shape.kind === "list" && type.kind === "list") keepEnums(present.flat(), shape.args[0]!, type.item);
  for (const [name, field] of type.shape.fields) {
    const declared = shape.fields.get(name);
    if (declared)
      keepEnums(
        present.map((value) => Reflect.get(value, name)),
        declared,
        field,
      );
  }
}

/** The narrowest type that holds each of a file's records. */
export function typeOfSamples(records: readonly unknown[], declared: Type): Type {
  const type = new Type();
  for (const record of records) observe(record, type);
  keepEnums(records, declared, type);
  return type;
}
