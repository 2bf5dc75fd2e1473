// Writes the Java that builds a declared type from parsed JSON. It accepts what the type allows, what the script checks
// for and what the run had, and throws for anything else.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { absent } from "../output/literals.ts";
import { block, call, stringLiteral, unusedName } from "../output/text.ts";
import { Refusal, unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { assign } from "../types/conversions.ts";
import { suggestName } from "../types/records.ts";
import { boxedType } from "../types/type-names.ts";
import { type Kind, Shape, Type, typesWithin } from "../types/type.ts";
import { type Check, checksOfField, type FieldCheck } from "./checks.ts";
import { allows, alternativesOf, fieldsNamed, isValidation, itemsOf, typesOf } from "./declared.ts";

/** One part of a parsed document. */
interface Part {
  /** The types that the script declares for this part. */
  declared: readonly ts.Type[];
  type: Type;
  /** The values that the run's texts had in this part. */
  samples: readonly unknown[];
}

export interface Reading {
  node: ts.Node;
  /** Whether the script checks a field that the type requires, and so expects texts that lack some fields. */
  isChecked: boolean;
  checks: FieldCheck[];
  /** The names of the fields that may be missing with no check, and of those whose type is checked. */
  unchecked: Set<string>;
  typed: Set<string>;
  /** For each record, the keys that the run's texts had and its class lacks. */
  extraKeys: Map<Shape, Set<string>>;
}

const { TypeFlags } = ts;
const SCALARS: Partial<Record<Kind, string>> = {
  long: "asLong",
  double: "asDouble",
  string: "asString",
  boolean: "asBoolean",
  mixed: "asObject",
};
/** The names of JSON's types, as `ParsedJson.ifType` and the script's checks use them. */
export const JSON_TYPES: Partial<Record<Kind, string>> = {
  long: "number",
  double: "number",
  string: "string",
  boolean: "boolean",
  list: "array",
  tuple: "array",
  record: "object",
  dictionary: "object",
};

const isArray = (value: unknown): value is unknown[] => Array.isArray(value);
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Writes a function of a `ParsedJson`. If it only calls one method, it is a method reference. */
function readerOf(t: Translation, read: (json: string) => string): string {
  return t.scoped(() => {
    const name = t.claimName("item");
    const text = read(name);
    const [, own, generated] = new RegExp(`^(?:${name}\\.(\\w+)\\(\\)|(\\w+)\\(${name}\\))$`).exec(text) ?? [];
    return own ? `ParsedJson::${own}` : generated ? `${t.request.className}::${generated}` : `${name} -> ${text}`;
  });
}

interface Allowed {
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
  if (!isNull && !isMissing) return present(t, reading, part, json);
  const reader = readerOf(t, (name) => present(t, reading, part, name));
  return call(`${json}.${isNull ? (isMissing ? "orAbsent" : "orNull") : "orMissing"}`, reader);
}

/** Reads an item of a list, or a value of a dictionary. */
function item(t: Translation, reading: Reading, part: Part, json: string): string {
  const isNull = allows(part.declared, TypeFlags.Null) || part.samples.includes(null);
  part.type.traits.mayBeNull ||= isNull;
  return value(t, reading, part, json, { isNull, isMissing: false });
}

function items(t: Translation, reading: Reading, { declared, type }: Part, samples: readonly unknown[]): string {
  const part = { declared: itemsOf(t, declared), type: type.item, samples };
  return readerOf(t, (json) => item(t, reading, part, json));
}

function tuple(t: Translation, reading: Reading, { declared, type, samples }: Part): string {
  const { args } = type.shape;
  const texts = args.map((arg, place) => {
    const fields = fieldsNamed(t, declared, String(place));
    const part = {
      declared: typesOf(t, fields),
      type: arg,
      samples: samples.filter(isArray).map((each) => each[place]),
    };
    return item(t, reading, part, `json.get(${place}, ${args.length})`);
  });
  return call(`new Tuple${args.length}<>`, ...texts);
}

function present(t: Translation, reading: Reading, part: Part, json: string): string {
  const { declared, type, samples } = part;
  const alternatives = alternativesOf(t, declared);
  const made = alternatives.find(
    ({ symbol }) =>
      symbol?.valueDeclaration &&
      symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Variable) &&
      symbol.name !== "Array",
  );
  if (made) throw new Refusal(reading.node, exportMessages.unparsedType(made.symbol.name));
  if (alternatives.some(({ flags }) => flags & TypeFlags.TypeParameter))
    throw new Refusal(reading.node, exportMessages.undeclaredJson());
  const isOpen = alternatives.some(({ flags }) => !(flags & (TypeFlags.Object | TypeFlags.Intersection)));
  if (type.kind === "unknown" && isOpen) t.flows.flow(new Type(new Shape("mixed")), type);
  const { kind, enumeration } = type.shape;
  if (SCALARS[kind]) {
    const text = `${json}.${SCALARS[kind]}()`;
    if (enumeration) return call(`${enumeration.name}.of`, text);
    return type.traits.isInt ? call("Math.toIntExact", text) : text;
  }
  if (kind === "list") return call(`${json}.asList`, items(t, reading, part, samples.filter(isArray).flat()));
  if (kind === "dictionary")
    return call(`${json}.asMap`, items(t, reading, part, samples.filter(isObject).flatMap(Object.values)));
  if (kind !== "record" && kind !== "tuple") throw unsupported(reading.node);
  const name = method(t, type, () => (kind === "record" ? record : tuple)(t, reading, part));
  return call(name, json);
}

/** Adds a method to the job's class, unless an identical one exists, and returns its name. */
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

/**
 * Reads a field that the record has only because it shares its class with another type. The text may still contain it.
 */
function undeclared(t: Translation, reading: Reading, name: string, type: Type): string {
  const none = assign(t, absent("mayBeUndefined"), type);
  if (typesWithin(type).some(({ kind }) => ["unknown", "class", "record"].includes(kind))) return none;
  const json = call("json.get", stringLiteral(name));
  return value(t, reading, { declared: [], type, samples: [] }, json, { isNull: true, isMissing: true });
}

function record(t: Translation, reading: Reading, { declared, type, samples }: Part): string {
  const { shape } = type;
  const objects = samples.filter(isObject);
  const fields = Array.from(shape.fields, ([name, field]) => {
    const symbols = fieldsNamed(t, declared, name);
    const checks = symbols.length ? checksOfField(t, symbols) : [];
    const inner = typesOf(t, symbols);
    reading.checks.push(...checks);
    const isOfAll = symbols.length === alternativesOf(t, declared).length;
    return {
      name,
      field,
      inner,
      isOfAll,
      checks: checks.map(({ check }) => check),
      isDoubted: checks.some((each) => isValidation(t, each, inner)),
    };
  });
  // A text that fails a check is dropped, so it says nothing about the records downstream.
  const sound = objects.filter((object) =>
    fields.every(({ name, isDoubted, isOfAll }) => !isDoubted || !isOfAll || (object[name] ?? null) !== null),
  );
  const extra = sound.flatMap(Object.keys).filter((key) => fieldsNamed(t, declared, key).length === 0);
  reading.extraKeys.set(shape, new Set([...(reading.extraKeys.get(shape) ?? []), ...extra]));

  const texts = fields.map(({ name, field, inner, isOfAll, checks, isDoubted }) => {
    if (inner.length === 0) return undeclared(t, reading, name, field);
    suggestName(field, name);
    const { traits } = field;
    const isOptional = allows(inner, TypeFlags.Undefined);
    const has = (check: Check): boolean => checks.includes(check);
    const values = sound.map((object) => (Object.hasOwn(object, name) ? object[name] : undefined));
    const mayLack = !isOptional && (reading.isChecked || !isOfAll);
    const [wasNull, wasMissing] = [values.includes(null), isOfAll && values.includes(undefined)];
    const isTyped = has(`is ${JSON_TYPES[field.kind]}`);
    // Where the script cannot tell the two apart, null may stand for a missing value.
    const takesNull = !has("undefined") && !has("NaN") && (has("absence") || isTyped || (mayLack && reading.isChecked));
    const isNull =
      allows(inner, TypeFlags.Null) || wasNull || (!takesNull && objects.some((each) => each[name] === null));
    traits.mayBeMissing ||= mayLack;
    traits.mayBeNull ||= isNull;
    traits.mayBeUndefined ||= wasMissing || isOptional;
    if (mayLack && isOfAll && !isDoubted && !wasMissing && !field.isNumber && field.kind !== "boolean")
      reading.unchecked.add(name);

    let json = call("json.get", stringLiteral(name));
    if (isTyped) {
      reading.typed.add(name);
      json += `.ifType("${JSON_TYPES[field.kind]}")`;
    }
    const allowed = { isNull: isNull || takesNull, isMissing: isOptional || mayLack || wasMissing };
    return value(t, reading, { declared: inner, type: field, samples: values }, json, allowed);
  });
  return call(`new ${boxedType(t, type)}`, ...texts);
}
