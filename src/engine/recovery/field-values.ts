import type { FieldValue } from "../../trace/recovery.ts";
import { showValue } from "../../types/text/show.ts";
import type { Chain } from "../chain.ts";
import type { SubtaskContext } from "../context.ts";
import { StateHandle } from "../state/handles.ts";

const LONGEST_VALUE = 120;
const MOST_PARTS = 200;

/** A wrapper around a function in another language, which lists that function's fields. */
export interface WithOwnFields {
  ownFields?(): [name: string, value: unknown][];
}

/**
 * Lists the values that a subtask keeps outside state, which no checkpoint saves. The page uses them to show what a
 * restart lost.
 */
export function fieldValuesOf(context: SubtaskContext, { operators }: Chain): FieldValue[] {
  const shown = (operator: number, kind: FieldValue["kind"], entries: [string, unknown][]): FieldValue[] =>
    entries
      .filter(([, value]) => typeof value !== "function" && !(value instanceof StateHandle))
      .map(([name, value]) => ({
        operator,
        kind,
        name,
        text: showValue(context.toPlain(value, MOST_PARTS), LONGEST_VALUE),
      }));
  const fields = operators.flatMap(({ info, functions }) =>
    functions.flatMap((fn) => shown(info.id, "field", (fn as WithOwnFields).ownFields?.() ?? Object.entries(fn))),
  );
  return [...fields, ...shown(context.task, "variable", context.evaluation.variables?.() ?? [])];
}
