import type { KeySelector } from "../functions/basic.ts";
import { withMethod } from "../functions/user-function.ts";
import { callerLine } from "../messages/script-line.ts";
import { FieldAccessor } from "../types/values/field.ts";
import type { GraphInput, Partitioning, Tap } from "./graph.ts";

/** A key selector, written as a function or as an object. */
export type KeyFunction<T, K> = ((value: T) => K) | KeySelector<T, K>;

/** @internal A selector from a function, or from fields. One field is the key itself; several make a tuple. */
export function toKeySelector(given: readonly unknown[], caller: string): KeySelector<unknown, unknown> {
  const [first] = given;
  if (typeof first !== "string" && typeof first !== "number") return withMethod(first, "getKey", caller);
  const fields = given.map((field) => new FieldAccessor(field as string | number));
  const [only] = fields;
  if (only && fields.length === 1) return { getKey: (record) => only.get(record) };
  return { getKey: (record) => fields.map((field) => field.get(record)) };
}

/** @internal A selector that supplies the hash of its keys, if that cannot be computed from their values. */
export interface HashingKeySelector extends KeySelector<unknown, unknown> {
  hashOfKey?: (key: unknown) => number;
  /**
   * Maps a restored key to the key that represents it from now on. It is needed where keys with different fields may be
   * equal.
   */
  restoreKey?: (key: unknown) => unknown;
}

/** @internal */
export function keyedInput(taps: readonly Tap[], key: HashingKeySelector): GraphInput {
  const partitioning: Partitioning = { kind: "hash", key, hashCode: key.hashOfKey, line: callerLine() };
  return { key, taps: taps.map((tap) => ({ ...tap, partitioning })) };
}
