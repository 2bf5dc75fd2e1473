import { type Fix, type Goal, settingsFor } from "../explain/fixes.ts";
import { type PeakState, peakStateOf } from "../explain/peak-state.ts";
import type { LanguageTools } from "../languages/language.ts";
import { codeFilesOf, withCodeFiles } from "../languages/languages.ts";
import type { Trace } from "../trace/trace.ts";
import type { Contents } from "../workspace/workspace.ts";
import { meetsGoal } from "./goals.ts";
import type { RunQueue } from "./run-queue.ts";
import type { TracedRun } from "./run-result.ts";
import { inSlices } from "./time-slicing.ts";

/** Up to this many events, which is about 20,000 rows, another run is quick enough to start without being asked for. */
const MOST_EVENTS_RERUN_UNASKED = 300_000;

/** A change to what was run, and what a run with that change has to show before it is offered. */
export interface Trial {
  run: TracedRun;
  changes: Partial<Contents>;
  goals: readonly Goal[];
}

/** Makes the trial for a fix, or returns undefined if the code has no clear place for the edit. */
export function trialOfFix(run: TracedRun, fix: Fix, { applyEdit }: LanguageTools): Trial | undefined {
  const { settings } = run.contents;
  const files = applyEdit(codeFilesOf(run.contents), fix, run.job);
  if (!files) return undefined;
  const program = withCodeFiles(run.contents, files);
  return {
    run,
    changes: { ...program, settings: { ...settings, ...settingsFor(fix, settings.wait) } },
    goals: fix.goals,
  };
}

/**
 * A cache key that is equal for two trials of one run that must have the same outcome. Changed rows follow from the
 * goal, so they are left out.
 */
export function trialKey({ run, changes: { code, otherCode, settings }, goals }: Trial): string {
  const targets = goals.map((goal) =>
    "operator" in goal ? goal : [goal.kind, ("item" in goal ? goal.item : goal.arrival).id],
  );
  const editedFiles = otherCode?.filter((file) => !run.contents.otherCode.includes(file));
  return JSON.stringify([targets, settings, code, editedFiles]);
}

export interface Verdict {
  /** Whether every goal was met. */
  hasPassed: boolean;
  /** The peak state before and after, if the trial passed and less state was one of its goals. */
  peaks?: { before: PeakState; after: PeakState };
}

/** Runs the changed contents. Rejects once the signal aborts. */
export async function runTrial({ run, changes, goals }: Trial, queue: RunQueue, signal: AbortSignal): Promise<Verdict> {
  const result = await queue({ ...run.contents, ...changes }, signal);
  if (result.kind === "failed") return { hasPassed: false };
  for (const goal of goals)
    if (!(await inSlices(meetsGoal(goal, run.trace, result.trace), signal))) return { hasPassed: false };
  const goal = goals.find((each) => each.kind === "lessState");
  if (!goal) return { hasPassed: true };
  const peakIn = (trace: Trace): Promise<PeakState> =>
    inSlices(peakStateOf(trace, trace.history(goal.operator)), signal);
  return { hasPassed: true, peaks: { before: await peakIn(run.trace), after: await peakIn(result.trace) } };
}

export async function passesTrial(trial: Trial, queue: RunQueue, signal: AbortSignal): Promise<boolean> {
  return (await runTrial(trial, queue, signal)).hasPassed;
}

export function isCheapToRerun({ trace }: TracedRun): boolean {
  return trace.eventCount <= MOST_EVENTS_RERUN_UNASKED;
}
