import { actions, store } from "../../page/page.ts";

/** Up to this many rows, everything on the page keeps up with the pointer. */
const MOST_ROWS_FOLLOWED = 2000;
const REST_MILLIS = 250;

let resting: number | undefined;

/**
 * Called after each step of a scrub or a zoom. While the steps continue in a large run, only the timeline is redrawn,
 * on canvases. The other panes update when dragging stops.
 */
export function noteScrubbing(): void {
  const { run, view } = store.getState();
  if (!run.traced || run.traced.trace.arrivalCount(view.operator) <= MOST_ROWS_FOLLOWED) return;
  if (resting !== undefined) actions.startScrubbing();
  clearTimeout(resting);
  resting = window.setTimeout(() => {
    resting = undefined;
    actions.stopScrubbing();
  }, REST_MILLIS);
}
