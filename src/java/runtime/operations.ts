// The operations of the language that generated code does not spell out.
import { javaRunMessages } from "../../messages/en/java-run.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { quote } from "../../types/text/show.ts";
import { JavaArray } from "./array.ts";
import { type ClassObject, classObjectNamed, classObjectOfValue } from "./class-object.ts";
import { castFailure } from "./object.ts";
import { exception } from "./throwable.ts";

/** JavaScript's arrays become far slower beyond this. */
const LONGEST_ARRAY = 30_000_000;

export function throwNullPointer(message: string | null): never {
  throw exception("NullPointerException", message);
}

export function refuse(message: Message): never {
  throw new CodedError(message);
}

export function throwUnmatched(): never {
  throw exception("IncompatibleClassChangeError");
}

export function divideInts(a: number, b: number): number {
  if (b === 0) throw exception("ArithmeticException", "/ by zero");
  return (a / b) | 0;
}

export function remainderOfInts(a: number, b: number): number {
  if (b === 0) throw exception("ArithmeticException", "/ by zero");
  return (a % b) | 0;
}

/** `==` on references that may both be strings. Whether two equal strings are one object is not known here. */
export function areSame(a: unknown, b: unknown): boolean {
  if (a === b && typeof a === "string") refuse(javaRunMessages.sameStrings(quote(a)));
  return a === b;
}

export function defaultValueOf(typeName: string): unknown {
  if (typeName === "boolean") return false;
  return classObjectNamed(typeName).isPrimitive ? 0 : null;
}

export function newArray(elementType: string, ...lengths: number[]): JavaArray {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) throw exception("NegativeArraySizeException", String(negative));
  const size = lengths.reduce((product, length) => product * Math.max(1, length));
  if (size > LONGEST_ARRAY) refuse(javaRunMessages.arrayTooLarge(size, LONGEST_ARRAY));
  const [length, ...inner] = lengths as [number, ...number[]];
  const items =
    inner.length > 0
      ? Array.from({ length }, () => newArray(elementType.slice(0, -2), ...inner))
      : new Array<unknown>(length).fill(defaultValueOf(elementType));
  return new JavaArray(items, elementType);
}

/** Stores into an array whose items may be of a narrower class than its variable says. */
export function storeItem(array: JavaArray, index: number, item: unknown, declaredElement: string): unknown {
  if (array.elementType !== declaredElement && item !== null) {
    array.get(index);
    if (!classObjectNamed(array.elementType).isInstance(item))
      throw exception("ArrayStoreException", classObjectOfValue(item).name);
  }
  return array.set(index, item);
}

export function castToArray(value: unknown, type: ClassObject): unknown {
  if (value === null || type.isInstance(value)) return value;
  throw castFailure(classObjectOfValue(value).name, type.name);
}
