import type { CallName } from "./events.ts";
import type { OperatorInfo } from "./job.ts";

// What one operator did in a run, as linked objects. A moment of Infinity means never.

export interface Happening {
  /** The id of its event in the trace. Within a subtask, ids rise with time. */
  id: number;
  moment: number;
  subtask: number;
}

/** A happening between arrivals. */
export interface Interlude extends Happening {
  /** How many of the operator's arrivals came before it. */
  rowsBefore: number;
}

export interface Key {
  /** Keys are numbered in order of first arrival. */
  index: number;
  value: unknown;
}

export interface Call {
  name: CallName;
  moment: number;
  /** Absent for a function that emits through a collector. */
  result?: () => unknown;
}

/** A record coming into the operator. */
export interface Arrival extends Happening {
  kind: "arrival";
  /** Its index among the operator's arrivals. */
  row: number;
  record: number;
  timestamp: number;
  key: Key | undefined;
  /** The input, 0 or 1; at a source, the partition. */
  input: number;
  /** The subtask's watermark as the record came. */
  watermark: WatermarkStep | undefined;
  memberships: Membership[];
  /** Its windows that had already expired. */
  missed: { start: number; end: number }[];
  late?: "sideOutput" | "dropped";
  /** The firings that it set off itself. */
  firings: Firing[];
  matches: Match[];
  timers: Timer[];
  outputs: Emission[];
  calls: Call[];
}

/** A record's stay in a window, and in whatever that merges into. */
export interface Membership extends Happening {
  arrival: Arrival;
  window: WindowLife;
  /** The first firing that it was part of. */
  counted?: Firing;
  removal?: Happening & { reason: "evicted" | "purged" | "expired" };
}

export interface WindowLife extends Happening {
  kind: "window";
  key: Key | undefined;
  /** Infinite for a global window. */
  start: number;
  end: number;
  firings: Firing[];
  merge?: { into: WindowLife; moment: number };
  /** The windows that merged into this one. */
  parts: WindowLife[];
  /** The last window in its line of merges: itself, if it never merged. */
  heir: WindowLife;
  /** For a window that is its own heir: every record that was in it or in its forerunners, in order. */
  memberships: Membership[];
  expiry?: Happening & { watermark: WatermarkStep | undefined };
  calls: Call[];
}

export interface Firing extends Interlude {
  kind: "firing";
  window: WindowLife;
  cause: Arrival | Timer;
  watermark: WatermarkStep | undefined;
  /** How many records the window held, and the earliest and latest of them to arrive. */
  size: number;
  span?: [first: Arrival, last: Arrival];
  /** Whether the window, or one that merged into it, had fired before. */
  isRepeat: boolean;
  outputs: Emission[];
  calls: Call[];
}

export interface Timer extends Interlude {
  kind: "timer";
  key: Key | undefined;
  window: WindowLife | undefined;
  time: number;
  isEventTime: boolean;
  setBy: Arrival | Timer | undefined;
  fired?: Interlude & { watermark: WatermarkStep | undefined };
  deletedAt: number;
  timers: Timer[];
  outputs: Emission[];
}

export interface Match extends Happening {
  kind: "match";
  pair: [left: Arrival, right: Arrival];
  outputs: Emission[];
}

export type Cause = Arrival | Firing | Timer | Match;

/** A record leaving the operator. Its id is the record's. */
export interface Emission extends Happening {
  kind: "emission";
  timestamp: number;
  sideOutput: string | undefined;
  cause: Cause | undefined;
}

export interface WatermarkStep extends Interlude {
  kind: "watermark";
  watermark: number;
  idle: boolean;
}

export interface StateChange extends Happening {
  name: string;
  /** Whether the state has a time to live. */
  expires: boolean;
  key: Key | undefined;
  window: WindowLife | undefined;
  action: "set" | "add" | "put" | "remove" | "clear";
  value(): unknown;
  by: Arrival | Timer | undefined;
}

/** The course of one watermark: a subtask's own, or that of one of its inputs. */
export interface WatermarkTrack {
  subtask: number;
  /** The channel's id, or at a source the partition. Absent for the subtask's own. */
  input?: number;
  steps: WatermarkStep[];
}

export interface History {
  operator: OperatorInfo;
  keys: Key[];
  arrivals: Arrival[];
  windows: WindowLife[];
  firings: Firing[];
  timers: Timer[];
  matches: Match[];
  emissions: Emission[];
  watermarks: WatermarkTrack[];
  inputWatermarks: WatermarkTrack[];
  stateChanges: StateChange[];
  /** When all its subtasks had seen the end of input. */
  endedAt: number;
}
