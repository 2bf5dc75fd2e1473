import { advised } from "../../messages/en/common.ts";
import { mismatchMessages } from "../../messages/en/mismatches.ts";
import type { Message } from "../../messages/message.ts";
import { quote } from "../text/show.ts";
import { ValueError } from "../values/value-error.ts";

/** Thrown for a value that is not of its declared type. Each enclosing type adds its field to the error's path. */
export class TypeMismatchError extends ValueError {
  constructor(
    private readonly expected: string,
    value: unknown,
    private readonly advice?: Message,
    private readonly path: readonly (string | number)[] = [],
  ) {
    super(advised(describeMismatch(expected, value, path), advice), value);
  }

  within(step: string | number): TypeMismatchError {
    return new TypeMismatchError(this.expected, this.value, this.advice, [step, ...this.path]);
  }
}

function describeMismatch(expected: string, value: unknown, steps: readonly (string | number)[]): Message {
  const path = steps
    .map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step))
    .join("");
  if (!path) return mismatchMessages.wrongValue(expected, quote(value));
  return value === undefined
    ? mismatchMessages.missingField(path, expected)
    : mismatchMessages.wrongField(path, expected, quote(value));
}

/** Checks one part of a value. If it does not fit, the error names that part. */
export function checkPart<T, Type>(
  step: string | number,
  conform: (type: Type, value: unknown) => T,
  type: Type,
  value: unknown,
): T {
  try {
    return conform(type, value);
  } catch (error) {
    throw error instanceof TypeMismatchError ? error.within(step) : error;
  }
}
