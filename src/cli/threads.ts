import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import { isJavaProgram } from "../runtime/java-script.ts";
import type { WorkerApi } from "../runtime/protocol.ts";
import type { WorkerHost } from "../runtime/worker-host.ts";

const WORKER = "./worker.js";
/** Java makes boxes and converted records that live only briefly. With more room, fewer are alive at a collection. */
const JAVA_YOUNG_MEGABYTES = 192;
const OUT_OF_MEMORY =
  "The pipeline ran out of memory. Does a list or its state grow without end? If it needs more, set NODE_OPTIONS=--max-old-space-size=MEGABYTES.";

/** V8 lets each thread's garbage grow to several times its live heap. Over a long input, that is most of the memory. */
export function collectGarbageSooner(): void {
  setFlagsFromString("--heap-growing-percent=40");
}

/** Runs an action for a script on fresh worker threads, and fails if one of them dies meanwhile. */
export async function withThreads<T>(
  count: number,
  source: string,
  action: (workers: WorkerApi[]) => Promise<T>,
): Promise<T> {
  const isJava = isJavaProgram(source);
  const resourceLimits = isJava ? { maxYoungGenerationSizeMb: JAVA_YOUNG_MEGABYTES } : undefined;
  const threads = Array.from({ length: count }, () => {
    const { port1, port2 } = new MessageChannel();
    const thread = new Worker(new URL(WORKER, import.meta.url), {
      workerData: port2,
      transferList: [port2 as never],
      resourceLimits,
    });
    return { thread, api: wrap<WorkerApi & Pick<WorkerHost, "compileAhead">>(port1) };
  });
  // Java's library takes long to load, so the other workers load it while the first describes the job and reports any
  // error.
  if (isJava) for (const { api } of threads.slice(1)) api.compileAhead(source, false).catch(() => {});
  const death = new Promise<never>((_, reject) => {
    for (const { thread } of threads) {
      thread.on("error", ({ code, message }: NodeJS.ErrnoException) =>
        reject(new Error(code === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : `A worker died: ${message}`)),
      );
      thread.on("exit", () => reject(new Error("A worker exited in the middle of the run.")));
    }
  });
  try {
    return await Promise.race([action(threads.map(({ api }) => api)), death]);
  } finally {
    await Promise.all(threads.map(({ thread }) => thread.terminate()));
  }
}
