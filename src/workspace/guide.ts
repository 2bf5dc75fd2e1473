import * as v from "valibot";
import { ACCOUNTS } from "../explain/balance.ts";

// The steps that make a workspace a lesson. They are part of the workspace format. docs/lessons.md describes them.

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const ordinal = v.pipe(index, v.minValue(1));
const row = { row: ordinal, source: v.optional(index) };
const sink = v.optional(v.string());
const kind = <Name extends string>(name: Name): { kind: v.LiteralSchema<Name, undefined> } => ({
  kind: v.literal(name),
});

const ASK = v.variant("kind", [
  v.strictObject({ ...kind("results"), sink, nth: v.optional(ordinal), field: v.optional(v.string()) }),
  v.strictObject({ ...kind("count"), sink }),
  v.strictObject({ ...kind("rowBefore"), sink, nth: ordinal }),
  v.strictObject({ ...kind("logs") }),
  v.strictObject({ ...kind("fate"), ...row }),
  v.strictObject({ ...kind("watermarkAfter"), ...row }),
  v.strictObject({ ...kind("windowsOf"), ...row }),
  v.strictObject({ ...kind("subtaskOf"), ...row }),
  v.strictObject({ ...kind("type"), edge: index }),
]);

export const STEP_FIELDS = {
  at: v.optional(
    v.union([
      v.picklist(["start", "end"]),
      v.number(),
      v.strictObject(row),
      v.strictObject({ time: v.number(), nth: index }),
    ]),
  ),
  operator: v.optional(index),
  select: v.optional(
    v.union([
      v.strictObject(row),
      v.strictObject({ result: ordinal }),
      v.strictObject({ window: ordinal }),
      v.strictObject({ timer: ordinal }),
      v.strictObject({ watermark: ordinal }),
      v.strictObject({ account: v.picklist(ACCOUNTS) }),
    ]),
  ),
  panel: v.optional(v.picklist(["why", "state", "recovery", "output", "console"])),
  calls: v.optional(v.boolean()),
  edge: v.optional(index),
  ask: v.optional(ASK),
  choices: v.optional(v.array(v.string())),
};

export const GUIDE = v.array(v.strictObject({ text: v.string(), ...STEP_FIELDS }));

/** A paragraph and what the page shows beside it. One that has `ask` is a question, which the run answers. */
export type Step = v.InferOutput<typeof GUIDE>[number];
export type Ask = NonNullable<Step["ask"]>;
export type RowPlace = { row: number; source?: number };
