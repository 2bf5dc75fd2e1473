import { EventKind, NONE, PAUSE_REASONS, type TraceLog } from "../../trace/events.ts";
import { alignmentOf, type OperatorInfo } from "../../trace/job.ts";
import { eventsOf, isAbbreviated, valueAt } from "../../trace/log-reader.ts";
import { compareStamps, type Stamp } from "../../trace/stamp.ts";
import { printJson } from "../../types/text/print.ts";

export type SourceEvent = Stamp & { subtask: number } & (
    SourceRecord | AlignmentEvent | { kind: "watermark"; watermark: number } | { kind: "idle" | "end" }
  );

/** `Alignment.java` follows these. */
interface AlignmentEvent {
  kind: "held" | "released" | "tick" | "backlog" | "resumed" | "finished";
  partition: number;
  /** The row that alignment holds back. */
  row: number;
  line: number;
}

export interface SourceRecord {
  kind: "record";
  /** From 0, in the source's own order. */
  row: number;
  /** The line in its file, or 0. */
  line: number;
  partition: number;
  timestamp: number;
  /** Undefined if it was too large for the trace. */
  json(): string | undefined;
}

/** What a source's subtasks did, in the run's order. */
export function sourceEventsOf(source: OperatorInfo, logs: readonly TraceLog[]): SourceEvent[] {
  return logs
    .flatMap((log) => (log.operator === source.id ? eventsIn(log, alignmentOf(source) !== undefined) : []))
    .sort(compareStamps);
}

function alignmentKindOf(kind: EventKind, a: number, b: number): AlignmentEvent["kind"] | undefined {
  if (kind === EventKind.HeldBack) return b === 1 ? "held" : "released";
  if (kind === EventKind.EarlyTick) return "tick";
  if (kind === EventKind.Pause) return a === NONE ? "resumed" : PAUSE_REASONS[a] === "backlog" ? "backlog" : undefined;
  return kind === EventKind.PartitionEnd ? "finished" : undefined;
}

function eventsIn(log: TraceLog, isAligned: boolean): SourceEvent[] {
  const { subtask } = log;
  const columns = eventsOf(log);
  const { kind, a, b, key, ref } = columns;
  const events: SourceEvent[] = [];
  // No spreads here: they take several times as long, and there may be millions of events.
  for (let event = 0; event < kind.length; event++) {
    const [ms, step] = [columns.ms[event]!, columns.step[event]!];
    const ofAlignment = isAligned && alignmentKindOf(kind[event]!, a[event]!, b[event]!);
    if (ofAlignment)
      events.push({ ms, step, subtask, kind: ofAlignment, partition: ref[event]!, row: a[event]!, line: key[event]! });
    else if (kind[event] === EventKind.Emit) {
      const [read, value] = [ref[event]!, a[event]!];
      const json = (): string | undefined => (isAbbreviated(log, value) ? undefined : printJson(valueAt(log, value)));
      const [row, line, partition] = [a[read]!, b[read]!, ref[read]!];
      events.push({ ms, step, subtask, kind: "record", row, line, partition, timestamp: b[event]!, json });
    } else if (kind[event] === EventKind.Watermark && kind[event + 1] !== EventKind.End) {
      // The final watermark is part of the end. Unlike one that a function emits, it does not end idleness.
      events.push({ ms, step, subtask, kind: "watermark", watermark: a[event]! });
    } else if (kind[event] === EventKind.Status && a[event] === 1) events.push({ ms, step, subtask, kind: "idle" });
    else if (kind[event] === EventKind.End) events.push({ ms, step, subtask, kind: "end" });
  }
  return events;
}
