import { BoundedOutOfOrdernessTimestampExtractor, toStrategy } from "../../../../time/legacy-assigners.ts";
import { WatermarkStrategy } from "../../../../time/watermark-strategy.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { addLongs, type Long, MIN_LONG, subtractLongs } from "../../../runtime/long.ts";
import { isInstance, JavaObject } from "../../../runtime/object.ts";
import { exception } from "../../../runtime/throwable.ts";
import { construct } from "../../util/collection.ts";
import type { JavaFunction } from "../functions/adapter.ts";
import { abstractMethods, STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import type { Deployed } from "../functions/serialization.ts";
import type { Convert } from "../types/type-info.ts";
import { type Length, millisOf, toJavaTime, withLengths } from "./instants.ts";
import { EVENT_TIME, type JavaWatermark, OLD_WATERMARK, OldWatermark } from "./watermarks.ts";

// The two extractors keep their own watermark too, since jobs ask them for it.

abstract class BoundedExtractor extends JavaObject {
  private greatest: Long;

  constructor(readonly bound: number) {
    super();
    this.greatest = addLongs(MIN_LONG, bound);
  }

  abstract extractOwnTimestamp(element: unknown): Long;

  extractTimestamp(element: unknown): Long {
    const timestamp = this.extractOwnTimestamp(element);
    if (timestamp > this.greatest) this.greatest = timestamp;
    return timestamp;
  }

  getCurrentWatermark(): JavaWatermark {
    return new OldWatermark(subtractLongs(this.greatest, this.bound));
  }
}

abstract class AscendingExtractor extends JavaObject {
  private greatest: Long = MIN_LONG;

  abstract extractAscendingTimestamp(element: unknown): Long;

  extractTimestamp(element: unknown): Long {
    const timestamp = this.extractAscendingTimestamp(element);
    if (timestamp > this.greatest) this.greatest = timestamp;
    return timestamp;
  }

  getCurrentWatermark(): JavaWatermark {
    return new OldWatermark(this.greatest === MIN_LONG ? MIN_LONG : subtractLongs(this.greatest, 1));
  }
}

const PERIODIC = `${STREAMING_FUNCTIONS}.AssignerWithPeriodicWatermarks`;
const OWN_METHODS = {
  "final long extractTimestamp(T, long)": "extractTimestamp",
  [`final ${OLD_WATERMARK} getCurrentWatermark()`]: "getCurrentWatermark",
};

javaClass(`interface ${STREAMING_FUNCTIONS}.TimestampAssigner<T> extends ${EVENT_TIME}.TimestampAssigner<T>, Function`);
javaClass(
  `interface ${PERIODIC}<T> extends TimestampAssigner<T>`,
  abstractMethods(`${OLD_WATERMARK} getCurrentWatermark()`),
);
javaClass(
  `interface ${STREAMING_FUNCTIONS}.AssignerWithPunctuatedWatermarks<T> extends TimestampAssigner<T>`,
  abstractMethods(`${OLD_WATERMARK} checkAndGetNextWatermark(T, long)`),
);

javaClass(
  `abstract class ${STREAMING_FUNCTIONS}.timestamps.BoundedOutOfOrdernessTimestampExtractor<T> implements AssignerWithPeriodicWatermarks<T>`,
  BoundedExtractor,
  {
    ...OWN_METHODS,
    ...withLengths({
      "BoundedOutOfOrdernessTimestampExtractor(Length)"(this: new (bound: number) => object, length: Length) {
        if (millisOf(length) >= 0) return new this(millisOf(length));
        throw exception(
          "IllegalArgumentException",
          `Tried to set the maximum allowed lateness to ${length}. This parameter cannot be negative.`,
        );
      },
    }),
    "abstract long extractTimestamp(T)": "extractOwnTimestamp",
    "long getMaxOutOfOrdernessInMillis()"(): Long {
      return this.bound;
    },
  },
);

javaClass(
  `abstract class ${STREAMING_FUNCTIONS}.timestamps.AscendingTimestampExtractor<T> implements AssignerWithPeriodicWatermarks<T>`,
  AscendingExtractor,
  {
    ...OWN_METHODS,
    "AscendingTimestampExtractor()": construct,
    "abstract long extractAscendingTimestamp(T)": "extractAscendingTimestamp",
  },
).alsoKnownAs(`${STREAMING_FUNCTIONS}.AscendingTimestampExtractor`);

/** This class is used only for its watermarks. The timestamps are assigned separately. */
class Trailing extends BoundedOutOfOrdernessTimestampExtractor<unknown> {
  extractTimestamp = keepTimestamp;
}

const keepTimestamp = (): number => -Infinity;

/** The strategy that generates an old assigner's watermarks. */
export function watermarksOf(assigner: Deployed<JavaFunction>, toJava: Convert): WatermarkStrategy<unknown> {
  const original: object = assigner.original;
  if (original instanceof BoundedExtractor) return toStrategy(new Trailing(original.bound));
  if (original instanceof AscendingExtractor) return WatermarkStrategy.forMonotonousTimestamps();
  const toEngine = (watermark: JavaWatermark | null) => watermark && watermark.toEngine();
  if (isInstance(original, PERIODIC))
    return toStrategy({
      extractTimestamp: keepTimestamp,
      getCurrentWatermark: () => toEngine(assigner.fn.getCurrentWatermark!()),
    });
  return toStrategy({
    extractTimestamp: keepTimestamp,
    checkAndGetNextWatermark: (element, timestamp) =>
      toEngine(assigner.fn.checkAndGetNextWatermark!(toJava(element), toJavaTime(timestamp))),
  });
}
