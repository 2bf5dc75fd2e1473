import { NONE } from "../../../trace/events.ts";
import type { History, Key } from "../../../trace/history.ts";
import { keyName } from "../../naming.ts";

/** Up to here keys stay in order of arrival, and need no search. */
export const FEW_KEYS = 8;

/** The keys whose names contain the query, and of many the busiest first. */
export function keysInOrder({ keys, arrivals }: History, query: string, nameOf = keyName): Key[] {
  if (keys.length <= FEW_KEYS) return keys;
  const counts = new Uint32Array(keys.length);
  const { key: keyOfRow } = arrivals;
  for (let row = 0; row < keyOfRow.length; row++) if (keyOfRow[row] !== NONE) counts[keyOfRow[row]!]!++;
  const wanted = query.trim().toLowerCase();
  return keys
    .filter((key) => wanted === "" || nameOf(key)!.toLowerCase().includes(wanted))
    .sort((a, b) => counts[b.index]! - counts[a.index]!);
}
