import { quote } from "../types/show.ts";
import type { AggregateFunction } from "./basic.ts";

const lambdas = new WeakSet<object>();

/** Whether the user wrote a plain function, which in Java would be a lambda. */
export function isLambda(fn: object): boolean {
  return lambdas.has(fn);
}

/** A user's function as an object with the interface's method, whichever of the two ways it was written. */
export function withMethod<F>(given: unknown, method: keyof F & string, caller: string): F {
  if (typeof given === "function") {
    checkCallable(given, caller);
    const wrapped = { [method]: given };
    lambdas.add(wrapped);
    return wrapped as F;
  }
  if (typeof (given as F | null | undefined)?.[method] !== "function") {
    throw new Error(`${caller} takes a function, or an object with a ${method} method, not ${quote(given)}.`);
  }
  return withMethods(given, [method], caller);
}

/** A user's object, checked for the methods that its interface demands. */
export function withMethods<F>(given: unknown, methods: readonly (keyof F & string)[], caller: string): F {
  if (typeof given === "function") checkCallable(given, caller);
  for (const method of methods) {
    const implementation: unknown = (given as F | null | undefined)?.[method];
    if (typeof implementation !== "function") {
      throw new Error(`${caller} takes an object with ${methods.join(", ")}, but ${method} is missing.`);
    }
    checkCallable(implementation, caller);
  }
  return given as F;
}

export function checkAggregateFunction<IN, ACC, OUT>(
  given: AggregateFunction<IN, ACC, OUT>,
  caller: string,
): AggregateFunction<IN, ACC, OUT> {
  return withMethods(given, ["createAccumulator", "add", "getResult"], caller);
}

function checkCallable(given: object, caller: string): void {
  if (/^class\b/.test(Function.prototype.toString.call(given))) {
    throw new Error(`${caller} was given a class. Give it an instance: new ${(given as { name: string }).name}().`);
  }
  if (given.constructor.name.startsWith("Async")) {
    throw new Error(`${caller} cannot take an async function: functions run to their end, on a virtual clock.`);
  }
}
