import { recordMessages } from "../../messages/en/records.ts";
import { CodedError } from "../../messages/message.ts";

/** Deeper nesting is treated as a cycle. */
export const MAX_DEPTH = 200;

export function cycleError(): Error {
  return new CodedError(recordMessages.cycle(MAX_DEPTH));
}

export type Fields = Record<string, unknown>;

/** Sets an own field, even one named `__proto__` or shadowing a setter of the object's class. */
export function defineField(target: object, name: string, value: unknown): void {
  Object.defineProperty(target, name, { value, writable: true, enumerable: true, configurable: true });
}

export function classNameOf(prototype: object | null): string {
  const name: unknown = (prototype as { constructor?: { name?: unknown } } | null)?.constructor?.name;
  return typeof name === "string" ? name : "";
}

const opaquePrototypes = new WeakMap<object, boolean>();

/** Whether an instance holds more than its own fields show: a built-in such as `Promise`, or `#private` fields. */
export function isOpaque(instance: object): boolean {
  const prototype = Object.getPrototypeOf(instance) as object | null;
  if (prototype === null) return false;
  let opaque = opaquePrototypes.get(prototype);
  if (opaque === undefined) {
    opaque = Object.prototype.toString.call(instance) !== "[object Object]" || usesPrivateFields(prototype);
    opaquePrototypes.set(prototype, opaque);
  }
  return opaque;
}

function usesPrivateFields(prototype: object | null): boolean {
  if (prototype === null || prototype === Object.prototype) return false;
  return /\bthis\.#/.test(String(prototype.constructor)) || usesPrivateFields(Object.getPrototypeOf(prototype));
}

export const TYPED_ARRAYS = [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
  BigInt64Array,
  BigUint64Array,
] as const;

export type TypedArray = InstanceType<(typeof TYPED_ARRAYS)[number]>;

export function isTypedArray(value: unknown): value is TypedArray {
  return ArrayBuffer.isView(value) && !(value instanceof DataView);
}
