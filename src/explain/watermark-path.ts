import type { OperatorInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { allFeedersOf, type Feeder, feedersOf, stateOf } from "./feeders.ts";
import { watermarkAt } from "./waiting.ts";

/** The path to an operator from the generators that hold its watermark back. */
export interface WatermarkPath {
  holders: Feeder[];
  operators: Set<number>;
  /** The edges, as indexes into the job's edges. */
  edges: Set<number>;
}

/**
 * Finds the path for one subtask, or for the subtasks that are furthest behind. There is no path unless another
 * generator is further ahead and something in the job uses a watermark.
 */
export function watermarkPathAt(
  trace: Trace,
  operator: number,
  subtask: number | undefined,
  moment: number,
): WatermarkPath | undefined {
  if (!trace.job.operators.some(mayUseWatermark)) return undefined;
  const holders = holdersOf(trace, operator, subtask, moment);
  if (holders.length === 0) return undefined;
  const { operators, edges } = trace.job;
  const isHolder = (feeder: Feeder): boolean => holders.some(({ steps }) => steps === feeder.steps);
  const path: WatermarkPath = { holders, operators: new Set([operator]), edges: new Set() };
  // Past a generator, the path continues only to the source that it is chained to and named after.
  const pastGenerator = new Set<number>();
  for (const id of path.operators) {
    const { watermarks, task, table } = operators[id]!;
    const isPast = watermarks !== undefined || pastGenerator.has(id);
    edges.forEach(({ from, to, input }, edge) => {
      if (to !== id || (input === 1 && table?.operator === "LookupJoin")) return;
      if (isPast ? !operators[task]!.source : !allFeedersOf(trace, operators[from]!).some(isHolder)) return;
      if (isPast) pastGenerator.add(from);
      path.operators.add(from);
      path.edges.add(edge);
    });
  }
  return path;
}

/** Whether an operator may use the watermark. A process function may read it at any time. */
function mayUseWatermark({ kind, window, interval, table }: OperatorInfo): boolean {
  if (window?.eventTime) return true;
  if (table) return table.time?.clock === "event" || /CURRENT_WATERMARK/i.test(table.summary);
  return interval !== undefined || kind === "process";
}

function holdersOf(trace: Trace, operator: number, chosen: number | undefined, moment: number): Feeder[] {
  const history = trace.history(operator);
  const active = history.watermarks
    .filter(({ subtask }) => subtask === (chosen ?? subtask))
    .map(({ subtask }) => ({ subtask, step: watermarkAt(history, subtask, moment) }))
    .filter(({ step }) => !step?.idle)
    .map(({ subtask, step }) => ({ subtask, watermark: step?.watermark ?? -Infinity }));
  const least = Math.min(...active.map(({ watermark }) => watermark));
  const feeders = new Set(
    active.flatMap(({ subtask, watermark }) => (watermark === least ? feedersOf(trace, operator, subtask) : [])),
  );
  const behind = [...feeders]
    .map((feeder) => ({ feeder, ...stateOf(feeder, moment) }))
    .filter(({ watermark, idle }) => !idle && watermark <= least);
  // A generator that has returned from idleness does not count until it has caught up.
  const level = behind.filter(({ watermark }) => watermark === least);
  const isAnyAhead = allFeedersOf(trace, history.operator).some((feeder) => stateOf(feeder, moment).watermark > least);
  return isAnyAhead ? (level.length > 0 ? level : behind).map(({ feeder }) => feeder) : [];
}
