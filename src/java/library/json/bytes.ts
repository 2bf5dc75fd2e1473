import { fromUint8Array, toUint8Array } from "js-base64";
import { JavaArray } from "../../runtime/array.ts";
import { signedBytes, UTF_8 } from "../text/charset.ts";

export const utf8Text = (bytes: JavaArray<number>): string => UTF_8.decode(bytes.items);
export const utf8Bytes = (text: string): JavaArray<number> => new JavaArray(UTF_8.encode(text), "byte");

export const isArrayOf = (value: unknown, type: string): value is JavaArray<number> =>
  value instanceof JavaArray && value.elementType === type;

/** The text that stands for an array of bytes or characters. It is undefined for any other value. */
export function textOfArray(value: unknown): string | undefined {
  if (isArrayOf(value, "byte")) return fromUint8Array(Uint8Array.from(value.items));
  return isArrayOf(value, "char") ? value.items.map((code) => String.fromCharCode(code)).join("") : undefined;
}

/** The inverse of `textOfArray`. Returns undefined for any other type. */
export function arrayOfText(text: string, typeName: string): JavaArray<number> | undefined {
  if (typeName === "byte[]" && /^[\w+/]*=*$/.test(text)) return new JavaArray(signedBytes(toUint8Array(text)), "byte");
  const codes = text.split("").map((character) => character.charCodeAt(0));
  return typeName === "char[]" ? new JavaArray(codes, "char") : undefined;
}
