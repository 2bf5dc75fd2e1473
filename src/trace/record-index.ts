import { eventCountOf, eventOf, logNumberOf, NONE } from "./events.ts";
import type { Arrival, ArrivalRows } from "./history.ts";
import type { Trace } from "./trace.ts";
import { inRanges, prepared, type Work } from "./work.ts";

/** Finds arrivals by the id of a record. It is a table over the events of the records' logs, and so needs no hashing. */
export class RecordIndex {
  /** For each log and event, the first position that has that record. */
  private readonly firsts: (Int32Array | undefined)[] = [];
  /** For each position, the next position with the same record. */
  private readonly nexts: Int32Array;

  private constructor(private readonly arrivals: ArrivalRows) {
    this.nexts = new Int32Array(arrivals.length);
  }

  static *of(trace: Trace, arrivals: ArrivalRows, isBySource: boolean): Work<RecordIndex> {
    const index = new RecordIndex(arrivals);
    const records = arrivals.table.record;
    yield* inRanges(arrivals.length, (from, to) => {
      for (let place = arrivals.length - 1 - from; place >= arrivals.length - to; place--) {
        const own = records.at(arrivals.rowAt(place));
        const record = isBySource ? trace.sourceRecordOf(own) : own;
        if (record === NONE) continue;
        const firsts = (index.firsts[logNumberOf(record)] ??= new Int32Array(eventCountOf(trace.logOf(record))).fill(
          NONE,
        ));
        index.nexts[place] = firsts[eventOf(record)] ?? NONE;
        firsts[eventOf(record)] = place;
      }
    });
    return index;
  }

  first(record: number): Arrival | undefined {
    return this.arrivals.get(this.firstPlace(record));
  }

  all(record: number): Arrival[] {
    const found: Arrival[] = [];
    for (let place = this.firstPlace(record); place !== NONE; place = this.nexts[place]!)
      found.push(this.arrivals.get(place)!);
    return found;
  }

  /** The last position of a record among the indexed arrivals, or `NONE`. */
  lastPlace(record: number): number {
    let place = this.firstPlace(record);
    while (place !== NONE && this.nexts[place] !== NONE) place = this.nexts[place]!;
    return place;
  }

  /** The position of a record that arrived exactly once, or else `NONE`. */
  onlyPlace(record: number): number {
    const place = this.firstPlace(record);
    return place !== NONE && this.nexts[place] === NONE ? place : NONE;
  }

  private firstPlace(record: number): number {
    return record === NONE ? NONE : (this.firsts[logNumberOf(record)]?.[eventOf(record)] ?? NONE);
  }
}

export const arrivalsByRecord = prepared((arrivals: ArrivalRows, trace: Trace) =>
  RecordIndex.of(trace, arrivals, false),
);

/** Indexes arrivals by the source record that each was made from. */
export const arrivalsBySourceRecord = prepared((arrivals: ArrivalRows, trace: Trace) =>
  RecordIndex.of(trace, arrivals, true),
);
