import { useLayoutEffect } from "react";
import { create } from "zustand";
import { stampingOf } from "../../explain/delays/stamping.ts";
import { loadModule } from "../components/lazy-module.ts";
import { currentDocument, isHeld, pinnedRun } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import type * as DelayModule from "./delays/delay-view.ts";
import type { TimelineModel } from "./model.ts";

/** With fewer rows, the timeline still shows each by itself. */
export const DELAYS_FROM_ROWS = 500;

const useLoaded = create<{ module?: typeof DelayModule }>(() => ({}));

/** Gives the code of the delay view if it is there, and otherwise starts to load it. */
export function loadDelayView(): typeof DelayModule | undefined {
  const { module } = useLoaded.getState();
  if (!module)
    loadModule(
      () => import("./delays/delay-view.ts"),
      (loaded) => useLoaded.setState({ module: loaded }),
    );
  return module;
}

export function useDelayView(isWanted: boolean): typeof DelayModule | undefined {
  useLayoutEffect(() => void (isWanted && loadDelayView()), [isWanted]);
  return useLoaded(({ module }) => (isWanted ? module : undefined));
}

/** Whether its records still have the timestamps that a watermark generator saw. */
export function hasDelays(attempts: readonly TimelineModel[]): boolean {
  return attempts.some(
    ({ trace, history, isEventTime }) =>
      isEventTime &&
      history.arrivals.length > 0 &&
      [0, history.arrivals.length - 1].some((row) => stampingOf(trace, history, row)),
  );
}

/** The steps of a lesson speak of the timeline. */
export function offersDelays(state: PageState): boolean {
  const { steps, lesson } = currentDocument(state);
  return !steps && !lesson && !isHeld(state);
}

/** Whether the delay view may be shown for this many rows: by choice, or since the timeline may be only a thin line. */
export function mayShowDelays(state: PageState, rows: number): boolean {
  const { chart } = state.view;
  return offersDelays(state) && (chart ? chart === "delays" : rows >= DELAYS_FROM_ROWS && !pinnedRun(state));
}
