import { compare } from "../../explain/comparison.ts";
import { inSlices, nextTask } from "../../runner/time-slicing.ts";
import { isCheapToRerun } from "../../runner/trials.ts";
import { pinnedOperator, pinnedRun, tracedRun } from "../store/selectors.ts";
import type { PageStore } from "../store/store.ts";

/** Keeps the store's comparison up to date. It is worked out in slices, since for large runs it takes seconds. */
export function followPinnedRun({ subscribe, actions }: PageStore): void {
  let wanted = new AbortController();
  subscribe((state, previous) => {
    const [run, pinned, { operator }] = [tracedRun(state), pinnedRun(state), state.view];
    if (run === tracedRun(previous) && pinned === pinnedRun(previous) && operator === previous.view.operator) return;
    wanted.abort();
    if (state.run.comparison) actions.receiveComparison(undefined);
    const twin = pinnedOperator(state);
    if (!run || !pinned || twin === undefined) return;
    const { signal } = (wanted = new AbortController());
    const work = compare({ trace: pinned.trace, operator: twin }, { trace: run.trace, operator });
    // A small comparison is ready in the frame that shows its run. A large one waits, since that run's first drawing is
    // already slow.
    const start = [run, pinned].every(isCheapToRerun) ? Promise.resolve() : nextTask();
    void start
      .then(() => inSlices(work, signal))
      .catch(() => "failed" as const)
      .then((comparison) => signal.aborted || actions.receiveComparison(comparison));
  });
}
