import { useEffect, useEffectEvent, useReducer } from "react";
import type { TracedRun } from "../../runner/run-result.ts";
import { runTrial, type Trial, trialKey, type Verdict } from "../../runner/trials.ts";
import { backgroundQueue } from "./background-runs.ts";

/** Caches verdicts by trial key, so that going back to a row does not run its fixes again. */
const known = new WeakMap<TracedRun, Map<string, Verdict>>();

const verdictOf = (trial: Trial): Verdict | undefined => known.get(trial.run)?.get(trialKey(trial));

/** The verdict of each trial of a run, or undefined while it is unknown. Trials run only while `isWanted`. */
export function useVerdicts(run: TracedRun, trials: readonly Trial[], isWanted: boolean): (Verdict | undefined)[] {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const runTrials = useEffectEvent(async (signal: AbortSignal) => {
    for (const trial of trials) {
      const verdict =
        verdictOf(trial) ?? (await runTrial(trial, backgroundQueue, signal).catch(() => ({ hasPassed: false })));
      if (signal.aborted) return;
      known.set(run, (known.get(run) ?? new Map()).set(trialKey(trial), verdict));
      renderAgain();
    }
  });
  const keys = trials.map(trialKey).join();
  useEffect(() => {
    const wanted = new AbortController();
    if (isWanted) void runTrials(wanted.signal);
    return () => wanted.abort();
  }, [run, keys, isWanted]);
  return trials.map(verdictOf);
}
