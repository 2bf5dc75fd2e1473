import { ticks } from "d3";
import { type Cost, costOf, greatestDisorder, hasCost } from "../explain/cost.ts";
import { allFeedersOf, boundOf, feedersAhead, linesOf } from "../explain/feeders.ts";
import { commonBound } from "../explain/losses.ts";
import type { LanguageTools } from "../languages/language.ts";
import { codeFilesOf, withCodeFiles } from "../languages/languages.ts";
import type { Program } from "../workspace/workspace.ts";
import type { RunQueue } from "./run-queue.ts";
import type { TracedRun } from "./run-result.ts";
import { inSlices } from "./time-slicing.ts";

const POINTS = 7;
const LEAST_RANGE = 1000;

export interface TradeOffPoint extends Cost {
  bound: number;
}

/** How to rerun a pipeline with other out-of-orderness bounds, and which operator to measure. */
export interface TradeOffPlan {
  run: TracedRun;
  operator: number;
  /** The current bound, or undefined if the strategies upstream have different bounds. */
  currentBound: number | undefined;
  /**
   * The code with this bound in every strategy upstream, or undefined if the language cannot express so long a bound.
   */
  codeWith(bound: number): Program | undefined;
}

/**
 * Plans the reruns. Returns undefined unless the operator waits for the watermark, and each upstream strategy's bound
 * can be edited.
 */
export function planTradeOff(run: TracedRun, operator: number, { applyEdit }: LanguageTools): TradeOffPlan | undefined {
  const { trace, contents } = run;
  const info = trace.job.operators[operator]!;
  const feeders = hasCost(info) ? allFeedersOf(trace, info) : [];
  if (feeders.length === 0 || feeders.some((feeder) => boundOf(feeder) === undefined)) return undefined;
  const lines = linesOf(feeders);
  const codeWith = (millis: number): Program | undefined => {
    const files = applyEdit(codeFilesOf(contents), { kind: "bound", lines, millis }, run.job);
    return files && withCodeFiles(contents, files);
  };
  if (codeWith(0) === undefined) return undefined;
  return { run, operator, currentBound: commonBound(feeders), codeWith };
}

/** Whether two plans measure the same runs, as they do when only the bound in the code has changed. */
export function isSameTradeOff(a: TradeOffPlan, b: TradeOffPlan): boolean {
  const describe = ({ run: { contents }, operator, codeWith }: TradeOffPlan): string =>
    JSON.stringify([operator, contents.sockets, contents.settings, codeWith(0)]);
  return a.run.contents.files === b.run.contents.files && describe(a) === describe(b);
}

/**
 * Reports a point after each run, from the least bound up. Returns whether all ran, and rejects once the signal aborts.
 */
export async function measureTradeOff(
  plan: TradeOffPlan,
  queue: RunQueue,
  signal: AbortSignal,
  onPoint: (point: TradeOffPoint) => void,
): Promise<boolean> {
  for (const bound of boundsToTry(plan)) {
    const code = plan.codeWith(bound);
    if (code === undefined) continue;
    const result = await queue({ ...plan.run.contents, ...code }, signal);
    if (result.kind === "failed") return false;
    const { trace } = result;
    const history = await inSlices(trace.historyAhead(plan.operator), signal);
    for (const { subtask } of history.watermarks) await inSlices(feedersAhead(trace, plan.operator, subtask), signal);
    // The edit may have missed a strategy that the code builds in an unusual way, and the point would then mislead.
    if (commonBound(allFeedersOf(trace, history.operator)) !== bound) return false;
    onPoint({ bound, ...(await inSlices(costOf(trace, history), signal)) });
  }
  return true;
}

function boundsToTry({ run, operator, currentBound = 0 }: TradeOffPlan): number[] {
  const history = run.trace.history(operator);
  // Without a window's end to wait for, SQL may take a row that is exactly at the watermark for late.
  const enough = greatestDisorder(history) + Number(!history.operator.window);
  const widest = Math.max(LEAST_RANGE, currentBound, enough);
  return [...new Set([...ticks(0, widest, POINTS).map(Math.round), currentBound, widest])].sort((a, b) => a - b);
}
