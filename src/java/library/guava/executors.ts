import { javaClass } from "../../runtime/declare.ts";
import { implement } from "../../runtime/object.ts";
import { construct } from "../util/collection.ts";
import { DirectExecutor } from "../util/concurrent/executors.ts";
import type { Runnable } from "../util/concurrent/futures.ts";

const CONCURRENT = "com.google.common.util.concurrent";

function same(this: unknown): unknown {
  return this;
}

// No thread is ever made, so nothing asks the factory for one.
javaClass(`final class ${CONCURRENT}.ThreadFactoryBuilder`, {
  "ThreadFactoryBuilder()": construct,
  "ThreadFactoryBuilder setNameFormat(String)": same,
  "ThreadFactoryBuilder setDaemon(boolean)": same,
  "ThreadFactoryBuilder setPriority(int)": same,
  "ThreadFactory build()": () => implement("java.util.concurrent.ThreadFactory", {}),
});

javaClass(`final class ${CONCURRENT}.MoreExecutors`, {
  "static Executor directExecutor()": () =>
    implement("java.util.concurrent.Executor", { execute: (task: Runnable) => task.run() }),
  "static ExecutorService newDirectExecutorService()": () => new DirectExecutor(),
});
