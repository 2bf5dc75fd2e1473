import { MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { Feed } from "./feed.ts";

/** How many of one millisecond's steps a backlog is spread over. */
const STEPS = 2 ** 29;

/**
 * After a restart, delivers at once all that arrived between `from` and the restart. Each arrival's step encodes its
 * old stamp, so that several sources and subtasks merge in their old order.
 */
export function backlogFeed(inner: Feed, from: number, restart: number): Feed {
  const stepsPerMilli = STEPS / (restart - from + 1);
  const mostPerMilli = Math.max(0, Math.floor(stepsPerMilli) - 1);
  const firstStepOf = (ms: number): number => Math.ceil((ms - from) * stepsPerMilli);
  const next = new MovingStamp();
  function look(): void {
    const { ms, step } = inner.next;
    if (ms > restart || step < 0) next.set(ms, step);
    else next.set(restart, firstStepOf(ms) + Math.min(step, mostPerMilli));
  }
  function originalOf(stamp: Stamp): Stamp {
    if (stamp.ms !== restart) return stamp;
    const ms = from + Math.floor((stamp.step + 0.5) / stepsPerMilli);
    const own = stamp.step < firstStepOf(ms) ? ms - 1 : ms;
    return { ms: own, step: stamp.step - firstStepOf(own) };
  }
  look();
  return {
    extent: inner.extent,
    ends: inner.ends,
    endsAtOnce: inner.endsAtOnce,
    next,
    deliver(target) {
      inner.deliver(target);
      look();
    },
    rowAt: (stamp) => (mostPerMilli > 0 ? inner.rowAt?.(originalOf(stamp)) : undefined),
    fileOf: (row) => inner.fileOf?.(row),
    position: () => inner.position?.(),
  };
}
