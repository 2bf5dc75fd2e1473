import { withMethod } from "../functions/user-function.ts";
import { type DurationLike, positiveMillisOf } from "../time/duration.ts";
import type { Untyped } from "../types/values/value.ts";
import { MergingWindowAssigner, placingTime, type WindowAssignerContext, type WindowShape } from "./assigner.ts";
import { EventTimeTrigger, ProcessingTimeTrigger } from "./time-triggers.ts";
import type { Trigger } from "./trigger.ts";
import { type MergeCallback, TimeWindow } from "./windows.ts";

/** Gives each record its own session gap. */
export interface SessionWindowTimeGapExtractor<T> {
  /** The gap after this record, in milliseconds. */
  extract(element: T): DurationLike;
}

type GapExtractor<T> = ((element: T) => DurationLike) | SessionWindowTimeGapExtractor<T>;

/** Each record opens a window as long as the gap, and windows that overlap or touch merge. */
export abstract class SessionWindows<T> extends MergingWindowAssigner<T, TimeWindow> {
  protected constructor(
    private readonly eventTime: boolean,
    private readonly gap: number | SessionWindowTimeGapExtractor<T>,
  ) {
    super();
  }

  assignWindows(element: T, timestamp: number, context: WindowAssignerContext): TimeWindow[] {
    const time = placingTime(this.eventTime, timestamp, context);
    const gap = typeof this.gap === "number" ? this.gap : gapOf(this.gap.extract(element));
    return [new TimeWindow(time, time + gap)];
  }

  mergeWindows(windows: readonly TimeWindow[], callback: MergeCallback<TimeWindow>): void {
    TimeWindow.mergeWindows(windows, callback);
  }

  getDefaultTrigger(): Trigger<T, TimeWindow> {
    return this.eventTime ? EventTimeTrigger.create() : ProcessingTimeTrigger.create();
  }

  isEventTime(): boolean {
    return this.eventTime;
  }

  /** @internal */
  override shape(): WindowShape {
    return { kind: "session", gap: typeof this.gap === "number" ? this.gap : null };
  }
}

function gapOf(gap: DurationLike): number {
  return positiveMillisOf(gap, "sessionGap");
}

function extractorOf<T>(extractor: GapExtractor<T>): SessionWindowTimeGapExtractor<T> {
  return withMethod(extractor, "extract", "withDynamicGap");
}

/** Bursts of activity in event time, separated by silence. */
export class EventTimeSessionWindows<T = unknown> extends SessionWindows<T> {
  /** A session ends when its key has no record for longer than the gap. */
  static withGap(gap: DurationLike): EventTimeSessionWindows {
    return new EventTimeSessionWindows(true, gapOf(gap));
  }

  /** Each record says how long its session stays open after it, in milliseconds. */
  static withDynamicGap<T = Untyped>(extractor: GapExtractor<T>): EventTimeSessionWindows<T> {
    return new EventTimeSessionWindows(true, extractorOf(extractor));
  }
}

/** Bursts of arrivals, separated by silence. */
export class ProcessingTimeSessionWindows<T = unknown> extends SessionWindows<T> {
  /** A session ends when no record of its key arrives for the length of the gap. */
  static withGap(gap: DurationLike): ProcessingTimeSessionWindows {
    return new ProcessingTimeSessionWindows(false, gapOf(gap));
  }

  /** Each record says how long its session stays open after it, in milliseconds. */
  static withDynamicGap<T = Untyped>(extractor: GapExtractor<T>): ProcessingTimeSessionWindows<T> {
    return new ProcessingTimeSessionWindows(false, extractorOf(extractor));
  }
}

/** The longer spelling of `EventTimeSessionWindows.withDynamicGap`. */
export const DynamicEventTimeSessionWindows: Pick<typeof EventTimeSessionWindows, "withDynamicGap"> =
  EventTimeSessionWindows;

/** The longer spelling of `ProcessingTimeSessionWindows.withDynamicGap`. */
export const DynamicProcessingTimeSessionWindows: Pick<typeof ProcessingTimeSessionWindows, "withDynamicGap"> =
  ProcessingTimeSessionWindows;
