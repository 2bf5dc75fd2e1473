import type { Arrivals } from "../engine/sources/feed.ts";
import { type Stamp, LAST_STEP } from "../trace/stamp.ts";

/**
 * Passes the records of live sources to every worker. It takes more only when all have caught up, which gives
 * backpressure.
 */
export class Following {
  /** Set once the sources are no longer followed. */
  halt: Stamp | undefined = undefined;
  private latest = -Infinity;
  private readonly queues: Arrivals[][];
  private readonly reached: number[];

  constructor(
    private readonly take: () => Arrivals | undefined,
    workerCount: number,
  ) {
    this.queues = Array.from({ length: workerCount }, () => []);
    this.reached = this.queues.map(() => -Infinity);
  }

  /** Returns the new arrivals for a worker whose clock has reached `ms`. */
  arrivalsFor(worker: number, ms: number): Arrivals[] {
    this.reached[worker] = ms;
    if (!this.halt && Math.min(...this.reached) >= this.latest) {
      const taken = this.take();
      if (taken) {
        // The wall clock may stand still, or be set back.
        this.latest = Math.max(taken.ms, this.latest + 1);
        for (const [each, queue] of this.queues.entries())
          if (this.reached[each]! < Infinity) queue.push({ ...taken, ms: this.latest });
      } else this.halt = { ms: this.latest, step: LAST_STEP };
    }
    return this.queues[worker]!.splice(0);
  }

  /** Stops waiting for a worker whose subtasks are done, and sends it nothing more. */
  leave(worker: number): void {
    this.reached[worker] = Infinity;
  }
}
