import { transfer } from "comlink";
import { type Failure, thrownFailure } from "../engine/outcome.ts";
import type { AttemptPlan } from "../engine/recovery/attempt.ts";
import type { RunSettings } from "../engine/settings.ts";
import type { InputData } from "../engine/sources/feed.ts";
import { captureHeader } from "../formats/capture.ts";
import type { StrayColumn } from "../formats/stray-cells.ts";
import {
  inputKeyOf,
  type JobDescription,
  type OperatorInfo,
  mostWorkersFor,
  placeSubtasks,
  subtasksOf,
} from "../trace/job.ts";
import type { RunRequest } from "./coordinator.ts";
import { isJavaProgram } from "./java-script.ts";
import { PipeReader } from "./pipe-reader.ts";
import type { Preparation, WorkerApi } from "./protocol.ts";
import { readStandIn } from "./stand-ins.ts";
import { typescriptFilesOf, typescriptToScript } from "./typescript-files.ts";

/** A job with its inputs. It is deployed to the workers again for each attempt. */
export class Deployment {
  readonly workers: readonly WorkerApi[];
  /**
   * The job, with what was learnt from its inputs. It is kept apart, since workers compare the job with their own,
   * which lacks a connector's partitions.
   */
  readonly known: JobDescription;
  readonly pipes: PipeReader[] = [];
  private readonly inputs = new Map<string, InputData>();
  private strayColumns: StrayColumn[] = [];

  constructor(
    pool: readonly WorkerApi[],
    private source: string,
    readonly settings: RunSettings,
    readonly job: JobDescription,
  ) {
    this.workers = pool.slice(0, mostWorkersFor(job));
    this.known = structuredClone(job);
  }

  async readInputs(readInput: RunRequest["readInput"]): Promise<Failure | undefined> {
    const { inputs, job } = this;
    for (const operator of this.known.operators) {
      const { origin, input, query, standIn } = operator.source ?? {};
      if (!origin || input === undefined) continue;
      try {
        if (standIn) {
          const { name, data } = await readStandIn(standIn, readInput);
          inputs.set(inputKeyOf(operator.source!)!, data);
          operator.source!.input = name;
        } else if (!inputs.has(input)) {
          const { pipe, ...data } = await readInput({ origin, input, query });
          if (pipe) this.pipes.push(new PipeReader(input, pipe, job));
          inputs.set(input, { ...data, isPiped: pipe !== undefined });
        }
        if (query) operator.source!.partitions = captureHeader(input, inputs.get(input)!.bytes).partitions;
      } catch (error) {
        const [span] = operator.table?.clauses ?? [];
        return { ...thrownFailure(error, span?.line ?? operator.line), ...(span && { span }) };
      }
    }
    return undefined;
  }

  /** Has the workers build their subtasks and read their sources. */
  async prepare(attempt: AttemptPlan): Promise<Preparation[]> {
    let prepared = await this.assign(attempt);
    const strayColumns = prepared.flatMap((answer) => answer.strayColumns);
    if (strayColumns.length > 0 && this.strayColumns.length === 0 && !isJavaProgram(this.source)) {
      // Every subtask needs these columns, and the script's arithmetic needs checks. The parser for that is large, so
      // it loads only now.
      const { instrumentArithmetic } = await import("./instrument-arithmetic.ts");
      const files = typescriptFilesOf(this.source).map((file) => ({ ...file, text: instrumentArithmetic(file.text) }));
      [this.source, this.strayColumns] = [typescriptToScript(files), strayColumns];
      prepared = await this.assign(attempt);
    }
    for (const [source, found] of prepared.flatMap(({ findings = [] }) => findings))
      Object.assign(this.known.operators[source]!.source!, found);
    return prepared;
  }

  private assign(attempt: AttemptPlan): Promise<Preparation[]> {
    const { source, job, settings, strayColumns, workers } = this;
    return Promise.all(
      connect(workers.length).map((peers, worker) => {
        const assignment = {
          source,
          job,
          settings,
          attempt,
          worker,
          peers,
          inputs: this.inputsOf(worker),
          strayColumns,
        };
        const ports = peers.flatMap((port) => port ?? []);
        return workers[worker]!.prepare(transfer(assignment, ports));
      }),
    );
  }

  /** A file is copied only to the workers that read it. */
  private inputsOf(worker: number): Map<string, InputData> {
    const { job, inputs } = this;
    const workerOf = placeSubtasks(job, this.workers.length);
    const readers: OperatorInfo[] = subtasksOf(job).flatMap((id) =>
      workerOf(id) === worker ? job.operators[id.task]! : [],
    );
    return new Map([...inputs].filter(([name]) => readers.some(({ source }) => source && inputKeyOf(source) === name)));
  }
}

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
