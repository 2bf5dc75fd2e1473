import { eventCountOf, KIND_COUNT, STAMP_KINDS, type TraceLog } from "./events.ts";
import { TupleReader } from "./packed-tuples.ts";
import { isBefore, type Stamp } from "./stamp.ts";

/**
 * Returns a log's events before a stamp. Effects inherit their cause's stamp, so cutting all logs at one stamp gives
 * the logs of a run that stopped there. Only the counts change, since readers go by them.
 */
export function cutLog(log: TraceLog, end: Stamp): TraceLog {
  const [stamps, events] = [new TupleReader(log.stamps, STAMP_KINDS), new TupleReader(log.events, KIND_COUNT)];
  const cut = { ...log, eventCounts: new Int32Array(KIND_COUNT), stampCount: 0 };
  for (let left = eventCountOf(log); left > 0; left--) {
    events.next();
    if (events.isMarked) {
      stamps.next();
      if (!isBefore({ ms: stamps.a, step: stamps.b }, end)) break;
      cut.stampCount++;
    }
    cut.eventCounts[events.kind]!++;
  }
  return cut;
}
