import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import type { JobDescription, SubtaskId } from "../../trace/job.ts";
import { statusesAt, type SubtaskStatus } from "../../trace/recovery.ts";
import type { RestoredCheckpoint, SubtaskSnapshot } from "./attempt.ts";

/** Collects the snapshots of one attempt's subtasks, and keeps those that a restart may yet need. */
export class CheckpointStore {
  /** The status of every snapshot, without its bytes. Only a traced run keeps them. */
  readonly statuses: SubtaskStatus[] = [];
  private kept: SubtaskSnapshot[];

  /** `ended` are the subtasks that the attempt does not run. */
  constructor(
    private readonly job: JobDescription,
    ended: readonly SubtaskId[],
    private readonly isTraced: boolean,
  ) {
    this.kept = [];
    this.add(ended.map((subtask) => ({ ...subtask, kind: "ended", ms: -Infinity })));
  }

  /** When the last subtask reached the end of its input, or undefined if any is still running. */
  get endedAt(): number | undefined {
    const latest = statusesAt(this.kept, Infinity);
    return latest.every(({ kind }) => kind === "ended") ? Math.max(...latest.map(({ ms }) => ms)) : undefined;
  }

  add(snapshots: readonly SubtaskSnapshot[]): void {
    for (const snapshot of snapshots) {
      if (snapshot.kind !== "closed") this.kept.push(snapshot);
      const { states: _states, ...status } = snapshot;
      if (this.isTraced) this.statuses.push(status);
    }
  }

  /** Marks a checkpoint as complete and drops older snapshots, since no restart will go back further. */
  complete({ ms }: Checkpoint): void {
    this.kept = [...statusesAt(this.kept, ms), ...this.kept.filter((snapshot) => snapshot.ms > ms)];
  }

  /** Assembles a complete checkpoint for restoring. Returns undefined if some subtask did not serialize its part. */
  restorable(checkpoint: Checkpoint): RestoredCheckpoint | undefined {
    const { operators } = this.job;
    const restored: RestoredCheckpoint = { ...checkpoint, states: new Map(), ended: [] };
    const savedBy = (operator: number): (Uint8Array | undefined)[] =>
      restored.states.get(operator) ??
      restored.states.set(operator, new Array(operators[operator]!.parallelism).fill(undefined)).get(operator)!;
    for (const { kind, task, index, states } of statusesAt(this.kept, checkpoint.ms)) {
      if (kind !== "ended" && !states) return undefined;
      if (kind === "ended") restored.ended.push({ task, index });
      // A source that has ended holds nothing, and yet must not be read again.
      if (kind === "ended" && operators[task]!.source) savedBy(task);
      for (const [operator, bytes] of states ?? []) savedBy(operator)[index] = bytes;
    }
    return restored;
  }
}
