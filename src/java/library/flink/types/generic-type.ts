import { javaFlinkMessages } from "../../../../messages/en/java-flink.ts";
import { CodedError } from "../../../../messages/message.ts";
import { cycleError, defineField, type Fields, isOpaque, isTypedArray } from "../../../../types/values/objects.ts";
import { type ClassFallback, GENERIC } from "../../../../types/model/physical.ts";
import type { ClassSymbol } from "../../../check/symbols.ts";
import { ClassObject, classObjectNamed, runtimeClassNamed, symbolOf } from "../../../runtime/class-object.ts";
import { JavaEnum } from "../../../runtime/enum.ts";
import { CLASS, type JavaClass } from "../../../runtime/java-class.ts";
import { enumConstantsOf, enumOf } from "../../../runtime/reflection.ts";
import type { UserClass } from "../../../runtime/user-class.ts";
import type { Collection } from "../../util/collection.ts";
import { itemsOf } from "../../util/iteration.ts";
import { entriesOf, type JavaMap } from "../../util/map.ts";
import { BASIC_TYPES, PRIMITIVE_KINDS } from "./basic-types.ts";
import { type Converters, TypeInfo } from "./type-info.ts";

// Where Flink falls back to Kryo, a Java object is packed into plain data that names its class. Each subtask has its own
// copy of the user's classes, and makes an object of those from that.

/** No Java field can have these names. */
const CLASS_KEY = "@class";
/** An object that was met before, by its place among all those met. */
const REPEAT_KEY = "@repeat";
/** An object that holds code, and so can only be passed along a chain as it is. */
const SHARED_KEY = "@shared";

const MOST_NESTED = 190;
const CLASS_CLASS = "java.lang.Class";

const BOXES = new Map(Object.values(PRIMITIVE_KINDS).map((kind) => [BASIC_TYPES[kind].className, BASIC_TYPES[kind]]));

/** Kryo rebuilds these maps, so their table may be smaller and their order different. */
const REBUILT_MAPS = new Set([
  "java.util.HashMap",
  "java.util.LinkedHashMap",
  "java.util.Hashtable",
  "java.util.concurrent.ConcurrentHashMap",
  "com.alibaba.fastjson.JSONObject",
  "com.alibaba.fastjson2.JSONObject",
]);
const REBUILT_SETS = new Set(["java.util.HashSet", "java.util.LinkedHashSet"]);

/**
 * The prototypes of internal parts of library objects, which have no Java class. Each is known once this thread has
 * packed one.
 */
const innerPrototypes = new Map<string, object>();

export function isPacked(value: object): boolean {
  return CLASS_KEY in value || SHARED_KEY in value;
}

export function holdsCode(object: object): boolean {
  for (const name in object) if (typeof (object as Fields)[name] === "function") return true;
  return false;
}

function ownClassOf(prototype: object): JavaClass | undefined {
  return Object.hasOwn(prototype, CLASS) ? (prototype as { [CLASS]: JavaClass })[CLASS] : undefined;
}

/** How objects of the user's classes go into a snapshot and come out of it. A record is copied field for field. */
export interface ClassRules {
  omittedKeysOf(type: UserClass): ReadonlySet<string>;
  create(type: UserClass): object;
}

function pack(value: unknown, seen: Map<object, number>, depth: number, rules?: ClassRules): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (isTypedArray(value)) return value.slice();
  const prototype = Object.getPrototypeOf(value) as object;
  const type = ownClassOf(prototype);
  const name = type?.name;
  const box = BOXES.get(name!);
  if (box) return { [CLASS_KEY]: name, value: box.toEngine(value) };
  if (value instanceof JavaEnum) return { [CLASS_KEY]: enumOf(value).binaryName, constant: value.position };
  if (value instanceof ClassObject) return { [CLASS_KEY]: CLASS_CLASS, name: value.typeName };
  if (seen.has(value)) return { [REPEAT_KEY]: seen.get(value) };
  if (depth > MOST_NESTED) throw cycleError();
  const part = (item: unknown): unknown => pack(item, seen, depth + 1, rules);
  const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
  if (!isCollection && (holdsCode(value) || (name === undefined && isOpaque(value))))
    return { [SHARED_KEY]: () => value };
  seen.set(value, seen.size);
  if (Array.isArray(value)) return value.map(part);
  if (value instanceof Map) return new Map(Array.from(value, ([key, item]) => [part(key), part(item)]));
  if (value instanceof Set) return new Set(Array.from(value, part));
  if (REBUILT_MAPS.has(name!))
    return { [CLASS_KEY]: name, entries: entriesOf(value as JavaMap).map((entry) => entry.map(part)) };
  if (REBUILT_SETS.has(name!)) return { [CLASS_KEY]: name, items: itemsOf(value as Collection).map(part) };
  const packed: Fields = prototype === Object.prototype ? {} : { [CLASS_KEY]: name ?? nameInner(prototype) };
  const omitted = type?.symbol ? rules?.omittedKeysOf(type as UserClass) : undefined;
  for (const key of Object.keys(value)) if (!omitted?.has(key)) setField(packed, key, part((value as Fields)[key]));
  return packed;
}

function nameInner(prototype: object): string {
  let name = prototype.constructor.name;
  while ((innerPrototypes.get(name) ?? prototype) !== prototype) name += "'";
  innerPrototypes.set(name, prototype);
  return name;
}

function setField(object: object, key: string, value: unknown): void {
  if (key === "__proto__") defineField(object, key, value);
  else (object as Fields)[key] = value;
}

function unpack(packed: unknown, seen: object[], rules?: ClassRules): unknown {
  if (typeof packed !== "object" || packed === null) return packed;
  if (isTypedArray(packed)) return packed.slice();
  const part = (item: unknown): unknown => unpack(item, seen, rules);
  const noted = <T extends object>(made: T): T => (seen.push(made), made);
  if (Array.isArray(packed)) {
    const items = noted<unknown[]>([]);
    for (const item of packed) items.push(part(item));
    return items;
  }
  if (packed instanceof Map) {
    const map = noted(new Map<unknown, unknown>());
    for (const [key, item] of packed) map.set(part(key), part(item));
    return map;
  }
  if (packed instanceof Set) {
    const set = noted(new Set<unknown>());
    for (const item of packed) set.add(part(item));
    return set;
  }
  const fields = packed as Fields;
  if (REPEAT_KEY in fields) return seen[fields[REPEAT_KEY] as number];
  if (SHARED_KEY in fields) return (fields[SHARED_KEY] as () => unknown)();
  const name = fields[CLASS_KEY] as string | undefined;
  const box = BOXES.get(name!);
  if (box) return box.toJava(fields.value);
  if (name === CLASS_CLASS) return classObjectNamed(fields.name as string);
  const prototype = name === undefined ? Object.prototype : prototypeNamed(name);
  if (prototype instanceof JavaEnum)
    return enumConstantsOf(symbolOf(runtimeClassNamed(name!)!)!)[fields.constant as number];
  if (REBUILT_MAPS.has(name!)) {
    const map = noted(new (prototype.constructor as new () => JavaMap)());
    for (const [key, item] of fields.entries as unknown[][]) map.put(part(key), part(item));
    return map;
  }
  if (REBUILT_SETS.has(name!)) {
    const collection = noted(new (prototype.constructor as new () => Collection)());
    for (const item of fields.items as unknown[]) collection.add(part(item));
    return collection;
  }
  const type = rules && ownClassOf(prototype)?.symbol ? (ownClassOf(prototype) as UserClass) : undefined;
  const object = noted(type ? rules!.create(type) : (Object.create(prototype) as object));
  const omitted = type && rules!.omittedKeysOf(type);
  for (const key in fields) {
    if (key === CLASS_KEY) continue;
    // Even a field that is dropped is read, since a later one may refer to a part of it.
    const field = part(fields[key]);
    if (!omitted?.has(key)) setField(object, key, field);
  }
  return object;
}

function prototypeNamed(name: string): object {
  const prototype = runtimeClassNamed(name)?.prototype ?? innerPrototypes.get(name);
  if (!prototype) throw new CodedError(javaFlinkMessages.cannotSend(name));
  return prototype;
}

export function packWith(value: object, rules: ClassRules): unknown {
  return pack(value, new Map(), 0, rules);
}

export function unpackWith(packed: unknown, rules: ClassRules): unknown {
  return unpack(packed, [], rules);
}

export const GENERIC_CONVERTERS: Converters = {
  physical: GENERIC,
  toJava: (packed) => (typeof packed === "object" ? unpack(packed, []) : packed),
  toEngine: (value) => (typeof value === "object" ? pack(value, new Map(), 0) : value),
};

/** The page says why a class of the user's is generic. */
export function genericBecause(reason: ClassFallback, { simpleName }: ClassSymbol): Converters {
  return { ...GENERIC_CONVERTERS, physical: { kind: "generic", reason, between: [simpleName, ""] } };
}

export class GenericType extends TypeInfo {
  constructor(className: string, converters = GENERIC_CONVERTERS) {
    super(className, `GenericType<${className.replaceAll("$", ".")}>`, converters);
  }
}
