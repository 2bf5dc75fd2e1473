import { windowMessages } from "../../messages/en/windows.ts";
import { CodedError } from "../../messages/message.ts";
import { quote } from "../../types/text/show.ts";
import {
  fires,
  type OnMergeContext,
  purges,
  type Trigger,
  type TriggerContext,
  TriggerResult,
} from "../../windowing/trigger.ts";
import type { Window } from "../../windowing/windows.ts";

/** Calls a trigger, checks its results, and blames its errors on the trigger's line. */
export class CheckedTrigger {
  constructor(
    private readonly trigger: Trigger,
    private readonly blame: (error: unknown) => unknown,
  ) {}

  onElement(value: unknown, timestamp: number, window: Window, ctx: TriggerContext): TriggerResult {
    try {
      return checkTriggerResult(this.trigger.onElement(value, timestamp, window, ctx));
    } catch (error) {
      throw this.blame(error);
    }
  }

  onTimer(isEventTime: boolean, time: number, window: Window, ctx: TriggerContext): TriggerResult {
    const { trigger } = this;
    try {
      return checkTriggerResult(
        isEventTime ? trigger.onEventTime(time, window, ctx) : trigger.onProcessingTime(time, window, ctx),
      );
    } catch (error) {
      throw this.blame(error);
    }
  }

  onMerge(window: Window, ctx: OnMergeContext): void {
    try {
      this.trigger.onMerge(window, ctx);
    } catch (error) {
      throw this.blame(error);
    }
  }

  clear(window: Window, ctx: TriggerContext): void {
    try {
      this.trigger.clear(window, ctx);
    } catch (error) {
      throw this.blame(error);
    }
  }
}

function checkTriggerResult(verdict: TriggerResult): TriggerResult {
  if (verdict === TriggerResult.CONTINUE || fires(verdict) || purges(verdict)) return verdict;
  throw new CodedError(windowMessages.notATriggerResult(quote(verdict)));
}
