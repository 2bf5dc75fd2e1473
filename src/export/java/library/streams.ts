import { declare, type LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

const chained = { isChained: true };

const op = (item: string): string => `SingleOutputStreamOperator<${item}>`;
const SETTINGS = [
  "name",
  "uid",
  "setParallelism",
  "disableChaining",
  "slotSharingGroup",
  "setDescription",
  "setUidHash",
];
const FIELD_AGGREGATIONS = [
  ...["sum", "min", "max", "minBy", "maxBy"].map((name) => `${name}(Field<T>): ${op("T")}`),
  ...["minBy", "maxBy"].map((name) => `${name}(Field<T>, boolean): ${op("T")}`),
];
const WINDOWED = [
  "trigger",
  "evictor",
  "allowedLateness",
  "sideOutputLateData",
  "reduce",
  "aggregate",
  "process",
  "apply(function)",
  ...FIELD_AGGREGATIONS,
];

function paired(name: string): LibraryClass[] {
  const [where, equalTo, windows] = [`${name}.Where`, `${name}.EqualTo`, `${name}.WithWindow`];
  return [
    flink(`${name}<A, B>`, chained, `where(KeySelector<A, K>): ${where}<A, B, K> => .where($0?K)`),
    declare(
      `${where}<A, B, K>`,
      { isChained: true, javaName: `${name}<#A, #B>.Where<#K>` },
      `equalTo(KeySelector<B, K>): ${equalTo}<A, B, K> => .equalTo($0?K)`,
    ),
    declare(
      `${equalTo}<A, B, K>`,
      { isChained: true, javaName: `${name}<#A, #B>.Where<#K>.EqualTo` },
      `window(WindowAssigner<_, W>): ${windows}<A, B, K, W>`,
    ),
    flink(
      `${windows}<A, B, K, W>`,
      chained,
      `trigger(Trigger<_, W>): ${windows}<A, B, K, W>`,
      `evictor(Evictor<_, W>): ${windows}<A, B, K, W>`,
      "allowedLateness",
      "apply",
    ),
  ];
}

export const STREAMS: LibraryClass[] = [
  flink(
    "StreamExecutionEnvironment",
    {},
    "createLocalEnvironment() => StreamExecutionEnvironment.getExecutionEnvironment()",
    "createLocalEnvironment(parallelism) => StreamExecutionEnvironment.getExecutionEnvironment().setParallelism($0)",
    ...[
      "getExecutionEnvironment",
      "setParallelism",
      "setMaxParallelism",
      "disableOperatorChaining",
      "setBufferTimeout",
    ],
    ...["setRuntimeMode", "getCheckpointConfig", "getParallelism", "getConfig"],
    "enableCheckpointing(Millis): StreamExecutionEnvironment",
    "enableCheckpointing(Millis, CheckpointingMode): StreamExecutionEnvironment",
    "static getExecutionEnvironment(Configuration): StreamExecutionEnvironment => Options.environment($0)",
    "configure(Configuration): void",
    "setRestartStrategy(Configuration): void => .configure($0)",
    "execute(String): void throws",
  ),
  flink(
    "ExecutionConfig",
    {},
    "setAutoWatermarkInterval(Millis): ExecutionConfig",
    ...["getAutoWatermarkInterval", "enableObjectReuse", "disableObjectReuse", "isObjectReuseEnabled"],
  ),
  flink(
    "CheckpointConfig",
    {},
    ...["setCheckpointInterval", "setCheckpointTimeout", "setMinPauseBetweenCheckpoints"].map(
      (name) => `${name}(Millis): void`,
    ),
    ...["setMaxConcurrentCheckpoints", "setTolerableCheckpointFailureNumber", "setCheckpointingConsistencyMode"],
    "setCheckpointingMode => .setCheckpointingConsistencyMode($0)",
    ...["setExternalizedCheckpointRetention", "enableExternalizedCheckpoints", "setExternalizedCheckpointCleanup"].map(
      (name) => `${name}(ExternalizedCheckpointRetention): void => .setExternalizedCheckpointRetention($0)`,
    ),
    "enableUnalignedCheckpoints",
    "setAlignedCheckpointTimeout",
  ),
  flink(
    "DataStream<T>",
    chained,
    ...["map", "flatMap", "filter", "process", "assignTimestampsAndWatermarks", "windowAll", "countWindowAll"],
    ...["union", "connect", "join", "coGroup", "rebalance", "rescale", "shuffle", "forward", "global", "broadcast"],
    ...["print", "printToErr", "addSink"],
    "keyBy(KeySelector<T, K>): KeyedStream<T, K> => .keyBy($0?K)",
    `assignAscendingTimestamps(SerializableTimestampAssigner<T>): ${op("T")} => .assignTimestampsAndWatermarks(\n    WatermarkStrategy.<#T>forMonotonousTimestamps().withTimestampAssigner($0))`,
    "split(Split.Selector<T>): Split<T> => new Split<#T>($this, $0)",
    "partitionCustom(Partitioner<K>, KeySelector<T, K>): DataStream<T>",
    "sinkTo(ConnectorSink<T>): DataStreamSink<T>",
  ),
  flink(
    op("T"),
    { ...chained, extends: ["DataStream<T>"] },
    ...[...SETTINGS, "setMaxParallelism", "startNewChain", "forceNonParallel"],
    `returns(TypeInformation<T>): ${op("T")}`,
    "getSideOutput(OutputTag<X>): DataStream<X>",
  ),
  flink("DataStreamSink<T>", {}, ...SETTINGS),
  declare("ConnectorSource<T>", { javaName: "org.apache.flink.api.connector.source.Source<#T, ?, ?>" }),
  declare("ConnectorSink<T>", { javaName: "org.apache.flink.api.connector.sink2.Sink<#T>" }),
  declare("Split<T>", {}, "select(String...): DataStream<T>"),
  declare("Split.Selector<T>", { form: "lambda" }, "abstract select(T value): List<String> throws"),
  flink(
    "KeyedStream<T, K>",
    { ...chained, extends: ["DataStream<T>"] },
    ...["window", "countWindow", "process", "intervalJoin", "reduce", ...FIELD_AGGREGATIONS],
    "connect(KeyedStream<B, K>): KeyedConnectedStreams<T, B, K>",
    "connect(BroadcastStream<B>): KeyedBroadcastConnectedStream<T, B, K>",
  ),
  flink("WindowedStream<T, K, W>", chained, ...WINDOWED),
  flink("AllWindowedStream<T, W>", chained, ...WINDOWED),
  flink(
    "ConnectedStreams<A, B>",
    chained,
    "keyBy(KeySelector<A, K>, KeySelector<B, K>): KeyedConnectedStreams<A, B, K> => .keyBy($0, $1?K)",
    "map",
    "flatMap",
    `process(CoProcessFunction<A, B, R>): ${op("R")}`,
  ),
  declare(
    "KeyedConnectedStreams<A, B, K>",
    { isChained: true, extends: ["ConnectedStreams<A, B>"], javaName: "ConnectedStreams<#A, #B>" },
    `process(KeyedCoProcessFunction<K, A, B, R>): ${op("R")}`,
  ),
  flink("BroadcastStream<T>", {}),
  flink("BroadcastConnectedStream<A, B>", chained, `process(BroadcastProcessFunction<A, B, R>): ${op("R")}`),
  declare(
    "KeyedBroadcastConnectedStream<A, B, K>",
    { isChained: true, javaName: "BroadcastConnectedStream<#A, #B>" },
    `process(KeyedBroadcastProcessFunction<K, A, B, R>): ${op("R")}`,
  ),
  flink("KeyedStream.IntervalJoin<A, B, K>", chained, "inEventTime", "between"),
  flink(
    "KeyedStream.IntervalJoined<A, B, K>",
    chained,
    ...["lowerBoundExclusive", "upperBoundExclusive", "sideOutputLeftLateData", "sideOutputRightLateData", "process"],
  ),
  ...paired("JoinedStreams"),
  ...paired("CoGroupedStreams"),
];
