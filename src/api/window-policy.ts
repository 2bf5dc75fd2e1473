import { withMethods } from "../functions/user-function.ts";
import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import { callerLine } from "../messages/script-line.ts";
import { TimeCharacteristic } from "../time/characteristic.ts";
import type { DurationLike } from "../time/duration.ts";
import { quote } from "../types/text/show.ts";
import type { Untyped } from "../types/values/value.ts";
import {
  SlidingEventTimeWindows,
  SlidingProcessingTimeWindows,
  TumblingEventTimeWindows,
  TumblingProcessingTimeWindows,
} from "../windowing/aligned-windows.ts";
import { MergingWindowAssigner, WindowAssigner } from "../windowing/assigner.ts";
import { checkCount } from "../windowing/count.ts";
import { CountEvictor, type Evictor } from "../windowing/evictors.ts";
import { GlobalWindows } from "../windowing/global-windows.ts";
import { CountTrigger } from "../windowing/record-triggers.ts";
import type { Trigger } from "../windowing/trigger.ts";
import type { Window } from "../windowing/windows.ts";
import { PurgingTrigger } from "../windowing/wrapping-triggers.ts";
import type { WindowPolicy } from "./graph.ts";

export function policyOf(assigner: WindowAssigner<Untyped, Window>): WindowPolicy {
  if (!(assigner instanceof WindowAssigner)) {
    throw new CodedError(windowMessages.notAnAssigner(quote(assigner)));
  }
  const line = callerLine();
  return { assigner, line, shape: assigner.shape(), trigger: assigner.getDefaultTrigger(), allowedLateness: 0 };
}

export function countPolicy(size: number, slide: number | undefined): WindowPolicy {
  checkCount(size, 1, "countWindowSize");
  const policy: WindowPolicy = {
    ...policyOf(GlobalWindows.create()),
    shape: { kind: "count", size, slide: slide ?? null },
  };
  if (slide === undefined) return { ...policy, trigger: PurgingTrigger.of(CountTrigger.of(size)) };
  checkCount(slide, 1, "countWindowSlide");
  return { ...policy, trigger: CountTrigger.of(slide), evictor: CountEvictor.of(size) };
}

export function timePolicy(
  time: TimeCharacteristic,
  size: DurationLike,
  slide: DurationLike | undefined,
): WindowPolicy {
  const byClock = time === TimeCharacteristic.ProcessingTime;
  if (slide === undefined)
    return policyOf((byClock ? TumblingProcessingTimeWindows : TumblingEventTimeWindows).of(size));
  return policyOf((byClock ? SlidingProcessingTimeWindows : SlidingEventTimeWindows).of(size, slide));
}

export function setTrigger(policy: WindowPolicy, trigger: Trigger): void {
  withMethods<Trigger>(trigger, ["onElement", "onEventTime", "onProcessingTime", "clear"], "trigger");
  if (policy.assigner instanceof MergingWindowAssigner && !trigger.canMerge?.()) {
    throw new CodedError(windowMessages.triggerCannotMerge());
  }
  policy.trigger = trigger;
  policy.triggerLine = callerLine();
}

export function setEvictor(policy: WindowPolicy, evictor: Evictor): void {
  policy.evictor = withMethods<Evictor>(evictor, ["evictBefore", "evictAfter"], "evictor");
  policy.evictorLine = callerLine();
}
