import type { ClassOptions, LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

/** Flink 2 moved these. */
const [SOURCES, SINKS] = ["source", "sink"].map((name) => `org.apache.flink.streaming.api.functions.${name}.legacy`);
const RICH: ClassOptions = { form: "class", extends: ["AbstractRichFunction"] };
const ON_TIMER = "overridable onTimer(timestamp, ctx, out)";
const CLOCKS = ["currentProcessingTime", "currentWatermark|time"];

/** An interface, and the rich class that implements it. */
function withRich(head: string, options: ClassOptions, ...members: string[]): LibraryClass[] {
  const rich: ClassOptions = { ...options, form: "class", extends: [head, "AbstractRichFunction"] };
  return [flink(head, options, ...members), flink(`Rich${head}`, rich)];
}

/** A function's inner class, which takes its type variables. */
function inner(head: string, name: string, parent: string | undefined, ...members: string[]): LibraryClass {
  const [outer, variables] = head.split("<") as [string, string];
  const javaName = `${outer}<${variables.replace(/[A-Z]/g, "#$&")}.${name}`;
  const parents = parent ? [`${outer}.${parent}<${variables}`] : [];
  return flink(`${outer}.${name}<${variables}`, { javaName, extends: parents }, ...members);
}

function processFunction(head: string, ...methods: string[]): LibraryClass[] {
  const key = head.startsWith("Keyed") ? ["getCurrentKey"] : [];
  return [
    flink(head, RICH, ...methods.map((name) => `abstract ${name}(value, ctx, out)`), ON_TIMER),
    inner(head, "Context", undefined, "timestamp|null", "timerService", "output", ...key),
    inner(head, "OnTimerContext", "Context", "timeDomain"),
  ];
}

function broadcastFunction(head: string): LibraryClass[] {
  const ifKeyed = <T>(...items: T[]): T[] => (head.startsWith("Keyed") ? items : []);
  const shared = ["timestamp|null", "output", ...CLOCKS, "getBroadcastState"];
  return [
    flink(
      head,
      RICH,
      "abstract processElement(value, ctx, out)",
      "abstract processBroadcastElement(value, ctx, out)",
      ...ifKeyed(ON_TIMER),
    ),
    inner(
      head,
      "Context",
      undefined,
      ...shared,
      ...ifKeyed("applyToKeyedState(StateDescriptor<S>, KeyedStateFunction<K, S>): void throws"),
    ),
    inner(head, "ReadOnlyContext", undefined, ...shared, ...ifKeyed("timerService", "getCurrentKey")),
    ...(head.startsWith("Keyed") ? [inner(head, "OnTimerContext", "ReadOnlyContext", "timeDomain")] : []),
  ];
}

function processWindowFunction(head: string, key: string, ...members: string[]): LibraryClass[] {
  return [
    flink(head, RICH, `abstract process(${key}context, elements, out)`, "overridable clear(context)"),
    inner(head, "Context", undefined, "window", "windowState", "globalState", "output", ...members),
  ];
}

const TASK_INFO = ["getTaskName", "getTaskNameWithSubtasks", "getIndexOfThisSubtask", "getNumberOfParallelSubtasks"];
const CO_INPUTS = ["processElement1", "processElement2"];
const JOIN = "ProcessJoinFunction<A, B, O>";
const LAMBDA: ClassOptions = { form: "lambda" };
const INTERFACE: ClassOptions = { form: "interface" };

export const FUNCTIONS: LibraryClass[] = [
  flink(
    "AbstractRichFunction",
    { form: "class" },
    "overridable open(openContext)",
    "overridable close",
    "getRuntimeContext",
  ),
  flink("OpenContext", {}),
  flink(
    "RuntimeContext",
    { extends: ["KeyedStateStore"] },
    "getTaskInfo",
    ...TASK_INFO.map((name) => `${name} => .getTaskInfo().${name}()`),
  ),
  flink("TaskInfo", {}, ...TASK_INFO, "getMaxNumberOfParallelSubtasks", "getAttemptNumber"),
  flink("Collector<T>", {}, "collect"),
  flink(
    "OutputTag<T>",
    {},
    "constructor(String): OutputTag<T> => new OutputTag<>($0, @T)",
    "constructor(String, TypeInformation<T>): OutputTag<T>",
    "getId",
  ),
  flink(
    "TimerService",
    {},
    ...CLOCKS,
    ...["registerEventTimeTimer", "registerProcessingTimeTimer", "deleteEventTimeTimer", "deleteProcessingTimeTimer"],
  ),
  ...withRich("MapFunction<T, O>", LAMBDA, "abstract map(value)"),
  ...withRich("FlatMapFunction<T, O>", LAMBDA, "abstract flatMap(value, out)"),
  ...withRich("FilterFunction<T>", LAMBDA, "abstract filter(value)"),
  ...withRich("ReduceFunction<T>", LAMBDA, "abstract reduce(a, b)"),
  flink("KeySelector<T, K>", LAMBDA, "abstract getKey(value)"),
  flink("Partitioner<K>", INTERFACE, "abstract partition(key, numPartitions)"),
  flink(
    "AggregateFunction<I, A, O>",
    INTERFACE,
    "abstract createAccumulator",
    "abstract add(value, accumulator)",
    "abstract getResult(accumulator)",
    "abstract merge(a, b)",
  ),
  ...withRich("JoinFunction<A, B, O>", INTERFACE, "abstract join(first, second)"),
  ...withRich("FlatJoinFunction<A, B, O>", INTERFACE, "abstract join(first, second, out)"),
  ...withRich("CoGroupFunction<A, B, O>", INTERFACE, "abstract coGroup(first, second, out)"),
  ...withRich("CoMapFunction<A, B, O>", INTERFACE, "abstract map1(value)", "abstract map2(value)"),
  ...withRich(
    "CoFlatMapFunction<A, B, O>",
    INTERFACE,
    "abstract flatMap1(value, out)",
    "abstract flatMap2(value, out)",
  ),
  ...withRich(
    "SinkFunction<T>",
    { ...INTERFACE, from: SINKS },
    "abstract invoke(value, context)",
    "overridable finish",
  ),
  flink("SinkFunction.Context", {}, "timestamp|null", ...CLOCKS),
  ...withRich("SourceFunction<T>", { ...INTERFACE, from: SOURCES }, "abstract run(ctx)", "abstract cancel"),
  flink("ParallelSourceFunction<T>", { ...INTERFACE, from: SOURCES, extends: ["SourceFunction<T>"] }),
  flink("RichParallelSourceFunction<T>", {
    form: "class",
    from: SOURCES,
    extends: ["SourceFunction<T>", "AbstractRichFunction"],
  }),
  flink(
    "SourceFunction.SourceContext<T>",
    {},
    ...["collect", "collectWithTimestamp", "markAsTemporarilyIdle"],
    "emitWatermark => .emitWatermark(\n    new org.apache.flink.streaming.api.watermark.Watermark($0.getTimestamp()))",
    "sleep(Millis): void throws => Thread.sleep($0)",
  ),
  ...processFunction("ProcessFunction<I, O>", "processElement"),
  ...processFunction("KeyedProcessFunction<K, I, O>", "processElement"),
  ...processFunction("CoProcessFunction<A, B, O>", ...CO_INPUTS),
  ...processFunction("KeyedCoProcessFunction<K, A, B, O>", ...CO_INPUTS),
  ...broadcastFunction("BroadcastProcessFunction<A, B, O>"),
  ...broadcastFunction("KeyedBroadcastProcessFunction<K, A, B, O>"),
  flink("KeyedStateFunction<K, S>", LAMBDA, "abstract process(key, state)"),
  flink(JOIN, RICH, "abstract processElement(left, right, ctx, out)"),
  inner(JOIN, "Context", undefined, "getLeftTimestamp", "getRightTimestamp", "getTimestamp", "output"),
  ...processWindowFunction("ProcessWindowFunction<I, O, K, W>", "key, ", ...CLOCKS),
  ...processWindowFunction("ProcessAllWindowFunction<I, O, W>", ""),
  ...withRich("WindowFunction<I, O, K, W>", INTERFACE, "abstract apply(key, window, elements, out)"),
  ...withRich("AllWindowFunction<I, O, W>", INTERFACE, "abstract apply(window, elements, out)"),
];
