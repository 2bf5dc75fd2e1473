import { type CheckpointSchedule, scheduleFrom } from "../trace/checkpoint-schedule.ts";
import type { JobDescription } from "../trace/job.ts";
import { FIRST_ATTEMPT } from "./recovery/attempt.ts";

/** The first and last arrival time of one source, or of all sources. */
export interface Extent {
  first: number;
  last: number;
  /** How many arrivals there are, if that is known. */
  count?: number;
  /** Set while the source is still being read, so that `last` may still grow. Nothing is known from this time on. */
  horizon?: number;
}

type Intervals = Pick<JobDescription, "watermarkInterval" | "checkpointInterval">;

/** The rules of the virtual clock for one attempt. docs/clock.md explains them. */
export class RunClock {
  /** The time at which this attempt starts. */
  readonly start: number;
  /** The attempt is cut short after this millisecond, by a rehearsed failure or a savepoint. */
  readonly halt: number;
  readonly checkpoints: CheckpointSchedule;
  /** The instant at which the run stops, if an input stays open. */
  readonly stop: number;
  /** The instant at which the run would stop if no `halt` kept the clock running beyond it. */
  readonly end: number;
  /**
   * Subtasks do no work at or after this time until more input has been read. While it is finite, `stop` is only a
   * lower bound.
   */
  readonly horizon: number;
  /** The most arrivals that any one source may have. */
  readonly mostArrivals: number;
  /** The time between watermark ticks. 0 means that there are no ticks. */
  readonly interval: number;

  constructor(extents: readonly Extent[], job: Intervals, wait: number, attempt = FIRST_ATTEMPT) {
    const interval = (this.interval = job.watermarkInterval);
    const first = extents.length > 0 ? Math.min(...extents.map((extent) => extent.first)) : 0;
    const start = (this.start =
      attempt.restart?.ms ?? (interval > 0 ? Math.floor(first / interval) * interval + 0 : first));
    const savepoint = Math.max(start, attempt.savepointAt);
    this.halt = Math.min(savepoint, attempt.failAt.find((ms) => ms >= start) ?? Infinity);
    // At the very start there is nothing to save, while a restart is followed by its backlog.
    const firstCheckpoint = attempt.restart ? start : start + 1;
    this.checkpoints = scheduleFrom(firstCheckpoint, job.checkpointInterval, attempt.firstCheckpointId, savepoint);
    this.end = this.endAfter(Math.max(start, ...extents.map((extent) => extent.last))) + wait;
    this.stop = this.halt < Infinity ? Math.max(this.end, this.halt + 1) : this.end;
    this.horizon = Math.min(...extents.map((extent) => extent.horizon ?? Infinity));
    this.mostArrivals = Math.max(0, ...extents.map((extent) => extent.count ?? Infinity));
  }

  /** When a bounded source ends: just after the tick that carries its last record's watermark. */
  endAfter(lastArrival: number): number {
    return this.interval > 0 ? this.tickFrom(lastArrival + 1) + 1 : lastArrival + 1;
  }

  /** The first tick at or after a time. */
  tickFrom(ms: number): number {
    return this.interval > 0 ? Math.ceil(ms / this.interval) * this.interval + 0 : Infinity;
  }
}
