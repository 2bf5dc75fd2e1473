import { EventKind, NONE, type TraceLog } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { isAbbreviated, valueAt } from "../../trace/log-reader.ts";
import { compareStamps, type Stamp } from "../../trace/stamp.ts";
import { printJson } from "../../types/print.ts";

export type SourceEvent = Stamp & { subtask: number } & (
    SourceRecord | { kind: "watermark"; watermark: number } | { kind: "idle" | "end" }
  );

export interface SourceRecord {
  kind: "record";
  /** From 0, in the source's own order. */
  row: number;
  /** Of its file, or 0. */
  line: number;
  partition: number;
  timestamp: number;
  /** Undefined if it was too large for the trace. */
  json(): string | undefined;
}

/** What a source's subtasks did, in the run's order. */
export function sourceEventsOf({ id }: OperatorInfo, logs: readonly TraceLog[]): SourceEvent[] {
  return logs.flatMap((log) => (log.operator === id ? eventsIn(log) : [])).sort(compareStamps);
}

function eventsIn(log: TraceLog): SourceEvent[] {
  const { kind, a, b, ref, subtask } = log;
  const events: SourceEvent[] = [];
  for (let event = 0; event < kind.length; event++) {
    const at = { ms: log.ms[event]!, step: log.step[event]!, subtask };
    // The final watermark is part of the end. Unlike one that a function emits, it does not end idleness.
    if (kind[event] === EventKind.Watermark && kind[event + 1] !== EventKind.End)
      events.push({ ...at, kind: "watermark", watermark: a[event]! });
    else if (kind[event] === EventKind.Status && a[event] === 1) events.push({ ...at, kind: "idle" });
    else if (kind[event] === EventKind.End) events.push({ ...at, kind: "end" });
    else if (kind[event] === EventKind.Emit && ref[event] !== NONE) {
      const read = ref[event]!;
      const json = (): string | undefined =>
        isAbbreviated(log, a[event]!) ? undefined : printJson(valueAt(log, a[event]!));
      events.push({
        ...at,
        kind: "record",
        row: a[read]!,
        line: b[read]!,
        partition: ref[read]!,
        timestamp: b[event]!,
        json,
      });
    }
  }
  return events;
}
