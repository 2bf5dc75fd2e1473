import { alignmentOf, type JobDescription } from "../../trace/job.ts";
import { moduleAhead } from "./module-ahead.ts";

/** The code that shows paused partitions. A timeline of a job with watermark alignment waits for it. */
export const { load: loadPauseView, useModule: usePauseView } = moduleAhead(() => import("./pauses/pause-view.ts"));

export function hasAlignment({ operators }: JobDescription): boolean {
  return operators.some(alignmentOf);
}

/** Undefined for a job without alignment. */
export function pauseViewOf(job: JobDescription): ReturnType<typeof loadPauseView> {
  return hasAlignment(job) ? loadPauseView() : undefined;
}
