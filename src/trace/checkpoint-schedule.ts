/** When one attempt takes checkpoints: at each multiple of the interval from `first` on, and perhaps for a savepoint. */
export interface CheckpointSchedule {
  /** The time between periodic checkpoints. 0 means that there are none. */
  interval: number;
  first: number;
  firstId: number;
  /** The time of the savepoint, or Infinity if there is none. */
  savepoint: number;
}

export interface Checkpoint {
  id: number;
  ms: number;
  isSavepoint: boolean;
}

/** Makes a schedule whose first checkpoint is at or after `from`. */
export function scheduleFrom(from: number, interval: number, firstId: number, savepoint: number): CheckpointSchedule {
  return { interval, firstId, savepoint, first: interval > 0 ? Math.ceil(from / interval) * interval + 0 : Infinity };
}

/** The time of the first checkpoint at or after a time, or Infinity. */
export function checkpointTimeFrom({ interval, first, savepoint }: CheckpointSchedule, ms: number): number {
  const periodic = ms <= first ? first : Math.ceil(ms / interval) * interval + 0;
  return savepoint >= ms ? Math.min(periodic, savepoint) : periodic;
}

/** The checkpoint at a time, which must be one of the schedule's checkpoint times. */
export function checkpointAt({ interval, first, firstId, savepoint }: CheckpointSchedule, ms: number): Checkpoint {
  return { id: firstId + (ms <= first ? 0 : Math.ceil((ms - first) / interval)), ms, isSavepoint: ms === savepoint };
}

/** The last checkpoint at or before a time. */
export function checkpointUpTo(schedule: CheckpointSchedule, ms: number): Checkpoint | undefined {
  const { interval, first, savepoint } = schedule;
  if (savepoint <= ms && savepoint < Infinity) return checkpointAt(schedule, savepoint);
  return first <= ms && ms < Infinity ? checkpointAt(schedule, Math.floor(ms / interval) * interval + 0) : undefined;
}
