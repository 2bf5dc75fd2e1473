/**
 * When something happened on the virtual clock. Within a millisecond come records, each at its `step` among its
 * source's records of that millisecond, then processing-time timers, then the watermark tick, then a checkpoint.
 */
export interface Stamp {
  readonly ms: number;
  readonly step: number;
}

/** The step at which functions are opened, before any record. */
export const OPEN_STEP = -1;
export const LAST_RECORD_STEP = 2 ** 30 - 6;
export const TIMER_STEP = 2 ** 30 - 5;
export const TICK_STEP = 2 ** 30 - 4;
export const SNAPSHOT_STEP = 2 ** 30 - 3;
/** The step at which every subtask has taken its snapshot, and checkpoint listeners are notified. */
export const COMPLETION_STEP = 2 ** 30 - 2;
/** The last step of a millisecond, at which a rehearsed failure happens. */
export const LAST_STEP = 2 ** 30 - 1;

export const BEFORE_ALL: Stamp = { ms: -Infinity, step: 0 };
export const AFTER_ALL: Stamp = { ms: Infinity, step: 0 };

export function isBefore(a: Stamp, b: Stamp): boolean {
  return a.ms < b.ms || (a.ms === b.ms && a.step < b.step);
}

export function compareStamps(a: Stamp, b: Stamp): number {
  return a.ms === b.ms ? a.step - b.step : a.ms - b.ms;
}

/** A copy of the earlier of two stamps. */
export function earlier(a: Stamp, b: Stamp): Stamp {
  const { ms, step } = isBefore(b, a) ? b : a;
  return { ms, step };
}

/** A stamp that is overwritten in place, so that the engine's loop allocates nothing. */
export class MovingStamp implements Stamp {
  ms = -Infinity;
  step = 0;

  set(ms: number, step: number): void {
    this.ms = ms;
    this.step = step;
  }
}
