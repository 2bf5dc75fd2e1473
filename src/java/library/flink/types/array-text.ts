import { doubleText, floatText } from "../../../../jdk/float-text.ts";
import { JavaArray } from "../../../runtime/array.ts";
import { toText } from "../../../runtime/object.ts";

const PRIMITIVE_TEXTS = new Map<string, (value: number) => string>([
  ["double", doubleText],
  ["float", floatText],
  ["char", (code) => String.fromCharCode(code)],
]);

/** A field of a tuple or row, which unlike Java's own text shows an array's items. */
export function arrayAwareText(value: unknown): string {
  if (!(value instanceof JavaArray)) return toText(value);
  const textOf = PRIMITIVE_TEXTS.get(value.elementType) ?? arrayAwareText;
  return `[${value.items.map((item) => textOf(item as number)).join(", ")}]`;
}
