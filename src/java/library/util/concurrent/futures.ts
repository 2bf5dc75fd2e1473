// There are no threads here, so a task runs to its end as soon as it is submitted.
import type { JavaArray } from "../../../runtime/array.ts";
import { caught } from "../../../runtime/catching.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { isInstance, JavaObject, lambda } from "../../../runtime/object.ts";
import { exception, requireNonNull, type Throwable } from "../../../runtime/throwable.ts";
import { javaException } from "../../lang/exceptions.ts";
import { construct } from "../collection.ts";
import type { BiConsumer, BiFunction, Consumer, Mapper, Supplier } from "../functions.ts";
import { endlessWait } from "../queues.ts";

const PACKAGE = "java.util.concurrent";

javaException(`${PACKAGE}.CompletionException`, "RuntimeException");
javaException(`${PACKAGE}.CancellationException`, "IllegalStateException");

export interface Runnable {
  run(): void;
}

export interface Executor {
  execute(task: Runnable): void;
}

interface Outcome {
  value: unknown;
  failure: Throwable | null;
}

const wrapped = (className: string, cause: Throwable): Throwable => exception(className, cause.toString(), cause);
const isCancellation = (failure: unknown): boolean => isInstance(failure, `${PACKAGE}.CancellationException`);
const isWrapped = (failure: unknown): boolean => isInstance(failure, `${PACKAGE}.CompletionException`);
const passedOn = (failure: Throwable): Throwable =>
  isWrapped(failure) ? failure : wrapped(`${PACKAGE}.CompletionException`, failure);

function valueOf({ value, failure }: Outcome): unknown {
  if (failure) throw failure;
  return value;
}

export class Future extends JavaObject {
  outcome: Outcome | null = null;
  private readonly dependents: ((outcome: Outcome) => void)[] = [];

  complete(value: unknown, failure: Throwable | null = null): boolean {
    if (this.outcome) return false;
    this.outcome = { value, failure };
    for (const dependent of this.dependents.splice(0).reverse()) dependent(this.outcome);
    return true;
  }

  whenDone(dependent: (outcome: Outcome) => void): void {
    if (this.outcome) dependent(this.outcome);
    else this.dependents.push(dependent);
  }

  /**
   * Completes the future with what the task returns or throws. A task that returns undefined completes it in some other
   * way.
   */
  run(task: () => unknown, executor?: Executor): this {
    const attempt = (): void => {
      try {
        const value = task();
        if (value !== undefined) this.complete(value);
      } catch (error) {
        this.complete(null, passedOn(caught(error)));
      }
    };
    if (executor) executor.execute(lambda("java.lang.Runnable", attempt));
    else attempt();
    return this;
  }

  follow(other: Future): undefined {
    other.whenDone(({ value, failure }) => this.complete(value, failure && passedOn(failure)));
  }

  get(timeout?: unknown): unknown {
    if (!this.outcome)
      throw timeout === undefined ? endlessWait(this, "get") : exception(`${PACKAGE}.TimeoutException`);
    const { value, failure } = this.outcome;
    if (!failure) return value;
    if (isCancellation(failure)) throw failure;
    throw wrapped(`${PACKAGE}.ExecutionException`, (isWrapped(failure) && failure.getCause()) || failure);
  }

  join(): unknown {
    if (!this.outcome) throw endlessWait(this, "join");
    const { value, failure } = this.outcome;
    if (failure) throw isCancellation(failure) ? failure : passedOn(failure);
    return value;
  }
}

function allOf(futures: Future[]): Future {
  const all = new Future();
  const check = (): void => {
    if (futures.some(({ outcome }) => !outcome)) return;
    const failure = futures.find(({ outcome }) => outcome!.failure)?.outcome!.failure;
    all.complete(null, failure && passedOn(failure));
  };
  for (const future of futures) future.whenDone(check);
  check();
  return all;
}

function anyOf(futures: Future[]): Future {
  const first = new Future();
  for (const future of futures) first.follow(future);
  return first;
}

/** A method that adds a stage, in its three forms. */
function stage(
  signature: string,
  step: (outcome: Outcome, action: never, next: Future, other: Future) => unknown,
  waitFor?: (futures: Future[]) => Future,
): Members {
  function add(this: Future, ...args: unknown[]): Future {
    const other = (waitFor && args.shift()) as Future;
    const [action, executor] = args as [never, Executor?];
    const next = new Future();
    const source = waitFor?.([this, other]) ?? this;
    source.whenDone((outcome) =>
      next.run(
        () => step(waitFor === allOf && !outcome.failure ? this.outcome! : outcome, action, next, other),
        executor,
      ),
    );
    return next;
  }
  const async = signature.replace("(", "Async(");
  return { [signature]: add, [async]: add, [async.replace(/\)$/, ", Executor)")]: add };
}

const nothing = (_: unknown): null => null;
const OTHER = "CompletionStage<? extends U>";

const STAGES: Members = {
  ...stage("<U> SELF<U> thenApply(Function<? super T, ? extends U>)", applyTo),
  ...stage("SELF<Void> thenAccept(Consumer<? super T>)", acceptFrom),
  ...stage("SELF<Void> thenRun(Runnable)", (outcome, task: Runnable) => (valueOf(outcome), nothing(task.run()))),
  ...stage(
    `<U> SELF<U> thenCompose(Function<? super T, ? extends CompletionStage<U>>)`,
    (outcome, make: Mapper, next) => next.follow(make.apply(valueOf(outcome)) as Future),
  ),
  ...stage(
    `<U, V> SELF<V> thenCombine(${OTHER}, BiFunction<? super T, ? super U, ? extends V>)`,
    (outcome, combine: BiFunction, _, other) => combine.apply(valueOf(outcome), other.join()),
    allOf,
  ),
  ...stage(
    `<U> SELF<Void> thenAcceptBoth(${OTHER}, BiConsumer<? super T, ? super U>)`,
    (outcome, action: BiConsumer, _, other) => nothing(action.accept(valueOf(outcome), other.join())),
    allOf,
  ),
  ...stage("<U> SELF<U> applyToEither(CompletionStage<? extends T>, Function<? super T, U>)", applyTo, anyOf),
  ...stage("SELF<Void> acceptEither(CompletionStage<? extends T>, Consumer<? super T>)", acceptFrom, anyOf),
  ...stage("<U> SELF<U> handle(BiFunction<? super T, Throwable, ? extends U>)", (outcome, handler: BiFunction) =>
    handler.apply(outcome.value, outcome.failure),
  ),
  ...stage("SELF<T> exceptionally(Function<Throwable, ? extends T>)", ({ value, failure }, handler: Mapper) =>
    failure ? handler.apply(failure) : value,
  ),
  ...stage("SELF<T> whenComplete(BiConsumer<? super T, ? super Throwable>)", (outcome, action: BiConsumer) => {
    try {
      action.accept(outcome.value, outcome.failure);
    } catch (error) {
      const own = caught(error);
      throw outcome.failure ?? own;
    }
    return valueOf(outcome);
  }),
};

function applyTo(outcome: Outcome, change: Mapper): unknown {
  return change.apply(valueOf(outcome));
}

function acceptFrom(outcome: Outcome, action: Consumer): null {
  return nothing(action.accept(valueOf(outcome)));
}

const stagesOf = (self: string): Members =>
  Object.fromEntries(Object.entries(STAGES).map(([signature, body]) => [signature.replace("SELF", self), body]));

function completed(value: unknown, failure: Throwable | null = null): Future {
  return Object.assign(new Future(), { outcome: { value, failure } });
}

const supplyAsync = (task: Supplier, executor?: Executor): Future => new Future().run(() => task.get(), executor);
const runAsync = (task: Runnable, executor?: Executor): Future => new Future().run(() => nothing(task.run()), executor);

javaClass<Future>(`interface ${PACKAGE}.Future<V>`, {
  "V get() throws InterruptedException, ExecutionException": "get",
  "V get(long, TimeUnit) throws InterruptedException, ExecutionException, TimeoutException": "get",
  "boolean isDone()"(): boolean {
    return this.outcome !== null;
  },
  "boolean isCancelled()"(): boolean {
    return isCancellation(this.outcome?.failure ?? null);
  },
  "boolean cancel(boolean)"(): boolean {
    this.complete(null, exception(`${PACKAGE}.CancellationException`));
    return isCancellation(this.outcome!.failure);
  },
});

javaClass(`interface ${PACKAGE}.CompletionStage<T>`, {
  ...stagesOf("CompletionStage"),
  "CompletableFuture<T> toCompletableFuture()"(): unknown {
    return this;
  },
});

javaClass(`class ${PACKAGE}.CompletableFuture<T> implements Future<T>, CompletionStage<T>`, Future, {
  ...stagesOf("CompletableFuture"),
  "CompletableFuture()": construct,
  "static <U> CompletableFuture<U> completedFuture(U)": completed,
  "static <U> CompletableFuture<U> failedFuture(Throwable)": (failure: Throwable) => completed(null, failure),
  "static <U> CompletableFuture<U> supplyAsync(Supplier<U>)": supplyAsync,
  "static <U> CompletableFuture<U> supplyAsync(Supplier<U>, Executor)": supplyAsync,
  "static CompletableFuture<Void> runAsync(Runnable)": runAsync,
  "static CompletableFuture<Void> runAsync(Runnable, Executor)": runAsync,
  "static CompletableFuture<Void> allOf(CompletableFuture<?>...)": ({ items }: JavaArray<Future>) => allOf(items),
  "static CompletableFuture<Object> anyOf(CompletableFuture<?>...)": ({ items }: JavaArray<Future>) => anyOf(items),
  "CompletableFuture<T> orTimeout(long, TimeUnit)"(): Future {
    if (!this.outcome) throw endlessWait(this, "orTimeout");
    return this;
  },
  "T join()": "join",
  "T getNow(T)"(fallback: unknown): unknown {
    return this.outcome ? this.join() : fallback;
  },
  "boolean complete(T)": "complete",
  "boolean completeExceptionally(Throwable)"(failure: Throwable | null): boolean {
    return this.complete(null, requireNonNull(failure));
  },
  "boolean isCompletedExceptionally()"(): boolean {
    return Boolean(this.outcome?.failure);
  },
});
