import { type Executor, setExecutor } from "../api/executor.ts";
import type { Graph } from "../api/graph.ts";
import { RunClock } from "../engine/clock.ts";
import type { Evaluation } from "../engine/context.ts";
import { sourceRecordBehind } from "../engine/failure-origin.ts";
import type { Line } from "../engine/outcome.ts";
import { planJob } from "../engine/plan.ts";
import { AttemptMonitor, type AttemptRequest, type Release } from "../engine/recovery/attempt-monitor.ts";
import { type AttemptResult, supervise } from "../engine/recovery/supervisor.ts";
import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import { type InputData, MissingFileError } from "../engine/sources/feed.ts";
import { TaskGroup } from "../engine/task-group.ts";
import { optionMessages } from "../messages/en/files.ts";
import { inputKeyOf, type JobDescription, type StandInInfo } from "../trace/job.ts";
import { ClassRegistry } from "../types/inference/class-registry.ts";
import { withinAmbient } from "./ambient.ts";
import { formatAsText, formatFailure } from "./output-format.ts";
import { filesAt } from "./stand-ins.ts";

/** How often a run stops to print, and to see whether it has collected enough. */
const CHECKS_PER_SLICE = 256;

/** Runs a job in the calling thread, for a program that imports the package. */
export const inThreadExecutor: Executor = {
  execute: (graph, limit) => runAlone(graph, limit),
  submit: (graph) => void runAlone(graph, Infinity),
  sample: (graph, limit) => runAlone(graph, limit, true) as string[],
};

function runAlone(graph: Graph, limit: number, isSample = false): unknown[] {
  const outer = setExecutor(undefined);
  try {
    return runGraph(graph, limit, isSample);
  } finally {
    setExecutor(outer);
  }
}

function runGraph(graph: Graph, limit: number, isSample: boolean): unknown[] {
  const plan = planJob(graph, limit);
  const { job } = plan;
  const settings = DEFAULT_SETTINGS;
  const inputs = readInputs(job);
  const classes = new ClassRegistry();
  const thrown: unknown[] = [];
  const collected: unknown[] = [];
  function print(line: Line): void {
    if (line.kind === "log")
      return isSample ? undefined : console[line.level === "out" ? "log" : line.level](line.text);
    const { to } = job.operators[line.operator]!.print!;
    if (to !== "caller") console[to === "stdout" ? "log" : "error"](formatAsText(line, job));
  }
  function deliver({ lines, committed }: Release): void {
    lines.forEach(print);
    for (const { value } of committed) collected.push(value);
  }

  function runAttempt(request: AttemptRequest): AttemptResult {
    // A later attempt, or the real run after a sample, needs the function objects in their original state.
    const runsAgain = isSample || request.isTransactional;
    const evaluation: Evaluation = {
      plan,
      classes,
      isShared: true,
      claimed: runsAgain ? Object.assign(new Set<object>(), { has: () => true }) : new Set(),
      // There is no script here, so a failure's `line` is used as a key to find the original error and its stack.
      lineOf: (error) => thrown.push(error) - 1,
    };
    const attempt = request.plan;
    const group = new TaskGroup({
      job,
      settings,
      attempt,
      worker: 0,
      workerCount: 1,
      post() {},
      within: withinAmbient,
    });
    for (const subtask of group.placed) group.add(subtask, evaluation);
    const clock = new RunClock(group.prepare(inputs), job, settings.wait, attempt);
    const monitor = new AttemptMonitor(request, 1, clock, false);
    const { sequencer } = monitor;
    do {
      let checks = 0;
      if (sequencer.cut) group.haltAfter(sequencer.cut);
      group.run(clock, () => ++checks > CHECKS_PER_SLICE);
      deliver(monitor.accept(0, group.report()));
    } while (!group.isDone);
    const culprit = sequencer.failure && sourceRecordBehind(sequencer.failure, job);
    const failure = sequencer.failure && { ...sequencer.failure, ...(culprit && group.originOf(culprit)) };
    return { failure, monitor, clock, logs: [] };
  }

  const supervisor = supervise({ job, settings, input: "replayable" });
  let step = supervisor.next();
  for (; !step.done; step = supervisor.next(runAttempt(step.value))) deliver(step.value);
  deliver(step.value);
  const { failure } = step.value;
  if (!failure) return collected;
  throw new Error(formatFailure(failure, job), { cause: thrown[failure.line!] });
}

function readInputs({ operators }: JobDescription): Map<string, InputData> {
  const inputs = new Map<string, InputData>();
  for (const { source, print } of operators) {
    if (source?.query ?? print?.target)
      throw new Error("Connectors need the command line: tidemark run. In a test, use fromData and executeAndCollect.");
    if (source?.input === undefined) continue;
    if (source.origin === "socket") {
      throw new Error("socketTextStream has no lines to read in a test. Use fromData with the lines in its place.");
    }
    inputs.set(inputKeyOf(source)!, source.standIn ? readTable(source.standIn) : readFile(source.input));
  }
  return inputs;
}

/** This is not an import, so that the package also loads outside Node. */
const fileSystem = (): typeof import("node:fs") => process.getBuiltinModule("fs");

function readFile(path: string): InputData {
  return { bytes: fileSystem().readFileSync(path) };
}

function readTable({ table, names }: StandInInfo): InputData {
  for (const name of names) {
    const files = filesAt(fileSystem(), name)?.map((rest) => ({ name: name + rest, ...readFile(name + rest) }));
    if (files) return { bytes: new Uint8Array(), files };
  }
  throw new MissingFileError(optionMessages.noStandIn(table, names));
}
