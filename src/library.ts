// Everything that scripts can import from "tidemark". Each name here is a promise to keep it working.
import { refuseUnsupportedMethods } from "./api/unsupported.ts";

refuseUnsupportedMethods();

export type { BroadcastConnectedStream, BroadcastStream } from "./api/broadcast.ts";
export { type ExecutionConfig, RuntimeExecutionMode } from "./api/configuration.ts";
export type { ConnectedStreams } from "./api/connected-streams.ts";
export type { DataStream, KeyedStream, SingleOutputStreamOperator, SplitStream } from "./api/data-stream.ts";
export type { DataStreamSink } from "./api/data-stream-sink.ts";
export { type DataStreamSource, StreamExecutionEnvironment } from "./api/environment.ts";
export { type CheckpointConfig, CheckpointingMode, ExternalizedCheckpointRetention } from "./api/fault-tolerance.ts";
export { RestartStrategies } from "./api/restart-strategy.ts";
export { Configuration } from "./api/job-options.ts";
export {
  EmbeddedRocksDBStateBackend,
  FileSystemCheckpointStorage,
  FsStateBackend,
  HashMapStateBackend,
  JobManagerCheckpointStorage,
  MemoryStateBackend,
  RocksDBStateBackend,
  type StateBackend,
} from "./api/state-backends.ts";
export type { AllWindowedStream, WindowedStream } from "./api/windowed-stream.ts";
export { BinaryRow } from "./binary/binary-row.ts";
export { deserialize, serialize, toBinaryRow } from "./binary/codec.ts";
export type { CsvOptions } from "./formats/csv-options.ts";
export type { JsonOptions } from "./formats/json.ts";
export type { JsonLinesOptions } from "./formats/json-lines.ts";
export { type TimestampOptions, toTimestamp } from "./formats/timestamp.ts";
export { type Accumulator, DoubleCounter, IntCounter, LongCounter } from "./functions/accumulators.ts";
export type {
  AggregateFunction,
  CoFlatMapFunction,
  CoGroupFunction,
  CoMapFunction,
  FilterFunction,
  FlatJoinFunction,
  FlatMapFunction,
  JoinFunction,
  KeySelector,
  MapFunction,
  OutputSelector,
  Partitioner,
  ReduceFunction,
  SinkContext,
  SinkFunction,
} from "./functions/basic.ts";
export type {
  CheckpointedFunction,
  CheckpointListener,
  FunctionInitializationContext,
  FunctionSnapshotContext,
  OperatorStateStore,
} from "./functions/checkpointed.ts";
export { type Collector, OutputTag } from "./functions/collector.ts";
export {
  type ConnectorSink,
  ElasticsearchSink,
  type ElasticsearchSinkOptions,
  KafkaSink,
  type KafkaSinkOptions,
  MySqlSink,
  type MySqlSinkOptions,
  RedisSink,
  type RedisSinkOptions,
} from "./functions/connector-sinks.ts";
export {
  type ConnectorColumn,
  type ConnectorSource,
  KafkaSource,
  type KafkaSourceOptions,
  MongoSource,
  type MongoSourceOptions,
  MySqlSource,
  type MySqlSourceOptions,
} from "./functions/connector-sources.ts";
export { type Counter, MeterView, type MetricGroup, SimpleCounter } from "./functions/metrics.ts";
export {
  type BroadcastContext,
  BroadcastProcessFunction,
  CoProcessFunction,
  type KeyedBroadcastContext,
  KeyedBroadcastProcessFunction,
  KeyedCoProcessFunction,
  type KeyedProcessContext,
  KeyedProcessFunction,
  type KeyedReadOnlyBroadcastContext,
  type OnTimerContext,
  type ProcessContext,
  ProcessFunction,
  type ProcessJoinContext,
  ProcessJoinFunction,
  type ReadOnlyBroadcastContext,
  type TimerService,
} from "./functions/process.ts";
export {
  AbstractRichFunction,
  type OpenContext,
  RichCoFlatMapFunction,
  RichCoGroupFunction,
  RichCoMapFunction,
  RichFilterFunction,
  RichFlatJoinFunction,
  RichFlatMapFunction,
  RichJoinFunction,
  RichMapFunction,
  RichReduceFunction,
  RichSinkFunction,
  type RuntimeContext,
  type TaskInfo,
} from "./functions/rich.ts";
export {
  ParallelSourceFunction,
  PartitionedSource,
  RichParallelSourceFunction,
  RichSourceFunction,
  type SourceContext,
  type SourceFunction,
  type SourceOptions,
  type FileSourceOptions,
} from "./functions/sources.ts";
export type {
  AggregatingState,
  BroadcastState,
  KeyedStateStore,
  ListState,
  MapState,
  ReadOnlyBroadcastState,
  ReducingState,
  ValueState,
} from "./functions/state.ts";
export {
  AggregatingStateDescriptor,
  ListStateDescriptor,
  MapStateDescriptor,
  ReducingStateDescriptor,
  ValueStateDescriptor,
} from "./functions/state-descriptors.ts";
export { StateTtlConfig } from "./functions/state-ttl.ts";
export type { TaggedUnion } from "./functions/tagged-union.ts";
export {
  type AllWindowFunction,
  ProcessAllWindowFunction,
  type ProcessWindowContext,
  ProcessWindowFunction,
  RichAllWindowFunction,
  RichWindowFunction,
  type WindowFunction,
} from "./functions/window-functions.ts";
export { TimeCharacteristic, TimeDomain } from "./time/characteristic.ts";
export { Duration, Time } from "./time/duration.ts";
export {
  AscendingTimestampExtractor,
  type AssignerWithPeriodicWatermarks,
  type AssignerWithPunctuatedWatermarks,
  BoundedOutOfOrdernessTimestampExtractor,
} from "./time/legacy-assigners.ts";
export { Watermark, type WatermarkGenerator, type WatermarkOutput } from "./time/watermark.ts";
export { type TimestampAssigner, WatermarkStrategy } from "./time/watermark-strategy.ts";
export { type DataType, DataTypes, TypeConversions } from "./types/declarations/data-types.ts";
export { Either } from "./types/values/either.ts";
export { GenericRow } from "./types/rows/object-array-row.ts";
export { Row } from "./types/rows/row.ts";
export { type RowData, RowKind } from "./types/rows/row-base.ts";
export { JoinedRow } from "./types/rows/row-views.ts";
export { RowTypeInfo, TupleTypeInfo, TypeHint, TypeInformation } from "./types/declarations/type-information.ts";
export { BasicTypeInfo, Types } from "./types/declarations/types.ts";
export {
  SlidingEventTimeWindows,
  SlidingProcessingTimeWindows,
  TumblingEventTimeWindows,
  TumblingProcessingTimeWindows,
} from "./windowing/aligned-windows.ts";
export { MergingWindowAssigner, WindowAssigner, type WindowAssignerContext } from "./windowing/assigner.ts";
export {
  CountEvictor,
  DeltaEvictor,
  type Evictor,
  type EvictorContext,
  type EvictorElements,
  TimeEvictor,
  type TimestampedValue,
} from "./windowing/evictors.ts";
export { GlobalWindows } from "./windowing/global-windows.ts";
export { CountTrigger, type DeltaFunction, DeltaTrigger } from "./windowing/record-triggers.ts";
export {
  DynamicEventTimeSessionWindows,
  DynamicProcessingTimeSessionWindows,
  EventTimeSessionWindows,
  ProcessingTimeSessionWindows,
  type SessionWindowTimeGapExtractor,
} from "./windowing/session-windows.ts";
export {
  ContinuousEventTimeTrigger,
  ContinuousProcessingTimeTrigger,
  EventTimeTrigger,
  ProcessingTimeTrigger,
} from "./windowing/time-triggers.ts";
export { type OnMergeContext, Trigger, type TriggerContext, TriggerResult } from "./windowing/trigger.ts";
export { GlobalWindow, type MergeCallback, TimeWindow, Window } from "./windowing/windows.ts";
export { ProcessingTimeoutTrigger, PurgingTrigger } from "./windowing/wrapping-triggers.ts";
