import { RunClock } from "../engine/clock.ts";
import type { Evaluation } from "../engine/context.ts";
import { seededRandom } from "../engine/random.ts";
import type { ExchangeMessage } from "../engine/exchange/messages.ts";
import type { Failure, Line } from "../engine/outcome.ts";
import { Sequencer } from "../engine/sequencer.ts";
import { DEFAULT_SETTINGS, type RunSettings } from "../engine/settings.ts";
import type { InputData } from "../engine/sources/feed.ts";
import { TaskGroup } from "../engine/task-group.ts";
import { withinAmbient } from "../runtime/ambient.ts";
import { compileScript } from "../runtime/compile.ts";
import { evaluateScript } from "../runtime/evaluate.ts";
import { needsTables } from "../runtime/sql-script.ts";
import { readStandIn } from "../runtime/stand-ins.ts";
import type { TraceLog } from "../trace/events.ts";
import { inputKeyOf } from "../trace/job.ts";
import { readerOf } from "./run.ts";

export interface SimulationOptions extends Partial<Omit<RunSettings, "files">> {
  workers: number;
  /** Decides who runs next, for how long, and which message arrives. */
  seed: number;
  inputs?: Map<string, InputData>;
  /** The rows of SQL's tables, by the names of their files. */
  files?: Record<string, string>;
}

export interface Simulation {
  lines: Line[];
  failure: Failure | undefined;
  logs: TraceLog[];
  groups: TaskGroup[];
  clock: RunClock;
}

/** Runs a script on workers that a seeded schedule drives, as unevenly as real threads might. Throws on a deadlock. */
export async function simulate(
  source: string,
  { workers, seed, inputs = new Map(), files = {}, ...overrides }: SimulationOptions,
): Promise<Simulation> {
  const script = compileScript(source);
  const tables = needsTables(source) ? await import("../table-library.ts") : undefined;
  const evaluate = (): Promise<Evaluation> => evaluateScript(script, undefined, undefined, tables);
  const { job } = (await evaluate()).plan;
  for (const { source } of job.operators) {
    if (source?.standIn) inputs.set(inputKeyOf(source)!, (await readStandIn(source.standIn, readerOf(files))).data);
  }
  const settings = { ...DEFAULT_SETTINGS, ...overrides };
  const queues = Array.from({ length: workers * workers }, (): ExchangeMessage[] => []);
  const groups = Array.from({ length: workers }, (_, worker) => {
    const post = (to: number, messages: ExchangeMessage[]): void =>
      void queues[worker * workers + to]!.push(...messages);
    return new TaskGroup({ job, settings, worker, workerCount: workers, within: withinAmbient, post });
  });
  for (const group of groups) for (const subtask of group.placed) group.add(subtask, await evaluate());
  const extents = groups.flatMap((group) => group.prepare(inputs));
  const clock = new RunClock(extents, job, settings.wait);

  const random = seededRandom(seed);
  const sequencer = new Sequencer(job, workers);
  const lines: Line[] = [];
  const report = (worker: number): void =>
    sequencer.accept(worker, groups[worker]!.report()).forEach((line) => lines.push(line));
  while (!groups.every((group) => group.isDone)) {
    const moves = [
      ...queues.flatMap((queue, index) =>
        queue.length > 0 ? () => groups[index % workers]!.accept([queue.shift()!]) : [],
      ),
      ...groups.flatMap((group, worker) => {
        if (!group.isRunnable || group.isDone) return [];
        return () => {
          if (sequencer.cut && random() < 0.3) group.haltAfter(sequencer.cut);
          group.run(clock, () => random() < 0.3);
          report(worker);
        };
      }),
    ];
    if (moves.length > 0) moves[Math.floor(random() * moves.length)]!();
    else throw new Error("Deadlock: no subtask can run, and no message is on its way.");
  }
  groups.forEach((_, worker) => report(worker));

  const logs = groups
    .flatMap((group) => group.traceLogs())
    .sort((a, b) => a.operator - b.operator || a.subtask - b.subtask);
  return { lines: lines.concat(sequencer.finish()), failure: sequencer.failure, logs, groups, clock };
}
