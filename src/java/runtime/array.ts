import { identityHash, JavaObject } from "./object.ts";
import { exception } from "./throwable.ts";

const DESCRIPTORS: Record<string, string> = {
  boolean: "Z",
  byte: "B",
  short: "S",
  int: "I",
  long: "J",
  float: "F",
  double: "D",
  char: "C",
};

/** An array of any type. The items of a primitive one are not boxed. */
export class JavaArray<T = unknown> extends JavaObject {
  constructor(
    readonly items: T[],
    /** A primitive's name or a class's binary name, with `[]` for each further dimension. */
    readonly elementType = "java.lang.Object",
  ) {
    super();
  }

  get isPrimitive(): boolean {
    return Object.hasOwn(DESCRIPTORS, this.elementType);
  }

  get(index: number): T {
    return this.items[this.checked(index)]!;
  }

  set(index: number, item: T): T {
    return (this.items[this.checked(index)] = item);
  }

  clone(): JavaArray<T> {
    return new JavaArray(this.items.slice(), this.elementType);
  }

  override toString(): string {
    return `${arrayClassName(this.elementType)}@${identityHash(this).toString(16)}`;
  }

  override toPlain(): unknown {
    return this.elementType === "char" ? this.items.map((code) => String.fromCharCode(code as number)) : this.items;
  }

  private checked(index: number): number {
    const { length } = this.items;
    if (index >= 0 && index < length) return index;
    throw exception("ArrayIndexOutOfBoundsException", `Index ${index} out of bounds for length ${length}`);
  }
}

/** The name that `Class.getName` gives to an array of this element type. */
export function arrayClassName(elementType: string): string {
  if (elementType.endsWith("[]")) return `[${arrayClassName(elementType.slice(0, -2))}`;
  return Object.hasOwn(DESCRIPTORS, elementType) ? `[${DESCRIPTORS[elementType]}` : `[L${elementType};`;
}

export function stringArray(items: (string | null)[]): JavaArray<string | null> {
  return new JavaArray(items, "java.lang.String");
}
