import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import { describeMillis, type DurationLike, millisOf, positiveMillisOf } from "../time/duration.ts";
import { placingTime, WindowAssigner, type WindowAssignerContext, type WindowShape } from "./assigner.ts";
import { EventTimeTrigger, ProcessingTimeTrigger } from "./time-triggers.ts";
import type { Trigger } from "./trigger.ts";
import { TimeWindow } from "./windows.ts";

/** @internal More overlap than this is nearly always a slip of units, and would take minutes for each thousand records. */
export const MOST_WINDOWS_PER_RECORD = 100_000;

/** Windows of one size that start at each multiple of a slide, counted from the epoch plus an offset. */
export abstract class AlignedWindows extends WindowAssigner<unknown, TimeWindow> {
  private readonly size: number;
  private readonly slide: number;
  private readonly offset: number;
  private readonly tumbles: boolean;

  protected constructor(
    private readonly eventTime: boolean,
    size: DurationLike,
    slide: DurationLike | undefined,
    offset: DurationLike,
  ) {
    super();
    this.tumbles = slide === undefined;
    this.size = positiveMillisOf(size, "windowSize");
    this.slide = positiveMillisOf(slide ?? size, "windowSlide");
    this.offset = millisOf(offset, "windowOffset");
    if (Math.abs(this.offset) >= this.slide) {
      const beyond = this.tumbles ? windowMessages.offsetBeyondSize : windowMessages.offsetBeyondSlide;
      throw new CodedError(beyond(describeMillis(this.slide), describeMillis(this.offset)));
    }
    const overlap = Math.ceil(this.size / this.slide);
    if (overlap > MOST_WINDOWS_PER_RECORD) {
      throw new CodedError(
        windowMessages.tooMuchOverlap(
          describeMillis(this.size),
          describeMillis(this.slide),
          overlap,
          MOST_WINDOWS_PER_RECORD,
        ),
      );
    }
  }

  assignWindows(_element: unknown, timestamp: number, context: WindowAssignerContext): TimeWindow[] {
    const time = placingTime(this.eventTime, timestamp, context);
    const windows: TimeWindow[] = [];
    const latestStart = TimeWindow.getWindowStartWithOffset(time, this.offset, this.slide);
    for (let start = latestStart; start + this.size > time; start -= this.slide) {
      windows.push(new TimeWindow(start, start + this.size));
    }
    return windows;
  }

  /** @internal The times that have the same windows as this one: from the last start or end of a window to the next. */
  stretchAround(time: number): [from: number, to: number] {
    const start = TimeWindow.getWindowStartWithOffset(time, this.offset, this.slide);
    const end = start + (this.size % this.slide);
    return time < end ? [start, end] : [end, start + this.slide];
  }

  getDefaultTrigger(): Trigger<unknown, TimeWindow> {
    return this.eventTime ? EventTimeTrigger.create() : ProcessingTimeTrigger.create();
  }

  isEventTime(): boolean {
    return this.eventTime;
  }

  /** @internal */
  override shape(): WindowShape {
    const { size, slide, offset } = this;
    return this.tumbles ? { kind: "tumbling", size, offset } : { kind: "sliding", size, slide, offset };
  }
}

/** Back-to-back windows of event time. Each record falls in exactly one. */
export class TumblingEventTimeWindows extends AlignedWindows {
  /** Windows align to the epoch, in UTC, plus the offset: days in UTC+8 need an offset of −8 h. */
  static of(size: DurationLike, offset: DurationLike = 0): TumblingEventTimeWindows {
    return new TumblingEventTimeWindows(true, size, undefined, offset);
  }
}

/** Back-to-back windows of processing time. A record falls in the one in which it arrives. */
export class TumblingProcessingTimeWindows extends AlignedWindows {
  /** Windows align to 0 on the virtual clock, plus the offset. */
  static of(size: DurationLike, offset: DurationLike = 0): TumblingProcessingTimeWindows {
    return new TumblingProcessingTimeWindows(false, size, undefined, offset);
  }
}

/** Overlapping windows of event time. A record falls in about size ÷ slide of them. */
export class SlidingEventTimeWindows extends AlignedWindows {
  /** A window of `size` starts at each multiple of `slide`, plus the offset. */
  static of(size: DurationLike, slide: DurationLike, offset: DurationLike = 0): SlidingEventTimeWindows {
    return new SlidingEventTimeWindows(true, size, millisOf(slide, "windowSlide"), offset);
  }
}

/** Overlapping windows of processing time. */
export class SlidingProcessingTimeWindows extends AlignedWindows {
  /** A window of `size` starts at each multiple of `slide`, plus the offset. */
  static of(size: DurationLike, slide: DurationLike, offset: DurationLike = 0): SlidingProcessingTimeWindows {
    return new SlidingProcessingTimeWindows(false, size, millisOf(slide, "windowSlide"), offset);
  }
}
