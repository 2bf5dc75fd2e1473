import { type Failure, type Line, type ResultLine, scriptFailure } from "../engine/outcome.ts";
import type { Release } from "../engine/recovery/attempt-monitor.ts";
import { supervise } from "../engine/recovery/supervisor.ts";
import type { EndedJob, RunSettings } from "../engine/settings.ts";
import type { Arrivals, InputData } from "../engine/sources/feed.ts";
import { recoveryMessages } from "../messages/en/recovery.ts";
import { logsAsOf } from "../trace/attempt-logs.ts";
import { cutLog } from "../trace/cut-log.ts";
import { type InferredType, type JobDescription, placeSubtasks, type SourceInfo, subtasksOf } from "../trace/job.ts";
import { type Attempt, startOf } from "../trace/recovery.ts";
import { compareStamps, isBefore, OPEN_STEP, type Stamp } from "../trace/stamp.ts";
import { continueAfterJob } from "./after-job.ts";
import { runAttempt } from "./attempt-run.ts";
import { Deployment } from "./deployment.ts";
import { Following } from "./following.ts";
import { withNamedFiles } from "./named-files.ts";
import { Piping } from "./piping.ts";
import type { Conclusion, Description, Recording, WorkerApi } from "./protocol.ts";
import { drainingPipes, readingOnce } from "./reading-once.ts";
import { runWithSample } from "./sampling.ts";

/** A socket may have a `pipe` in place of its bytes, which is read as the run goes. */
export type SuppliedInput = InputData & { pipe?: AsyncIterable<Uint8Array> };

export interface RunRequest {
  source: string;
  /** The script that runs up to the savepoint, if it has been edited since. */
  stoppedSource?: string;
  settings: RunSettings;
  /**
   * Supplies a file, a socket's lines or a connector's capture, or throws an error that tells the user what is missing.
   * For a file that is not there, that is a `MissingFileError`. A table's `input` may be a folder, which has `files`.
   * A file of at most `wholeUpTo` bytes comes as its bytes.
   */
  readInput(
    source: Required<Pick<SourceInfo, "origin" | "input">> & Pick<SourceInfo, "query"> & { wholeUpTo?: number },
  ): Promise<SuppliedInput>;
  /** Whether this run only collects a sample of records for the script. */
  isSampling?: boolean;
  /** Stops the reading of pipes. The run then ends with the lines that it has. */
  interruption?: AbortSignal;
  /** Returns what the live inputs have received since the last call. With this, the run never ends by itself. */
  follow?(): Arrivals | undefined;
  /** Receives results and logs in the run's order. The run waits for the returned promise. */
  onLines(lines: Line[], job: JobDescription | undefined): Promise<void> | void;
  /**
   * Receives the records for other systems again, once no restart can repeat them. The run waits for the returned
   * promise.
   */
  onCommit?(lines: ResultLine[], job: JobDescription): Promise<void> | void;
  /** How far the clock has come, from 0 to 1. It is first called once the sources are read. */
  onProgress?(share: number): void;
}

export type RunOutcome =
  | { job?: JobDescription; failure: Failure }
  | ({ job: JobDescription; failure?: undefined; workerCount: number; stop: number; attempts: Attempt[] } & Recording);

/** Runs a script on workers. If this rejects, they are in the middle of the run and must be replaced. */
export async function runScript(pool: readonly WorkerApi[], given: RunRequest): Promise<RunOutcome> {
  const request = await withNamedFiles(given);
  const { source, stoppedSource = source } = request;
  const { savepoint } = request.settings;
  const settings = { ...request.settings, parallelism: savepoint?.parallelism };
  const rerun = (next: RunRequest): Promise<RunOutcome> => runScript(pool, next);

  const own = await pool[0]!.describe(source, settings);
  if (own.job?.isSample && !request.isSampling) return runWithSample(request, rerun);
  const stopped =
    savepoint && own.job?.operators.length ? await pool[0]!.describe(stoppedSource, request.settings) : undefined;
  if (stopped?.job?.isSample)
    return runWithSample({ ...request, source: stoppedSource }, (next) =>
      rerun(next.isSampling ? next : { ...next, source }),
    );
  const first = stopped ?? own;
  await request.onLines(first.logs, first.job);
  if (!first.job)
    return stopped ? { job: own.job, failure: beforeSavepoint(first.failure!) } : { failure: first.failure! };

  const resumed = new Deployment(pool, source, settings, own.job!);
  const deployments = stopped ? [new Deployment(pool, stoppedSource, request.settings, first.job), resumed] : [resumed];
  const readInput = stopped ? readingOnce(drainingPipes(request.readInput)) : request.readInput;
  for (const deployment of deployments.toReversed()) {
    const failure = await deployment.readInputs(readInput);
    if (failure) return { job: resumed.known, failure: deployment === resumed ? failure : beforeSavepoint(failure) };
  }
  const outcome = await runDeployed(deployments, request, own);
  if (!outcome.failure && outcome.ended && !request.isSampling) {
    const failure = await continueAfterJob(request, resumed.job, outcome.ended, rerun);
    if (failure) return { job: resumed.known, failure };
  }
  return outcome;
}

/** Runs the attempts of a job, and of the one that is resumed from its savepoint. `last` describes the last of those. */
async function runDeployed(
  deployments: readonly Deployment[],
  request: RunRequest,
  last: Description,
): Promise<RunOutcome & { ended?: EndedJob }> {
  const [first, resumed] = deployments as [Deployment, Deployment?];
  const { settings } = first;
  const piping = new Piping(first.pipes, first.job, first.workers.length, request.interruption);
  const following = request.follow && new Following(request.follow, first.workers.length);
  const collected: Uint8Array[] = [];
  let lineCount = last.logs.length;
  async function deliver({ lines, committed }: Release, job: JobDescription, hasFailed: boolean): Promise<void> {
    for (const { bytes } of committed) if (bytes) collected.push(bytes);
    await Promise.all([request.onLines(lines, job), request.onCommit?.(committed, job)]);
    if ((lineCount += lines.length) > settings.maxLines && !hasFailed) throw new TooManyLinesError();
  }

  const input = following ? "followed" : first.pipes.length > 0 ? "piped" : "replayable";
  const supervisor = supervise({
    job: first.job,
    resumed: resumed?.job,
    settings: first.job.operators.length > 0 ? settings : {},
    input,
  });
  const deploymentOf = (job: JobDescription): Deployment => deployments.find((each) => each.job === job)!;
  const recordings: { job: JobDescription; conclusions: Conclusion[] }[] = [];
  let origin: number | undefined;
  let step = supervisor.next();
  while (!step.done) {
    const { value: attempt } = step;
    const { job, linesOf } = attempt;
    await deliver(attempt, linesOf, false);
    if (job !== linesOf)
      await request.onLines(
        last.logs.map((log) => ({ ...log, ms: attempt.plan.restart!.ms, step: OPEN_STEP })),
        job,
      );
    const result = await runAttempt(deploymentOf(job), attempt, {
      piping: job === first.job ? piping : new Piping([], job, resumed!.workers.length, undefined),
      following,
      deliver: (release, hasFailed) => deliver(release, job, hasFailed),
      onProgress: ({ start, stop }, reached) =>
        request.onProgress?.((reached - (origin ??= start)) / Math.max(1, stop - origin)),
    });
    if (!attempt.isSilent) recordings.push({ job, conclusions: result.conclusions });
    step = supervisor.next(result);
  }

  const { job, failure } = step.value;
  await deliver(step.value, job, true);
  const { known, workers } = deploymentOf(job);
  if (failure && resumed && job === first.job && (request.stoppedSource ?? request.source) !== request.source)
    return { job: resumed.known, failure: beforeSavepoint(failure) };
  if (failure) return { job: known, failure };

  const { conclusions } = recordings.at(-1)!;
  const all = recordings.flatMap((recording) => recording.conclusions);
  const [traceEnd] = all.flatMap((each) => each.traceEnd ?? []).sort(compareStamps);
  const attempts = tracedUpTo(traceEnd, step.value.attempts).map((each) => ({
    ...each,
    job: deploymentOf(each.job).known,
  }));
  const { stop } = step.value;
  const endings = conclusions.flatMap(({ ending }) => ending ?? []);
  const hasEnded =
    endings.length > 0 && (endings.every((each) => each.hasEnded) || collected.length === job.collectLimit);
  const workerOf = placeSubtasks(job, workers.length);
  const typesIn = (isLastJob: boolean): InferredType[] =>
    recordings.flatMap((each) =>
      (each.job === job) === isLastJob ? each.conclusions.flatMap(({ types }) => types) : [],
    );
  return {
    job: known,
    workerCount: workers.length,
    stop: Math.min(stop, piping.halt?.ms ?? Infinity, traceEnd?.ms ?? Infinity),
    attempts,
    logs: logsAsOf(attempts, attempts.length - 1),
    traceEnd,
    traffic: conclusions.flatMap(({ traffic }) => traffic),
    types: withStoppedTypes(typesIn(true), typesIn(false), attempts.at(-1)!.forerunners),
    ended: hasEnded
      ? {
          collected,
          kept: subtasksOf(job).map((id) => endings[workerOf(id)]!.kept.shift()),
          endTime: stop - settings.wait,
        }
      : undefined,
  };
}

/** Cuts the attempts off where their trace ends, if the run continued past the trace's limit. */
function tracedUpTo(end: Stamp | undefined, attempts: Attempt[]): Attempt[] {
  if (!end) return attempts;
  const begun = attempts.filter((attempt, place) => place === 0 || !isBefore(end, startOf(attempt)));
  const { logs, ...last } = begun.pop()!;
  return [...begun, { ...last, interruption: undefined, end, logs: logs.map((log) => cutLog(log, end)) }];
}

/** Removes the line and operator from a failure before the savepoint, since the code has been edited since. */
function beforeSavepoint({ message, coded, record, row, file, key }: Failure): Failure {
  return { ...scriptFailure(message), coded, record, row, file, key, remark: recoveryMessages.beforeSavepoint() };
}

export class TooManyLinesError extends Error {}

/** An operator that has emitted nothing since a savepoint keeps the types that it had before. */
function withStoppedTypes(own: InferredType[], stopped: InferredType[], forerunners: number[] = []): InferredType[] {
  const inherited = stopped.map((type) => ({ ...type, operator: forerunners.indexOf(type.operator) }));
  return [
    ...own,
    ...inherited.filter(({ operator }) => operator >= 0 && !own.some((type) => type.operator === operator)),
  ];
}
