// What each call of `JSON.parse` was found to read, for the places that later use or write its records.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { stringLiteral } from "../output/text.ts";
import { Refusal } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { boxedType } from "../types/type-names.ts";
import { Type, typesWithin } from "../types/type.ts";
import type { Reading } from "./readers.ts";

/**
 * The latest reading of each call. It is kept between passes, since a record may be used above the line that parses it.
 */
export const readings = new WeakMap<Translation, Map<ts.Node, { type: Type; reading: Reading }>>();

export const readingsOf = (t: Translation): { type: Type; reading: Reading }[] => [
  ...(readings.get(t)?.values() ?? []),
];

/** Whether this is the whole result of a `JSON.parse`. That can be null, but only its fields can be undefined. */
export const isParsedWhole = (t: Translation, { shape }: Type): boolean =>
  readingsOf(t).some(({ type }) => type.shape === shape);

/**
 * Adds a note where a whole parsed object is used. In the playground it has all the keys of its text, and in Java only
 * the declared ones.
 */
export function noteDroppedKeys(t: Translation, node: ts.Node, whole: Type): void {
  const all = readingsOf(t);
  if (all.length === 0) return;
  const extraKeysOf = ({ shape }: Type): Set<string>[] =>
    all.flatMap(({ reading }) => reading.extraKeys.get(shape) ?? []);
  const records = typesWithin(whole).filter((type) => type.kind === "record" && extraKeysOf(type).length > 0);
  const names = new Set(records.map((type) => boxedType(t, type)));
  const keys = new Set(records.flatMap(extraKeysOf).flatMap((each) => [...each]));
  if (keys.size) t.note(node, exportMessages.droppedKnownKeys([...names].join(", "), [...keys].join(", ")));
  else if (names.size) t.note(node, exportMessages.droppedKeys([...names].join(", ")));
}

/**
 * JSON leaves out undefined fields, which are null in Java. If a field may be undefined, this returns the keys whose
 * null must still be written.
 */
export function keysWrittenAsNull(whole: Type, unclear: () => Refusal): string[] | undefined {
  const fields = typesWithin(whole).flatMap(({ shape }) => [...shape.fields]);
  const nulls = new Set(fields.flatMap(([name, { traits }]) => (traits.mayBeNull ? name : [])));
  const omitted = fields.filter(
    ([, { traits }]) => traits.mayBeUndefined || (traits.mayBeMissing && !traits.mayBeNull),
  );
  if (omitted.some(([name]) => nulls.has(name))) throw unclear();
  return omitted.length ? Array.from(nulls, stringLiteral) : undefined;
}
