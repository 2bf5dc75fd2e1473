import { javaCollectionMessages } from "../../../messages/en/java-collections.ts";
import { CodedError } from "../../../messages/message.ts";
import type { ClassSymbol } from "../../check/symbols.ts";
import { type ClassType, memberType, type PrimitiveName, type Type, unboxed, UNKNOWN } from "../../check/types.ts";
import { JavaArray } from "../../runtime/array.ts";
import {
  boxByte,
  boxDouble,
  boxFloat,
  boxInt,
  boxLong,
  boxShort,
  CharacterBox,
  JavaNumber,
} from "../../runtime/boxes.ts";
import { erasedNameOf } from "../../runtime/class-object.ts";
import { JavaEnum } from "../../runtime/enum.ts";
import { classOf, isInstance, toText } from "../../runtime/object.ts";
import { construct, methodOf, symbolOf } from "../../runtime/reflection.ts";
import { BigDecimal } from "../math/big-decimal.ts";
import { BigInteger } from "../math/big-integer.ts";
import { UUID } from "../math/uuid.ts";
import { ArrayList } from "../util/array-list.ts";
import { boxedItems } from "../util/arrays.ts";
import { type Collection, filled } from "../util/collection.ts";
import { ConcurrentHashMap } from "../util/concurrent-hash-map.ts";
import { HashSet } from "../util/hash-set.ts";
import { itemsOf, type JavaIterable } from "../util/iteration.ts";
import { entriesOf, isEntry, isMap, type JavaMap } from "../util/map.ts";
import { LinkedList } from "../util/deques.ts";
import { TreeMap, TreeSet } from "../util/tree-map.ts";
import { type Bean, getMember, type Property, setMember, typeIn } from "./beans.ts";
import { isTime, isTimeClass, type Time } from "./times.ts";
import { isMembers, type Json, type JsonMembers, Literal, scalarText } from "./tree.ts";

export type NumberKind = Exclude<PrimitiveName, "boolean" | "char"> | "BigDecimal" | "BigInteger";
export type ScalarKind = NumberKind | "boolean" | "char" | "String";

/** Narrows a number as Java's `intValue` and similar methods do. */
export function numberAs(kind: NumberKind, number: JavaNumber): JavaNumber {
  if (kind === "byte") return boxByte(number.byteValue());
  if (kind === "short") return boxShort(number.shortValue());
  if (kind === "int") return boxInt(number.intValue());
  if (kind === "long") return boxLong(number.longValue());
  if (kind === "float") return boxFloat(number.floatValue());
  if (kind === "double") return boxDouble(number.doubleValue());
  const decimal = number instanceof BigDecimal ? number : BigDecimal.parse(toText(number));
  return kind === "BigDecimal" ? decimal : new BigInteger(decimal.whole);
}

export function unbox(value: unknown, type: PrimitiveName): unknown {
  if (type === "boolean") return value ?? false;
  return (value as CharacterBox | null)?.value ?? 0;
}

/** The arguments that the type gives to a generic supertype of that name, or undefined if it has no such supertype. */
export function argumentsAs(type: ClassType, name: string): readonly Type[] | undefined {
  if (type.symbol.name === name) return type.args;
  for (const [symbol, supertype] of type.symbol.ancestors)
    if (symbol.name === name) return (memberType(supertype, type) as ClassType).args;
  return undefined;
}

const OTHER_SCALARS: Record<string, ScalarKind> = {
  "java.lang.String": "String",
  "java.lang.CharSequence": "String",
  "java.math.BigDecimal": "BigDecimal",
  "java.math.BigInteger": "BigInteger",
};

const CONTAINERS: Record<string, () => Collection | JavaMap> = {
  Iterable: () => new ArrayList(),
  Collection: () => new ArrayList(),
  List: () => new ArrayList(),
  Set: () => new HashSet(),
  Queue: () => new LinkedList(),
  Deque: () => new LinkedList(),
  SortedSet: () => new TreeSet(),
  NavigableSet: () => new TreeSet(),
  SortedMap: () => new TreeMap(),
  NavigableMap: () => new TreeMap(),
  ConcurrentMap: () => new ConcurrentHashMap(),
};

/** What the libraries share in turning Java's values into trees and back. Each subclass has one library's rules. */
export abstract class Binder {
  protected abstract readonly libraryName: string;

  protected abstract beanOf(symbol: ClassSymbol): Bean;
  protected abstract writeTime(time: Time, property?: Property): Json;
  protected abstract writeKey(key: unknown): Json;
  /** Whether a member of a bean, or else of a map, is written. */
  protected abstract includes(value: unknown, property?: Property): boolean;

  /** The value that a tree gives where any object will do. */
  abstract untyped(json: Json): unknown;
  /** Reads a scalar as a boxed value or null. */
  protected abstract readScalar(json: Json, kind: ScalarKind, type: Type, property?: Property): unknown;
  protected abstract readEnum(json: Json, type: ClassType): unknown;
  protected abstract readTime(json: Json, type: ClassType, property?: Property): unknown;
  /** Handles JSON that has the wrong shape for a container or bean. A library may still make a value of it. */
  protected abstract readMisfit(json: Json, type: Type): unknown;
  protected abstract newMap(): JavaMap;
  /** Creates an instance of a class that has no constructor that the library can use. */
  protected abstract withoutCreator(symbol: ClassSymbol): object;

  write(value: unknown, property?: Property): Json {
    if (typeof value !== "object" || value === null) return value as Json;
    if (value instanceof JavaNumber) return new Literal(toText(value), value);
    if (value instanceof JavaEnum) return value.constantName;
    if (value instanceof CharacterBox || value instanceof UUID) return toText(value);
    if (value instanceof JavaArray) return this.writeItems(boxedItems(value as JavaArray), property);
    if (isTime(value)) return this.writeTime(value, property);
    if (isMap(value)) return this.writeEntries(entriesOf(value));
    if (isEntry(value)) return this.writeEntries([[value.getKey(), value.getValue()]]);
    if (isInstance(value, "java.util.Collection")) return this.writeItems(itemsOf(value as JavaIterable), property);
    const { library, name } = classOf(value);
    if (library && isInstance(value, "java.lang.CharSequence")) return toText(value);
    if (library && isInstance(value, "java.lang.Iterable")) return this.writeItems(itemsOf(value as JavaIterable));
    const symbol = symbolOf(classOf(value));
    if (!symbol) throw this.unsupportedType(name);
    return this.writeBean(value, this.describe(symbol));
  }

  /** The step is the part's index or name. */
  protected writePart(value: unknown, _step: number | string, property?: Property): Json {
    return this.write(value, property);
  }

  protected writeEntries(entries: [unknown, unknown][]): Json {
    const included = entries.filter(([, value]) => this.includes(value));
    return new Map(included.map(([key, value]) => [this.writeKey(key), this.writePart(value, toText(key))]));
  }

  protected writeBean(bean: object, { written }: Bean): Json {
    const members: JsonMembers = new Map();
    for (const property of written) {
      const value = getMember(bean, property.getter!);
      if (this.includes(value, property)) members.set(property.name, this.writePart(value, property.name, property));
    }
    return members;
  }

  /** A primitive comes boxed, or as null. */
  read(json: Json, type: Type, property?: Property): unknown {
    if (json === null) return null;
    if (type.kind === "variable") return this.read(json, type.bound, property);
    if (type.kind === "wildcard") return this.read(json, type.upper ?? UNKNOWN, property);
    const kind = unboxed(type)?.name ?? (type.kind === "class" ? OTHER_SCALARS[type.symbol.name] : undefined);
    if (typeof kind === "string") return this.readScalar(json, kind, type, property);
    if (type.kind === "array") return this.readArray(json, type, type.element);
    if (type.kind !== "class" || /^java\.(lang\.Object|io\.Serializable)$/.test(type.symbol.name))
      return this.untyped(json);
    const { symbol } = type;
    if (symbol.kind === "enum") return this.readEnum(json, type);
    if (isTimeClass(symbol.name)) return this.readTime(json, type, property);
    if (symbol.name === "java.lang.Number" && json instanceof Literal) return this.untyped(json);
    if (symbol.name === "java.util.UUID" && typeof json === "string") return UUID.parse(json);
    const ofItems = argumentsAs(type, symbol.library ? "java.lang.Iterable" : "java.util.Collection");
    if (ofItems && Array.isArray(json)) {
      const items = json.map((item) => this.read(item, ofItems[0] ?? UNKNOWN, property));
      return filled(this.newContainer(symbol) as Collection, items);
    }
    if (ofItems || !isMembers(json)) return this.readMisfit(json, type);
    const ofEntries = argumentsAs(type, "java.util.Map");
    return ofEntries ? this.readMap(json, symbol, ofEntries) : this.readBean(json, type);
  }

  protected newContainer(symbol: ClassSymbol): Collection | JavaMap {
    if (symbol.name === "java.util.Map") return this.newMap();
    const make = symbol.kind === "interface" && symbol.library && CONTAINERS[symbol.simpleName];
    if (make) return make();
    const constructor = symbol.constructors.find(({ parameters }) => parameters.length === 0);
    if (!constructor) throw this.unsupportedType(symbol.name);
    return construct(constructor);
  }

  protected readBean(members: JsonMembers, type: ClassType): unknown {
    const bean = this.describe(type.symbol);
    const given = new Map<Property, Json>();
    for (const [name, json] of members) {
      const property = this.propertyNamed(bean, scalarText(name), type);
      if (property) given.set(property, json);
    }
    const made = this.create(bean, given, type);
    for (const [property, json] of given)
      if (!bean.creator?.properties.includes(property)) this.set(made, property, json, type);
    return made;
  }

  protected propertyNamed({ read }: Bean, name: string, _type: ClassType): Property | undefined {
    return read.find((property) => property.name === name) ?? read.find(({ aliases }) => aliases?.includes(name));
  }

  /** Whether null leaves a primitive member as it was, and does not set it to zero. */
  protected keepsPrimitiveOnNull(): boolean {
    return true;
  }

  protected unsupportedType(name: string): CodedError {
    return new CodedError(javaCollectionMessages.jsonType(this.libraryName, name));
  }

  private describe(symbol: ClassSymbol): Bean {
    // The library's classes do not have Java's private fields, so only those with nothing else to them are beans.
    if (symbol.library && !/\.tuple\.Tuple\d+$|^java\.lang\.Object$/.test(symbol.name))
      throw this.unsupportedType(symbol.name);
    return this.beanOf(symbol);
  }

  private writeItems(items: unknown[], property?: Property): Json {
    return items.map((item, place) => this.writePart(item, place, item === null ? undefined : property));
  }

  private readArray(json: Json, type: Type, element: Type): unknown {
    if (!Array.isArray(json)) return this.readMisfit(json, type);
    const items = json.map((item) => this.readAsDeclared(item, element));
    return new JavaArray(items, erasedNameOf(element));
  }

  private readMap(members: JsonMembers, symbol: ClassSymbol, [keyType, valueType]: readonly Type[]): JavaMap {
    const map = this.newContainer(symbol) as JavaMap;
    for (const [key, json] of members)
      map.put(this.read(key, keyType ?? UNKNOWN), this.read(json, valueType ?? UNKNOWN));
    return map;
  }

  private readAsDeclared(json: Json, type: Type, property?: Property): unknown {
    const value = this.read(json, type, property);
    return type.kind === "primitive" ? unbox(value, type.name) : value;
  }

  private create({ creator }: Bean, given: Map<Property, Json>, type: ClassType): object {
    if (!creator) return this.withoutCreator(type.symbol);
    const { method, properties } = creator;
    const args = properties.map((property, place) =>
      this.readAsDeclared(given.get(property) ?? null, typeIn(type, method, method.parameters[place]!.type), property),
    );
    return method.kind === "constructor" ? construct(method, ...args) : (methodOf(method)(null, ...args) as object);
  }

  private set(bean: object, property: Property, json: Json, beanType: ClassType): void {
    const { setter, getter } = property;
    const type = typeIn(beanType, setter ?? getter!);
    const value = this.read(json, type, property);
    if (!setter) return fillIn(getMember(bean, getter!), value);
    if (type.kind !== "primitive") setMember(bean, setter, value);
    else if (value !== null || !this.keepsPrimitiveOnNull()) setMember(bean, setter, unbox(value, type.name));
  }
}

/** A collection or map that has only a getter is added to. */
function fillIn(target: unknown, value: unknown): void {
  if (target === null || value === null) return;
  if (isMap(target)) target.putAll(value as JavaMap);
  else (target as Collection).addAll(value as Collection);
}

export function isContainerType(type: Type): boolean {
  return type.kind === "class" && ["java.util.Collection", "java.util.Map"].some((name) => argumentsAs(type, name));
}
