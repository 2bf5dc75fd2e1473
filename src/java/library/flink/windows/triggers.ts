import type { Untyped } from "../../../../types/values/value.ts";
import { CountTrigger, type DeltaFunction, DeltaTrigger } from "../../../../windowing/record-triggers.ts";
import {
  ContinuousEventTimeTrigger,
  ContinuousProcessingTimeTrigger,
  EventTimeTrigger,
  ProcessingTimeTrigger,
} from "../../../../windowing/time-triggers.ts";
import {
  fires,
  type OnMergeContext,
  purges,
  Trigger,
  type TriggerContext,
  TriggerResult,
} from "../../../../windowing/trigger.ts";
import type { Window } from "../../../../windowing/windows.ts";
import { ProcessingTimeoutTrigger, PurgingTrigger } from "../../../../windowing/wrapping-triggers.ts";
import { boxDouble } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../../runtime/enum.ts";
import type { Long } from "../../../runtime/long.ts";
import { classOf, JavaObject, toText } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { construct } from "../../util/collection.ts";
import type { JavaFunction } from "../functions/adapter.ts";
import { abstractMethods } from "../functions/interfaces.ts";
import { TIMER_MEMBERS } from "../functions/process.ts";
import { Deployed } from "../functions/serialization.ts";
import type { JavaStateDescriptor } from "../state/descriptors.ts";
import { type Length, millisOf, toEngineTime, toJavaTime, withLengths } from "../time/instants.ts";
import { type JavaWindow, toEngineWindow, toJavaWindow, WINDOWING } from "./windows.ts";

const TRIGGERS = `${WINDOWING}.triggers`;

type Verdict = LibraryEnum<TriggerResult>;

const VERDICTS = javaEnum<TriggerResult, TriggerResult>(
  `enum ${TRIGGERS}.TriggerResult`,
  [TriggerResult.CONTINUE, TriggerResult.FIRE_AND_PURGE, TriggerResult.FIRE, TriggerResult.PURGE],
  {
    "boolean isFire()"(): boolean {
      return fires(this.value);
    },
    "boolean isPurge()"(): boolean {
      return purges(this.value);
    },
  },
);

class JavaTriggerContext<C extends TriggerContext = TriggerContext> extends JavaObject {
  constructor(readonly engine: C) {
    super();
  }
}

class JavaMergeContext extends JavaTriggerContext<OnMergeContext> {}

export const CLOCK_MEMBERS: Members<{
  engine: Pick<TriggerContext, "getCurrentWatermark" | "getCurrentProcessingTime">;
}> = {
  "long getCurrentWatermark()"(): Long {
    return toJavaTime(this.engine.getCurrentWatermark());
  },
  "long getCurrentProcessingTime()"(): Long {
    return this.engine.getCurrentProcessingTime();
  },
};

javaClass(`interface ${TRIGGERS}.Trigger.TriggerContext`, JavaTriggerContext, {
  ...TIMER_MEMBERS,
  ...CLOCK_MEMBERS,
  "<S extends State> S getPartitionedState(StateDescriptor<S, ?>)"(descriptor: JavaStateDescriptor): unknown {
    return descriptor.wrap(this.engine.getPartitionedState(descriptor.engine));
  },
});

javaClass(`interface ${TRIGGERS}.Trigger.OnMergeContext extends TriggerContext`, JavaMergeContext, {
  "<S extends MergingState<?, ?>> void mergePartitionedState(StateDescriptor<S, ?>)"({
    engine,
  }: JavaStateDescriptor): void {
    this.engine.mergePartitionedState(engine as Untyped);
  },
});

class JavaTrigger extends JavaObject {
  canMerge(): boolean {
    return false;
  }

  onMerge(_window: JavaWindow, _ctx: JavaMergeContext): void {
    throw exception("UnsupportedOperationException", "This trigger does not support merging.");
  }
}

/** Adapts a user's trigger for the engine. */
class TriggerAdapter extends Trigger<unknown, Window> {
  constructor(private readonly own: Deployed<JavaFunction>) {
    super();
  }

  onElement(element: unknown, timestamp: number, window: Window, ctx: TriggerContext): TriggerResult {
    const verdict: Verdict = this.own.fn.onElement!(
      element,
      toJavaTime(timestamp),
      toJavaWindow(window),
      new JavaTriggerContext(ctx),
    );
    return requireNonNull(verdict).value;
  }

  onEventTime(time: number, window: Window, ctx: TriggerContext): TriggerResult {
    return this.onTimer("onEventTime", time, window, ctx);
  }

  onProcessingTime(time: number, window: Window, ctx: TriggerContext): TriggerResult {
    return this.onTimer("onProcessingTime", time, window, ctx);
  }

  clear(window: Window, ctx: TriggerContext): void {
    this.own.fn.clear!(toJavaWindow(window), new JavaTriggerContext(ctx));
  }

  override canMerge(): boolean {
    return this.own.original.canMerge!();
  }

  override onMerge(window: Window, ctx: OnMergeContext): void {
    this.own.fn.onMerge!(toJavaWindow(window), new JavaMergeContext(ctx));
  }

  private onTimer(slot: string, time: number, window: Window, ctx: TriggerContext): TriggerResult {
    const verdict: Verdict = this.own.fn[slot]!(toJavaTime(time), toJavaWindow(window), new JavaTriggerContext(ctx));
    return requireNonNull(verdict).value;
  }
}

/** One of Flink's own triggers, which a user's trigger may call. */
export class BuiltInTrigger extends JavaTrigger {
  constructor(
    readonly trigger: Trigger,
    /** The arguments that Flink shows after its name. */
    private readonly shown: readonly unknown[] = [],
  ) {
    super();
  }

  override toString(): string {
    const name = classOf(this).library!.simpleName.replace("ProcessingTimeout", "Timeout");
    return `${name}(${this.shown.map(toText).join(", ")})`;
  }

  onElement(element: unknown, timestamp: Long, window: JavaWindow, { engine }: JavaTriggerContext): Verdict {
    return VERDICTS[this.trigger.onElement(element, toEngineTime(timestamp), toEngineWindow(window), engine)];
  }

  onEventTime(time: Long, window: JavaWindow, { engine }: JavaTriggerContext): Verdict {
    return VERDICTS[this.trigger.onEventTime(toEngineTime(time), toEngineWindow(window), engine)];
  }

  onProcessingTime(time: Long, window: JavaWindow, { engine }: JavaTriggerContext): Verdict {
    return VERDICTS[this.trigger.onProcessingTime(toEngineTime(time), toEngineWindow(window), engine)];
  }

  clear(window: JavaWindow, { engine }: JavaTriggerContext): void {
    this.trigger.clear(toEngineWindow(window), engine);
  }

  override canMerge(): boolean {
    return this.trigger.canMerge();
  }

  override onMerge(window: JavaWindow, { engine }: JavaMergeContext): void {
    this.trigger.onMerge(toEngineWindow(window), engine);
  }
}

export function engineTriggerOf(trigger: object | null): Trigger {
  if (trigger instanceof BuiltInTrigger) return trigger.trigger;
  return new TriggerAdapter(new Deployed(requireNonNull(trigger) as JavaFunction));
}

export function engineDeltaOf(delta: JavaFunction): DeltaFunction<unknown> {
  const own = new Deployed(delta);
  return { getDelta: (a, b) => own.fn.getDelta!(a, b) };
}

const CONTEXT = "Trigger.TriggerContext";
const CALLBACKS = abstractMethods(
  `TriggerResult onElement(T, long, W, ${CONTEXT}) throws Exception`,
  `TriggerResult onEventTime(long, W, ${CONTEXT}) throws Exception`,
  `TriggerResult onProcessingTime(long, W, ${CONTEXT}) throws Exception`,
  `void clear(W, ${CONTEXT}) throws Exception`,
);

javaClass(`abstract class ${TRIGGERS}.Trigger<T, W extends Window> implements Serializable`, JavaTrigger, {
  "Trigger()": construct,
  ...CALLBACKS,
  "boolean canMerge()": "canMerge",
  "void onMerge(W, Trigger.OnMergeContext) throws Exception": "onMerge",
});
javaClass(
  `private class ${TRIGGERS}.BuiltInTrigger<T, W extends Window> extends Trigger<T, W>`,
  BuiltInTrigger,
  concrete(CALLBACKS),
);

/** The same methods, for a class that has them. */
export function concrete(members: Members): Members {
  return Object.fromEntries(
    Object.entries(members).map(([signature, slot]) => [signature.replace("abstract ", ""), slot]),
  );
}

type Build = (...args: Untyped[]) => Trigger;

function shownOf(signature: string, [first, second]: unknown[]): unknown[] {
  if (signature.includes("DeltaFunction")) return [second, boxDouble(first as number)];
  return first === undefined ? [] : [signature === "of(Length)" ? millisOf(first as Length) : first];
}

/** Declares a built-in trigger. `factories` are its static methods, by name and parameters. */
function declareTrigger(head: string, parent: string, factories: Record<string, Build>): void {
  class Made extends BuiltInTrigger {}
  const variables = /<.*/.exec(head)?.[0] ?? "";
  const members = Object.entries(factories).map(([signature, build]) => [
    `static ${variables} ${head.replace(" extends Window", "")} ${signature}`,
    (...args: unknown[]) => new Made(build(...args), shownOf(signature, args)),
  ]);
  javaClass(
    `class ${TRIGGERS}.${head} extends BuiltInTrigger<${parent}>`,
    Made,
    withLengths(Object.fromEntries(members)),
  );
}

declareTrigger("EventTimeTrigger", "Object, TimeWindow", { "create()": () => EventTimeTrigger.create() });
declareTrigger("ProcessingTimeTrigger", "Object, TimeWindow", { "create()": () => ProcessingTimeTrigger.create() });
declareTrigger("CountTrigger<W extends Window>", "Object, W", {
  "of(long)": (count: Long) => CountTrigger.of(Number(count)),
});
declareTrigger("ContinuousEventTimeTrigger<W extends Window>", "Object, W", {
  "of(Length)": (interval: Length) => ContinuousEventTimeTrigger.of(millisOf(interval)),
});
declareTrigger("ContinuousProcessingTimeTrigger<W extends Window>", "Object, W", {
  "of(Length)": (interval: Length) => ContinuousProcessingTimeTrigger.of(millisOf(interval)),
});
declareTrigger("PurgingTrigger<T, W extends Window>", "T, W", {
  "of(Trigger<T, W>)": (nested: object) => PurgingTrigger.of(engineTriggerOf(nested)),
});
declareTrigger("DeltaTrigger<T, W extends Window>", "T, W", {
  "of(double, DeltaFunction<T>, TypeSerializer<T>)": (threshold: number, delta: JavaFunction) =>
    DeltaTrigger.of(threshold, engineDeltaOf(delta)),
});

const withTimeout: Build = (nested: object, timeout: Length, resets?: boolean, clears?: boolean) =>
  ProcessingTimeoutTrigger.of(engineTriggerOf(nested), millisOf(timeout), resets, clears);

declareTrigger("ProcessingTimeoutTrigger<T, W extends Window>", "T, W", {
  "of(Trigger<T, W>, Duration)": withTimeout,
  "of(Trigger<T, W>, Duration, boolean, boolean)": withTimeout,
});
