import { cutLog } from "./cut-log.ts";
import { eventCountOf, EventKind, KIND_COUNT, STAMP_KINDS, type TraceLog } from "./events.ts";
import { TupleReader, TupleWriter } from "./packed-tuples.ts";
import { type Attempt, keptUpTo } from "./recovery.ts";

/** The indexes of the attempts, up to and including this one, that ran the same job. */
export function attemptsOfJob(attempts: readonly Attempt[], index: number): number[] {
  const first = attempts.findIndex(({ job }) => job === attempts[index]!.job);
  return Array.from({ length: index - first + 1 }, (_, place) => first + place);
}

/** The part of a failed attempt's log that a restart keeps. */
export function keptPartOf(attempts: readonly Attempt[], index: number, log: TraceLog): TraceLog {
  const { ms, step } = keptUpTo(attempts, index);
  return cutLog(log, { ms, step: step + 1 });
}

/**
 * The run's logs as one attempt sees them: what earlier attempts did up to the checkpoint, and then its own events. The
 * events in between become `Undone`, so that every event keeps its id.
 */
export function logsAsOf(attempts: readonly Attempt[], index: number): TraceLog[] {
  const { logs } = attempts[index]!;
  if (index === 0) return logs;
  const earlier = attemptsOfJob(attempts, index).slice(0, -1);
  return logs.map((own) => {
    const isSameSubtask = ({ operator, subtask }: TraceLog): boolean =>
      operator === own.operator && subtask === own.subtask;
    return joinLogs([
      ...earlier.map((each) => keptPartOf(attempts, each, attempts[each]!.logs.find(isSameSubtask)!)),
      own,
    ]);
  });
}

function joinLogs(parts: readonly TraceLog[]): TraceLog {
  const [events, stamps] = [new TupleWriter(KIND_COUNT), new TupleWriter(STAMP_KINDS)];
  const eventCounts = new Int32Array(KIND_COUNT);
  let [length, stampCount] = [0, 0];
  for (const part of parts) {
    eventCounts[EventKind.Undone]! += part.firstEvent - length;
    for (; length < part.firstEvent; length++) events.write(EventKind.Undone, false, 0, 0, 0, 0);
    const [event, stamp] = [new TupleReader(part.events, KIND_COUNT), new TupleReader(part.stamps, STAMP_KINDS)];
    for (const end = length + eventCountOf(part); length < end; length++) {
      event.next();
      events.write(event.kind, event.isMarked, event.a, event.b, event.key, event.ref);
      eventCounts[event.kind]!++;
      if (!event.isMarked) continue;
      stamp.next();
      stamps.write(stampCount++ % STAMP_KINDS, false, stamp.a, stamp.b, 0, 0);
    }
  }
  const { operator, subtask } = parts[0]!;
  const values = parts.flatMap((part) => part.values);
  return {
    operator,
    subtask,
    firstEvent: 0,
    eventCounts,
    events: events.chunks,
    stampCount,
    stamps: stamps.chunks,
    values,
  };
}
