import { eventOf, logNumberOf, NONE } from "./events.ts";
import type { Arrival } from "./history.ts";
import type { Trace } from "./trace.ts";

/** Finds arrivals by the id of a record. It is a table over the events of the records' logs, and so needs no hashing. */
export class RecordIndex {
  /** By log and event, the first place with that record. */
  private readonly firsts: (Int32Array | undefined)[] = [];
  /** By place, the next one with the same record. */
  private readonly nexts: Int32Array;

  constructor(
    trace: Trace,
    private readonly arrivals: readonly Arrival[],
    recordOf: (arrival: Arrival) => number,
  ) {
    this.nexts = new Int32Array(arrivals.length);
    for (let place = arrivals.length - 1; place >= 0; place--) {
      const record = recordOf(arrivals[place]!);
      if (record === NONE) continue;
      const firsts = (this.firsts[logNumberOf(record)] ??= new Int32Array(trace.logOf(record).kind.length).fill(NONE));
      this.nexts[place] = firsts[eventOf(record)] ?? NONE;
      firsts[eventOf(record)] = place;
    }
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

type Indexer = (trace: Trace, arrivals: readonly Arrival[]) => RecordIndex;

function indexer(recordOf: (trace: Trace, arrival: Arrival) => number): Indexer {
  const known = new WeakMap<readonly Arrival[], RecordIndex>();
  return (trace, arrivals) => {
    let index = known.get(arrivals);
    if (!index) known.set(arrivals, (index = new RecordIndex(trace, arrivals, (arrival) => recordOf(trace, arrival))));
    return index;
  };
}

export const arrivalsByRecord = indexer((_, { record }) => record);

/** By the record of the source's row that each was made from. */
export const arrivalsBySourceRecord = indexer((trace, { record }) => trace.sourceRecordOf(record));
