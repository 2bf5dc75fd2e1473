import type { Untyped } from "../../../../types/values/value.ts";
import {
  CountEvictor,
  DeltaEvictor,
  type Evictor,
  type EvictorContext,
  type EvictorElements,
  TimeEvictor,
  type TimestampedValue,
} from "../../../../windowing/evictors.ts";
import type { Window } from "../../../../windowing/windows.ts";
import { javaClass } from "../../../runtime/declare.ts";
import type { Long } from "../../../runtime/long.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../../util/array-list.ts";
import type { JavaFunction } from "../functions/adapter.ts";
import { abstractMethods } from "../functions/interfaces.ts";
import { Deployed } from "../functions/serialization.ts";
import { type Length, millisOf, toJavaTime, withLengths } from "../time/instants.ts";
import { CLOCK_MEMBERS, engineDeltaOf } from "./triggers.ts";
import { toJavaWindow, WINDOWING } from "./windows.ts";

const EVICTORS = `${WINDOWING}.evictors`;

class JavaTimestampedValue extends JavaObject {
  constructor(readonly engine: TimestampedValue<unknown>) {
    super();
  }
}

class JavaEvictorContext extends JavaObject {
  constructor(readonly engine: EvictorContext) {
    super();
  }
}

class BuiltInEvictor extends JavaObject {
  constructor(readonly evictor: Evictor) {
    super();
  }
}

export function engineEvictorOf(evictor: object | null): Evictor {
  if (evictor instanceof BuiltInEvictor) return evictor.evictor;
  const own = new Deployed(requireNonNull(evictor) as JavaFunction);
  const call =
    (slot: string) =>
    (elements: EvictorElements<unknown>, size: number, window: Window, ctx: EvictorContext): void => {
      const list = new ArrayList(elements.map((element) => new JavaTimestampedValue(element)));
      own.fn[slot]!(list, size, toJavaWindow(window), new JavaEvictorContext(ctx));
      list.items.forEach(({ engine }, place) => (elements[place] = engine));
      elements.length = list.items.length;
    };
  return { evictBefore: call("evictBefore"), evictAfter: call("evictAfter") };
}

javaClass("class org.apache.flink.streaming.runtime.operators.windowing.TimestampedValue<T>", JavaTimestampedValue, {
  "T getValue()"(): unknown {
    return this.engine.getValue();
  },
  "boolean hasTimestamp()"(): boolean {
    return this.engine.hasTimestamp();
  },
  "long getTimestamp()"(): Long {
    if (this.engine.hasTimestamp()) return toJavaTime(this.engine.getTimestamp());
    throw exception(
      "IllegalStateException",
      "Record has no timestamp. Is the time characteristic set to 'ProcessingTime', or did you forget to call " +
        "'DataStream.assignTimestampsAndWatermarks(...)'?",
    );
  },
});

const PARAMETERS = "(Iterable<TimestampedValue<T>>, int, W, Evictor.EvictorContext)";

javaClass(
  `interface ${EVICTORS}.Evictor<T, W extends Window> extends Serializable`,
  abstractMethods(`void evictBefore${PARAMETERS}`, `void evictAfter${PARAMETERS}`),
);
javaClass(`interface ${EVICTORS}.Evictor.EvictorContext`, JavaEvictorContext, CLOCK_MEMBERS);

/** Each has `of` with and without a last parameter that says whether it evicts after the window function. */
function declareEvictor(
  head: string,
  record: string,
  parameters: string,
  build: (...args: Untyped[]) => Evictor,
): void {
  class Made extends BuiltInEvictor {}
  const of = `static ${head.slice(head.indexOf("<"))} ${head.replace(" extends Window", "")} of`;
  const create = (...args: unknown[]): Made => new Made(build(...args));
  javaClass(
    `class ${EVICTORS}.${head} implements Evictor<${record}, W>`,
    Made,
    withLengths({ [`${of}(${parameters})`]: create, [`${of}(${parameters}, boolean)`]: create }),
  );
}

declareEvictor("CountEvictor<W extends Window>", "Object", "long", (count: Long, isAfter?: boolean) =>
  CountEvictor.of(Number(count), isAfter),
);
declareEvictor("TimeEvictor<W extends Window>", "Object", "Length", (span: Length, isAfter?: boolean) =>
  TimeEvictor.of(millisOf(span), isAfter),
);
declareEvictor(
  "DeltaEvictor<T, W extends Window>",
  "T",
  "double, DeltaFunction<T>",
  (threshold: number, delta: JavaFunction, isAfter?: boolean) =>
    DeltaEvictor.of(threshold, engineDeltaOf(delta), isAfter),
);
