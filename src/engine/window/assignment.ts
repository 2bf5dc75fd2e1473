import { windowMessages } from "../../messages/en/windows.ts";
import { CodedError } from "../../messages/message.ts";
import { quote } from "../../types/text/show.ts";
import { AlignedWindows } from "../../windowing/aligned-windows.ts";
import type { WindowAssigner, WindowAssignerContext } from "../../windowing/assigner.ts";
import { Window } from "../../windowing/windows.ts";

/** Returns the windows of a record. The list may be shared with other records. */
export type Assign = (value: unknown, timestamp: number) => readonly Window[];

/** A range of event time between two neighbouring window boundaries. All its timestamps have the same windows. */
interface TimeRange {
  from: number;
  to: number;
  windows: readonly Window[];
}

/** This many cached ranges are enough for records that are a few slides out of order. */
const CACHED_RANGES = 4;

/** Whether records that are close in time can share one list of windows. */
export function isAligned(assigner: WindowAssigner<unknown, Window>): assigner is AlignedWindows {
  return assigner instanceof AlignedWindows && assigner.assignWindows === AlignedWindows.prototype.assignWindows;
}

export function assignmentBy(
  assigner: WindowAssigner<unknown, Window>,
  clocks: WindowAssignerContext,
  blame: (error: unknown) => unknown,
): Assign {
  const assign: Assign = (value, timestamp) => {
    try {
      const given = assigner.assignWindows(value, timestamp, clocks);
      const windows = Array.isArray(given) ? given : [...given];
      for (const window of windows)
        if (!(window instanceof Window)) throw new CodedError(windowMessages.notAWindow(quote(window)));
      return windows;
    } catch (error) {
      throw blame(error);
    }
  };
  if (!isAligned(assigner)) return assign;

  const isEventTime = assigner.isEventTime();
  const recent: TimeRange[] = [];
  const addStretch = (value: unknown, timestamp: number, time: number): readonly Window[] => {
    const windows = assign(value, timestamp);
    const [from, to] = assigner.stretchAround(time);
    if (recent.unshift({ from, to, windows }) > CACHED_RANGES) recent.pop();
    return windows;
  };
  return (value, timestamp) => {
    const time = isEventTime ? timestamp : clocks.getCurrentProcessingTime();
    for (let age = 0; age < recent.length; age++) {
      const stretch = recent[age]!;
      if (time >= stretch.from && time < stretch.to) return stretch.windows;
    }
    return addStretch(value, timestamp, time);
  };
}
