import type { Physical } from "./physical.ts";

// A loop over the fields of any type sees every shape of object, so the JavaScript engine can specialise none of it.
// Code that is written out for one type is several times faster. A field's name enters it only as a string literal.

/** A tuple, or a POJO that an object literal can make. */
export interface Layout {
  isTuple: boolean;
  /** With `key` as it stands between square brackets. */
  fields: { key: string; type: Physical }[];
}

const MOST_FIELDS = 100;

export function layoutOf(type: Physical): Layout | undefined {
  if ((type.kind !== "tuple" && type.kind !== "pojo") || type.fields.length > MOST_FIELDS) return undefined;
  if (type.kind === "pojo" && (type.prototype || type.classId !== undefined || type.names.includes("__proto__")))
    return undefined;
  const keyAt = (position: number): string => JSON.stringify(type.kind === "pojo" ? type.names[position] : position);
  return {
    isTuple: type.kind === "tuple",
    fields: type.fields.map((field, position) => ({ key: keyAt(position), type: field })),
  };
}

/** Evaluates an expression, in which `part0`, `part1`, … stand for the parts. */
export function compile<T>(expression: string, parts: readonly unknown[]): T {
  const names = parts.map((_, position) => `part${position}`);
  return new Function(...names, `"use strict"; return ${expression};`)(...parts) as T;
}
