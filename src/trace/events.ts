import type { PackedTuples } from "./packed-tuples.ts";

/**
 * What one subtask of one operator did. Each event has a stamp and up to four arguments: `a`, `b`, `key` and `ref`.
 * "Value" means an offset into the log's values, and "window" the index of that window's `WindowOpen` event.
 */
export const enum EventKind {
  /** A source read a record. a: its row, from 0. b: its line in the file, or 0. ref: its partition. */
  Read,
  /** a: the record's id. b: its timestamp. key: value. ref: the input, 0 or 1. */
  Receive,
  /**
   * A record was emitted. Its id follows from this event's index. a: value. b: timestamp. key: value naming the side
   * output. ref: the event that caused it.
   */
  Emit,
  /**
   * The operator's watermark moved, or its output watermark if it generates watermarks. a: the watermark, which is
   * -Infinity at a restart.
   */
  Watermark,
  /** The operator became idle (a: 1) or active (a: 0). */
  Status,
  /** One of several inputs moved. a: its watermark. ref: the channel's id, or the partition. */
  InputWatermark,
  /** One of several inputs became idle (a: 1) or active (a: 0). ref: the channel's id, or the partition. */
  InputStatus,
  /** A window opened. a: start. b: end. key: value. */
  WindowOpen,
  /** A record entered a window. a: the `Receive` event. ref: window. */
  WindowAdd,
  /** One of a record's windows had already expired. a: start. b: end. ref: the `Receive` event. */
  WindowMiss,
  /** A window merged into another. a: the window that it became part of. ref: window. */
  WindowMerge,
  /** A trigger returned something other than CONTINUE. a: 1 to fire. b: 1 to purge. ref: window. */
  Verdict,
  /** A window fired. a: the `Receive` or `TimerFire` event that caused it. ref: window. */
  Fire,
  /** The contents were discarded. ref: window. */
  Purge,
  /** An evictor removed a record. a: the `Receive` event. b: 1 if it was after the window function. ref: window. */
  Evict,
  /** The window expired. ref: window. */
  WindowClose,
  /** A record came too late. a: 1 if it went to a side output. ref: the `Receive` event. */
  Late,
  /**
   * The three timer events share their arguments. a: the time. b: 1 for event time. key: value. ref: window, if any.
   */
  TimerSet,
  TimerDelete,
  TimerFire,
  /**
   * The five state events share their arguments. a: value with the state's name and whether it expires. b: value
   * written, added or removed. key: value. ref: window, if any.
   */
  StateSet,
  StateAdd,
  StatePut,
  StateRemove,
  StateClear,
  /** A window's function was called. a: index into `CALLS`. b: value returned. ref: window. */
  Call,
  /** A join paired two records. a, b: their `Receive` events. */
  Match,
  /**
   * An SQL operator keeps a row for later. a: the time that the row waits for, or Infinity. b: 1 for event time. ref:
   * its `Receive` event.
   */
  Hold,
  /**
   * An SQL operator has decided on a row. a: index into `ROW_OUTCOMES`. b: the `Receive` event of the row that led to
   * this, or `NONE`. ref: the row's own `Receive` event.
   */
  Settle,
  /** A row's `OVER` frame. a: the `Receive` event of the frame's first row. b: how many rows it has. ref: the row's own. */
  Frame,
  /** Alignment paused or resumed a partition. a: index into `PAUSE_REASONS`, or `NONE` to resume. b: the limit. ref: the partition. */
  Pause,
  /**
   * A row arrived in a paused partition (b: 1), or is about to be read after its pause (b: 0). a: the row. key: its
   * line, or 0. ref: the partition.
   */
  HeldBack,
  /** A partition's generator is asked for its watermark in the middle of a backlog. ref: the partition. */
  EarlyTick,
  /** A partition has been read to its end, while others of its subtask are still paused. ref: the partition. */
  PartitionEnd,
  /** A placeholder for an event that a restart undid, or for one from before a savepoint. */
  Undone,
  /** All inputs have ended. */
  End,
}

/** What can become of a row in an SQL operator, beside being late or being passed on at once. */
export const ROW_OUTCOMES = [
  // The row's wait is over, and it has been used.
  "released",
  // The row found no partner, and was emitted with nulls.
  "padded",
  // The row found no partner, and gave no result.
  "unmatched",
  // Another row with the same key is kept instead.
  "duplicate",
  // The row is not among the top N.
  "outranked",
  // A newer row with the same key replaced the row.
  "replaced",
  // A retraction removed the row.
  "retracted",
  // The row did not change its group's result.
  "unchanged",
  // The row was removed from state, since nothing can join it any more or its time to live is over.
  "expired",
] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

/** Why watermark alignment stops reading a partition. */
export const PAUSE_REASONS = [
  // The partition's watermark is beyond the group's limit.
  "partition",
  // The whole subtask's watermark is beyond the group's limit.
  "subtask",
  // A backlog came when the group had no limit, and the partition has read as much of it as the drift allows.
  "backlog",
] as const;
export type PauseReason = (typeof PAUSE_REASONS)[number];

export const CALLS = [
  "reduce",
  "createAccumulator",
  "add",
  "merge",
  "getResult",
  "apply",
  "process",
  "coGroup",
  "join",
] as const;
export type CallName = (typeof CALLS)[number];

/** Stands for no event, value, key, window or record. */
export const NONE = -1;

export const KIND_COUNT = EventKind.End + 1;

/** Records and ticks tend to alternate, so a log's stamps are packed as two alternating kinds of tuple. */
export const STAMP_KINDS = 2;

/** The events of one operator's subtask, in order. `log-reader.ts` reads it. */
export interface TraceLog {
  operator: number;
  subtask: number;
  /** The index of the log's first event, which is 0 unless the log continues an earlier attempt's. */
  firstEvent: number;
  /** The number of events of each kind. */
  eventCounts: Int32Array<ArrayBuffer>;
  /** Each event's kind and arguments. An event is marked if it is the first with the next stamp. */
  events: PackedTuples;
  stampCount: number;
  /** Each stamp's `ms` and `step`. */
  stamps: PackedTuples;
  /**
   * Records, keys and names, serialized in the generic form and stored in chunks. Later changes to the objects do not
   * affect them.
   */
  values: Uint8Array<ArrayBuffer>[];
}

export function eventCountOf({ eventCounts }: TraceLog): number {
  return eventCounts.reduce((sum, count) => sum + count, 0);
}

export function hasEnded({ eventCounts }: TraceLog): boolean {
  return eventCounts[EventKind.End]! > 0;
}

const SUBTASKS_PER_OPERATOR = 2 ** 8;
export const EVENTS_PER_LOG = 2 ** 30;

/** An id for an event that is unique in the run. The id of an `Emit` event is also its record's id. */
export function eventId(operator: number, subtask: number, event: number): number {
  return (operator * SUBTASKS_PER_OPERATOR + subtask) * EVENTS_PER_LOG + event;
}

/** A small number for the log that an event is in. */
export function logNumberOf(id: number): number {
  return (id * (1 / EVENTS_PER_LOG)) | 0;
}

export function eventOf(id: number): number {
  return (id - logNumberOf(id) * EVENTS_PER_LOG) | 0;
}

export function operatorOf(id: number): number {
  return (logNumberOf(id) / SUBTASKS_PER_OPERATOR) | 0;
}

export function subtaskOf(id: number): number {
  return logNumberOf(id) % SUBTASKS_PER_OPERATOR;
}

export function splitEventId(id: number): { operator: number; subtask: number; event: number } {
  return { operator: operatorOf(id), subtask: subtaskOf(id), event: eventOf(id) };
}

export function buffersOf({ events, stamps, values }: TraceLog): ArrayBuffer[] {
  return [...events, ...stamps, ...values].map(({ buffer }) => buffer);
}
