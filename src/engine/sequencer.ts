import type { JobDescription } from "../trace/job.ts";
import { AFTER_ALL, BEFORE_ALL, earlier, isBefore, type Stamp } from "../trace/stamp.ts";
import { comparePositions, type Failure, type Line, type Position } from "./outcome.ts";
import type { Report } from "./task-group.ts";

/** Puts the reports of all workers into the run's one order, and cuts it at the earliest failure. */
export class Sequencer {
  failure: Failure | undefined = undefined;
  /** Nothing after this counts: it is the failure, or the last record that `executeAndCollect` wants. */
  cut: Position | undefined = undefined;
  private readonly progress: Stamp[];
  private pending: Line[] = [];

  constructor(
    private readonly job: JobDescription,
    workerCount: number,
    /** A source that was run ahead may have logged beyond this, where the attempt is halted. */
    readonly end: Stamp = AFTER_ALL,
    private collected = 0,
  ) {
    this.progress = new Array<Stamp>(workerCount).fill(BEFORE_ALL);
  }

  /** Every worker has come this far. */
  get settled(): Stamp {
    return this.progress.reduce(earlier, AFTER_ALL);
  }

  /** Returns the lines that nothing can come before any more. */
  accept(worker: number, { lines, failures, progress }: Report): Line[] {
    this.progress[worker] = progress;
    for (const failure of failures) {
      if (!this.cut || comparePositions(failure, this.cut) < 0) this.cut = this.failure = failure;
    }
    for (const line of lines) this.pending.push(line);
    const { settled } = this;
    return this.release((line) => isBefore(line, settled));
  }

  /** Returns the rest, once every worker is done. */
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
