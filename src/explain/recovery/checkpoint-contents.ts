import { type Checkpoint, checkpointAt } from "../../trace/checkpoint-schedule.ts";
import type { History } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { countUpTo } from "../../trace/moments.ts";
import { checkpointTimesOf, type StateSummary, statusesAt, type SubtaskStatus } from "../../trace/recovery.ts";
import { SNAPSHOT_STEP } from "../../trace/stamp.ts";
import type { Trace } from "../../trace/trace.ts";
import { finish, prepared, type Work } from "../../trace/work.ts";

/** A completed checkpoint. No two checkpoints of a run have the same time. */
export interface TakenCheckpoint extends Checkpoint {
  /** The trace of the attempt that took the checkpoint. */
  trace: Trace;
  moment: number;
}

/** What one subtask of an operator has in a checkpoint. */
export interface SubtaskContents {
  operator: OperatorInfo;
  subtask: number;
  summary: StateSummary | undefined;
  /** How many rows a source had read, for each of its partitions if it has any. */
  positions: { partition: number | undefined; rows: number }[];
}

/** The checkpoints of one attempt. */
export const checkpointsIn = prepared(function* (trace: Trace): Work<TakenCheckpoint[]> {
  const attempt = trace.attempts[trace.place];
  const moments = yield* trace.momentsAhead();
  return (attempt ? checkpointTimesOf(attempt) : []).map((ms) => ({
    ...checkpointAt(attempt!.schedule, ms),
    trace,
    moment: moments.at({ ms, step: SNAPSHOT_STEP }),
  }));
});

export function checkpointsOf(run: Trace): TakenCheckpoint[] {
  return run.attempts.flatMap((_, place) => finish(checkpointsIn.ahead(run.ofAttempt(place))));
}

/** The checkpoint that an attempt started from. */
export function restoredIn(trace: Trace): TakenCheckpoint | undefined {
  const ms = trace.attempts[trace.place]?.restored?.ms;
  return ms === undefined ? undefined : checkpointsOf(trace).find((checkpoint) => checkpoint.ms === ms);
}

export function statusesIn({ trace, ms }: TakenCheckpoint): SubtaskStatus[] {
  return statusesAt(trace.attempts[trace.place]!.statuses, ms);
}

/** Whether a checkpoint's size is known, which needs every subtask's state to have been serialized. */
export function isMeasured(checkpoint: TakenCheckpoint): boolean {
  return statusesIn(checkpoint).every(({ kind, summaries }) => kind !== "snapshot" || summaries);
}

/** What each subtask has in a checkpoint. Operators without state and subtasks that had finished are left out. */
export function contentsOf(checkpoint: TakenCheckpoint): SubtaskContents[] {
  const { trace, moment } = checkpoint;
  const statuses = statusesIn(checkpoint).sort((a, b) => a.index - b.index);
  return trace.job.operators.flatMap((operator) => {
    const read = operator.source && !operator.source.afterFailure && rowsRead(trace.history(operator.id), moment);
    return statuses
      .filter(({ task }) => task === operator.task)
      .map(({ index, summaries }) => ({
        operator,
        subtask: index,
        summary: summaries?.find((summary) => summary.operator === operator.id),
        positions: read ? positionsOf(operator, index, read) : [],
      }))
      .filter(({ summary, positions }) => summary || positions.length > 0);
  });
}

/**
 * Counts a source's rows by partition, or else by subtask. A source that was resumed from a savepoint continues the
 * earlier counts.
 */
function rowsRead({ operator, arrivals, earlier }: History, moment: number): number[] {
  const counts = earlier ? rowsRead(earlier, Infinity) : [];
  const places = operator.source!.partitions === undefined ? arrivals.subtask : arrivals.input;
  for (let row = 0, end = countUpTo(arrivals, moment); row < end; row++)
    counts[places[row]!] = (counts[places[row]!] ?? 0) + 1;
  return counts;
}

function positionsOf(
  { source, parallelism }: OperatorInfo,
  subtask: number,
  read: number[],
): SubtaskContents["positions"] {
  if (source!.partitions === undefined) return [{ partition: undefined, rows: read[subtask] ?? 0 }];
  return Array.from({ length: source!.partitions }, (_, partition) => ({
    partition,
    rows: read[partition] ?? 0,
  })).filter(({ partition }) => partition % parallelism === subtask);
}
