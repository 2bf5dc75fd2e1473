import { least } from "d3";
import { NONE } from "../../trace/events.ts";
import type { Arrival } from "../../trace/history.ts";
import { indicesWhere, type Work } from "../../trace/work.ts";

/**
 * Finds, for a record that joined nothing, the nearest record with its key in the other input. The outcome is the same
 * without that record, but the example would no longer show why.
 */
export function* nearMissesOf(arrival: Arrival): Work<Arrival[]> {
  const { table, row, input } = arrival;
  const key = table.key[row];
  if (key === NONE || arrival.matches.length > 0) return [];
  const others = yield* indicesWhere(table.length, (other) => table.key[other] === key && table.input[other] !== input);
  const gapTo = (other: number): number => Math.abs(table.timestamp[other]! - arrival.timestamp) || 0;
  // The order of arrival decides where timestamps do not.
  const nearest = least(others, (a, b) => gapTo(a) - gapTo(b) || Math.abs(a - row) - Math.abs(b - row));
  return nearest === undefined ? [] : [table.get(nearest)!];
}
