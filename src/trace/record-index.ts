import { eventOf, logNumberOf, NONE } from "./events.ts";
import type { Arrival } from "./history.ts";
import type { Trace } from "./trace.ts";
import { inRanges, prepared, type Work } from "./work.ts";

/** Finds arrivals by the id of a record. It is a table over the events of the records' logs, and so needs no hashing. */
export class RecordIndex {
  /** By log and event, the first place with that record. */
  private readonly firsts: (Int32Array | undefined)[] = [];
  /** By place, the next one with the same record. */
  private readonly nexts: Int32Array;

  private constructor(private readonly arrivals: readonly Arrival[]) {
    this.nexts = new Int32Array(arrivals.length);
  }

  static *of(trace: Trace, arrivals: readonly Arrival[], recordOf: (arrival: Arrival) => number): Work<RecordIndex> {
    const index = new RecordIndex(arrivals);
    yield* inRanges(arrivals.length, (from, to) => {
      for (let place = arrivals.length - 1 - from; place >= arrivals.length - to; place--) {
        const record = recordOf(arrivals[place]!);
        if (record === NONE) continue;
        const firsts = (index.firsts[logNumberOf(record)] ??= new Int32Array(trace.logOf(record).kind.length).fill(
          NONE,
        ));
        index.nexts[place] = firsts[eventOf(record)] ?? NONE;
        firsts[eventOf(record)] = place;
      }
    });
    return index;
  }

  first(record: number): Arrival | undefined {
    const place = this.firstPlace(record);
    return place === NONE ? undefined : this.arrivals[place];
  }

  all(record: number): Arrival[] {
    const found: Arrival[] = [];
    for (let place = this.firstPlace(record); place !== NONE; place = this.nexts[place]!)
      found.push(this.arrivals[place]!);
    return found;
  }

  /** Among the arrivals that were indexed, or `NONE`. */
  lastPlace(record: number): number {
    let place = this.firstPlace(record);
    while (place !== NONE && this.nexts[place] !== NONE) place = this.nexts[place]!;
    return place;
  }

  private firstPlace(record: number): number {
    return record === NONE ? NONE : (this.firsts[logNumberOf(record)]?.[eventOf(record)] ?? NONE);
  }
}

export const arrivalsByRecord = prepared((arrivals: readonly Arrival[], trace: Trace) =>
  RecordIndex.of(trace, arrivals, ({ record }) => record),
);

/** By the record of the source's row that each was made from. */
export const arrivalsBySourceRecord = prepared((arrivals: readonly Arrival[], trace: Trace) =>
  RecordIndex.of(trace, arrivals, ({ record }) => trace.sourceRecordOf(record)),
);
