import { declare, type LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

const CLOCKS = ["getCurrentWatermark|time", "getCurrentProcessingTime"];
const EVICTION = "(Evictable<T> elements, int size, W window, Evictor.EvictorContext ctx): void";

// Flink's own policies take any record, so one of them can serve streams of different types.
const policy = (head: string, parent: string, ...factories: string[]): LibraryClass =>
  flink(head, { extends: [parent] }, ...factories);

function policiesIn(clock: string): LibraryClass[] {
  const sessions = `${clock}SessionWindows`;
  const dynamic = `static withDynamicGap(SessionWindowTimeGapExtractor<T>): Dynamic${sessions}<T> => ${sessions}.<#T>withDynamicGap($0)`;
  return [
    policy(`Tumbling${clock}Windows`, "WindowAssigner<_, TimeWindow>", "of"),
    policy(`Sliding${clock}Windows`, "WindowAssigner<_, TimeWindow>", "of"),
    policy(sessions, "WindowAssigner<_, TimeWindow>", "withGap", dynamic),
    policy(`Dynamic${sessions}<T>`, "WindowAssigner<T, TimeWindow>", dynamic),
    policy(`${clock}Trigger`, "Trigger<_, TimeWindow>", "create"),
    policy(`Continuous${clock}Trigger<W>`, "Trigger<_, W>", "of"),
  ];
}

export const WINDOWING: LibraryClass[] = [
  flink("Window", {}, "maxTimestamp|time"),
  flink(
    "TimeWindow",
    { extends: ["Window"] },
    "constructor(long, long): TimeWindow",
    "static mergeWindows(List<TimeWindow>, MergingWindowAssigner.MergeCallback<TimeWindow>): void",
    "equals(TimeWindow): boolean",
    ...["getWindowStartWithOffset", "getStart", "getEnd", "maxTimestamp", "intersects", "cover"],
  ),
  flink("GlobalWindow", { extends: ["Window"] }, "get"),
  flink(
    "WindowAssigner<T, W>",
    {
      form: "class",
      adds: "@Override\npublic TypeSerializer<#W> getWindowSerializer(ExecutionConfig config) {\n    return new #W.Serializer();\n}",
    },
    "abstract assignWindows(T element, long timestamp, WindowAssigner.WindowAssignerContext context): List<W>",
    "abstract getDefaultTrigger() => (Trigger) $0",
    "abstract isEventTime",
  ),
  flink(
    "MergingWindowAssigner<T, W>",
    { form: "class", extends: ["WindowAssigner<T, W>"] },
    "abstract mergeWindows(windows, callback)",
  ),
  flink("WindowAssigner.WindowAssignerContext", {}, "getCurrentProcessingTime"),
  flink("MergingWindowAssigner.MergeCallback<W>", {}, "merge(List<W>, W): void"),
  ...["EventTime", "ProcessingTime"].flatMap(policiesIn),
  policy("GlobalWindows", "WindowAssigner<_, GlobalWindow>", "create"),
  flink("SessionWindowTimeGapExtractor<T>", { form: "lambda" }, "abstract extract(T element): Millis"),
  flink(
    "Trigger<T, W>",
    { form: "class" },
    "abstract onElement(element, timestamp, window, ctx)",
    "abstract onEventTime(time, window, ctx)",
    "abstract onProcessingTime(time, window, ctx)",
    "abstract clear(window, ctx)",
    "overridable canMerge",
    "overridable onMerge(window, ctx)",
  ),
  flink(
    "Trigger.TriggerContext",
    {},
    ...CLOCKS,
    ...["registerEventTimeTimer", "registerProcessingTimeTimer", "deleteEventTimeTimer", "deleteProcessingTimeTimer"],
    "getPartitionedState(StateDescriptor<S>): S",
  ),
  flink(
    "Trigger.OnMergeContext",
    { extends: ["Trigger.TriggerContext"] },
    "mergePartitionedState(StateDescriptor<_>): void",
  ),
  policy("CountTrigger<W>", "Trigger<_, W>", "of"),
  policy(
    "DeltaTrigger<T, W>",
    "Trigger<T, W>",
    "static of(double, DeltaFunction<T>): DeltaTrigger<T, W> => DeltaTrigger.<#T, #W>of(\n    $0,\n    $1,\n    @T.createSerializer(new SerializerConfigImpl()))",
  ),
  ...["PurgingTrigger", "ProcessingTimeoutTrigger"].map((name) =>
    flink(`${name}<T, W>`, { extends: ["Trigger<T, W>"], javaName: `${name}<? super #T, #W>` }, "of"),
  ),
  flink("DeltaFunction<T>", { form: "lambda" }, "abstract getDelta(oldDataPoint, newDataPoint)"),
  flink("Evictor<T, W>", { form: "interface" }, `abstract evictBefore${EVICTION}`, `abstract evictAfter${EVICTION}`),
  flink("Evictor.EvictorContext", {}, ...CLOCKS),
  declare("Evictable<T>", { javaName: "Iterable<TimestampedValue<#T>>" }, "iterator(): Iterator<TimestampedValue<T>>"),
  declare("Iterator<T>", { from: "java.util" }, "hasNext(): boolean", "next(): T", "remove(): void"),
  flink("TimestampedValue<T>", {}, "getValue", "getTimestamp", "hasTimestamp => Js.hasTimestamp($this)"),
  policy("CountEvictor<W>", "Evictor<_, W>", "of"),
  policy("TimeEvictor<W>", "Evictor<_, W>", "of"),
  policy("DeltaEvictor<T, W>", "Evictor<T, W>", "of => DeltaEvictor.<#T, #W>of($*)"),
];
