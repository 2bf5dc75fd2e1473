import type { Moments } from "../trace/moments.ts";
import { OPEN_STEP } from "../trace/stamp.ts";
import type { View } from "./workspace.ts";

/** Converts a moment to a saved playhead. Undefined stands for the end of the run. */
export function toSavedPlayhead(moment: number, moments: Moments): View["playhead"] {
  if (moment >= moments.last) return undefined;
  if (moment === 0) return "start";
  const time = moments.timeOf(moment);
  return { time, nth: moment - firstAt(time, moments) };
}

export function momentOf(playhead: View["playhead"], moments: Moments): number {
  if (playhead === undefined) return Infinity;
  if (playhead === "start") return 0;
  const { time, nth } = playhead;
  const moment = Math.min(firstAt(time, moments) + nth, firstAt(time + 1, moments) - 1);
  return moment >= moments.last ? Infinity : moment;
}

function firstAt(ms: number, moments: Moments): number {
  return moments.at({ ms, step: OPEN_STEP - 1 }) + 1;
}
