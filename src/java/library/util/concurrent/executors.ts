import { caught } from "../../../runtime/catching.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { writeErr } from "../../../runtime/output.ts";
import { exception } from "../../../runtime/throwable.ts";
import { javaException } from "../../lang/exceptions.ts";
import { ArrayList } from "../array-list.ts";
import { type Collection, construct } from "../collection.ts";
import { itemsOf } from "../iteration.ts";
import { Future, type Runnable } from "./futures.ts";

const PACKAGE = "java.util.concurrent";

interface Callable {
  call(): unknown;
}

/** An executor that runs each task at once, so its sizes, queue and policies change nothing. */
export class DirectExecutor extends JavaObject {
  isShutDown = false;

  /** A task that fails ends only its own thread. */
  execute(task: Runnable): void {
    const { failure } = this.submit({ call: () => task.run() }).outcome!;
    if (failure) writeErr(`Exception in thread "pool-1-thread-1" ${failure.toString()}\n`);
  }

  submit(task: Callable): Future {
    if (this.isShutDown) throw exception(`${PACKAGE}.RejectedExecutionException`);
    const future = new Future();
    try {
      future.complete(task.call());
    } catch (error) {
      future.complete(null, caught(error));
    }
    return future;
  }
}

function submitRunnable(this: DirectExecutor, task: Runnable, result: unknown = null): Future {
  return this.submit({ call: () => (task.run(), result) });
}

function hasShutDown(this: DirectExecutor): boolean {
  return this.isShutDown;
}

function shutDown(this: DirectExecutor): ArrayList {
  this.isShutDown = true;
  return new ArrayList();
}

javaException(`${PACKAGE}.RejectedExecutionException`, "RuntimeException");
javaClass(`interface ${PACKAGE}.Executor`, { "abstract void execute(Runnable)": "execute" });
javaClass(`interface ${PACKAGE}.ThreadFactory`, { "abstract Thread newThread(Runnable)": "newThread" });
javaClass(`interface ${PACKAGE}.RejectedExecutionHandler`, {
  "abstract void rejectedExecution(Runnable, ThreadPoolExecutor)": "rejectedExecution",
});

javaClass<DirectExecutor>(`interface ${PACKAGE}.ExecutorService extends Executor`, {
  "<T> Future<T> submit(Callable<T>)": "submit",
  "Future<?> submit(Runnable)": submitRunnable,
  "<T> Future<T> submit(Runnable, T)": submitRunnable,
  "<T> List<Future<T>> invokeAll(Collection<? extends Callable<T>>) throws InterruptedException"(
    tasks: Collection<Callable>,
  ): ArrayList {
    return new ArrayList(itemsOf(tasks).map((task) => this.submit(task)));
  },
  "void shutdown()": shutDown,
  "List<Runnable> shutdownNow()": shutDown,
  "boolean isShutdown()": hasShutDown,
  "boolean isTerminated()": hasShutDown,
  "boolean awaitTermination(long, TimeUnit) throws InterruptedException": hasShutDown,
});

const each = (signatures: string[], body: Members[string]): Members =>
  Object.fromEntries(signatures.map((signature) => [signature, body]));

javaClass(`class ${PACKAGE}.ThreadPoolExecutor implements ExecutorService`, DirectExecutor, {
  ...each(
    ["", ", ThreadFactory", ", RejectedExecutionHandler", ", ThreadFactory, RejectedExecutionHandler"].map(
      (more) => `ThreadPoolExecutor(int, int, long, TimeUnit, BlockingQueue<Runnable>${more})`,
    ),
    construct,
  ),
  "void execute(Runnable)": "execute",
  "void allowCoreThreadTimeOut(boolean)"(): void {},
});

for (const policy of ["AbortPolicy", "CallerRunsPolicy", "DiscardPolicy", "DiscardOldestPolicy"])
  javaClass(`class ${PACKAGE}.ThreadPoolExecutor.${policy} implements RejectedExecutionHandler`, {
    [`${policy}()`]: construct,
  });

javaClass(
  `final class ${PACKAGE}.Executors`,
  each(
    [
      "newFixedThreadPool(int)",
      "newFixedThreadPool(int, ThreadFactory)",
      "newCachedThreadPool()",
      "newCachedThreadPool(ThreadFactory)",
      "newSingleThreadExecutor()",
      "newSingleThreadExecutor(ThreadFactory)",
      "newWorkStealingPool()",
      "newWorkStealingPool(int)",
    ].map((factory) => `static ExecutorService ${factory}`),
    () => new DirectExecutor(),
  ),
);
