import { javaHashCode } from "../../../binary/java-hash.ts";
import { SubtaskContext } from "../../../engine/context.ts";
import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { currentAmbient } from "../../../runtime/ambient.ts";
import { javaClass } from "../../runtime/declare.ts";
import { perEvaluation } from "../../runtime/evaluation.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { sleepFor } from "../connectors/sleeping.ts";
import { subtaskNameOf } from "../flink/functions/task-names.ts";

interface Runnable {
  run(): void;
}

javaClass("interface java.lang.Runnable", { "abstract void run()": "run" });

/** Only the current thread ever runs. The field names avoid those that a user's subclass might have. */
class Thread extends JavaObject {
  wasInterrupted = false;

  constructor(
    readonly runnable: Runnable | null = null,
    public threadName = `Thread-${threadCount().value++}`,
  ) {
    super();
  }

  override toString(): string {
    return `Thread[${this.threadName},5,main]`;
  }
}

const threadCount = perEvaluation(() => ({ value: 0 }));
const threads = perEvaluation(() => new Map<number | undefined, Thread>());

function currentThread(): Thread {
  const ambient = currentAmbient();
  const subtask = ambient instanceof SubtaskContext ? ambient : undefined;
  let thread = threads().get(subtask?.task);
  if (!thread) {
    thread = new Thread(null, subtask ? subtaskNameOf(subtask) : "main");
    threads().set(subtask?.task, thread);
  }
  return thread;
}

function takeInterruption(): boolean {
  const { wasInterrupted } = currentThread();
  currentThread().wasInterrupted = false;
  return wasInterrupted;
}

export function sleep(millis: Long): void {
  if (millis < 0) throw exception("IllegalArgumentException", "timeout value is negative");
  if (takeInterruption()) throw exception("InterruptedException", "sleep interrupted");
  sleepFor(Number(millis));
}

javaClass("class java.lang.Thread implements Runnable", Thread, {
  "Thread()"() {
    return new this();
  },
  "Thread(Runnable)"(runnable: Runnable | null) {
    return new this(runnable);
  },
  "Thread(String)"(name: string) {
    return new this(null, name);
  },
  "Thread(Runnable, String)"(runnable: Runnable | null, name: string) {
    return new this(runnable, name);
  },
  "static void sleep(long) throws InterruptedException": sleep,
  "static void sleep(long, int nanos) throws InterruptedException": (millis: Long, nanos: number) =>
    sleep(nanos > 0 && millis >= 0 ? Number(millis) + 1 : millis),
  "static Thread currentThread()": () => currentThread(),
  "static boolean interrupted()": takeInterruption,
  "static void yield()"(): void {},
  "static void onSpinWait()"(): void {},
  "void start()"(): never {
    throw new CodedError(javaTextMessages.noThreads());
  },
  "void run()"(): void {
    this.runnable?.run();
  },
  "void interrupt()"(): void {
    this.wasInterrupted = true;
  },
  "boolean isInterrupted()"(): boolean {
    return this.wasInterrupted;
  },
  "boolean isAlive()"(): boolean {
    return this === currentThread();
  },
  "String getName()"(): string {
    return this.threadName;
  },
  "void setName(String)"(name: string | null): void {
    this.threadName = requireNonNull(name, "name cannot be null");
  },
  // A JVM's thread ids differ from run to run, except for the main thread's.
  "long getId()"(): number {
    return this.threadName === "main" ? 1 : 2 + ((javaHashCode(this.threadName) >>> 0) % 1000);
  },
  "void setDaemon(boolean)"(): void {},
  "void setPriority(int)"(): void {},
});

/** A subtask is a thread, and has its own copy of every variable. So one value is enough. */
class ThreadLocal extends JavaObject {
  threadValue: unknown = undefined;

  constructor(private readonly supplier: { get(): unknown } | null = null) {
    super();
  }

  initialValue(): unknown {
    return this.supplier && this.supplier.get();
  }
}

javaClass("class java.lang.ThreadLocal<T>", ThreadLocal, {
  "ThreadLocal()"() {
    return new this();
  },
  "static <S> ThreadLocal<S> withInitial(Supplier<? extends S>)": (supplier: { get(): unknown } | null) =>
    new ThreadLocal(requireNonNull(supplier)),
  "protected T initialValue()": "initialValue",
  "T get()"(): unknown {
    if (this.threadValue === undefined) this.threadValue = this.initialValue();
    return this.threadValue;
  },
  "void set(T)"(value: unknown): void {
    this.threadValue = value;
  },
  "void remove()"(): void {
    this.threadValue = undefined;
  },
});
