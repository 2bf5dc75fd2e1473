// The Java that makes a declared type from parsed JSON. It takes only what the type allows, the script checks for, or
// the run had, and throws for the rest.
import ts from "typescript";
import { exportMessages } from "../../messages/en/export.ts";
import { assign } from "./conversions.ts";
import { absent } from "./expressions.ts";
import { type Check, checksOfField, type FieldCheck } from "./json-checks.ts";
import { suggestName } from "./records.ts";
import { Refusal, unsupported } from "./refusal.ts";
import { block, call, stringLiteral, unusedName } from "./text.ts";
import type { Translation } from "./translation.ts";
import { boxedType } from "./type-names.ts";
import { Shape, Type } from "./type.ts";

/** A part of what is parsed. */
export interface Part {
  /** The alternatives that the script declares for it. */
  declared: readonly ts.Type[];
  type: Type;
  /** What the run's texts had there. */
  samples: readonly unknown[];
}

export interface Reading {
  node: ts.Node;
  /** The script checks a field that the type requires, so it expects texts that lack some. */
  isChecked: boolean;
  checks: FieldCheck[];
  /** The names of the fields that may be missing with no check, and of those whose type is checked. */
  unchecked: Set<string>;
  typed: Set<string>;
  /** The run's keys that each record lacks. */
  extraKeys: Map<Shape, Set<string>>;
}

const { TypeFlags } = ts;
const JSON_TYPES: Partial<Record<string, string>> = {
  long: "number",
  double: "number",
  string: "string",
  boolean: "boolean",
  list: "array",
  tuple: "array",
};

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const alternativesOf = (types: readonly ts.Type[]): ts.Type[] =>
  types
    .flatMap((type) => (type.isUnion() ? type.types : type))
    .filter(({ flags }) => !(flags & (TypeFlags.Null | TypeFlags.VoidLike)));

export const allows = (types: readonly ts.Type[], flag: ts.TypeFlags): boolean =>
  types.some((type) =>
    (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & (flag | TypeFlags.Any | TypeFlags.Unknown)),
  );

const fieldsNamed = (declared: readonly ts.Type[], name: string): ts.Symbol[] =>
  alternativesOf(declared).flatMap((type) => type.getProperty(name) ?? []);

const typesOf = (t: Translation, fields: readonly ts.Symbol[]): ts.Type[] =>
  fields.map((field) => t.checker.getTypeOfSymbol(field));

/** Of a list's items or a dictionary's values. */
function itemsOf(t: Translation, declared: readonly ts.Type[]): ts.Type[] {
  return alternativesOf(declared).flatMap((type) => {
    const iterated = type.getSymbol()?.name === "Iterable" && t.checker.getTypeArguments(type as ts.TypeReference)[0];
    return iterated || (type.getNumberIndexType() ?? type.getStringIndexType() ?? typesOf(t, type.getProperties()));
  });
}

/** To ask if a flag is set is no check, and neither is to ask about what the type says may be absent. */
function isDoubt({ check }: FieldCheck, declared: readonly ts.Type[]): boolean {
  if (allows(declared, TypeFlags.Undefined)) return false;
  const isFlag = alternativesOf(declared).every(({ flags }) => flags & TypeFlags.BooleanLike);
  return check === "type" || check === "undefined" || !(isFlag || allows(declared, TypeFlags.Null));
}

/** Whether the script doubts any field within it. */
export function hasDoubts(
  t: Translation,
  declared: readonly ts.Type[],
  type: Type,
  outer: readonly Shape[] = [],
): boolean {
  const { shape } = type;
  if (outer.includes(shape)) return false;
  if (shape.kind !== "record")
    return shape.args.some((item) => hasDoubts(t, itemsOf(t, declared), item, [...outer, shape]));
  return [...shape.fields].some(([name, field]) => {
    const fields = fieldsNamed(declared, name);
    const inner = typesOf(t, fields);
    const isDoubted = fields.length > 0 && checksOfField(t, fields).some((each) => isDoubt(each, inner));
    return isDoubted || hasDoubts(t, inner, field, [...outer, shape]);
  });
}

/** A function from a `ParsedJson`, as a reference to a method where that is all it does. */
function readerOf(t: Translation, reading: Reading, part: Part): string {
  return t.scoped(() => {
    const name = t.claim("item");
    const text = present(t, reading, part, name);
    const [, own, generated] = new RegExp(`^(?:${name}\\.(\\w+)\\(\\)|(\\w+)\\(${name}\\))$`).exec(text) ?? [];
    return own ? `ParsedJson::${own}` : generated ? `${t.request.className}::${generated}` : `${name} -> ${text}`;
  });
}

export interface Allowed {
  isNull: boolean;
  isMissing: boolean;
}

export function value(
  t: Translation,
  reading: Reading,
  part: Part,
  json: string,
  { isNull, isMissing }: Allowed,
): string {
  if (part.type.kind === "mixed" || (!isNull && !isMissing)) return present(t, reading, part, json);
  return call(`${json}.${isNull ? (isMissing ? "orAbsent" : "orNull") : "orMissing"}`, readerOf(t, reading, part));
}

/** An item of a list, or a value of a dictionary. */
function item(t: Translation, reading: Reading, part: Part, json: string): string {
  const isNull = allows(part.declared, TypeFlags.Null) || part.samples.includes(null);
  part.type.traits.mayBeNull ||= isNull;
  return value(t, reading, part, json, { isNull, isMissing: false });
}

function items(t: Translation, reading: Reading, { declared, type }: Part, samples: readonly unknown[]): string {
  const part = { declared: itemsOf(t, declared), type: type.item, samples };
  const reader = readerOf(t, reading, part);
  return t.scoped(() => {
    const name = t.claim("item");
    const text = item(t, reading, part, name);
    return text.startsWith(`${name}.orNull(`) ? `${name} -> ${text}` : reader;
  });
}

function present(t: Translation, reading: Reading, part: Part, json: string): string {
  const { declared, type, samples } = part;
  const alternatives = alternativesOf(declared);
  const made = alternatives.find(
    ({ symbol }) =>
      symbol?.valueDeclaration &&
      symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Variable) &&
      symbol.name !== "Array",
  );
  if (made) throw new Refusal(reading.node, exportMessages.unparsedType(made.symbol.name));
  const isOpen = alternatives.some(({ flags }) => !(flags & (TypeFlags.Object | TypeFlags.Intersection)));
  if (type.kind === "unknown" && isOpen) t.flows.flow(new Type(new Shape("mixed")), type);
  const { kind, enumeration, args } = type.shape;
  const arrays = samples.filter((each): each is unknown[] => Array.isArray(each));
  const scalar = { long: "Long", double: "Double", string: "String", boolean: "Boolean", mixed: "Object" }[
    kind as string
  ];
  if (scalar) {
    const text = `${json}.as${scalar}()`;
    return enumeration
      ? call(`${enumeration.name}.of`, text)
      : type.traits.isInt
        ? call("Math.toIntExact", text)
        : text;
  }
  if (kind === "list") return call(`${json}.asList`, items(t, reading, part, arrays.flat()));
  if (kind === "dictionary")
    return call(`${json}.asMap`, items(t, reading, part, samples.filter(isObject).flatMap(Object.values)));
  if (kind === "record")
    return call(
      method(t, type, () => record(t, reading, part)),
      json,
    );
  if (kind !== "tuple") throw unsupported(reading.node);
  const tuple = (): string => {
    const texts = args.map((arg, place) => {
      const inner = {
        declared: typesOf(t, fieldsNamed(declared, String(place))),
        type: arg,
        samples: arrays.map((each) => each[place]),
      };
      return item(t, reading, inner, `json.get(${place}, ${args.length})`);
    });
    return call(`new Tuple${args.length}<>`, ...texts);
  };
  return call(method(t, type, tuple), json);
}

/** Adds a method of the job's class, unless it has the same one, and gives its name. */
function method(t: Translation, type: Type, body: () => string): string {
  const { lines, refusals } = t.inFrame({ names: new Set(["json"]) }, () => [`return ${body()};`]);
  if (refusals[0]) throw refusals[0];
  const javaName = boxedType(t, type);
  const text = (name: string): string => block(`private static ${javaName} ${name}(ParsedJson json)`, lines);
  const { members } = t.pass;
  const isTaken = (name: string): boolean =>
    t.usage.mentions(new RegExp(`^${name}$`)) ||
    members.some((each) => each !== text(name) && each.includes(` ${name}(ParsedJson json)`));
  const name = unusedName(`read${type.kind === "tuple" ? "Tuple" : javaName}`, isTaken);
  if (!members.includes(text(name))) members.push(text(name));
  return name;
}

function record(t: Translation, reading: Reading, { declared, type, samples }: Part): string {
  const { shape } = type;
  const objects = samples.filter(isObject);
  const fields = Array.from(shape.fields, ([name, field]) => {
    const symbols = fieldsNamed(declared, name);
    const checks = symbols.length ? checksOfField(t, symbols) : [];
    const inner = typesOf(t, symbols);
    reading.checks.push(...checks);
    const isOfAll = symbols.length === alternativesOf(declared).length;
    return {
      name,
      field,
      inner,
      isOfAll,
      checks: checks.map(({ check }) => check),
      isDoubted: checks.some((each) => isDoubt(each, inner)),
    };
  });
  // A text that fails a check says nothing about the records that go on.
  const sound = objects.filter((object) =>
    fields.every(({ name, isDoubted, isOfAll }) => !isDoubted || !isOfAll || (object[name] ?? null) !== null),
  );
  const extra = sound.flatMap(Object.keys).filter((key) => fieldsNamed(declared, key).length === 0);
  reading.extraKeys.set(shape, new Set([...(reading.extraKeys.get(shape) ?? []), ...extra]));

  const texts = fields.map(({ name, field, inner, isOfAll, checks, isDoubted }) => {
    if (inner.length === 0) return assign(t, absent("mayBeUndefined"), field);
    suggestName(field, name);
    const { traits } = field;
    const isOptional = allows(inner, TypeFlags.Undefined);
    const has = (check: Check): boolean => checks.includes(check);
    const values = sound.map((object) => (Object.hasOwn(object, name) ? object[name] : undefined));
    const mayLack = !isOptional && (reading.isChecked || !isOfAll);
    const [wasNull, wasMissing] = [values.includes(null), isOfAll && values.includes(undefined)];
    const takesNull = !has("undefined") && (has("absence") || has("type") || (mayLack && reading.isChecked));
    const isNull =
      allows(inner, TypeFlags.Null) || wasNull || (!takesNull && objects.some((each) => each[name] === null));
    traits.mayBeMissing ||= mayLack;
    traits.mayBeNull ||= isNull;
    traits.mayBeUndefined ||= wasMissing || isOptional;
    if (mayLack && isOfAll && !isDoubted && !wasMissing && !field.isNumber && field.kind !== "boolean")
      reading.unchecked.add(name);

    let json = call("json.get", stringLiteral(name));
    const isTyped = has("type") && field.kind !== "mixed" && field.kind !== "unknown";
    if (isTyped) {
      reading.typed.add(name);
      json += `.ifType("${JSON_TYPES[field.kind] ?? "object"}")`;
    }
    const allowed = { isNull: isNull || takesNull, isMissing: isOptional || mayLack || wasMissing };
    return value(t, reading, { declared: inner, type: field, samples: values }, json, allowed);
  });
  return call(`new ${boxedType(t, type)}`, ...texts);
}
