// What each call of `JSON.parse` was found to read, for the places that later use or write its records.
import ts from "typescript";
import { exportMessages } from "../../../messages/en/export.ts";
import { stringLiteral } from "../output/text.ts";
import { Refusal } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { boxedType } from "../types/type-names.ts";
import { Type, typesWithin } from "../types/type.ts";
import type { Reading } from "./readers.ts";

/** The latest reading of each call, which outlives its pass, since a record may be written above where it is parsed. */
export const readings = new WeakMap<Translation, Map<ts.Node, { type: Type; reading: Reading }>>();

export const readingsOf = (t: Translation): { type: Type; reading: Reading }[] => [
  ...(readings.get(t)?.values() ?? []),
];

/** Of what is parsed, only a field can be undefined. The whole is null. */
export const isParsedWhole = (t: Translation, { shape }: Type): boolean =>
  readingsOf(t).some(({ type }) => type.shape === shape);

/** For a place that takes an object whole, where the playground's still has all the keys of its text. */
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

/** JSON leaves out a field that is undefined. If any may be, this gives the keys whose null is a real one, as Java. */
export function keysWrittenAsNull(whole: Type, unclear: () => Refusal): string[] | undefined {
  const fields = typesWithin(whole).flatMap(({ shape }) => [...shape.fields]);
  const nulls = new Set(fields.flatMap(([name, { traits }]) => (traits.mayBeNull ? name : [])));
  const omitted = fields.filter(
    ([, { traits }]) => traits.mayBeUndefined || (traits.mayBeMissing && !traits.mayBeNull),
  );
  if (omitted.some(([name]) => nulls.has(name))) throw unclear();
  return omitted.length ? Array.from(nulls, stringLiteral) : undefined;
}
