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

/** This many of an attempt's first checkpoints are taken even if nothing has changed, and are steps of the playhead. */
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

/**
 * A report on a subtask when it opens, takes a snapshot, reaches the end of its input, or closes after a traced run.
 */
export interface SubtaskStatus extends SubtaskId {
  kind: "opened" | "snapshot" | "ended" | "closed";
  ms: number;
  /** The summaries exist only for a serialized snapshot in a traced run. Operators without state are left out. */
  summaries?: StateSummary[];
  fields?: FieldValue[];
}

/** Why an attempt was cut short. Everything up to and including its stamp happened. */
export interface Interruption extends Stamp {
  kind: "rehearsed" | "error" | "savepoint";
  /** The message, if the interruption is an error. */
  message?: string;
  coded?: Message;
  line?: number;
  operator?: number;
}

/** The part of a run from a start or restart to the next failure or savepoint. */
export interface Attempt {
  job: JobDescription;
  /** The number that `getAttemptNumber()` returns. A job that is resumed from a savepoint starts at 0 again. */
  number: number;
  start: number;
  restored?: Checkpoint;
  /** After a savepoint, maps each operator to the operator of the stopped job whose state it was given, or to -1. */
  forerunners?: number[];
  schedule: CheckpointSchedule;
  /** Each subtask's statuses are in order of time. Only a traced run has them. */
  statuses: SubtaskStatus[];
  /** What ended the attempt. The last attempt has no interruption. */
  interruption?: Interruption;
  /** The attempt's last instant. */
  end: Stamp;
  /** Whether all the attempt's input ended. */
  hasEnded: boolean;
  /** The attempt's own events, in a traced run. */
  logs: TraceLog[];
}

export function startOf({ start }: Attempt): Stamp {
  return { ms: start, step: OPEN_STEP };
}

/** The last checkpoint whose snapshots had all been taken before a stamp. */
export function completedBy(schedule: CheckpointSchedule, { ms, step }: Stamp): Checkpoint | undefined {
  return checkpointUpTo(schedule, step > SNAPSHOT_STEP ? ms : ms - 1);
}

/** The index of the attempt that is running at a stamp. Between two attempts, it is the one that has stopped. */
export function attemptIndexAt(attempts: readonly Attempt[], stamp: Stamp): number {
  return Math.max(
    0,
    attempts.findLastIndex((attempt) => !isBefore(stamp, startOf(attempt))),
  );
}

/** The last stamp of a failed attempt's work that the restart keeps. */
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

/**
 * When a transactional sink commits a record that it was given at a stamp. A record that a restart undid is never
 * committed.
 */
export function commitOf(attempts: readonly Attempt[], stamp: Stamp): Checkpoint | "end" | "undone" | "pending" {
  if (isUndone(attempts, stamp)) return "undone";
  const { schedule, end, hasEnded } = attempts[attemptIndexAt(attempts, stamp)]!;
  const ms = checkpointTimeFrom(schedule, stamp.step > SNAPSHOT_STEP ? stamp.ms + 1 : stamp.ms);
  if (!isBefore(end, { ms, step: COMPLETION_STEP })) return checkpointAt(schedule, ms);
  return hasEnded ? "end" : "pending";
}

/** Each subtask's latest status as of a checkpoint. A subtask to which nothing has happened keeps its last snapshot. */
export function statusesAt<Status extends SubtaskStatus>(statuses: readonly Status[], ms: number): Status[] {
  const latest = new Map<string, Status>();
  for (const status of statuses) if (status.ms <= ms) latest.set(`${status.task}/${status.index}`, status);
  return [...latest.values()];
}

/** The times of an attempt's first checkpoints, up to a limit, and of its last checkpoint. */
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
