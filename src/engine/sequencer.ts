import { AFTER_ALL, BEFORE_ALL, earlier, isBefore, type Stamp } from "../trace/stamp.ts";
import { comparePositions, type Failure, type Line } from "./outcome.ts";
import type { Report } from "./task-group.ts";

/** Puts the reports of all workers into the run's one order, and cuts it at the earliest failure. */
export class Sequencer {
  failure: Failure | undefined;
  private readonly progress: Stamp[];
  private pending: Line[] = [];

  constructor(workerCount: number) {
    this.progress = new Array<Stamp>(workerCount).fill(BEFORE_ALL);
  }

  /** Returns the lines that nothing can come before any more. */
  accept(worker: number, { lines, failures, progress }: Report): Line[] {
    this.progress[worker] = progress;
    for (const failure of failures) {
      if (!this.failure || comparePositions(failure, this.failure) < 0) this.failure = failure;
    }
    for (const line of lines) this.pending.push(line);
    const settled = this.progress.reduce(earlier, AFTER_ALL);
    return this.release((line) => isBefore(line, settled));
  }

  /** Returns the rest, once every worker is done. */
  finish(): Line[] {
    return this.release(() => true);
  }

  private release(isSettled: (line: Line) => boolean): Line[] {
    const { failure } = this;
    const released: Line[] = [];
    const kept: Line[] = [];
    for (const line of this.pending) (isSettled(line) ? released : kept).push(line);
    this.pending = kept;
    // What functions log as they close comes after a failure, and is kept.
    const counts = (line: Line): boolean => !failure || line.ms === Infinity || comparePositions(line, failure) <= 0;
    return released.filter(counts).sort(comparePositions);
  }
}
