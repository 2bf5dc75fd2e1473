import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import type { SubtaskId } from "../../trace/job.ts";
import type { LogPosition } from "../../trace/recorder.ts";
import type { SubtaskStatus } from "../../trace/recovery.ts";

/** A subtask's status, with the bytes of each operator that has state if its snapshot was serialized. */
export interface SubtaskSnapshot extends SubtaskStatus {
  states?: [operator: number, bytes: Uint8Array][];
}

/** A checkpoint, as the job that starts from it is given it. */
export interface RestoredCheckpoint extends Checkpoint {
  /** By operator: what each of the subtasks that it had then saved. */
  states: Map<number, (Uint8Array | undefined)[]>;
  /** Those that had come to the end of their input, and are not run again. */
  ended: SubtaskId[];
}

/** What a subtask left outside state. */
export interface Leftover extends SubtaskId {
  bytes: Uint8Array;
}

/** What the workers are told of one attempt. */
export interface AttemptPlan {
  number: number;
  /** Absent for the first of a run, which starts with its first record. */
  restart?: {
    ms: number;
    /** What arrived from this time on is read at once. */
    backlogFrom: number;
    checkpoint?: RestoredCheckpoint;
    /** Of the attempt that failed, in the order of its subtasks. */
    leftovers?: Leftover[];
  };
  firstCheckpointId: number;
  /** The times of the rehearsed failures, in order. */
  failAt: readonly number[];
  savepointAt: number;
  /** Whether every snapshot has to be serialized, because the attempt cannot be run again to get one. */
  keepsEverySnapshot: boolean;
  /** Where the trace of each operator's subtask goes on, by `logName`. One that has no entry starts at `firstEvent`. */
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
