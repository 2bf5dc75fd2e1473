import type { Untyped } from "../../../../types/values/value.ts";
import {
  SlidingEventTimeWindows,
  SlidingProcessingTimeWindows,
  TumblingEventTimeWindows,
  TumblingProcessingTimeWindows,
} from "../../../../windowing/aligned-windows.ts";
import { MergingWindowAssigner, WindowAssigner, type WindowAssignerContext } from "../../../../windowing/assigner.ts";
import { GlobalWindows } from "../../../../windowing/global-windows.ts";
import { EventTimeSessionWindows, ProcessingTimeSessionWindows } from "../../../../windowing/session-windows.ts";
import type { Trigger } from "../../../../windowing/trigger.ts";
import type { MergeCallback, Window } from "../../../../windowing/windows.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import type { Long } from "../../../runtime/long.ts";
import { classOf, implement, isInstance, JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../../util/array-list.ts";
import { construct } from "../../util/collection.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import { checkArgument } from "../exceptions.ts";
import type { JavaFunction } from "../functions/adapter.ts";
import { abstractMethods } from "../functions/interfaces.ts";
import { Deployed } from "../functions/serialization.ts";
import { type Length, millisOf, toEngineTime, toJavaTime, withLengths } from "../time/instants.ts";
import { JavaSerializer } from "../types/declarations.ts";
import { BuiltInTrigger, concrete, engineTriggerOf } from "./triggers.ts";
import { type JavaWindow, toEngineWindow, toJavaWindow, WINDOWING } from "./windows.ts";

const ASSIGNERS = `${WINDOWING}.assigners`;

type Assigner = WindowAssigner<unknown, Window>;

class JavaAssigner extends JavaObject {
  /** Flink 1 has both methods, and a job gives one of them. */
  getDefaultTrigger(): unknown {
    return (this as unknown as JavaFunction).getDefaultTriggerIn!(null);
  }
}

/** One of Flink's own assigners, which a user's assigner may call. */
class BuiltInAssigner extends JavaAssigner {
  constructor(readonly assigner: Assigner) {
    super();
  }

  assignWindows(element: unknown, timestamp: Long, context: JavaFunction): ArrayList {
    const clock = { getCurrentProcessingTime: () => context.getCurrentProcessingTime!() };
    return new ArrayList(this.assigner.assignWindows(element, toEngineTime(timestamp), clock).map(toJavaWindow));
  }

  override getDefaultTrigger(): BuiltInTrigger {
    return new BuiltInTrigger(this.assigner.getDefaultTrigger());
  }

  override toString(): string {
    const { assigner } = this;
    const shape: Record<string, unknown> = assigner.shape();
    const trigger = assigner.getDefaultTrigger().rule().kind === "never" ? "NeverTrigger" : "EndOfStreamTrigger";
    const shown =
      shape.kind === "global" ? [`trigger=${trigger}`] : [shape.size, shape.slide, shape.gap].filter(Boolean);
    return `${classOf(this).library!.simpleName}(${shown.join(", ")})`;
  }

  getWindowSerializer(): JavaSerializer {
    return new JavaSerializer();
  }

  isEventTime(): boolean {
    return this.assigner.isEventTime();
  }
}

/** Adapts a user's assigner for the engine. `mergeWindows` is called only on a merging assigner. */
function adapt(own: Deployed<JavaFunction>): Assigner {
  const Base = isInstance(own.original, `${ASSIGNERS}.MergingWindowAssigner`) ? MergingWindowAssigner : WindowAssigner;

  class Adapter extends (Base as typeof WindowAssigner<unknown, Window>) {
    assignWindows(element: unknown, timestamp: number, clock: WindowAssignerContext): Window[] {
      const context = implement(`${ASSIGNERS}.WindowAssigner.WindowAssignerContext`, {
        getCurrentProcessingTime: () => clock.getCurrentProcessingTime(),
      });
      return itemsOf<JavaWindow>(own.fn.assignWindows!(element, toJavaTime(timestamp), context)).map(toEngineWindow);
    }

    getDefaultTrigger(): Trigger {
      return engineTriggerOf(own.original.getDefaultTrigger!());
    }

    isEventTime(): boolean {
      return own.original.isEventTime!();
    }

    mergeWindows(windows: readonly Window[], callback: MergeCallback<Window>): void {
      const merge = (members: JavaIterable<JavaWindow>, result: JavaWindow): void =>
        callback.merge(itemsOf(members).map(toEngineWindow), toEngineWindow(result));
      own.fn.mergeWindows!(
        new ArrayList(windows.map(toJavaWindow)),
        implement(`${ASSIGNERS}.MergingWindowAssigner.MergeCallback`, { merge }),
      );
    }
  }

  return new Adapter();
}

export function engineAssignerOf(assigner: object | null): Assigner {
  if (assigner instanceof BuiltInAssigner) return assigner.assigner;
  return adapt(new Deployed(requireNonNull(assigner) as JavaFunction));
}

const CALLBACKS = abstractMethods(
  "Collection<W> assignWindows(T, long, WindowAssigner.WindowAssignerContext)",
  "TypeSerializer<W> getWindowSerializer(ExecutionConfig)",
  "boolean isEventTime()",
);

javaClass(`abstract class ${ASSIGNERS}.WindowAssigner<T, W extends Window> implements Serializable`, JavaAssigner, {
  "WindowAssigner()": construct,
  ...CALLBACKS,
  "Trigger<T, W> getDefaultTrigger()": "getDefaultTrigger",
  "Trigger<T, W> getDefaultTrigger(StreamExecutionEnvironment)": "getDefaultTriggerIn",
});
javaClass(
  `abstract class ${ASSIGNERS}.WindowAssigner.WindowAssignerContext`,
  abstractMethods("long getCurrentProcessingTime()"),
);
javaClass(`abstract class ${ASSIGNERS}.MergingWindowAssigner<T, W extends Window> extends WindowAssigner<T, W>`, {
  "MergingWindowAssigner()": construct,
  ...abstractMethods("void mergeWindows(Collection<W>, MergingWindowAssigner.MergeCallback<W>)"),
});
javaClass(
  `interface ${ASSIGNERS}.MergingWindowAssigner.MergeCallback<W>`,
  abstractMethods("void merge(Collection<W>, W)"),
);
javaClass(
  `interface ${ASSIGNERS}.SessionWindowTimeGapExtractor<T> extends Serializable`,
  abstractMethods("long extract(T)"),
);
javaClass(
  `private class ${ASSIGNERS}.BuiltInAssigner<T, W extends Window> extends WindowAssigner<T, W>`,
  BuiltInAssigner,
  {
    ...concrete(CALLBACKS),
    "Trigger<T, W> getDefaultTrigger(StreamExecutionEnvironment)": "getDefaultTrigger",
  },
);

type Make = (assigner: Untyped) => BuiltInAssigner;

function declareAssigner(head: string, parent: string, membersOf: (make: Make) => Members): Make {
  class Made extends BuiltInAssigner {}
  const make: Make = (assigner) => new Made(assigner);
  javaClass(`class ${ASSIGNERS}.${head} extends BuiltInAssigner<${parent}>`, Made, withLengths(membersOf(make)));
  return make;
}

/** What Flink asks of each kind's lengths, in its words. */
const RULES = {
  tumbling: { text: "abs(offset) < size", holds: (size: number, offset = 0) => Math.abs(offset) < size },
  sliding: {
    text: "abs(offset) < slide and size > 0",
    holds: (size: number, slide: number, offset = 0) => Math.abs(offset) < slide && size > 0,
  },
  session: { text: "0 < size", holds: (gap: number) => gap > 0 },
} satisfies Record<string, Rule>;

interface Rule {
  text: string;
  holds(...millis: number[]): boolean;
}

function ofLengths(name: string, rule: Rule, make: Make, create: (...millis: Untyped[]) => unknown) {
  return (...lengths: Length[]): BuiltInAssigner => {
    const millis = lengths.map(millisOf);
    checkArgument(rule.holds(...millis), `${name} parameters must satisfy ${rule.text}`);
    return make(create(...millis));
  };
}

for (const [name, Windows, leastLengths] of [
  ["TumblingEventTimeWindows", TumblingEventTimeWindows, "Length"],
  ["TumblingProcessingTimeWindows", TumblingProcessingTimeWindows, "Length"],
  ["SlidingEventTimeWindows", SlidingEventTimeWindows, "Length, Length"],
  ["SlidingProcessingTimeWindows", SlidingProcessingTimeWindows, "Length, Length"],
] as const) {
  const rule = leastLengths === "Length" ? RULES.tumbling : RULES.sliding;
  declareAssigner(name, "Object, TimeWindow", (make) => ({
    [`static ${name} of(${leastLengths})`]: ofLengths(name, rule, make, Windows.of),
    [`static ${name} of(${leastLengths}, Length)`]: ofLengths(name, rule, make, Windows.of),
  }));
}

for (const [name, Sessions] of [
  ["EventTimeSessionWindows", EventTimeSessionWindows],
  ["ProcessingTimeSessionWindows", ProcessingTimeSessionWindows],
] as const) {
  const dynamic = {
    [`static <T> Dynamic${name}<T> withDynamicGap(SessionWindowTimeGapExtractor<T>)`]: (extractor: JavaFunction) => {
      const own = new Deployed(extractor);
      return makeDynamic(Sessions.withDynamicGap((element) => Number(own.fn.extract!(element))));
    },
  };
  const makeDynamic: Make = declareAssigner(`Dynamic${name}<T>`, "T, TimeWindow", () => dynamic);
  declareAssigner(name, "Object, TimeWindow", (make) => ({
    [`static ${name} withGap(Length)`]: ofLengths(name, RULES.session, make, Sessions.withGap),
    ...dynamic,
  }));
}

declareAssigner("GlobalWindows", "Object, GlobalWindow", (make) => ({
  "static GlobalWindows create()": () => make(GlobalWindows.create()),
  "static GlobalWindows createWithEndOfStreamTrigger()": () => make(GlobalWindows.createWithEndOfStreamTrigger()),
}));
