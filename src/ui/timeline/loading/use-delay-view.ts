import { stampingOf } from "../../../explain/delays/stamping.ts";
import { currentDocument, isHeld, pinnedRun } from "../../store/selectors.ts";
import type { PageState } from "../../store/state.ts";
import type { TimelineModel } from "../model/model.ts";
import { preloadableModule } from "./preloadable-module.ts";

/** With fewer rows than this, the timeline can still show each row separately. */
const DELAYS_FROM_ROWS = 500;

export const { load: loadDelayView, useModule: useDelayView } = preloadableModule(
  () => import("../delays/delay-view.ts"),
);

/** Whether its records still have the timestamps that a watermark generator saw. */
export function hasDelays(attempts: readonly TimelineModel[]): boolean {
  return attempts.some(
    ({ trace, history, isEventTime }) =>
      isEventTime &&
      history.arrivals.length > 0 &&
      [0, history.arrivals.length - 1].some((row) => stampingOf(trace, history, row)),
  );
}

/** A lesson's steps describe the timeline, so a lesson offers the delay view only if one of its steps opens it. */
export function offersDelays(state: PageState): boolean {
  const { steps, lesson } = currentDocument(state);
  return (lesson ? lesson.extraViews.flat().includes("delays") : !steps) && !isHeld(state);
}

/**
 * Whether the delay view may be shown for this many rows, because the user chose it or because the timeline may be only
 * a thin line.
 */
export function mayShowDelays(state: PageState, rows: number): boolean {
  const { chart } = state.view;
  return offersDelays(state) && (chart ? chart === "delays" : rows >= DELAYS_FROM_ROWS && !pinnedRun(state));
}
