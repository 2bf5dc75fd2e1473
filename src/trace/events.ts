import type { PackedTuples } from "./packed-tuples.ts";

/**
 * What one subtask of one operator did. Each event has a stamp and up to four arguments: `a`, `b`, `key` and `ref`.
 * "Value" means an offset into the log's values, and "window" the index of that window's `WindowOpen` event.
 */
export const enum EventKind {
  /** A source took up a record. a: its row, from 0. b: its line in the file, or 0. ref: its partition. */
  Read,
  /** a: the record's id. b: its timestamp. key: value. ref: the input, 0 or 1. */
  Receive,
  /** A record is born; its id follows from this event's index. a: value. b: timestamp. key: value naming the side output. ref: the event that caused it. */
  Emit,
  /** The operator's watermark moved; for one that generates them, the one that it sends. a: the watermark, which is -Infinity at a restart. */
  Watermark,
  /** The operator became idle (a: 1) or active (a: 0). */
  Status,
  /** One of several inputs moved. a: its watermark. ref: the channel's id, or the partition. */
  InputWatermark,
  /** One of several inputs became idle (a: 1) or active (a: 0). ref: the channel's id, or the partition. */
  InputStatus,
  /** a: start. b: end. key: value. */
  WindowOpen,
  /** a: the `Receive` event. ref: window. */
  WindowAdd,
  /** One of a record's windows had already expired. a: start. b: end. ref: the `Receive` event. */
  WindowMiss,
  /** a: the window that it became part of. ref: window. */
  WindowMerge,
  /** A trigger said something other than CONTINUE. a: 1 to fire. b: 1 to purge. ref: window. */
  Verdict,
  /** a: the `Receive` or `TimerFire` event that caused it. ref: window. */
  Fire,
  /** The contents were discarded. ref: window. */
  Purge,
  /** a: the `Receive` event. b: 1 if it was after the window function. ref: window. */
  Evict,
  /** The window expired. ref: window. */
  WindowClose,
  /** A record came too late. a: 1 if it went to a side output. ref: the `Receive` event. */
  Late,
  /** For all three: a: the time. b: 1 for event time. key: value. ref: window, if any. */
  TimerSet,
  TimerDelete,
  TimerFire,
  /** For all five: a: value with the state's name and whether it expires. b: value written, added or removed. key: value. ref: window, if any. */
  StateSet,
  StateAdd,
  StatePut,
  StateRemove,
  StateClear,
  /** A window's function was called. a: index into `CALLS`. b: value returned. ref: window. */
  Call,
  /** A join paired two records. a, b: their `Receive` events. */
  Match,
  /** An SQL operator keeps a row for later. a: the time that it waits for, or Infinity. b: 1 for event time. ref: its `Receive` event. */
  Hold,
  /** An SQL operator has decided on a row. a: index into `ROW_OUTCOMES`. b: the `Receive` event of the row that led to this, or `NONE`. ref: its own. */
  Settle,
  /** A row's `OVER` frame. a: the `Receive` event of the frame's first row. b: how many rows it has. ref: the row's own. */
  Frame,
  /** Alignment paused or resumed a partition. a: index into `PAUSE_REASONS`, or `NONE` to resume. b: the limit. ref: the partition. */
  Pause,
  /** A row arrived in a paused partition (b: 1), or is about to be read after all (b: 0). a: the row. key: its line, or 0. ref: the partition. */
  HeldBack,
  /** A partition's generator is asked for its watermark in the middle of a backlog. ref: the partition. */
  EarlyTick,
  /** A partition has been read to its end, while others of its subtask are still paused. ref: the partition. */
  PartitionEnd,
  /** Keeps the place of an event that a restart undid, or of one from before a savepoint. */
  Undone,
  /** All inputs have ended. */
  End,
}

/** What can become of a row in an SQL operator, beside being late or being passed on at once. */
export const ROW_OUTCOMES = [
  // Its wait is over, and it has been used.
  "released",
  // It found no partner, and was emitted with nulls.
  "padded",
  // It found no partner, and gave no result.
  "unmatched",
  // Another row of its key is the one that is kept.
  "duplicate",
  // It is not among the top N.
  "outranked",
  // A newer row of its key took its place.
  "replaced",
  // A retraction took it back.
  "retracted",
  // It left its group's result as it was.
  "unchanged",
  // It was removed from state, since nothing can join it any more or its time to live is over.
  "expired",
] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

/** Why watermark alignment stops reading a partition. */
export const PAUSE_REASONS = [
  // Its watermark is beyond the group's limit.
  "partition",
  // The watermark of its whole subtask is.
  "subtask",
  // A backlog came when the group had no limit, and it has read as much of that as the drift allows.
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

/** Records and ticks take turns, so a log's stamps are packed as two kinds that do. */
export const STAMP_KINDS = 2;

/** The events of one operator's subtask, in order. `log-reader.ts` reads it. */
export interface TraceLog {
  operator: number;
  subtask: number;
  /** The index of its first event, which is 0 unless it goes on from an earlier attempt's. */
  firstEvent: number;
  /** By kind. */
  eventCounts: Int32Array<ArrayBuffer>;
  /** Each one's kind and arguments. It is marked if it has the next stamp. */
  events: PackedTuples;
  stampCount: number;
  /** Each one's `ms` and `step`. */
  stamps: PackedTuples;
  /** Records, keys and names in the generic form, in chunks. They are snapshots, which no later mutation reaches. */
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

/** An id for an event that is unique in the run. That of an `Emit` is its record's id. */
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
