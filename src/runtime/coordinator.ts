import { transfer } from "comlink";
import { type Extent, RunClock } from "../engine/clock.ts";
import { sourceRecordBehind } from "../engine/failure-origin.ts";
import { type Failure, type Line, thrownFailure } from "../engine/outcome.ts";
import { Sequencer } from "../engine/sequencer.ts";
import type { RunSettings } from "../engine/settings.ts";
import type { Arrivals, InputData } from "../engine/sources/feed.ts";
import { captureHeader } from "../formats/capture.ts";
import type { StrayColumn } from "../formats/stray-cells.ts";
import { cutLog } from "../trace/cut-log.ts";
import {
  inputKeyOf,
  type JobDescription,
  type OperatorInfo,
  placeSubtasks,
  type SourceInfo,
  subtasksOf,
} from "../trace/job.ts";
import { AFTER_ALL, compareStamps, earlier } from "../trace/stamp.ts";
import { continueAfterJob } from "./after-job.ts";
import { Following } from "./following.ts";
import { isJavaProgram } from "./java-script.ts";
import { withNamedFiles } from "./named-files.ts";
import { PipeReader } from "./pipe-reader.ts";
import { Piping } from "./piping.ts";
import type { Preparation, Recording, WorkerApi } from "./protocol.ts";
import { runWithSample } from "./sampling.ts";
import { readStandIn } from "./stand-ins.ts";
import { typescriptFilesOf, typescriptToScript } from "./typescript-files.ts";

/** A socket may have a `pipe` in place of its bytes, which is read as the run goes. */
export type SuppliedInput = InputData & { pipe?: AsyncIterable<Uint8Array> };

export interface RunRequest {
  source: string;
  settings: RunSettings;
  /**
   * Supplies a file, a socket's lines or a connector's capture, or throws an error that tells the user what is missing.
   * For a file that is not there, that is a `MissingFileError`. A table's `input` may be a folder, which has `files`.
   * A file of at most `wholeUpTo` bytes comes as its bytes.
   */
  readInput(
    source: Required<Pick<SourceInfo, "origin" | "input">> & Pick<SourceInfo, "query"> & { wholeUpTo?: number },
  ): Promise<SuppliedInput>;
  /** Whether the job that is wanted is the one that gives the script a sample. */
  isSampling?: boolean;
  /** Stops the reading of pipes. The run then ends with the lines that it has. */
  interruption?: AbortSignal;
  /** Takes what live inputs have had since the last call. Nothing ends the run. */
  follow?(): Arrivals | undefined;
  /** Gets results and logs in the run's order. The run waits for what it returns. */
  onLines(lines: Line[], job: JobDescription | undefined): Promise<void> | void;
  /** How far the clock has come, from 0 to 1. It is first called once the sources are read. */
  onProgress?(share: number): void;
}

export type RunOutcome =
  | { job?: JobDescription; failure: Failure }
  | ({ job: JobDescription; failure?: undefined; workerCount: number; stop: number } & Recording);

/** Runs a script on workers. If this rejects, they are in the middle of the run and must be replaced. */
export async function runScript(pool: readonly WorkerApi[], given: RunRequest): Promise<RunOutcome> {
  const request = await withNamedFiles(given);
  const { source, settings } = request;
  const { logs, job, failure } = await pool[0]!.describe(source, settings);
  if (job?.isSample && !request.isSampling) return runWithSample(request, (next) => runScript(pool, next));
  await request.onLines(logs, job);
  if (!job) return { failure: failure! };

  const inputs = new Map<string, InputData>();
  const pipes: PipeReader[] = [];
  // Workers compare the job with their own, which cannot know a connector's partitions.
  const known = structuredClone(job);
  for (const operator of known.operators) {
    const { origin, input, query, standIn } = operator.source ?? {};
    if (!origin || input === undefined) continue;
    try {
      if (standIn) {
        const { name, data } = await readStandIn(standIn, request.readInput);
        inputs.set(inputKeyOf(operator.source!)!, data);
        operator.source!.input = name;
      } else if (!inputs.has(input)) {
        const { pipe, ...data } = await request.readInput({ origin, input, query });
        if (pipe) pipes.push(new PipeReader(input, pipe, job));
        inputs.set(input, { ...data, isPiped: pipe !== undefined });
      }
      if (query) operator.source!.partitions = captureHeader(input, inputs.get(input)!.bytes).partitions;
    } catch (error) {
      const [span] = operator.table?.clauses ?? [];
      const failure = { ...thrownFailure(error, span?.line ?? operator.line), ...(span && { span }) };
      return { job: known, failure };
    }
  }

  const workers = pool.slice(0, subtasksOf(job).length);
  const prepare = (script: string, strayColumns: StrayColumn[]): Promise<Preparation[]> =>
    Promise.all(
      connect(workers.length).map((peers, worker) => {
        const assignment = {
          source: script,
          job,
          settings,
          worker,
          peers,
          inputs: inputsOf(job, worker, workers.length, inputs),
          strayColumns,
        };
        return workers[worker]!.prepare(
          transfer(
            assignment,
            peers.flatMap((port) => port ?? []),
          ),
        );
      }),
    );
  let prepared = await prepare(source, []);
  const strayColumns = prepared.flatMap((answer) => answer.strayColumns);
  if (strayColumns.length > 0 && !isJavaProgram(source)) {
    // Every subtask has to know of these, and the script's own arithmetic has to be checked. Its parser is large.
    const { instrumentArithmetic } = await import("./instrument-arithmetic.ts");
    prepared = await prepare(
      typescriptToScript(typescriptFilesOf(source).map((file) => ({ ...file, text: instrumentArithmetic(file.text) }))),
      strayColumns,
    );
  }
  for (const [source, found] of prepared.flatMap(({ findings = [] }) => findings))
    Object.assign(known.operators[source]!.source!, found);
  const [unprepared] = prepared.flatMap(({ failures }) => failures);
  if (unprepared) return { job: known, failure: unprepared };

  const piping = new Piping(pipes, job, workers.length, request.interruption);
  await piping.begin();
  const extents = (): Extent[] => [...prepared.flatMap((answer) => answer.extents), ...piping.extents];
  const clock = (): RunClock => new RunClock(extents(), job.watermarkInterval, settings.wait);
  const sequencer = new Sequencer(job, workers.length);
  const { start } = clock();
  const reached = workers.map(() => start);
  const following = request.follow && new Following(request.follow, workers.length);
  let lineCount = logs.length;
  const collected: Uint8Array[] = [];
  const deliver = (lines: Line[]): Promise<void> | void => {
    for (const line of lines) if (line.kind === "result" && line.bytes) collected.push(line.bytes);
    return request.onLines(lines, job);
  };
  let endlessLoop: Failure | undefined;
  await Promise.all(
    workers.map(async (worker, index) => {
      for (let isDone = false; !isDone && !endlessLoop;) {
        const arrivals = [
          ...(following?.arrivalsFor(index, reached[index]!) ?? []),
          ...piping.linesFor(index, reached[index]!),
        ];
        const cuts = [sequencer.cut, following?.halt, piping.halt].filter((cut) => cut !== undefined);
        const slice = await worker.advance(
          extents(),
          cuts.length > 0 ? cuts.reduce(earlier, AFTER_ALL) : undefined,
          arrivals,
        );
        if ((endlessLoop ??= slice.endlessLoop)) return;
        await deliver(sequencer.accept(index, slice));
        if ((lineCount += slice.lines.length) > settings.maxLines && !sequencer.failure) throw new TooManyLinesError();
        isDone = slice.isDone;
        const { stop } = clock();
        reached[index] = Math.min(stop, Math.max(start, slice.progress.ms));
        request.onProgress?.((Math.min(...reached) - start) / Math.max(1, stop - start));
      }
    }),
  );
  if (endlessLoop) {
    await Promise.all(workers.map((worker) => worker.finish()));
    return { job, failure: endlessLoop };
  }
  await deliver(sequencer.finish());

  const culprit = sequencer.failure && sourceRecordBehind(sequencer.failure, job);
  const recordings = await Promise.all(workers.map((worker) => worker.finish(culprit)));
  const { row, file } = recordings.find(({ origin }) => origin)?.origin ?? sequencer.failure ?? {};
  if (sequencer.failure) return { job: known, failure: { ...sequencer.failure, row, file } };
  const endings = recordings.flatMap(({ ending }) => ending ?? []);
  const hasEnded = endings.every((ending) => ending.hasEnded) || collected.length === job.collectLimit;
  if (endings.length > 0 && hasEnded && !request.isSampling) {
    const workerOf = placeSubtasks(job, workers.length);
    const kept = subtasksOf(job).map((subtask) => endings[workerOf(subtask)]!.kept.shift());
    const ended = { collected, kept, endTime: clock().stop - settings.wait };
    const failure = await continueAfterJob(request, job, ended, (next) => runScript(pool, next));
    if (failure) return { job: known, failure };
  }
  const [traceEnd] = recordings.flatMap((recording) => recording.traceEnd ?? []).sort(compareStamps);
  return {
    job: known,
    workerCount: workers.length,
    stop: Math.min(clock().stop, piping.halt?.ms ?? Infinity, traceEnd?.ms ?? Infinity),
    logs: recordings.flatMap((recording) => recording.logs).map((log) => (traceEnd ? cutLog(log, traceEnd) : log)),
    traceEnd,
    traffic: recordings.flatMap((recording) => recording.traffic),
    types: recordings.flatMap((recording) => recording.types),
  };
}

export class TooManyLinesError extends Error {}

/** For each worker, its port to each of the others. */
function connect(workerCount: number): (MessagePort | undefined)[][] {
  const ports = Array.from({ length: workerCount }, () =>
    new Array<MessagePort | undefined>(workerCount).fill(undefined),
  );
  for (let a = 0; a < workerCount; a++) {
    for (let b = 0; b < a; b++) ({ port1: ports[a]![b], port2: ports[b]![a] } = new MessageChannel());
  }
  return ports;
}

/** A file is copied only to the workers that read it. */
function inputsOf(
  job: JobDescription,
  worker: number,
  workerCount: number,
  all: Map<string, InputData>,
): Map<string, InputData> {
  const workerOf = placeSubtasks(job, workerCount);
  const readers: OperatorInfo[] = subtasksOf(job).flatMap((id) =>
    workerOf(id) === worker ? job.operators[id.task]! : [],
  );
  return new Map([...all].filter(([name]) => readers.some(({ source }) => source && inputKeyOf(source) === name)));
}
