import type { Message } from "../messages/message.ts";
import {
  type Checkpoint,
  checkpointAt,
  type CheckpointSchedule,
  checkpointTimeFrom,
  checkpointUpTo,
} from "./checkpoint-schedule.ts";
import type { TraceLog } from "./events.ts";
import type { JobDescription, SubtaskId } from "./job.ts";
import { COMPLETION_STEP, isBefore, LAST_STEP, OPEN_STEP, SNAPSHOT_STEP, type Stamp } from "./stamp.ts";

// The checkpoints, failures and restarts of a run, as plain data. docs/checkpoints.md has the rules.

/** So many of an attempt's checkpoints are taken even where nothing has changed, and are steps of the playhead. */
export const MOST_DESCRIBED_CHECKPOINTS = 1000;

export type OperatorStateKind = "list" | "union" | "broadcast";

/** What one operator's subtask put into a checkpoint. */
export interface StateSummary {
  operator: number;
  bytes: number;
  keys: number;
  windows: number;
  timers: number;
  /** For keyed state, `entries` counts the keys that have it. */
  states: { name: string; kind: "keyed" | OperatorStateKind; entries: number }[];
}

/** What a function's field, or a variable of the script, holds. */
export interface FieldValue {
  operator: number;
  kind: "field" | "variable";
  name: string;
  text: string;
}

/** A subtask as it opened, as it took a snapshot, as it came to the end of its input, or after all of a traced run. */
export interface SubtaskStatus extends SubtaskId {
  kind: "opened" | "snapshot" | "ended" | "closed";
  ms: number;
  /** Only in a traced run, and only if the snapshot was serialized. Operators without state are left out. */
  summaries?: StateSummary[];
  fields?: FieldValue[];
}

/** Why an attempt was cut short. Everything up to and including its stamp happened. */
export interface Interruption extends Stamp {
  kind: "rehearsed" | "error" | "savepoint";
  /** For an error. */
  message?: string;
  coded?: Message;
  line?: number;
  operator?: number;
}

/** A stretch of a run between a start or restart and the next failure or savepoint. */
export interface Attempt {
  job: JobDescription;
  /** As `getAttemptNumber()` gives it. A job that is resumed from a savepoint starts at 0 again. */
  number: number;
  start: number;
  restored?: Checkpoint;
  /** After a savepoint: for each operator, the one of the stopped job whose state it was given, or -1. */
  forerunners?: number[];
  schedule: CheckpointSchedule;
  /** In the order of time for each subtask. Only a traced run has them. */
  statuses: SubtaskStatus[];
  /** The last attempt has none. */
  interruption?: Interruption;
  /** Its last instant. */
  end: Stamp;
  /** Whether all its input came to an end. */
  hasEnded: boolean;
  /** Its own events, in a traced run. */
  logs: TraceLog[];
}

export function startOf({ start }: Attempt): Stamp {
  return { ms: start, step: OPEN_STEP };
}

/** The last checkpoint whose snapshots had all been taken before a stamp. */
export function completedBy(schedule: CheckpointSchedule, { ms, step }: Stamp): Checkpoint | undefined {
  return checkpointUpTo(schedule, step > SNAPSHOT_STEP ? ms : ms - 1);
}

/** The place of the attempt that is under way at a stamp. Between two, it is the one that has stopped. */
export function attemptIndexAt(attempts: readonly Attempt[], stamp: Stamp): number {
  return Math.max(
    0,
    attempts.findLastIndex((attempt) => !isBefore(stamp, startOf(attempt))),
  );
}

/** For an attempt that failed: the last stamp of its work that the restart keeps. */
export function keptUpTo(attempts: readonly Attempt[], index: number): Stamp {
  const { ms = -Infinity } = attempts[index + 1]!.restored ?? {};
  return { ms, step: SNAPSHOT_STEP };
}

/** Whether a later restart went back to before something that happened at this stamp. */
export function isUndone(attempts: readonly Attempt[], stamp: Stamp): boolean {
  const index = attemptIndexAt(attempts, stamp);
  const { interruption } = attempts[index]!;
  return interruption !== undefined && interruption.kind !== "savepoint" && isBefore(keptUpTo(attempts, index), stamp);
}

/** When a transactional sink commits what it was given at a stamp. It never does if that is undone. */
export function commitOf(attempts: readonly Attempt[], stamp: Stamp): Checkpoint | "end" | "undone" | "pending" {
  if (isUndone(attempts, stamp)) return "undone";
  const { schedule, end, hasEnded } = attempts[attemptIndexAt(attempts, stamp)]!;
  const ms = checkpointTimeFrom(schedule, stamp.step > SNAPSHOT_STEP ? stamp.ms + 1 : stamp.ms);
  if (!isBefore(end, { ms, step: COMPLETION_STEP })) return checkpointAt(schedule, ms);
  return hasEnded ? "end" : "pending";
}

/** What each subtask had last said of itself by a checkpoint. One to which nothing has happened keeps its last snapshot. */
export function statusesAt<Status extends SubtaskStatus>(statuses: readonly Status[], ms: number): Status[] {
  const latest = new Map<string, Status>();
  for (const status of statuses) if (status.ms <= ms) latest.set(`${status.task}/${status.index}`, status);
  return [...latest.values()];
}

/** The times of an attempt's first so many checkpoints, and of its last. */
export function checkpointTimesOf({ statuses, schedule, end }: Attempt): number[] {
  const taken = new Set(statuses.filter(({ kind }) => kind === "snapshot").map(({ ms }) => ms));
  const last = completedBy(schedule, end)?.ms;
  if (last === undefined) return [];
  const times = [...taken].sort((a, b) => a - b).slice(0, MOST_DESCRIBED_CHECKPOINTS);
  return [...times.filter((ms) => ms < last), last];
}

/** The checkpoints, failures and restarts that are steps of the playhead, in order. */
export function recoveryStampsOf(attempts: readonly Attempt[]): Stamp[] {
  return attempts.flatMap((attempt, place) => [
    ...(place > 0 ? [startOf(attempt)] : []),
    ...checkpointTimesOf(attempt).map((ms) => ({ ms, step: SNAPSHOT_STEP })),
    // An error has a step of its own, after the one that threw it.
    ...(attempt.interruption ? [{ ms: attempt.interruption.ms, step: LAST_STEP }] : []),
  ]);
}
