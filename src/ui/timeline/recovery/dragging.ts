import { tickStep } from "d3";
import type { PointerEvent } from "react";
import { store } from "../../page/page.ts";
import { currentDocument, tracedRun } from "../../store/selectors.ts";
import { followDrag } from "../interaction/drag.ts";
import { type Interruptible, move, runningTimeOf, timeOf } from "./changes.ts";

/** A dragged time snaps to round values about this many pixels apart. */
const SNAP = 4;

/**
 * Makes a failure or the savepoint follow the pointer. `scale` is in milliseconds per pixel, horizontally or
 * vertically.
 */
export function dragInterruption(
  down: PointerEvent,
  which: Interruptible,
  scale: { across: number } | { down: number },
  onHold: (isHeld: boolean) => void = () => {},
): void {
  const state = store.getState();
  const from = timeOf(currentDocument(state).settings, which);
  if (down.button !== 0 || from === undefined) return;
  const [first, last] = runningTimeOf(tracedRun(state)!);
  const perPixel = "across" in scale ? scale.across : scale.down;
  const step = Math.max(1, tickStep(0, perPixel * SNAP, 1));
  const gesture = Symbol();
  followDrag(down, onHold, (dx, dy) => {
    const ms = Math.round((from + ("across" in scale ? dx : dy) * perPixel) / step) * step;
    return () => move(which, Math.max(first, Math.min(last, ms)), gesture);
  });
}
