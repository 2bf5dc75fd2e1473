import { NONE } from "./events.ts";
import type { Arrival, History } from "./history.ts";
import { Groups } from "./tables/groups.ts";
import { indicesWhere, prepared, sorting, type Work } from "./work.ts";

/** The rows of a temporal join's second input. Each is valid from its time until the next version of its key. */
export class Versions {
  constructor(
    private readonly history: History,
    /** The arrivals, sorted by time and then by order of arrival. */
    private readonly ordered: readonly number[],
    /** Positions in `ordered`, grouped by key. Group 0 is for rows without a key. */
    private readonly byKey: Groups,
    /** For each arrival, the next version of its key in `ordered`. */
    private readonly next: Int32Array,
  ) {}

  /** The versions of a row's key, by time. A retraction among them starts a time in which the key has no row. */
  ofKey({ key }: Arrival): readonly Arrival[] {
    const { history, ordered } = this;
    return this.byKey.items((key?.index ?? NONE) + 1, { get: (place) => history.arrivals.get(ordered[place]!) });
  }

  /**
   * The version that replaces this one, among those that had arrived by a moment, or `NONE`. Versions are rows of
   * `arrivals`.
   */
  successorAt(version: number, moment: number): number {
    let next = this.next[version]!;
    while (next !== NONE && this.history.arrivals.moment.at(next) > moment) next = this.next[next]!;
    return next;
  }

  /** The time at which a version stops being valid, as far as was known at a moment. */
  validUntil(version: number, moment: number): number {
    const next = this.successorAt(version, moment);
    return next === NONE ? Infinity : this.history.arrivals.timestamp[next]!;
  }
}

export const versionsOf = prepared(function* (history: History): Work<Versions> {
  const { length, input, timestamp, key } = history.arrivals;
  const rows = yield* indicesWhere(length, (row) => input[row] === 1);
  const ordered = yield* sorting(rows, (a, b) => timestamp[a]! - timestamp[b]! || a - b);
  const byKey = yield* Groups.of(history.keys.length + 1, ordered.length, (place) => key[ordered[place]!]! + 1);
  const next = new Int32Array(length).fill(NONE);
  const latest = new Int32Array(history.keys.length + 1).fill(NONE);
  for (const row of ordered) {
    const previous = latest[key[row]! + 1]!;
    if (previous !== NONE) next[previous] = row;
    latest[key[row]! + 1] = row;
  }
  return new Versions(history, ordered, byKey, next);
});
