import { NONE } from "../../../trace/events.ts";
import type { History, Key } from "../../../trace/history.ts";
import { keyName } from "../../naming.ts";

/** Up to this many keys stay in order of arrival, and get no search box. */
export const FEW_KEYS = 8;

/** Returns the keys whose names contain the query. If there are many keys, the busiest come first. */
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
