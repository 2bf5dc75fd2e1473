import { type Extent, RunClock } from "../engine/clock.ts";
import type { ExchangeMessage } from "../engine/exchange/messages.ts";
import { TaskGroup } from "../engine/task-group.ts";
import type { Stamp } from "../trace/stamp.ts";
import { withinAmbient } from "./ambient.ts";
import type { Assignment, Slice } from "./protocol.ts";

const SLICE_MILLIS = 50;
const QUICK_MILLIS = 0.05;
const MOST_CALLS_PER_READING = 32;

/**
 * Returns a function that says whether `millis` have passed. In a browser, reading the clock costs more than processing
 * a record, so it reads the clock less often while calls come quickly.
 */
function deadlineIn(millis: number): () => boolean {
  let readAt = performance.now();
  const end = readAt + millis;
  let [calls, callsPerReading] = [0, 1];
  return () => {
    if (++calls < callsPerReading) return false;
    const now = performance.now();
    callsPerReading = now - readAt < QUICK_MILLIS ? Math.min(2 * callsPerReading, MOST_CALLS_PER_READING) : 1;
    calls = 0;
    readAt = now;
    return now >= end;
  };
}

/** One worker's subtasks in one run, with their ports to the other workers. */
export class WorkerRun {
  readonly group: TaskGroup;
  private wake = (): void => {};

  constructor(private readonly assignment: Assignment) {
    const { job, settings, attempt, worker, peers } = assignment;
    this.group = new TaskGroup({
      job,
      settings,
      attempt,
      worker,
      workerCount: peers.length,
      within: withinAmbient,
      post: (to, messages, buffer) => peers[to]!.postMessage(messages, [buffer]),
    });
    for (const port of peers) {
      port?.addEventListener("message", ({ data }: MessageEvent<ExchangeMessage[]>) => {
        this.group.accept(data);
        this.wake();
      });
      port?.start();
    }
  }

  async advance(extents: Extent[], halt: Stamp | undefined): Promise<Slice> {
    const { group } = this;
    const { job, settings, attempt } = this.assignment;
    const clock = new RunClock(extents, job, settings.wait, attempt);
    const isPastEnd = deadlineIn(SLICE_MILLIS);
    let isOver = false;
    const timer = setTimeout(() => {
      isOver = true;
      this.wake();
    }, SLICE_MILLIS);
    const shouldPause = (): boolean => (isOver ||= isPastEnd());

    if (halt) group.haltAfter(halt);
    for (;;) {
      group.run(clock, shouldPause);
      if (group.isDone || shouldPause()) break;
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    clearTimeout(timer);

    const { lines, ...report } = group.report();
    // One line too many is enough to show that there were too many.
    return { ...report, lines: lines.slice(0, settings.maxLines + 1), isDone: group.isDone };
  }

  close(): void {
    for (const port of this.assignment.peers) port?.close();
  }
}
