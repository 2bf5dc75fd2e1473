import { transfer } from "comlink";
import { RunClock } from "../engine/clock.ts";
import { type Failure, type Line, messageOf, scriptFailure } from "../engine/outcome.ts";
import { Sequencer } from "../engine/sequencer.ts";
import type { RunSettings } from "../engine/settings.ts";
import type { InputData } from "../engine/sources/feed.ts";
import { type JobDescription, type OperatorInfo, placeSubtasks, type SourceInfo, subtasksOf } from "../trace/job.ts";
import type { Recording, WorkerApi } from "./protocol.ts";

export interface RunRequest {
  source: string;
  settings: RunSettings;
  /** Supplies a file or a socket's lines, or throws an error that tells the user what is missing. */
  readInput(source: Required<Pick<SourceInfo, "origin" | "input">>): Promise<InputData>;
  /** Gets results and logs in the run's order. The run waits for what it returns. */
  onLines(lines: Line[], job: JobDescription | undefined): Promise<void> | void;
  /** How far the clock has come, from 0 to 1. It is first called once the sources are read. */
  onProgress?(share: number): void;
}

export type RunOutcome =
  | { job?: JobDescription; failure: Failure }
  | ({ job: JobDescription; failure?: undefined; workerCount: number; stop: number } & Recording);

/** Runs a script on workers. If this rejects, they are in the middle of the run and must be replaced. */
export async function runScript(pool: readonly WorkerApi[], request: RunRequest): Promise<RunOutcome> {
  const { source, settings } = request;
  const { logs, job, failure } = await pool[0]!.describe(source, settings.maxLines);
  await request.onLines(logs, job);
  if (!job) return { failure: failure! };

  const inputs = new Map<string, InputData>();
  for (const operator of job.operators) {
    const { origin, input } = operator.source ?? {};
    if (!origin || input === undefined || inputs.has(input)) continue;
    try {
      inputs.set(input, await request.readInput({ origin, input }));
    } catch (error) {
      return { job, failure: scriptFailure(messageOf(error), operator.line) };
    }
  }

  const workers = pool.slice(0, subtasksOf(job).length);
  const prepared = await Promise.all(
    connect(workers.length).map((peers, worker) => {
      const assignment = {
        source,
        job,
        settings,
        worker,
        peers,
        inputs: inputsOf(job, worker, workers.length, inputs),
      };
      return workers[worker]!.prepare(
        transfer(
          assignment,
          peers.flatMap((port) => port ?? []),
        ),
      );
    }),
  );
  const [unprepared] = prepared.flatMap(({ failures }) => failures);
  if (unprepared) return { job, failure: unprepared };

  const extents = prepared.flatMap((answer) => answer.extents);
  const sequencer = new Sequencer(job, workers.length);
  const { start, stop } = new RunClock(extents, job.watermarkInterval, settings.wait);
  const reached = workers.map(() => start);
  let lineCount = logs.length;
  await Promise.all(
    workers.map(async (worker, index) => {
      for (let isDone = false; !isDone;) {
        const { cut } = sequencer;
        const slice = await worker.advance(extents, cut && { ms: cut.ms, step: cut.step });
        await request.onLines(sequencer.accept(index, slice), job);
        if ((lineCount += slice.lines.length) > settings.maxLines && !sequencer.failure) throw new TooManyLinesError();
        isDone = slice.isDone;
        reached[index] = Math.min(stop, Math.max(start, slice.progress.ms));
        request.onProgress?.((Math.min(...reached) - start) / Math.max(1, stop - start));
      }
    }),
  );
  await request.onLines(sequencer.finish(), job);

  const recordings = await Promise.all(workers.map((worker) => worker.finish()));
  if (sequencer.failure) return { job, failure: sequencer.failure };
  return {
    job,
    workerCount: workers.length,
    stop,
    logs: recordings.flatMap((recording) => recording.logs),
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
  return new Map([...all].filter(([name]) => readers.some(({ source }) => source?.input === name)));
}
