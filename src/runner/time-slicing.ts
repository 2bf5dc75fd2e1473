import type { Work } from "../trace/work.ts";

const SLICE_MILLIS = 25;

/**
 * Runs work in slices, so that the page stays responsive. Work that fits in one slice never waits. Rejects when
 * aborted.
 */
export async function inSlices<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
  for (let isFirst = true; ; isFirst = false) {
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MILLIS;
    do {
      const step = work.next();
      if (!step.done) continue;
      // Showing the result of long work takes long too, and would otherwise add to the last slice.
      if (!isFirst) await nextTask();
      signal?.throwIfAborted();
      return step.value;
    } while (performance.now() < end);
    await nextTask();
  }
}

/** Yields to the event loop through a message. A timer would be delayed by 4 ms, and in a hidden tab by a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
