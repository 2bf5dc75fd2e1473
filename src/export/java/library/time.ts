import { declare, type LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

const UNITS = { milliseconds: "Millis", seconds: "Seconds", minutes: "Minutes", hours: "Hours", days: "Days" };
const MILLIS_IN = { Millis: 1, Seconds: 1000, Minutes: 60_000, Hours: 3_600_000, Days: 86_400_000 };
const STRATEGY = "WatermarkStrategy<T>";
const EXTRACT = "abstract extractTimestamp(T element, long recordTimestamp): long";

function durations(name: string, unit: string): string[] {
  const millis = MILLIS_IN[unit as keyof typeof MILLIS_IN];
  return [
    `static ${name}(Whole): Duration => Duration.of${unit}($0)`,
    `static ${name}(double): Duration => Duration.ofMillis(Math.round(${millis}.0 * ($0)))`,
  ];
}

/** Flink 2 has dropped the old assigners. The project gets strategies that behave as they did. */
function legacy(name: string, helper: string, form: "class" | "interface", ...members: string[]): LibraryClass {
  return declare(`${name}<T>`, { form, extends: [STRATEGY], javaName: `Watermarks.${helper}<#T>` }, ...members);
}

export const TIME: LibraryClass[] = [
  declare(
    "Duration",
    { from: "java.time" },
    "static ZERO: Duration",
    ...Object.values(UNITS).flatMap((unit) => durations(`of${unit}`, unit)),
    "toMillis(): long",
    "toMilliseconds(): long => .toMillis()",
    "plus(Duration): Duration",
    "minus(Duration): Duration",
    "negated(): Duration",
  ),
  declare("Time", {}, ...Object.entries(UNITS).flatMap(([name, unit]) => durations(name, unit))),
  flink(
    STRATEGY,
    { isChained: true },
    ...["forMonotonousTimestamps", "forBoundedOutOfOrderness", "noWatermarks", "forGenerator"].map(
      (name) => `${name} => WatermarkStrategy.<#T>${name}($*)`,
    ),
    "withTimestampAssigner",
    "withIdleness",
    "withWatermarkAlignment",
  ),
  flink("SerializableTimestampAssigner<T>", { form: "lambda" }, EXTRACT),
  flink("WatermarkGeneratorSupplier<T>", { form: "lambda" }, "abstract createWatermarkGenerator(context)"),
  flink("WatermarkGeneratorSupplier.Context", {}, "getCurrentProcessingTime(): long => Js.now()"),
  flink(
    "WatermarkGenerator<T>",
    { form: "interface" },
    "abstract onEvent(event, eventTimestamp, output)",
    "abstract onPeriodicEmit(output)",
  ),
  flink("WatermarkOutput", {}, "emitWatermark", "markIdle", "markActive"),
  flink("Watermark", {}, "constructor(long): Watermark", "MAX_WATERMARK", "getTimestamp|time"),
  legacy(
    "BoundedOutOfOrdernessTimestampExtractor",
    "Trailing",
    "class",
    "constructor(Duration maxOutOfOrderness): void",
    "abstract extractTimestamp(T element): long",
    "getMaxOutOfOrdernessInMillis(): long",
  ),
  legacy("AscendingTimestampExtractor", "Ascending", "class", "abstract extractAscendingTimestamp(T element): long"),
  legacy("AssignerWithPeriodicWatermarks", "Periodic", "class", "abstract getCurrentWatermark(): Watermark", EXTRACT),
  legacy(
    "AssignerWithPunctuatedWatermarks",
    "Punctuated",
    "class",
    "abstract checkAndGetNextWatermark(T lastElement, long extractedTimestamp): Watermark",
    EXTRACT,
  ),
];
