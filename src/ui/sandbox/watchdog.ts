import { is } from "valibot";
import { runnerMessages } from "../../messages/en/runner.ts";
import { CodedError } from "../../messages/message.ts";
import { LIMITS } from "../../runner/limits.ts";
import { NoAnswerError } from "../../runner/runner.ts";
import { isJavaProgram } from "../../runtime/java-script.ts";
import type { WorkerApi } from "../../runtime/protocol.ts";
import { isSqlScript } from "../../runtime/sql-script.ts";
import { ANSWERS } from "./answers.ts";
import type { SandboxWorker } from "./frame.ts";

/** Time is counted in ticks and not read from a clock, so that a busy page or a sleeping laptop causes no timeout. */
const TICK_MILLIS = 250;
/** Handing over a large trace copies hundreds of megabytes, so each slice of the run adds time for that. */
const FINISH_MILLIS_PER_SLICE = 250;
const MOST_FINISH_MILLIS = 30_000;

class BadAnswerError extends Error {}

/** Rejects if `pending` takes longer than `millis`, unless its run has been given up. */
export function withTimeout<T>(
  millis: number,
  pending: Promise<T>,
  signal: AbortSignal,
  error: () => Error,
): Promise<T> {
  let timer: ReturnType<typeof setInterval> | undefined;
  let waited = 0;
  const timeout = new Promise<never>((_, reject) => {
    timer = setInterval(() => {
      if (signal.aborted) clearInterval(timer);
      else if ((waited += TICK_MILLIS) >= millis) reject(error());
    }, TICK_MILLIS);
  });
  return Promise.race([pending, timeout]).finally(() => clearInterval(timer));
}

/** Wraps a worker so that a call rejects if its answer takes longer than `timeoutMillis`, or has the wrong shape. */
export function watched(worker: SandboxWorker, timeoutMillis: number, signal: AbortSignal): WorkerApi {
  let slices = 0;

  const answered = <T>(pending: Promise<T>, extraMillis = 0): Promise<T> =>
    withTimeout(timeoutMillis + extraMillis, pending, signal, () => new NoAnswerError());
  const compiled = <T>(pending: Promise<T>): Promise<T> =>
    withTimeout(
      timeoutMillis + LIMITS.compileMillis,
      pending,
      signal,
      () => new CodedError(runnerMessages.notCompiled()),
    );

  /** A first compile is slow on a busy machine, and runs none of the user's code, so it has a longer timeout. */
  async function evaluated<T>(source: string, evaluate: () => Promise<T>): Promise<T> {
    // SQL is compiled as its script is evaluated.
    if (isSqlScript(source)) return compiled(evaluate());
    // The evaluation reports any error in the code.
    if (isJavaProgram(source)) await compiled(worker.compileAhead(source).catch(() => {}));
    return answered(evaluate());
  }

  async function checked<T>(call: keyof WorkerApi, pending: Promise<T>): Promise<T> {
    const answer = await pending;
    if (!is(ANSWERS[call], answer)) throw new BadAnswerError();
    return answer;
  }

  return {
    describe: (source, settings) =>
      checked(
        "describe",
        evaluated(source, () => worker.describe(source, settings)),
      ),
    prepare: (assignment) =>
      checked(
        "prepare",
        evaluated(assignment.source, () => worker.prepare(assignment)),
      ),
    advance(extents, halt) {
      slices++;
      return checked("advance", answered(worker.advance(extents, halt)));
    },
    finish(culprit) {
      const copyingMillis = Math.min(MOST_FINISH_MILLIS, slices * FINISH_MILLIS_PER_SLICE);
      return checked("finish", answered(worker.finish(culprit), copyingMillis));
    },
  };
}
