import type { History, Key } from "../../trace/history.ts";
import type { FieldValue, SubtaskStatus } from "../../trace/recovery.ts";
import { inRanges, type Work } from "../../trace/work.ts";
import { accountOf, ledgerOf } from "../balance.ts";
import type { Detector } from "./finding.ts";

/** A number, a text or a boolean, as opposed to a collection or a helper object. */
const SCALAR = /^(-?\d|"|true$|false$)/;

/** Counts the keys of one subtask, and finds a key that is in no result although another key is. */
function* keysIn(history: History, subtask: number, end: number): Work<{ count: number; silent?: Key }> {
  const { arrivals, keys } = history;
  yield* ledgerOf.ahead(history);
  const isHeard = new Map<Key, boolean>();
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const key = keys[arrivals.key[row]!];
      if (!key || arrivals.subtask[row] !== subtask || isHeard.get(key)) continue;
      const account = accountOf(history, arrivals.get(row)!, end);
      if (account !== "dropped" && account !== "waiting")
        isHeard.set(key, account === "inResults" || account === "sideOutput");
    }
  });
  const all = new Set(arrivals.key.filter((key, row) => keys[key] && arrivals.subtask[row] === subtask));
  const silent = [...isHeard].find(([, heard]) => !heard)?.[0];
  return { count: all.size, silent: [...isHeard.values()].includes(true) ? silent : undefined };
}

/** Detects a keyed function that changes one of its own fields, which all keys share. */
export const sharedField: Detector = function* ({ formatter, history, end, words }) {
  const { operator, keys, stateChanges } = history;
  const { attempts, place } = formatter.trace;
  const statuses =
    keys.length > 1 ? (attempts[place]?.statuses ?? []).filter(({ task }) => task === operator.task) : [];
  const fieldsOf = (status: SubtaskStatus | undefined): FieldValue[] =>
    status?.fields?.filter((field) => field.operator === operator.id && field.kind === "field") ?? [];
  for (const closed of statuses.filter(({ kind }) => kind === "closed")) {
    const atFirst = fieldsOf(statuses.find(({ kind, index }) => kind === "opened" && index === closed.index));
    // A trigger and a window function may each have a field of one name.
    const isChanged = ({ name, text }: FieldValue): boolean =>
      atFirst.some((old) => old.name === name) && !atFirst.some((old) => old.name === name && old.text === text);
    const field = fieldsOf(closed).find(isChanged);
    if (!field) continue;
    const { count, silent } = yield* keysIn(history, closed.index, end);
    if (count < 2) continue;
    const before = atFirst.find(({ name }) => name === field.name)!.text;
    // A cache, or a count beside keyed state, is shared on purpose.
    const isMistake = silent !== undefined || (SCALAR.test(field.text) && stateChanges.length === 0);
    return {
      kind: "sharedField",
      level: isMistake ? "warning" : "note",
      line: operator.line,
      ...words.sharedField(field.name, before, field.text, count, formatter.key(history, silent)),
    };
  }
  return undefined;
};
