import type { Contents } from "../workspace/workspace.ts";
import type { FailedRun, TracedRun } from "./run-result.ts";
import { createRunner, type WorkerPool } from "./runner.ts";

/** Runs a workspace's contents after the earlier runs have finished. Rejects as soon as the signal aborts. */
export type RunQueue = (contents: Contents, signal: AbortSignal) => Promise<TracedRun | FailedRun>;

/** Idle workers still hold memory, but starting them for each run would take longer than most runs do. */
const IDLE_MILLIS = 20_000;

/** Lets several callers share one pool, which can run only one script at a time. */
export function createRunQueue(pool: WorkerPool): RunQueue {
  const runner = createRunner(pool);
  let latest: Promise<unknown> = Promise.resolve();
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  async function takeTurn(contents: Contents, signal: AbortSignal): Promise<TracedRun | FailedRun> {
    signal.throwIfAborted();
    clearTimeout(idleTimer);
    try {
      return await untilAborted(runner(contents), signal);
    } finally {
      if (signal.aborted) pool.close();
      else idleTimer = setTimeout(() => pool.close(), IDLE_MILLIS);
    }
  }

  return (contents, signal) => {
    const result = latest.then(() => takeTurn(contents, signal));
    // The queue's promise drops the result, so that the run can be garbage-collected.
    latest = result.then(ignore, ignore);
    return untilAborted(result, signal);
  };
}

function ignore(): void {}

export function untilAborted<T>(pending: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    pending
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", abort))
      .catch(ignore);
  });
}
