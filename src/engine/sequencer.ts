import type { JobDescription } from "../trace/job.ts";
import { AFTER_ALL, BEFORE_ALL, earlier, isBefore, type Stamp } from "../trace/stamp.ts";
import { comparePositions, type Failure, type Line, type Position } from "./outcome.ts";
import type { Report } from "./task-group.ts";

/** Puts the reports of all workers into the run's total order, and cuts it at the earliest failure. */
export class Sequencer {
  failure: Failure | undefined = undefined;
  /**
   * The position of the failure, or of the last record that `executeAndCollect` wants. Everything after it is
   * discarded.
   */
  cut: Position | undefined = undefined;
  private readonly progress: Stamp[];
  private pending: Line[] = [];

  constructor(
    private readonly job: JobDescription,
    workerCount: number,
    /** The stamp at which the attempt is halted. A source that ran ahead may have logged beyond it. */
    readonly end: Stamp = AFTER_ALL,
    private collected = 0,
  ) {
    this.progress = new Array<Stamp>(workerCount).fill(BEFORE_ALL);
  }

  /** The stamp that every worker has reached. */
  get settled(): Stamp {
    return this.progress.reduce(earlier, AFTER_ALL);
  }

  /** Takes a worker's report, and returns the lines whose place in the order is now final. */
  accept(worker: number, { lines, failures, progress }: Report): Line[] {
    this.progress[worker] = progress;
    for (const failure of failures) {
      if (!this.cut || comparePositions(failure, this.cut) < 0) this.cut = this.failure = failure;
    }
    for (const line of lines) this.pending.push(line);
    const { settled } = this;
    return this.release((line) => isBefore(line, settled));
  }

  /** Returns the remaining lines, once every worker is done. */
  finish(): Line[] {
    return this.release(() => true);
  }

  private release(isSettled: (line: Line) => boolean): Line[] {
    const released: Line[] = [];
    const kept: Line[] = [];
    for (const line of this.pending) (isSettled(line) ? released : kept).push(line);
    this.pending = kept;
    return released.sort(comparePositions).filter((line) => this.admit(line));
  }

  private admit(line: Line): boolean {
    // What functions log as they close comes after the cut, and is kept.
    if (line.ms === Infinity) return true;
    if (isBefore(this.end, line)) return false;
    if (this.cut && comparePositions(line, this.cut) > 0) return false;
    if (line.kind !== "result" || this.job.operators[line.operator]?.print?.to !== "caller") return true;
    if (++this.collected === this.job.collectLimit) [this.cut, this.failure] = [line, undefined];
    return this.collected <= this.job.collectLimit;
  }
}
