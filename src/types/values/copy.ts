import { RowBase } from "../rows/row-base.ts";
import { cycleError, defineField, type Fields, isOpaque, isTypedArray, MAX_DEPTH } from "./objects.ts";
import { dateOf, extraNanosOf } from "./timestamps.ts";

/** A deep copy of a record. Functions and opaque objects cannot be copied, so they are shared. */
export function copyValue<T>(value: T): T {
  return copy(value, 0, undefined) as T;
}

/**
 * Copies a value that will replace a stored one. Parts that both have in the same place already belong to the store and
 * are reused, so a list that grows by one item is not copied again.
 */
export function copyOver<T>(value: T, stored: unknown): T {
  return copy(value, 0, undefined, stored) as T;
}

/** A deep copy of a function object, which unlike a record may refer to itself. */
export function copyGraph<T>(value: T): T {
  return copy(value, 0, new Map()) as T;
}

function copy(value: unknown, depth: number, seen: Map<object, unknown> | undefined, stored?: unknown): unknown {
  if (typeof value !== "object" || value === null || value === stored) return value;
  const kept = typeof stored === "object" ? (stored as Fields | null) : null;
  if (seen?.has(value)) return seen.get(value);
  if (depth > MAX_DEPTH) throw cycleError();
  const below = depth + 1;

  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === Object.prototype) {
    const result: Fields = { ...value };
    seen?.set(value, result);
    for (const name in result) {
      const field = result[name];
      if (typeof field === "object" && field !== null) result[name] = copy(field, below, seen, kept?.[name]);
    }
    return result;
  }
  if (Array.isArray(value)) {
    const result: unknown[] = value.slice();
    seen?.set(value, result);
    for (let index = 0; index < result.length; index++) {
      const item = result[index];
      if (typeof item === "object" && item !== null) result[index] = copy(item, below, seen, kept?.[index]);
    }
    return result;
  }
  if (value instanceof RowBase) return value.copyWith((field) => copy(field, below, seen) as typeof field);
  if (value instanceof Date) return dateOf(value.getTime(), extraNanosOf(value));
  if (value instanceof Set) return new Set(Array.from(value, (item) => copy(item, below, seen)));
  if (value instanceof Map) {
    return new Map(Array.from(value, ([key, item]) => [copy(key, below, seen), copy(item, below, seen)]));
  }
  if (isTypedArray(value)) return structuredClone(value);
  if (isOpaque(value)) return value;

  const instance = Object.create(prototype) as object;
  seen?.set(value, instance);
  for (const name of Object.keys(value)) {
    const field = copy((value as Fields)[name], below, seen, kept?.[name]);
    // Assigning is much faster, but would call a setter.
    if (name in instance) defineField(instance, name, field);
    else (instance as Fields)[name] = field;
  }
  return instance;
}
