import { transfer } from "comlink";
import type { Extent } from "../engine/clock.ts";
import type { Evaluation } from "../engine/context.ts";
import type { SourceRecordId } from "../engine/failure-origin.ts";
import { type Failure, type LogLine, scriptFailure, thrownFailure } from "../engine/outcome.ts";
import type { Leftover } from "../engine/recovery/attempt.ts";
import type { RunSettings } from "../engine/settings.ts";
import type { LiveInput, OpenFile } from "../engine/sources/feed.ts";
import type { Subtask } from "../engine/subtask.ts";
import type { ChunkSource } from "../formats/data-file.ts";
import { scriptMessages } from "../messages/en/script.ts";
import { CodedError } from "../messages/message.ts";
import { buffersOf } from "../trace/events.ts";
import type { Stamp } from "../trace/stamp.ts";
import { withinAmbient } from "./ambient.ts";
import { type CompiledScript, compileScript, type ErrorPlaces, PLAN_PLACES } from "./compile.ts";
import { evaluateScript, type TableLibrary } from "./evaluate.ts";
import { isJavaProgram, javaProgramOf, type JavaLibrary } from "./java-script.ts";
import { LoopGuard } from "./loop-guard.ts";
import type { Assignment, Conclusion, Description, Preparation, Slice, WorkerApi } from "./protocol.ts";
import { needsTables } from "./sql-script.ts";
import { WorkerRun } from "./worker-run.ts";

export interface HostOptions {
  /** Only a worker of the command line is given open files. */
  chunksOf?(file: OpenFile): ChunkSource;
  /** Without this, the worker runs no SQL. It is called only for a script that needs it. */
  loadTables?(): TableLibrary | Promise<TableLibrary>;
  /** Like `loadTables`, for Java. */
  loadJava?(): JavaLibrary | Promise<JavaLibrary>;
}

/** A worker's side of a run, which the coordinator calls. It serves one run after another. */
export class WorkerHost implements WorkerApi {
  private run: WorkerRun | undefined = undefined;
  /** The evaluation that described the job, which its first subtask here can use. */
  private described:
    { source: string; parallelism: number | undefined; script: CompiledScript; evaluation: Evaluation } | undefined =
    undefined;
  private places: ErrorPlaces | undefined = undefined;
  private loops = new LoopGuard();
  private readonly ownGlobals = new Set(Object.keys(globalThis));

  constructor(private readonly options: HostOptions = {}) {}

  /** Compiles a script and caches it for the next run. It rejects if the script does not compile. */
  async compileAhead(source: string, guardsLoops = true): Promise<void> {
    await this.compile(source, guardsLoops);
  }

  async describe(source: string, settings: RunSettings): Promise<Description> {
    const { maxLines, maxLoopMillis } = settings;
    this.reset();
    this.loops = new LoopGuard(maxLoopMillis);
    const logs: LogLine[] = [];
    let script: CompiledScript | undefined;
    try {
      script = await this.compile(source, this.loops.hasLimit);
      const evaluation = await evaluateScript(script, this.loops, logs, await this.tablesFor(source), settings);
      this.described = { source, parallelism: settings.parallelism, script, evaluation };
      return { logs: logs.slice(0, maxLines + 1), job: evaluation.plan.job };
    } catch (error) {
      return { logs: logs.slice(0, maxLines), failure: failureOf(error, script?.places) };
    }
  }

  async prepare(assignment: Assignment): Promise<Preparation> {
    const { source, settings } = assignment;
    const isSame = this.described?.source === source && this.described.parallelism === settings.parallelism;
    const described = isSame ? this.described : undefined;
    if (!described) {
      this.reset();
      this.loops = new LoopGuard(assignment.settings.maxLoopMillis);
    }
    this.described = undefined;
    const { group } = (this.run = new WorkerRun(assignment));
    let script = described?.script;
    try {
      script ??= await this.compile(assignment.source, this.loops.hasLimit);
      this.places = script.places;
      const tables = await this.tablesFor(assignment.source);
      for (const [position, subtask] of group.placed.entries()) {
        const evaluation =
          described && position === 0
            ? described.evaluation
            : await evaluateScript(script, this.loops, [], tables, assignment.settings);
        if (JSON.stringify(evaluation.plan.job) !== JSON.stringify(assignment.job))
          throw new CodedError(scriptMessages.unstable());
        for (const column of assignment.strayColumns) evaluation.plan.graph.strayCells.add(column);
        group.add(subtask, evaluation);
        takeLeftovers(group.subtasks.at(-1)!);
      }
    } catch (error) {
      return { extents: [], failures: [failureOf(error, script?.places)], strayColumns: [] };
    }
    this.loops.beginStretch();
    for (const input of [...assignment.inputs.values()].flatMap((each) => each.files ?? each))
      input.chunks ??= input.file && this.options.chunksOf!(input.file);
    const extents = group.prepare(assignment.inputs);
    const strayColumns = group.subtasks.flatMap(({ context }) => context.evaluation.plan.graph.strayCells.columns);
    const findings: Preparation["findings"] = group.subtasks.flatMap(({ context, findings: found }) =>
      found ? [[context.task, found]] : [],
    );
    return {
      extents,
      failures: this.loops.error ? [failureOf(this.loops.error, this.places)] : [],
      strayColumns,
      findings,
    };
  }

  async advance(extents: Extent[], halt: Stamp | undefined, arrivals: LiveInput[] = []): Promise<Slice> {
    for (const each of arrivals) this.run!.group.follow(each);
    const { loops } = this;
    loops.beginStretch();
    const slice = await this.run!.advance(extents, halt);
    return { ...slice, endlessLoop: loops.error && failureOf(loops.error, this.places) };
  }

  async finish(culprit?: SourceRecordId): Promise<Conclusion> {
    const { group } = this.run!;
    const logs = group.traceLogs();
    const origin = culprit && group.originOf(culprit);
    const ending = endingOf(group.subtasks);
    const leftovers = group.subtasks.flatMap(leftoversOf);
    this.reset();
    const traceEnd = group.traceBudget.firstMissed;
    const recording = {
      logs,
      traceEnd,
      origin,
      ending,
      leftovers,
      traffic: group.traffic(),
      types: group.inferredTypes(),
    };
    return transfer(recording, logs.flatMap(buffersOf));
  }

  private async compile(source: string, guardsLoops: boolean): Promise<CompiledScript> {
    if (!isJavaProgram(source)) return compileScript(source, guardsLoops);
    return (await this.options.loadJava!()).compileJava(javaProgramOf(source), guardsLoops);
  }

  private async tablesFor(source: string): Promise<TableLibrary | undefined> {
    return !isJavaProgram(source) && needsTables(source) ? this.options.loadTables?.() : undefined;
  }

  /** One run must not see what another left behind. */
  private reset(): void {
    this.run?.close();
    this.run = this.described = undefined;
    for (const name of Object.keys(globalThis))
      if (!this.ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

function endingOf(subtasks: readonly Subtask[]): Conclusion["ending"] {
  if (!subtasks[0]?.context.evaluation.keptPastJob) return undefined;
  return {
    hasEnded: subtasks.every(({ hasEnded }) => hasEnded),
    kept: subtasks.map(({ context }) => withinAmbient(context, context.evaluation.keptPastJob!)),
  };
}

function leftoversOf({ context }: Subtask): Leftover[] {
  const { task, index, evaluation, attempt } = context;
  const mayRestart = attempt.failAt.length > 0 || evaluation.plan.job.restartRule !== undefined;
  const bytes = mayRestart && withinAmbient(context, () => evaluation.leftovers?.leave());
  return bytes ? [{ task, index, bytes }] : [];
}

function takeLeftovers({ context }: Subtask): void {
  const all = context.attempt.restart?.leftovers ?? [];
  const own = all.find(({ task, index }) => task === context.task && index === context.index);
  const bytes = all.map((each) => each.bytes);
  if (all.length > 0) withinAmbient(context, () => context.evaluation.leftovers!.take(own?.bytes, bytes));
}

function failureOf(error: unknown, { lineOf, spanOf, describe }: ErrorPlaces = PLAN_PLACES): Failure {
  const span = spanOf?.(error);
  const described = describe?.(error);
  const failure = described
    ? { ...scriptFailure("", lineOf(error)), ...described }
    : thrownFailure(error, lineOf(error));
  return { ...failure, ...(span && { span }) };
}
