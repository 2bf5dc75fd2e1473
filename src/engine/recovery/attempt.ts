import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import type { SubtaskId } from "../../trace/job.ts";
import type { LogPosition } from "../../trace/recorder.ts";
import type { SubtaskStatus } from "../../trace/recovery.ts";

/** A subtask's status, with the bytes of each operator that has state if its snapshot was serialized. */
export interface SubtaskSnapshot extends SubtaskStatus {
  states?: [operator: number, bytes: Uint8Array][];
}

/** A checkpoint in the form in which a job restores from it. */
export interface RestoredCheckpoint extends Checkpoint {
  /** For each operator, the state that each of its old subtasks saved. */
  states: Map<number, (Uint8Array | undefined)[]>;
  /** The subtasks that had reached the end of their input, and are not run again. */
  ended: SubtaskId[];
}

/** The data that a subtask of a failed attempt left outside state. */
export interface Leftover extends SubtaskId {
  bytes: Uint8Array;
}

/** The instructions that the workers get for one attempt. */
export interface AttemptPlan {
  number: number;
  /** How the attempt restarts. A run's first attempt has none, and starts with its first record. */
  restart?: {
    ms: number;
    /** Rows that arrived from this time on are read at once. */
    backlogFrom: number;
    checkpoint?: RestoredCheckpoint;
    /** The leftovers of the failed attempt, in subtask order. */
    leftovers?: Leftover[];
  };
  firstCheckpointId: number;
  /** The times of the rehearsed failures, in order. */
  failAt: readonly number[];
  savepointAt: number;
  /** Whether every snapshot has to be serialized, because the attempt cannot be run again to get one. */
  keepsEverySnapshot: boolean;
  /** Where each subtask's trace log continues, keyed by `logName`. A log with no entry starts at `firstEvent`. */
  logPositions: Map<string, LogPosition>;
  firstEvent: number;
}

export const FIRST_ATTEMPT: AttemptPlan = {
  number: 0,
  firstCheckpointId: 1,
  failAt: [],
  savepointAt: Infinity,
  keepsEverySnapshot: false,
  logPositions: new Map(),
  firstEvent: 0,
};

export function logName(operator: number, subtask: number): string {
  return `${operator}/${subtask}`;
}
