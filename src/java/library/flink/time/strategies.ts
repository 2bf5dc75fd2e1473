import { callerLine } from "../../../../messages/script-line.ts";
import type { WatermarkGeneratorContext } from "../../../../time/watermark.ts";
import { type StrategyLines, WatermarkStrategy } from "../../../../time/watermark-strategy.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { type Long, MIN_LONG } from "../../../runtime/long.ts";
import { implement, isInstance, JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { currentTimeMillis } from "../../lang/system.ts";
import { illegalArgument } from "../exceptions.ts";
import { type JavaFunction, specialized } from "../functions/adapter.ts";
import { readingTimestamp, stamping } from "../functions/calls.ts";
import { fieldReadBy } from "../functions/field-reads.ts";
import { abstractMethods } from "../functions/interfaces.ts";
import { Deployed } from "../functions/serialization.ts";
import { BASIC_TYPES } from "../types/basic-types.ts";
import { type Converters, same } from "../types/type-info.ts";
import { type Length, millisOf, toEngineTime, toJavaTime } from "./instants.ts";
import { watermarksOf } from "./old-assigners.ts";
import { boundOf, BuiltInGenerator, engineGeneratorOf, EVENT_TIME } from "./watermarks.ts";

export type Records = Pick<Converters, "toJava" | "toEngine"> & Partial<Converters>;
type Strategy = WatermarkStrategy<unknown>;

/** For a built-in that the job itself calls, with records that are Java's already. */
export const JAVA_RECORDS: Records = { toJava: same, toEngine: same };

/**
 * Maps Java's contexts to the engine's. A job's own strategy may pass its context to a built-in one, whose idleness has
 * to know of pauses.
 */
const engineContexts = new WeakMap<object, WatermarkGeneratorContext>();

/** A strategy from Flink's own methods. The engine's is built once the type of the records is known. */
class BuiltInStrategy extends JavaObject {
  constructor(readonly build: (records: Records) => Strategy) {
    super();
  }

  createWatermarkGenerator(context: object): object {
    const own = engineContexts.get(context) ?? { getCurrentProcessingTime: currentTimeMillis };
    return new BuiltInGenerator(this.build(JAVA_RECORDS).createWatermarkGenerator(own));
  }

  createTimestampAssigner(): object {
    const assigner = this.build(JAVA_RECORDS).createTimestampAssigner();
    return implement(`${EVENT_TIME}.TimestampAssigner`, {
      extractTimestamp: (element: unknown, previous: Long) =>
        toJavaTime(assigner.extractTimestamp(element, toEngineTime(previous))),
    });
  }
}

/** Notes the line of the call, which the engine would only learn where the strategy is used. */
function builtIn(part: keyof StrategyLines, build: (records: Records) => Strategy): BuiltInStrategy {
  const line = callerLine();
  return new BuiltInStrategy((records) => {
    const strategy = build(records);
    strategy.scriptLines = { ...strategy.scriptLines, [part]: line };
    return strategy;
  });
}

function stamped(
  strategy: Strategy,
  holder: { readonly fn: JavaFunction },
  { physical, toJava, toEngine }: Records,
): Strategy {
  const converting = specialized(stamping)(holder, toJava, toEngine, toJavaTime, toEngineTime);
  const field =
    physical && holder instanceof Deployed
      ? fieldReadBy(holder.original, physical, BASIC_TYPES.Long.physical)
      : undefined;
  return strategy.withTimestampAssigner(
    field === undefined ? converting : specialized(readingTimestamp)(field, converting.extractTimestamp),
  );
}

/** Holds what a supplier makes when it is first asked. */
function supplied(supplier: Deployed<JavaFunction>): { readonly fn: JavaFunction } {
  let assigner: JavaFunction | undefined;
  return {
    get fn() {
      return (assigner ??= supplier.fn.createTimestampAssigner!(
        implement(`${EVENT_TIME}.TimestampAssignerSupplier.Context`, {}),
      ) as JavaFunction);
    },
  };
}

function generatedBy(supplier: Deployed<JavaFunction>, { toJava }: Records): Strategy {
  return WatermarkStrategy.forGenerator((engineContext) => {
    const context = implement(`${EVENT_TIME}.WatermarkGeneratorSupplier.Context`, {});
    engineContexts.set(context, engineContext);
    return engineGeneratorOf(supplier.fn.createWatermarkGenerator!(context), toJava);
  });
}

/** The engine's strategy for any Java strategy, or for an old assigner. */
export function engineStrategyOf(given: object | null, records: Records): Strategy {
  if (given instanceof BuiltInStrategy) return given.build(records);
  const own = new Deployed(requireNonNull(given) as JavaFunction);
  if (isInstance(given, `${EVENT_TIME}.WatermarkStrategy`))
    return stamped(generatedBy(own, records), supplied(own), records);
  return stamped(watermarksOf(own, records.toJava), own, records);
}

const keepsTimestamp = { extractTimestamp: (_element: unknown, timestamp: Long): Long => timestamp };

javaClass(`interface ${EVENT_TIME}.TimestampAssigner<T>`, {
  "static final long NO_TIMESTAMP": () => MIN_LONG,
  ...abstractMethods("long extractTimestamp(T, long)"),
});
javaClass(`interface ${EVENT_TIME}.SerializableTimestampAssigner<T> extends TimestampAssigner<T>, Serializable`);
javaClass(`final class ${EVENT_TIME}.RecordTimestampAssigner<T> implements TimestampAssigner<T>`, {
  "RecordTimestampAssigner()"() {
    return new this();
  },
  "long extractTimestamp(T, long)": keepsTimestamp.extractTimestamp,
});

javaClass(`interface ${EVENT_TIME}.TimestampAssignerSupplier<T> extends Serializable`, {
  ...abstractMethods("TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context)"),
  "static <T> TimestampAssignerSupplier<T> of(SerializableTimestampAssigner<T>)": (assigner: object) =>
    implement(`${EVENT_TIME}.TimestampAssignerSupplier`, { createTimestampAssigner: () => assigner }),
});
javaClass(`interface ${EVENT_TIME}.TimestampAssignerSupplier.Context`);
javaClass(
  `interface ${EVENT_TIME}.WatermarkGeneratorSupplier<T> extends Serializable`,
  abstractMethods("WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context)"),
);
javaClass(`interface ${EVENT_TIME}.WatermarkGeneratorSupplier.Context`);

const STRATEGY = "WatermarkStrategy<T>";
const CREATE_ASSIGNER = "TimestampAssigner<T> createTimestampAssigner(TimestampAssignerSupplier.Context)";

function aligned(this: object, group: string | null, drift: Length | null, interval?: Length | null): object {
  const name = requireNonNull(group, "watermarkGroup cannot be null");
  const maxDrift = millisOf(requireNonNull(drift, "maxAllowedWatermarkDrift cannot be null"));
  const every =
    interval === undefined ? undefined : millisOf(requireNonNull(interval, "updateInterval cannot be null"));
  if (maxDrift < 0) throw illegalArgument("maxAllowedWatermarkDrift must be greater than or equal to zero");
  if (every !== undefined && every <= 0) throw illegalArgument("updateInterval must be positive");
  return new BuiltInStrategy((records) =>
    engineStrategyOf(this, records).withWatermarkAlignment(name, maxDrift, every),
  );
}

function bounded(bound: number): BuiltInStrategy {
  return builtIn("generator", () => WatermarkStrategy.forBoundedOutOfOrderness(bound));
}

javaClass<Untyped>(
  `interface ${EVENT_TIME}.${STRATEGY} extends TimestampAssignerSupplier<T>, WatermarkGeneratorSupplier<T>`,
  {
    [`static <T> ${STRATEGY} forMonotonousTimestamps()`]: () => bounded(0),
    [`static <T> ${STRATEGY} forBoundedOutOfOrderness(Duration)`]: (bound: Length) => bounded(boundOf(bound)),
    [`static <T> ${STRATEGY} noWatermarks()`]: () => builtIn("generator", () => WatermarkStrategy.noWatermarks()),
    [`static <T> ${STRATEGY} forGenerator(WatermarkGeneratorSupplier<T>)`]: (supplier: JavaFunction) =>
      builtIn("generator", (records) => generatedBy(new Deployed(supplier), records)),
    [CREATE_ASSIGNER]: () => implement(`${EVENT_TIME}.TimestampAssigner`, keepsTimestamp),
    [`${STRATEGY} withTimestampAssigner(SerializableTimestampAssigner<T>)`](assigner: JavaFunction | null): object {
      const given = requireNonNull(assigner, "timestampAssigner");
      return builtIn("assigner", (records) => stamped(engineStrategyOf(this, records), new Deployed(given), records));
    },
    [`${STRATEGY} withTimestampAssigner(TimestampAssignerSupplier<T>)`](supplier: JavaFunction | null): object {
      const given = requireNonNull(supplier, "timestampAssigner");
      return builtIn("assigner", (records) =>
        stamped(engineStrategyOf(this, records), supplied(new Deployed(given)), records),
      );
    },
    [`${STRATEGY} withWatermarkAlignment(String, Duration)`]: aligned,
    [`${STRATEGY} withWatermarkAlignment(String, Duration, Duration)`]: aligned,
    [`${STRATEGY} withIdleness(Duration)`](timeout: Length): object {
      const millis = millisOf(timeout);
      if (millis <= 0) throw illegalArgument("idleTimeout must be greater than zero");
      return new BuiltInStrategy((records) => engineStrategyOf(this, records).withIdleness(millis));
    },
  },
);

javaClass(`private class ${EVENT_TIME}.BuiltInStrategy<T> implements ${STRATEGY}`, BuiltInStrategy, {
  "WatermarkGenerator<T> createWatermarkGenerator(WatermarkGeneratorSupplier.Context)": "createWatermarkGenerator",
  [CREATE_ASSIGNER]: "createTimestampAssigner",
});

// Flink wraps an old assigner in one of these itself, and courses show that as the way to migrate.
for (const kind of ["Periodic", "Punctuated"]) {
  const assigner = `AssignerWith${kind}Watermarks`;
  const adapter = `org.apache.flink.streaming.runtime.operators.util.${assigner}Adapter`;
  javaClass(`final class ${adapter}<T>`);
  javaClass(`final class ${adapter}.Strategy<T> extends ${EVENT_TIME}.BuiltInStrategy<T>`, {
    [`Strategy(${assigner}<T>)`](this: typeof BuiltInStrategy, given: object | null) {
      requireNonNull(given);
      return new this((records) => engineStrategyOf(given, records));
    },
  });
}
