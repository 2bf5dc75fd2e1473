import { functionMessages } from "../messages/en/functions.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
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
    throw new CodedError(functionMessages.notAFunction(caller, method, quote(given)));
  }
  return withMethods(given, [method], caller);
}

/** A user's object, checked for the methods that its interface demands. */
export function withMethods<F>(given: unknown, methods: readonly (keyof F & string)[], caller: string | Message): F {
  if (typeof given === "function") checkCallable(given, caller);
  for (const method of methods) {
    const implementation: unknown = (given as F | null | undefined)?.[method];
    if (typeof implementation !== "function") {
      throw new CodedError(functionMessages.missingMethod(caller, methods.join(", "), method));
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

function checkCallable(given: object, caller: string | Message): void {
  if (/^class\b/.test(Function.prototype.toString.call(given))) {
    throw new CodedError(functionMessages.classGiven(caller, (given as { name: string }).name));
  }
  if (given.constructor.name.startsWith("Async")) {
    throw new CodedError(functionMessages.asyncFunction(caller));
  }
}
