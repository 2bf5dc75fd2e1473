/** The first and last arrival of a source, or of all of them. */
export interface Extent {
  first: number;
  last: number;
  /** How many arrivals there are, if that is known. */
  count?: number;
  /** Only while the source is still being read, so that `last` may yet grow. What happens from this time on is not known. */
  horizon?: number;
}

/** The rules of the virtual clock for one run. docs/clock.md explains them. */
export class RunClock {
  readonly start: number;
  /** The instant at which the run stops, if an input stays open. */
  readonly stop: number;
  /** Subtasks wait before this time, until more has been read. While it is finite, `stop` is only a lower bound. */
  readonly horizon: number;
  /** The most arrivals that any one source may have. */
  readonly mostArrivals: number;

  constructor(
    extents: readonly Extent[],
    /** 0 means no ticks. */
    readonly interval: number,
    wait: number,
  ) {
    const first = extents.length > 0 ? Math.min(...extents.map((extent) => extent.first)) : 0;
    this.start = interval > 0 ? Math.floor(first / interval) * interval + 0 : first;
    this.stop = this.endAfter(Math.max(this.start, ...extents.map((extent) => extent.last))) + wait;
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
