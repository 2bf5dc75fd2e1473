import { WindowAssigner, type WindowShape } from "./assigner.ts";
import { EventTimeTrigger } from "./time-triggers.ts";
import { NeverTrigger, type Trigger, type TriggerContext, TriggerResult } from "./trigger.ts";
import { GlobalWindow, type Window } from "./windows.ts";

const THE_WINDOW = [GlobalWindow.get()];

/** Only the final watermark reaches a global window's last millisecond. */
class EndOfStreamTrigger extends EventTimeTrigger {
  override onElement(_element: unknown, _timestamp: number, window: Window, ctx: TriggerContext): TriggerResult {
    ctx.registerEventTimeTimer(window.maxTimestamp());
    return TriggerResult.CONTINUE;
  }
}

/** Puts all of a key's records into one window that never ends. */
export class GlobalWindows extends WindowAssigner<unknown, GlobalWindow> {
  private constructor(private readonly trigger: Trigger<unknown, GlobalWindow>) {
    super();
  }

  /** Creates global windows, which never fire unless you set a trigger. */
  static create(): GlobalWindows {
    return new GlobalWindows(new NeverTrigger());
  }

  /** Creates global windows that fire once, when the input ends. */
  static createWithEndOfStreamTrigger(): GlobalWindows {
    return new GlobalWindows(new EndOfStreamTrigger());
  }

  assignWindows(): readonly GlobalWindow[] {
    return THE_WINDOW;
  }

  getDefaultTrigger(): Trigger<unknown, GlobalWindow> {
    return this.trigger;
  }

  isEventTime(): boolean {
    return false;
  }

  /** @internal */
  override shape(): WindowShape {
    return { kind: "global" };
  }
}
