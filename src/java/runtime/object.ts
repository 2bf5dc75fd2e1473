import { javaHashCode } from "../../binary/java-hash.ts";
import { runtimeClass } from "./declare.ts";
import { CLASS, type Implementation, type JavaClass, type Methods } from "./java-class.ts";

/** What a variable of a reference type can hold. */
export type Reference = JavaObject | string | boolean | null;

const identityHashes = new WeakMap<object, number>();

/**
 * On a JVM, identity hashes differ from run to run. Here they come from the run's own random numbers, so they repeat.
 */
export function identityHash(object: object): number {
  let hash = identityHashes.get(object);
  if (hash === undefined) identityHashes.set(object, (hash = Math.floor(Math.random() * 2 ** 31)));
  return hash;
}

export class JavaObject {
  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    return identityHash(this);
  }

  toString(): string {
    return `${classOf(this).name}@${(this.hashCode() >>> 0).toString(16)}`;
  }

  /** What the page shows of the object, if its fields are not suitable. The parts may be Java values again. */
  toPlain?(): unknown;
}

let stringClass: JavaClass | undefined;

/** Throws on null, as a call on it would. */
export function classOf(value: unknown): JavaClass {
  if (typeof value === "string") return (stringClass ??= runtimeClass("java.lang.String"));
  if (typeof value === "boolean") return runtimeClass("java.lang.Boolean");
  return (value as { [CLASS]: JavaClass })[CLASS];
}

/** Where a value's methods are found by slot. Strings and booleans do not have them on their own prototypes. */
export function methodsOf(value: unknown): Methods {
  return typeof value === "object" ? (value as Methods) : classOf(value).prototype;
}

export function isInstance(value: unknown, type: JavaClass | string): boolean {
  return value !== null && classOf(value).ancestors.has(typeof type === "string" ? runtimeClass(type) : type);
}

/** Implements `Objects.equals`. */
export function equals(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "object" && a !== null && (a as JavaObject).equals(b));
}

/** Implements `Objects.hashCode`. */
export function hashCode(value: unknown): number {
  return typeof value === "object" && value !== null ? (value as JavaObject).hashCode() : javaHashCode(value);
}

/** Implements `String.valueOf(Object)`. It is not for primitive numbers, whose text depends on their type. */
export function toText(value: unknown): string {
  if (typeof value === "string") return value;
  return typeof value === "object" && value !== null ? ((value as JavaObject).toString() ?? "null") : String(value);
}

/** The natural order, as `((Comparable) a).compareTo(b)`. */
export function compareTo(a: unknown, b: unknown): number {
  const method = methodsOf(a).compareTo as ((this: unknown, other: unknown) => number) | undefined;
  if (!method) return failCast(a, runtimeClass("java.lang.Comparable"));
  return method.call(a, b);
}

/** A checked cast. */
export function cast<T>(value: unknown, type: JavaClass | string): T {
  if (value === null || isInstance(value, type)) return value as T;
  return failCast(value, typeof type === "string" ? runtimeClass(type) : type);
}

function failCast(value: unknown, type: JavaClass): never {
  // An array's text begins with the name of its class.
  const isArray = classOf(value).name === "java.lang.AnyArray";
  throw castFailure(isArray ? toText(value).replace(/@.*/, "") : classOf(value).name, type.name);
}

export function castFailure(from: string, to: string): Error {
  const [fromHome, toHome] = [from, to].map((name) =>
    /^\[*L?java\.|^\[+.$/.test(name) ? "module java.base of loader 'bootstrap'" : "unnamed module of loader 'app'",
  );
  const homes =
    fromHome === toHome ? `${from} and ${to} are in ${toHome}` : `${from} is in ${fromHome}; ${to} is in ${toHome}`;
  const Failure = runtimeClass("java.lang.ClassCastException").instances as new (message: string) => Error;
  return new Failure(`class ${from} cannot be cast to class ${to} (${homes})`);
}

/** An object of a library's interface or abstract class, with these methods by slot. It cannot be in a record. */
export function implement<T = JavaObject>(typeName: string, methods: Record<string, Implementation>): T {
  return Object.assign(Object.create(runtimeClass(typeName).prototype) as object, methods) as T;
}

const functionalSlots = new Map<string, string>();

/** An object of a functional interface. */
export function lambda<T = JavaObject>(interfaceName: string, body: Implementation): T {
  let slot = functionalSlots.get(interfaceName);
  if (slot === undefined) {
    const members = [...runtimeClass(interfaceName).ancestors].flatMap(({ library }) => library!.members);
    slot = members.find(({ isAbstract, name }) => isAbstract && name !== "equals")!.slot;
    functionalSlots.set(interfaceName, slot);
  }
  return implement<T>(interfaceName, { [slot]: body });
}
