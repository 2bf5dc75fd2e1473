import { remembered } from "../formats/remembered.ts";
import { eventCountOf, eventId, type EventKind, type TraceLog } from "./events.ts";
import { valueAt } from "./log-reader.ts";
import { KIND_BITS, KIND_MASK } from "./packed-tuples.ts";

/** A subtask's log, and where each of its events went in a history. */
export class ReplayedLog {
  /** The id of the log's first event. */
  readonly firstId: number;
  readonly length: number;
  /** The name of a state or of a side output, decoded once. */
  readonly internedAt = remembered((offset: number) => valueAt(this.log, offset));
  /** Each event's row and kind, packed into one number. */
  private readonly entries: Int32Array;

  constructor(readonly log: TraceLog) {
    this.firstId = eventId(log.operator, log.subtask, 0);
    this.length = eventCountOf(log);
    this.entries = new Int32Array(this.length);
  }

  kindAt(event: number): EventKind {
    return this.entries[event]! & KIND_MASK;
  }

  /** An event's row in the table for its kind. A timer's firing has the timer's row. */
  rowAt(event: number): number {
    return this.entries[event]! >>> KIND_BITS;
  }

  set(event: number, kind: EventKind, row: number): void {
    this.entries[event] = (row << KIND_BITS) | kind;
  }
}
