import { copyValue } from "../../types/values/copy.ts";
import type { Identity } from "../../types/values/identity.ts";
import { type Aggregator, valueIdentity } from "./aggregator.ts";

/** How often each value was added. A count is negative if a value was retracted that had not been added, and never 0. */
export type Tally<Value = unknown> = Map<Identity, { value: Value; count: number }>;

/** Returns the value's new count. */
export function changeCount<Value>(tally: Tally<Value>, value: Value, change: number): number {
  const identity = valueIdentity(value);
  const entry = tally.get(identity);
  if (!entry) {
    tally.set(identity, { value: copyValue(value), count: change });
    return change;
  }
  entry.count += change;
  if (entry.count === 0) tally.delete(identity);
  return entry.count;
}

/** The steps of a function whose whole state is a tally. */
export const TALLYING: Omit<Aggregator<Tally>, "result"> = {
  create: () => new Map(),
  add(tally, value) {
    changeCount(tally, value, 1);
    return tally;
  },
  retract(tally, value) {
    changeCount(tally, value, -1);
    return tally;
  },
  merge(tally, other) {
    for (const { value, count } of other.values()) changeCount(tally, value, count);
    return tally;
  },
};
