import type { Extent } from "../engine/clock.ts";
import { defaultArrival, type PipedLines } from "../engine/sources/feed.ts";
import { type JobDescription, placeSubtasks } from "../trace/job.ts";
import { type Stamp, LAST_STEP } from "../trace/stamp.ts";
import type { PipeReader } from "./pipe-reader.ts";

/** Hands the lines of pipes to the workers, one batch ahead of the slowest, and tells them how far the clock may go. */
export class Piping {
  private readonly queues: PipedLines[][];
  /** The batches that have been sent to the workers, and that a restart may need again. */
  private kept: PipedLines[] = [];
  private readonly reached: number[];
  private readonly workerOf: (source: number) => number;

  constructor(
    private readonly pipes: readonly PipeReader[],
    job: JobDescription,
    workerCount: number,
    private readonly interruption: AbortSignal | undefined,
  ) {
    this.queues = Array.from({ length: workerCount }, () => []);
    this.reached = this.queues.map(() => -Infinity);
    const workerOf = placeSubtasks(job, workerCount);
    this.workerOf = (task) => workerOf({ task, index: 0 });
  }

  get extents(): Extent[] {
    return this.pipes.flatMap((pipe) => pipe.extents);
  }

  /** Set after an interruption: the run ends with the lines that it has taken, and no open pipe counts as ended. */
  get halt(): Stamp | undefined {
    if (!this.interruption?.aborted) return undefined;
    const horizon = Math.min(...this.extents.map((extent) => extent.horizon ?? Infinity));
    return horizon < Infinity ? { ms: horizon - 1, step: LAST_STEP } : undefined;
  }

  /** Call this at the start of each attempt. */
  async begin(): Promise<void> {
    for (const queue of this.queues) queue.length = 0;
    this.reached.fill(-Infinity);
    for (const batch of this.kept) this.handOut(batch);
    await Promise.race([
      Promise.all(this.pipes.map((pipe) => pipe.hasBegun)),
      new Promise<unknown>((resolve) => {
        if (this.interruption?.aborted) resolve(undefined);
        this.interruption?.addEventListener("abort", resolve);
      }),
    ]);
    this.take(Infinity);
  }

  /** Returns the new lines for a worker whose clock has reached `ms`. */
  linesFor(worker: number, ms: number): PipedLines[] {
    this.reached[worker] = ms;
    this.take(Math.min(...this.reached));
    return this.queues[worker]!.splice(0);
  }

  /** Stops waiting for a worker whose subtasks are done, and sends it nothing more. */
  leave(worker: number): void {
    this.reached[worker] = Infinity;
  }

  /**
   * Drops old batches, since no attempt will start before `ms`. Each source's last batch stays, as it records the
   * source's position.
   */
  forgetBefore(ms: number): void {
    const { kept } = this;
    this.kept = kept.filter(
      ({ source, count }, place) =>
        defaultArrival(undefined, count) > ms || place === kept.findLastIndex((other) => other.source === source),
    );
  }

  private take(reached: number): void {
    if (this.interruption?.aborted) return;
    for (const batch of this.pipes.flatMap((pipe) => pipe.take(reached))) {
      this.kept.push(batch);
      this.handOut(batch);
    }
  }

  /** The other workers have to wake too, since the horizon has moved. */
  private handOut(batch: PipedLines): void {
    for (const [worker, queue] of this.queues.entries())
      if (this.reached[worker]! < Infinity)
        queue.push(worker === this.workerOf(batch.source) ? batch : { ...batch, blocks: [] });
  }
}
