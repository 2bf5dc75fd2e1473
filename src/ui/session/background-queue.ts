import { createRunQueue, type RunQueue, untilAborted } from "../../runner/run-queue.ts";
import type { WorkerPool } from "../../runner/runner.ts";
import { isRunning } from "../store/selectors.ts";
import type { PageStore } from "../store/store.ts";

/** Someone who types or drags starts another run within this time. */
const REST_MILLIS = 300;

/** The time from when the page's own run has come to rest until its next one is asked for. */
interface Lull {
  begun: Promise<void>;
  begin(): void;
  ended: AbortController;
}

/**
 * A queue for runs that the user did not start, on a pool of their own. They give way to the page's run: one that is
 * under way when that starts is stopped, and is run again afterwards if its caller still wants it.
 */
export function createBackgroundQueue(store: PageStore, pool: WorkerPool): RunQueue {
  const queue = createRunQueue(pool);
  let lull = nextLull();
  let resting: ReturnType<typeof setTimeout> | undefined;
  const rest = (): void => void (resting = setTimeout(lull.begin, REST_MILLIS));

  if (!isRunning(store.getState())) rest();
  store.subscribe((state, previous) => {
    if (isRunning(state) && !isRunning(previous)) {
      clearTimeout(resting);
      const { ended } = lull;
      lull = nextLull();
      ended.abort();
    }
    if (!isRunning(state) && isRunning(previous)) rest();
    // Background runs need a drawn run, so without one the workers can be stopped.
    if (!state.run.traced && previous.run.traced) pool.close();
  });

  return async (contents, signal) => {
    for (;;) {
      const { begun, ended } = lull;
      const wanted = AbortSignal.any([signal, ended.signal]);
      try {
        await untilAborted(begun, wanted);
        return await queue(contents, wanted);
      } catch (error) {
        if (signal.aborted || !ended.signal.aborted) throw error;
      }
    }
  };
}

function nextLull(): Lull {
  let begin!: () => void;
  const begun = new Promise<void>((resolve) => (begin = resolve));
  return { begun, begin, ended: new AbortController() };
}
