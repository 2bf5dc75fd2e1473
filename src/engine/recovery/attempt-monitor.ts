import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import type { JobDescription } from "../../trace/job.ts";
import { completedBy } from "../../trace/recovery.ts";
import { earlier, isBefore, LAST_STEP, SNAPSHOT_STEP, type Stamp } from "../../trace/stamp.ts";
import type { Extent, RunClock } from "../clock.ts";
import type { Line, ResultLine } from "../outcome.ts";
import { Sequencer } from "../sequencer.ts";
import type { Report } from "../task-group.ts";
import type { AttemptPlan } from "./attempt.ts";
import { CheckpointStore } from "./checkpoint-store.ts";

/** The output that is ready to be passed on. */
export interface Release {
  /** The lines are in the run's order. */
  lines: Line[];
  /** Records for another system or for the caller, which no restart can give again. */
  committed: ResultLine[];
}

/** The attempt that a driver is to run next, and the output that it must pass on first. */
export interface AttemptRequest extends Release {
  /** The job that produced `lines`. */
  linesOf: JobDescription;
  plan: AttemptPlan;
  job: JobDescription;
  /** Whether records for other systems or the caller wait for a checkpoint, since a restart may follow. */
  isTransactional: boolean;
  /** Whether the attempt is repeated only to get a snapshot, so that its output has already been shown. */
  isSilent: boolean;
  /** The stamp at which a repeated attempt failed before. No subtask may go beyond it. */
  haltAfter?: Stamp;
  /** How many records the caller has from earlier attempts. */
  collected: number;
}

/**
 * Collects the reports of one attempt's workers: the ordered output, the checkpoints, and the records that they commit.
 */
export class AttemptMonitor {
  readonly sequencer: Sequencer;
  readonly store: CheckpointStore;
  uncommitted: ResultLine[] = [];
  /** How many records the attempt has committed to the caller. */
  collected = 0;
  lastCheckpoint: Checkpoint | undefined = undefined;
  /** The extents that watermark alignment has added to the sources' own. */
  extents: Extent[] = [];

  /** The monitor uses only those values of `clock` that are fixed when the attempt starts. */
  constructor(
    private readonly request: AttemptRequest,
    workerCount: number,
    private readonly clock: RunClock,
    isTraced: boolean,
  ) {
    const { job, plan, collected } = request;
    this.sequencer = new Sequencer(job, workerCount, { ms: clock.halt, step: LAST_STEP }, collected);
    this.store = new CheckpointStore(job, plan.restart?.checkpoint?.ended ?? [], isTraced);
  }

  /** Nothing before this stamp is still to be reported. */
  get settled(): Stamp {
    const { settled, cut, end } = this.sequencer;
    return [cut ?? end, end].reduce(earlier, settled);
  }

  accept(worker: number, report: Report): Release {
    const { job, isTransactional, isSilent } = this.request;
    const isForCaller = (line: ResultLine): boolean => job.operators[line.operator]!.print!.to === "caller";
    const lines = this.sequencer.accept(worker, report);
    this.store.add(report.snapshots);
    this.noteCheckpoint();
    const { lastRead = -Infinity } = report;
    if (lastRead > -Infinity) this.extents = [{ first: Infinity, last: lastRead }];
    if (isSilent) return { lines: [], committed: [] };

    const { uncommitted } = this;
    for (const line of lines)
      if (line.kind === "result" && (line.write !== undefined || isForCaller(line))) uncommitted.push(line);
    const saved = { ms: isTransactional ? (this.lastCheckpoint?.ms ?? -Infinity) : Infinity, step: SNAPSHOT_STEP };
    const held = uncommitted.findIndex((line) => isBefore(saved, line));
    const committed = uncommitted.splice(0, held < 0 ? uncommitted.length : held);
    this.collected += committed.filter(isForCaller).length;
    return { lines, committed };
  }

  private noteCheckpoint(): void {
    const completed = completedBy(this.clock.checkpoints, this.settled);
    if (!completed || completed.ms === this.lastCheckpoint?.ms) return;
    this.lastCheckpoint = completed;
    this.store.complete(completed);
  }
}
