import { alignmentOf, type JobDescription } from "../../../trace/job.ts";
import { loaded } from "./loaded-pause-view.ts";
import { preloadableModule } from "./preloadable-module.ts";

/** The code that shows paused partitions. A timeline of a job with watermark alignment waits for it. */
export const { useModule: usePauseView } = preloadableModule(
  async () => (loaded.pauseView = await import("../pauses/pause-view.ts")),
);

export function hasAlignment({ operators }: JobDescription): boolean {
  return operators.some(alignmentOf);
}

/** Undefined for a job without alignment. */
export function pauseViewOf(job: JobDescription): typeof loaded.pauseView {
  return hasAlignment(job) ? loaded.pauseView : undefined;
}
