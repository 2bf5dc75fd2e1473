import type { Moments } from "../../trace/moments.ts";
import { OPEN_STEP } from "../../trace/stamp.ts";
import type { View } from "../../workspace/workspace.ts";
import type { PageState } from "./store.ts";

/** How each document was last looked at, by its id. Its first picture is shown so. */
export const views = new Map<string, View>();

/** Undefined while the picture is not the open document's. */
export function viewOf({ picture, documentId, playhead, operator, timeDisplay }: PageState): View | undefined {
  if (picture?.document.id !== documentId) return undefined;
  const time = timeDisplay === "auto" ? undefined : timeDisplay;
  return { playhead: spellPlayhead(playhead, picture.trace.moments), operator, time };
}

function spellPlayhead(moment: number, moments: Moments): View["playhead"] {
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
