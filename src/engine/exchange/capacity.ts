import type { RunSettings } from "../settings.ts";

/** How much one channel may have in flight. */
export type Capacity = Pick<RunSettings, "segmentBytes" | "credits">;

/** The most bytes that all of a job's channels together may have in flight. */
const MOST_BYTES_IN_FLIGHT = 2 ** 25;
const SMALLEST_SEGMENT = 512;

/** An exchange has a channel for each pair of subtasks. In a wide one each gets fewer credits, and then smaller segments. */
export function capacityOf({ segmentBytes, credits }: RunSettings, channelCount: number): Capacity {
  const share = MOST_BYTES_IN_FLIGHT / channelCount;
  return {
    credits: Math.min(credits, Math.max(1, Math.floor(share / segmentBytes))),
    segmentBytes: Math.min(segmentBytes, Math.max(SMALLEST_SEGMENT, Math.floor(share))),
  };
}
