// The libraries differ in their rules, but all go between text and Java's values by way of this tree.
import { boxDouble, boxInt, boxLong, type JavaNumber } from "../../runtime/boxes.ts";
import { wrapLong } from "../../runtime/long.ts";
import { BigInteger } from "../math/big-integer.ts";

/** A number as it is spelled, or any other text that is written out as it is. */
export class Literal {
  constructor(
    readonly text: string,
    /** The number that the literal was made from, since the text does not show its class. */
    readonly value?: JavaNumber,
  ) {}

  get isInteger(): boolean {
    return /^[+-]?\d+$/.test(this.text);
  }

  /** An integer gets the smallest of `Integer`, `Long` and `BigInteger` that holds it. */
  toNumber(fraction: (text: string) => JavaNumber = (text) => boxDouble(Number(text))): JavaNumber {
    if (this.value) return this.value;
    if (!this.isInteger) return fraction(this.text);
    const near = Number(this.text) + 0;
    if (Number.isSafeInteger(near)) return (near | 0) === near ? boxInt(near) : boxLong(near);
    const whole = BigInteger.parse(this.text);
    return BigInt.asIntN(64, whole.value) === whole.value ? boxLong(wrapLong(whole.value)) : whole;
  }
}

/** A key is a string, except in Fastjson. */
export type JsonMembers = Map<Json, Json>;
export type Json = null | boolean | string | Literal | Json[] | JsonMembers;

/** Items that stay side by side in any layout. */
const tightItems = new WeakSet<Json[]>();

export function tight(items: Json[]): Json[] {
  tightItems.add(items);
  return items;
}

export const isMembers = (json: Json): json is JsonMembers => json instanceof Map;
export const isContainer = (json: Json): json is JsonMembers | Json[] => isMembers(json) || Array.isArray(json);
export const scalarText = (json: Json): string => (json instanceof Literal ? json.text : String(json));

export interface Style {
  /** The characters to escape, beyond quotes, backslashes and those below a space. */
  alsoEscaped?: RegExp;
  hasUpperCaseHex?: boolean;
  layout?: Layout;
}

export interface Layout {
  indent: string;
  colon: string;
  /** What stands between the brackets of an empty container. It is given the margin of its contents. */
  emptiness?: (inner: string, outer: string) => string;
  keepsArraysOnOneLine?: boolean;
}

const SHORT_ESCAPES: Record<string, string> = {
  '"': '"',
  "\\": "\\",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
};

function quoted(text: string, { alsoEscaped, hasUpperCaseHex }: Style): string {
  const escape = (character: string): string => {
    const hex = character.charCodeAt(0).toString(16).padStart(4, "0");
    return `\\${SHORT_ESCAPES[character] ?? `u${hasUpperCaseHex ? hex.toUpperCase() : hex}`}`;
  };
  const escaped = text.replace(/["\\]|[^ -\uffff]/g, escape);
  return `"${alsoEscaped ? escaped.replace(alsoEscaped, escape) : escaped}"`;
}

export function jsonText(json: Json, style: Style = {}, margin = "\n"): string {
  if (typeof json === "string") return quoted(json, style);
  if (!isContainer(json)) return scalarText(json);
  const isArray = Array.isArray(json);
  const layout = isArray && tightItems.has(json) ? undefined : style.layout;
  const isOnOneLine = isArray && layout?.keepsArraysOnOneLine;
  const inner = layout && !isOnOneLine ? margin + layout.indent : margin;
  const text = (part: Json): string => jsonText(part, style, inner);
  const parts = isArray ? json.map(text) : [...json].map((pair) => pair.map(text).join(layout?.colon ?? ":"));
  const [before, after] = !layout ? ["", ""] : isOnOneLine ? [" ", " "] : [inner, margin];
  const body =
    parts.length > 0 ? before + parts.join(`,${before}`) + after : (layout?.emptiness?.(inner, margin) ?? "");
  return isArray ? `[${body}]` : `{${body}}`;
}
