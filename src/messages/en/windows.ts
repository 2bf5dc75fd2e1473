import { defineMessages } from "../message.ts";

export const windowMessages = defineMessages("windows", {
  notACount: (what: string, least: number, value: string) =>
    `${what} must be a whole number of at least ${least}, not ${value}.`,
  notAnAssigner: (value: string) => `Expected a window assigner, such as TumblingEventTimeWindows.of(…), not ${value}.`,
  offsetBeyondSize: (size: string, offset: string) =>
    `A window's offset must be smaller than its size of ${size}, but is ${offset}.`,
  offsetBeyondSlide: (slide: string, offset: string) =>
    `A window's offset must be smaller than its slide of ${slide}, but is ${offset}.`,
  tooMuchOverlap: (size: string, slide: string, windows: number, limit: number) =>
    `Windows of ${size} every ${slide} put each record into ${windows} windows, and the limit is ${limit}. Use a longer slide.`,
  noTimestamp: () =>
    "An event-time window got a record with no timestamp. Call assignTimestampsAndWatermarks(…) before the window, with a strategy that has withTimestampAssigner(…). If this is a timeWindow written before Flink 1.12, it meant processing time: use a processing-time window.",
  infiniteTimestamp: () =>
    "A record's timestamp is Infinity, as the results of a global window are, so no window holds it.",
  notAWindow: (value: string) => `An assigner must return windows, not ${value}.`,
  richAggregation: (call: string) =>
    `A window's ${call} function cannot be rich. Give ${call} a rich window function as well.`,
  triggerNeedsTimestamps: () =>
    "ContinuousEventTimeTrigger needs timestamps. Call assignTimestampsAndWatermarks(…) first.",
  triggerCannotMerge: () =>
    "Session windows merge, so they need a trigger that can merge too: one whose canMerge() returns true, with an onMerge method.",
  noOnMerge: () => "This trigger says that it can merge, but has no onMerge method.",
  notATriggerResult: (value: string) =>
    `A trigger must return a TriggerResult, such as TriggerResult.CONTINUE, not ${value}.`,
  unmergeableState: () => "Only list, reducing and aggregating state can be merged.",
  noMerge: () => "Two windows merged, so the aggregate function needs a merge(a, b) method.",
  noWindowState: () => "Session windows merge, so they cannot have windowState(). Use globalState().",
  mergedIntoThePast: (window: string) => `Windows merged into ${window}, which has already ended.`,
  nextPastTheEnd: () => "The evictor called next() with no record left.",
  removeBeforeNext: () => "The evictor must call next() before each remove().",
});
