import { defineField, type Fields, isOpaque, isTypedArray } from "../../../../types/values/objects.ts";
import type { FieldSymbol } from "../../../check/symbols.ts";
import { CharacterBox, JavaNumber } from "../../../runtime/boxes.ts";
import { ClassObject } from "../../../runtime/class-object.ts";
import { JavaEnum } from "../../../runtime/enum.ts";
import { CLASS, type JavaClass } from "../../../runtime/java-class.ts";
import { classOf, isInstance } from "../../../runtime/object.ts";
import { fieldKey, symbolOf } from "../../../runtime/reflection.ts";
import { exception } from "../../../runtime/throwable.ts";
import { invalidProgram } from "../exceptions.ts";
import { holdsCode } from "../types/generic-type.ts";
import { lineageOf } from "../types/pojo-rules.ts";

// Flink sends each function to its subtasks by Java's serialization.

/** The library's headers need not say `Serializable`, so only these of its classes are known not to be. */
const NOT_SERIALIZABLE = new Set([
  "java.io.PrintStream",
  "java.lang.Object",
  "java.lang.Thread",
  "java.lang.ThreadLocal",
  "java.time.format.DateTimeFormatter",
  "java.util.Optional",
  "java.util.StringJoiner",
  "java.util.regex.Matcher",
  "com.google.gson.Gson",
]);

/** Matches the classes that only build a job. */
const FLINK_API = /^org\.apache\.flink\.streaming\.api\.(datastream\.|environment\.StreamExecutionEnvironment)/;

function isSerializable(object: object): boolean {
  const type = classOf(object);
  if (type.library) return !NOT_SERIALIZABLE.has(type.name) && !FLINK_API.test(type.name);
  return isInstance(object, "java.io.Serializable") || !type.symbol || symbolOf(type)!.missingSupertype !== undefined;
}

/** Whether a copy would be no different, or could not be made. */
function isShared(object: object): boolean {
  if (object instanceof JavaEnum || object instanceof ClassObject || object instanceof CharacterBox) return true;
  if (CLASS in object) return classOf(object).library !== undefined && (holdsCode(object) || isBox(object));
  const isCollection = Array.isArray(object) || object instanceof Map || object instanceof Set || isTypedArray(object);
  return !isCollection && (isOpaque(object) || holdsCode(object));
}

function isBox(object: object): boolean {
  return object instanceof JavaNumber && classOf(object).name.startsWith("java.lang.");
}

function transientFieldsOf(type: JavaClass): Map<string, FieldSymbol> {
  const fields = type.symbol ? lineageOf(symbolOf(type)!).flatMap((each) => each.fields) : [];
  return new Map(
    fields
      .filter(({ isStatic, modifiers }) => !isStatic && modifiers.has("transient"))
      .map((field) => [fieldKey(field), field]),
  );
}

function defaultOf({ type }: FieldSymbol): unknown {
  return type.kind !== "primitive" ? null : type.name === "boolean" ? false : 0;
}

/** Fails as Flink does when it is given a function. */
export function checkSerializable(fn: object): void {
  const seen = new Set<object>([fn]);
  for (const object of seen) {
    const isJava = CLASS in object;
    if (isJava && !isSerializable(object)) throw notSerializable(fn, object);
    if (isShared(object) || isTypedArray(object)) continue;
    const skipped = isJava ? transientFieldsOf(classOf(object)) : undefined;
    const parts =
      object instanceof Map || object instanceof Set
        ? [...object.entries()].flat()
        : Object.entries(object).flatMap(([key, part]) => (skipped?.has(key) ? [] : [part]));
    for (const part of parts) if (typeof part === "object" && part !== null) seen.add(part);
  }
}

function notSerializable(fn: object, culprit: object): Error {
  const { name, symbol, superclass, interfaces } = classOf(fn);
  const cause = exception("NotSerializableException", classOf(culprit).name);
  if (!symbol) return invalidProgram(`Object ${name} is not serializable`, cause);
  const flinkType = [superclass, ...interfaces].find((type) => type?.name.startsWith("org.apache.flink"));
  const subject = flinkType ? `The implementation of the ${flinkType.library!.simpleName}` : name;
  return invalidProgram(
    `${subject} is not serializable. The object probably contains or references non serializable fields.`,
    cause,
  );
}

/** An object as a subtask gets it: a deep copy, with its transient fields at their defaults. */
export function serializedCopy<T>(root: T): T {
  const copies = new Map<object, object>();

  /** The parts are filled in below, so that a long chain of objects needs no deep stack. */
  function copyOf(value: unknown): unknown {
    if (typeof value !== "object" || value === null || isShared(value)) return value;
    if (isTypedArray(value)) return value.slice();
    if (!copies.has(value)) copies.set(value, emptyLike(value));
    return copies.get(value);
  }

  const copy = copyOf(root) as T;
  for (const [original, made] of copies) {
    if (Array.isArray(original)) for (const item of original) (made as unknown[]).push(copyOf(item));
    else if (original instanceof Set) for (const item of original) (made as Set<unknown>).add(copyOf(item));
    else if (original instanceof Map)
      for (const [key, item] of original) (made as Map<unknown, unknown>).set(copyOf(key), copyOf(item));
    else {
      const reset = CLASS in original ? transientFieldsOf(classOf(original)) : undefined;
      for (const [key, part] of Object.entries(original as Fields))
        defineField(made, key, reset?.has(key) ? defaultOf(reset.get(key)!) : copyOf(part));
    }
  }
  return copy;
}

function emptyLike(object: object): object {
  if (Array.isArray(object)) return [];
  if (object instanceof Map) return new Map();
  return object instanceof Set ? new Set() : (Object.create(Object.getPrototypeOf(object) as object | null) as object);
}

/**
 * A user's object that is copied for the subtask when that first needs it, which is after `main` has finished with it.
 */
export class Deployed<F extends object> {
  private own: F | undefined = undefined;

  constructor(readonly original: F) {
    checkSerializable(original);
  }

  get fn(): F {
    return (this.own ??= serializedCopy(this.original));
  }
}
