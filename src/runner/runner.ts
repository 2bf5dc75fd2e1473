import { type Failure, type LogLine, type ResultLine, scriptFailure } from "../engine/outcome.ts";
import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import { MissingFileError } from "../engine/sources/feed.ts";
import { codeFilesOf, scriptOf } from "../languages/languages.ts";
import { runnerMessages } from "../messages/en/runner.ts";
import { CodedError, type Message } from "../messages/message.ts";
import { type RunOutcome, type RunRequest, TooManyLinesError } from "../runtime/coordinator.ts";
import { eventCountOf } from "../trace/events.ts";
import { type JobDescription, matchingName } from "../trace/job.ts";
import { Trace } from "../trace/trace.ts";
import { mapping, type Work } from "../trace/work.ts";
import { type Contents, inputBytes, sizeOf, stoppedProgramOf } from "../workspace/workspace.ts";
import { LIMITS } from "./limits.ts";
import { moveToResumedSinks } from "./resumed-sinks.ts";
import type { FailedRun, RunResult, TracedRun } from "./run-result.ts";
import { inSlices } from "./time-slicing.ts";

const SPECIALIZED_RECORDS = 2000;

/** Where scripts run: a sandbox in the page, and the calling thread in tests. */
export interface WorkerPool {
  /**
   * Runs a script. An earlier run that is still going is ended, and its promise never settles. `timeoutMillis` is how long a
   * worker may stay silent.
   */
  run(request: RunRequest, timeoutMillis: number): Promise<RunOutcome>;
  /** Compiles the script that the next run is expected to have, without running it. */
  compileAhead?(source: string): void;
  /** Ends the workers. The next run starts new ones. */
  close(): void;
}

/** The error with which a pool rejects when a worker stays silent for too long. */
export class NoAnswerError extends Error {}

export interface RunOptions {
  /** Whether to record a trace. A run that is too large for one fails, with `isPastTraceLimit`. */
  isTraced?: boolean;
  onProgress?: RunRequest["onProgress"];
}

/** Runs a workspace's contents. It never rejects: whatever goes wrong is a failed run. */
export interface Runner {
  (contents: Contents): Promise<TracedRun | FailedRun>;
  (contents: Contents, options: RunOptions): Promise<RunResult>;
}

export function createRunner(pool: WorkerPool): Runner {
  return ((contents: Contents, options: RunOptions = {}) => run(pool, contents, options)) as Runner;
}

export function failureOf(message: Message): Failure {
  return { ...scriptFailure(message.text), coded: message };
}

async function run(pool: WorkerPool, contents: Contents, options: RunOptions): Promise<RunResult> {
  const { isTraced = true, onProgress } = options;
  const readingMillis = Math.floor(sizeOf(contents.files) / 2 ** 20) * LIMITS.millisPerMebibyte;
  const timeoutMillis = LIMITS.silenceMillis + readingMillis;
  const limits = { maxLines: LIMITS.lines, maxLoopMillis: LIMITS.loopMillis + readingMillis };
  const tracing = isTraced ? { trace: true, maxRows: LIMITS.rows, maxEvents: LIMITS.events } : {};
  // The program's arguments are already part of the script.
  const { args: _args, ...settings } = contents.settings;
  const results: ResultLine[] = [];
  const logs: LogLine[] = [];
  let described: JobDescription | undefined;
  const failed = (failure: Failure): FailedRun => ({ kind: "failed", contents, logs, job: described, failure });

  const request: Omit<RunRequest, "source"> = {
    settings: {
      ...DEFAULT_SETTINGS,
      ...settings,
      ...tracing,
      ...limits,
      format: "jsonl",
      specializesFrom: SPECIALIZED_RECORDS,
    },
    readInput: inputReader(contents),
    onLines(lines, job) {
      described = job;
      for (const line of lines) {
        if (line.kind === "log") logs.push(line);
        else results.push(line);
      }
    },
    onProgress,
  };
  try {
    const source = await scriptOf(contents);
    const stopped = stoppedProgramOf(contents);
    const stoppedSource = stopped && (await scriptOf({ ...contents, ...stopped }));
    const outcome = await pool.run({ ...request, source, stoppedSource }, timeoutMillis);
    described = outcome.job;
    if (outcome.failure) return failed(outcome.failure);
    const { job, stop, attempts, workerCount, traffic, types } = outcome;
    if (attempts[0]!.job !== job) moveToResumedSinks(results, attempts);
    if (!isTraced || job.operators.length === 0) return { kind: "untraced", contents, logs, job, attempts, results };
    if (
      attempts.flatMap((attempt) => attempt.logs).reduce((events, log) => events + eventCountOf(log), 0) >
      LIMITS.eventsInAll
    )
      return failed({ ...failureOf(runnerMessages.tooLargeToTrace()), isPastTraceLimit: true });
    const trace = new Trace(
      job,
      outcome.logs,
      stop,
      { language: contents.language, files: codeFilesOf(contents) },
      attempts,
    );
    const timed = await inSlices(withMoments(results, trace));
    return { kind: "traced", contents, logs, job, attempts, trace, results: timed, workerCount, traffic, types };
  } catch (error) {
    return failed(failureOf(reasonFor(error, timeoutMillis)));
  }
}

function inputReader(contents: Contents): RunRequest["readInput"] {
  return async (source) => {
    const bytes = inputBytes(contents, source);
    if (bytes) return { bytes, staysOpen: source.origin === "socket" };
    const known = contents.files.map(({ name }) => name);
    const match = source.origin === "table" ? matchingName(source.input, known) : undefined;
    if (match) return { bytes: new Uint8Array(), files: contents.files.filter(({ name }) => name === match) };
    if (source.query) throw new CodedError(runnerMessages.uncaptured());
    throw new MissingFileError(runnerMessages.missingFile(source.input, known));
  };
}

function* withMoments(results: readonly ResultLine[], trace: Trace): Work<TracedRun["results"]> {
  const moments = yield* trace.momentsAhead();
  return yield* mapping(results, (result) => Object.assign(result, { moment: moments.at(result) }));
}

function reasonFor(error: unknown, timeoutMillis: number): Message {
  if (error instanceof CodedError) return error.coded;
  if (error instanceof NoAnswerError) return runnerMessages.noAnswer(timeoutMillis / 1000);
  return error instanceof TooManyLinesError ? runnerMessages.tooManyLines(LIMITS.lines) : runnerMessages.broken();
}
