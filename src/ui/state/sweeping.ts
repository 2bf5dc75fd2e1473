import { currentMoment, usePage } from "./store.ts";

/** Up to this many rows, everything on the page keeps up with the hand. */
const MOST_ROWS_FOLLOWED = 2000;
const REST_MILLIS = 250;

let resting: number | undefined;

/**
 * Called after each step of a scrub or a zoom. While steps follow each other in a large run, the timeline has the frames
 * to itself: it is drawn on canvases, and the other panes wait for the hand to rest.
 */
export function noteSweep(): void {
  const state = usePage.getState();
  if (!state.picture || state.picture.trace.arrivalCount(state.operator) <= MOST_ROWS_FOLLOWED) return;
  if (resting !== undefined && state.sweptFrom === undefined) usePage.setState({ sweptFrom: currentMoment(state) });
  clearTimeout(resting);
  resting = window.setTimeout(() => {
    resting = undefined;
    usePage.setState({ sweptFrom: undefined });
  }, REST_MILLIS);
}
