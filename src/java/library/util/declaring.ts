import type { Members } from "../../runtime/declare.ts";

export type Operation<T> = (self: T, ...args: never[]) => unknown;

/** Turns functions that take an object first into its methods, so that they can be arrows and share code. */
export function asMethods<T>(operations: Record<string, Operation<T>>): Members {
  const members = Object.entries(operations).map(([signature, operation]) => [
    signature,
    function (this: T, ...args: never[]): unknown {
      return operation(this, ...args);
    },
  ]);
  return Object.fromEntries(members) as Members;
}

/** A shallow copy of the same class, which may be a subclass of the user's. No constructor runs. */
export function copyWith<T extends object>(original: T, changes: object): T {
  return Object.assign(Object.create(Object.getPrototypeOf(original) as object) as T, original, changes);
}
