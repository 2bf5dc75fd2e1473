import { EventKind, NONE } from "./events.ts";
import type { OperatorInfo } from "./job.ts";
import type { Moments } from "./moments.ts";
import type { ReplayedLog } from "./replayed-log.ts";
import { type Arrival, Arrivals } from "./tables/arrivals.ts";
import { type Call, Calls } from "./tables/calls.ts";
import { type Emission, Emissions } from "./tables/emissions.ts";
import { type Firing, Firings } from "./tables/firings.ts";
import { type Frame, Frames } from "./tables/frames.ts";
import { type Hold, Holds, type Settlement, Settlements } from "./tables/holds.ts";
import { type Match, Matches } from "./tables/matches.ts";
import { type Membership, Memberships, Misses, Removals } from "./tables/memberships.ts";
import { HeldRows, Pauses } from "./tables/pauses.ts";
import { StateChanges } from "./tables/state-changes.ts";
import { Steps, type WatermarkStep } from "./tables/steps.ts";
import type { Rows } from "./tables/table.ts";
import { type Timer, TimerFirings, Timers } from "./tables/timers.ts";
import { Merges, type WindowLife, Windows } from "./tables/windows.ts";

export type { Arrival, Call, Emission, Firing, Match, Membership, Timer, WatermarkStep, WindowLife };
export type { Frame, Hold, Settlement };

export interface TraceEvent {
  /** The id of the event in the trace. Within a subtask, ids rise with time. */
  id: number;
  moment: number;
  subtask: number;
}

/** An event that time causes, between arrivals. */
export interface TimeEvent extends TraceEvent {
  /** How many of the operator's arrivals came before the event. */
  rowsBefore: number;
}

export interface Key {
  /** Keys are numbered in order of first arrival. */
  index: number;
  value: unknown;
  /** The key's hash code, if it cannot be computed from the value. */
  hashCode?: number;
}

export type Cause = Arrival | Firing | Timer | Match;

/** Some or all of an operator's arrivals. */
export type ArrivalRows = Rows<Arrivals>;
export type StepRows = Rows<Steps>;

/** The course of one watermark: a subtask's own, or that of one of its inputs. */
export interface WatermarkTrack {
  subtask: number;
  /** The channel's id, or at a source the partition. The track of the subtask's own watermark has none. */
  input?: number;
  steps: StepRows;
}

/** A record of the stopped job that a savepoint has brought into a window. */
export interface CarriedRecord {
  membership: Membership;
  /** When the record was evicted or purged, if it was. */
  removal?: { id: number; moment: number };
}

/** What some or all of an operator's subtasks did in a run, as tables. A moment of Infinity means never. */
export class History {
  readonly keys: Key[];
  readonly arrivals: Arrivals;
  readonly emissions: Emissions;
  readonly steps: Steps;
  readonly windows: Windows;
  readonly merges: Merges;
  readonly memberships: Memberships;
  readonly misses: Misses;
  readonly removals: Removals;
  readonly firings: Firings;
  readonly calls: Calls;
  readonly timers: Timers;
  readonly timerFirings: TimerFirings;
  readonly stateChanges: StateChanges;
  readonly matches: Matches;
  readonly holds: Holds;
  readonly settlements: Settlements;
  readonly frames: Frames;
  readonly pauses: Pauses;
  readonly heldRows: HeldRows;
  readonly watermarks: WatermarkTrack[] = [];
  readonly inputWatermarks: WatermarkTrack[] = [];
  /** The logs, indexed by subtask. */
  readonly logs: (ReplayedLog | undefined)[] = [];
  /** The moments at which the operator was restarted from a checkpoint, and its watermark started over. */
  readonly restarts: number[] = [];
  /** Maps each window that was restored from a savepoint to the records that it already held. */
  readonly carried = new Map<number, CarriedRecord[]>();
  /** Maps each window that was restored from a savepoint to the same window in the stopped job. */
  readonly restoredWindows = new Map<number, WindowLife>();
  /** Maps a join's emission to the row from before the savepoint that was paired with a newer row. */
  readonly savedPartners = new Map<number, Arrival>();
  /** The moment at which all the subtasks had seen the end of input. */
  endedAt = -Infinity;

  /** Makes empty tables, with room for this many events of each kind. */
  constructor(
    readonly operator: OperatorInfo,
    readonly moments: Moments,
    eventCounts: Int32Array,
    /** After a savepoint, the history of the operator whose state this one was given. */
    readonly earlier?: History,
  ) {
    // A key keeps its number, and so its colour.
    this.keys = [...(earlier?.keys ?? [])];
    const count = (...kinds: EventKind[]): number => kinds.reduce((sum, kind) => sum + eventCounts[kind]!, 0);
    this.arrivals = new Arrivals(this, count(EventKind.Read, EventKind.Receive));
    this.emissions = new Emissions(this, count(EventKind.Emit));
    this.steps = new Steps(
      this,
      count(EventKind.Watermark, EventKind.Status, EventKind.InputWatermark, EventKind.InputStatus),
    );
    this.windows = new Windows(this, count(EventKind.WindowOpen));
    this.merges = new Merges(this, count(EventKind.WindowMerge));
    this.memberships = new Memberships(this, count(EventKind.WindowAdd));
    this.misses = new Misses(this, count(EventKind.WindowMiss));
    this.removals = new Removals(this, count(EventKind.Evict, EventKind.Purge, EventKind.WindowClose));
    this.firings = new Firings(this, count(EventKind.Fire));
    this.calls = new Calls(this, count(EventKind.Call));
    this.timers = new Timers(this, count(EventKind.TimerSet, EventKind.TimerDelete, EventKind.TimerFire));
    this.timerFirings = new TimerFirings(this, count(EventKind.TimerFire));
    this.stateChanges = new StateChanges(
      this,
      count(EventKind.StateSet, EventKind.StateAdd, EventKind.StatePut, EventKind.StateRemove, EventKind.StateClear),
    );
    this.matches = new Matches(this, count(EventKind.Match));
    this.holds = new Holds(this, count(EventKind.Hold));
    this.settlements = new Settlements(this, count(EventKind.Settle));
    this.frames = new Frames(this, count(EventKind.Frame));
    this.pauses = new Pauses(this, count(EventKind.Pause));
    this.heldRows = new HeldRows(this, count(EventKind.HeldBack));
  }

  keyAt(index: number): Key | undefined {
    return index === NONE ? undefined : this.keys[index];
  }
}
