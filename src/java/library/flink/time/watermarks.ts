import { NoWatermarks, TrailingWatermarks } from "../../../../time/generators.ts";
import { Watermark, type WatermarkGenerator, type WatermarkOutput } from "../../../../time/watermark.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { hashLong, type Long, MAX_LONG, MIN_LONG } from "../../../runtime/long.ts";
import { classOf, implement, JavaObject } from "../../../runtime/object.ts";
import { SimpleDateFormat } from "../../time/simple-date-format.ts";
import { illegalArgument } from "../exceptions.ts";
import { type JavaFunction, remembering } from "../functions/adapter.ts";
import { abstractMethods } from "../functions/interfaces.ts";
import type { Convert } from "../types/type-info.ts";
import { type Length, millisOf, toEngineTime, toJavaTime } from "./instants.ts";

export const EVENT_TIME = "org.apache.flink.api.common.eventtime";
export const OLD_WATERMARK = "org.apache.flink.streaming.api.watermark.Watermark";

/** Flink has two classes of this name. */
export class JavaWatermark extends JavaObject {
  constructor(readonly timestamp: Long) {
    super();
  }

  toEngine(): Watermark {
    return new Watermark(toEngineTime(this.timestamp));
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaWatermark && classOf(other) === classOf(this) && other.timestamp === this.timestamp;
  }

  override hashCode(): number {
    return hashLong(this.timestamp);
  }

  override toString(): string {
    return `Watermark @ ${this.timestamp}`;
  }
}

export class OldWatermark extends JavaWatermark {}

class NewWatermark extends JavaWatermark {
  formatted(): string {
    return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS").format(this.timestamp);
  }

  override toString(): string {
    return `${super.toString()} (${this.formatted()})`;
  }
}

function watermarkMembers(Made: typeof JavaWatermark): Members<JavaWatermark> {
  return {
    "Watermark(long)": (timestamp: Long) => new Made(timestamp),
    "static final Watermark MAX_WATERMARK": () => new Made(MAX_LONG),
    "long getTimestamp()"(): Long {
      return this.timestamp;
    },
  };
}

javaClass(`final class ${EVENT_TIME}.Watermark implements Serializable`, NewWatermark, {
  ...watermarkMembers(NewWatermark),
  "String getFormattedTimestamp()": "formatted",
});
javaClass(`class ${OLD_WATERMARK}`, OldWatermark, {
  ...watermarkMembers(OldWatermark),
  "static final Watermark UNINITIALIZED": () => new OldWatermark(MIN_LONG),
});

javaClass(
  `interface ${EVENT_TIME}.WatermarkOutput`,
  abstractMethods("void emitWatermark(Watermark)", "void markIdle()", "void markActive()"),
);
javaClass(
  `interface ${EVENT_TIME}.WatermarkGenerator<T>`,
  abstractMethods("void onEvent(T, long, WatermarkOutput)", "void onPeriodicEmit(WatermarkOutput)"),
);

/** Adapts a Java watermark generator for the engine. */
export function engineGeneratorOf(generator: JavaFunction, toJava: Convert): WatermarkGenerator<unknown> {
  const outputOf = remembering((output: WatermarkOutput) =>
    implement(`${EVENT_TIME}.WatermarkOutput`, {
      emitWatermark: (watermark: JavaWatermark) => output.emitWatermark(watermark.toEngine()),
      markIdle: () => output.markIdle(),
      markActive: () => output.markActive(),
    }),
  );
  return {
    onEvent: (event, timestamp, output) => generator.onEvent!(toJava(event), toJavaTime(timestamp), outputOf(output)),
    onPeriodicEmit: (output) => generator.onPeriodicEmit!(outputOf(output)),
  };
}

/** One of the engine's generators, for a job that calls or extends it. */
export class BuiltInGenerator extends JavaObject {
  constructor(private readonly engine: WatermarkGenerator<unknown>) {
    super();
  }

  onEvent(event: unknown, timestamp: Long, output: JavaFunction): void {
    this.engine.onEvent(event, toEngineTime(timestamp), engineOutputOf(output));
  }

  onPeriodicEmit(output: JavaFunction): void {
    this.engine.onPeriodicEmit(engineOutputOf(output));
  }
}

function engineOutputOf(output: JavaFunction): WatermarkOutput {
  return {
    emitWatermark: (watermark) => output.emitWatermark!(new NewWatermark(toJavaTime(watermark.getTimestamp()))),
    markIdle: () => output.markIdle!(),
    markActive: () => output.markActive!(),
  };
}

export function boundOf(length: Length): number {
  const bound = millisOf(length);
  if (bound < 0) throw illegalArgument("maxOutOfOrderness cannot be negative");
  return bound;
}

javaClass(`private class ${EVENT_TIME}.BuiltInGenerator<T> implements WatermarkGenerator<T>`, BuiltInGenerator, {
  "void onEvent(T, long, WatermarkOutput)": "onEvent",
  "void onPeriodicEmit(WatermarkOutput)": "onPeriodicEmit",
});

javaClass<Untyped>(`class ${EVENT_TIME}.BoundedOutOfOrdernessWatermarks<T> extends BuiltInGenerator<T>`, {
  "BoundedOutOfOrdernessWatermarks(Duration)"(bound: Length) {
    return new this(new TrailingWatermarks(boundOf(bound) + 1));
  },
});

javaClass<Untyped>(`class ${EVENT_TIME}.AscendingTimestampsWatermarks<T> extends BoundedOutOfOrdernessWatermarks<T>`, {
  "AscendingTimestampsWatermarks()"() {
    return new this(new TrailingWatermarks(1));
  },
});

javaClass<Untyped>(`final class ${EVENT_TIME}.NoWatermarksGenerator<T> extends BuiltInGenerator<T>`, {
  "NoWatermarksGenerator()"() {
    return new this(new NoWatermarks());
  },
});
