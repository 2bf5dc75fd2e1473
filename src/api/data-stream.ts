import type {
  FilterFunction,
  FlatMapFunction,
  MapFunction,
  OutputSelector,
  Partitioner,
  ReduceFunction,
  SinkContext,
  SinkFunction,
} from "../functions/basic.ts";
import { ConnectorSink } from "../functions/connector-sinks.ts";
import { type Collector, idOfTag, type OutputTag } from "../functions/collector.ts";
import type {
  KeyedProcessContext,
  KeyedProcessFunction,
  ProcessContext,
  ProcessFunction,
} from "../functions/process.ts";
import type { Methods } from "../functions/rich.ts";
import type { MapStateDescriptor } from "../functions/state-descriptors.ts";
import { withMethod } from "../functions/user-function.ts";
import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { callerLine } from "../messages/script-line.ts";
import type { DurationLike } from "../time/duration.ts";
import { toStrategy, type WatermarkSource } from "../time/legacy-assigners.ts";
import { WatermarkStrategy } from "../time/watermark-strategy.ts";
import { type DataType, declaredType } from "../types/declarations/data-types.ts";
import type { RowData } from "../types/rows/row-base.ts";
import type { TypeHint, TypeInformation } from "../types/declarations/type-information.ts";
import type { Field, FieldValue } from "../types/values/field.ts";
import type { Untyped, Value } from "../types/values/value.ts";
import type { WindowAssigner } from "../windowing/assigner.ts";
import { checkCount } from "../windowing/count.ts";
import type { GlobalWindow, TimeWindow, Window } from "../windowing/windows.ts";
import { BroadcastConnectedStream, BroadcastStream } from "./broadcast.ts";
import { ConnectedStreams } from "./connected-streams.ts";
import { checkUnion, declare } from "./declared-types.ts";
import { DataStreamSink } from "./data-stream-sink.ts";
import { type FieldAggregation, fieldReduction } from "./field-aggregations.ts";
import type { GraphInput, GraphNode, OperatorSpec, Partitioning, Tap } from "./graph.ts";
import { checkMaxParallelism, type GraphBuilder, setNodeParallelism, setNodeUid } from "./graph-builder.ts";
import { IntervalJoin } from "./interval-join.ts";
import { keyedInput, type KeyFunction, toKeySelector } from "./keys.ts";
import { CoGroupedStreams, JoinedStreams } from "./window-join.ts";
import { countPolicy, policyOf, timePolicy } from "./window-policy.ts";
import { AllWindowedStream, WindowedStream } from "./windowed-stream.ts";

// DataStream and its subclasses return one another, and `extends` cannot cross an import cycle: they share this file.

/** A stream of records of the type `T`. Its methods add operators to the job, which `env.execute()` then runs. */
export class DataStream<T> {
  /** @internal */
  readonly builder: GraphBuilder;
  /** @internal */
  readonly input: GraphInput;

  /** @internal */
  constructor(builder: GraphBuilder, input: GraphInput) {
    this.builder = builder;
    this.input = input;
  }

  /** Turns each record into one other. The timestamp is kept. */
  map<R extends Value>(fn: ((value: T) => R) | MapFunction<T, R>): SingleOutputStreamOperator<R> {
    return this.transform("map", { kind: "map", fn: withMethod(fn, "map", "map") });
  }

  /** Turns each record into any number of others: return them, or give each to `out.collect`. */
  flatMap<R extends Value = Untyped>(
    fn: ((value: T, out: Collector<R>) => Iterable<R> | void) | FlatMapFunction<T, R>,
  ): SingleOutputStreamOperator<R> {
    return this.transform("flatMap", { kind: "flatMap", fn: withMethod(fn, "flatMap", "flatMap") });
  }

  /** Keeps the records for which the function returns true. */
  filter<S extends T>(fn: (value: T) => value is S): SingleOutputStreamOperator<S>;
  /** Keeps the records for which the function returns true. */
  filter(fn: ((value: T) => unknown) | FilterFunction<T>): SingleOutputStreamOperator<T>;
  filter(fn: unknown): SingleOutputStreamOperator<T> {
    return this.transform("filter", { kind: "filter", fn: withMethod(fn, "filter", "filter") });
  }

  /** Sees each record with its timestamp and the watermark, and may emit to side outputs. */
  process<R = Untyped>(
    fn: ((value: T, ctx: ProcessContext, out: Collector<R>) => void) | Methods<ProcessFunction<T, R>, "processElement">,
  ): SingleOutputStreamOperator<R> {
    const asObject = withMethod<ProcessFunction<T, R>>(fn, "processElement", "process");
    return this.transform("process", { kind: "process", fn: asObject, methods: ["processElement"] });
  }

  /** Sends all records of a key to the same subtask, where that key has its own state, timers and windows. */
  keyBy<K extends Value>(key: KeyFunction<T, K>): KeyedStream<T, K>;
  /** @deprecated Use a function: `keyBy((r) => r.id)`. */
  keyBy<F extends Field<T>>(field: F): KeyedStream<T, FieldValue<T, F>>;
  /** @deprecated Use a function that returns a tuple: `keyBy((r) => [r.a, r.b])`. */
  keyBy<F extends Field<T>[]>(...fields: F): KeyedStream<T, { [I in keyof F]: FieldValue<T, F[I]> }>;
  keyBy(...key: unknown[]): KeyedStream<T, Untyped> {
    return new KeyedStream(this.builder, keyedInput(this.input.taps, toKeySelector(key, "keyBy")));
  }

  /** Gives records their event time and generates watermarks. Watermarks from upstream are replaced. */
  assignTimestampsAndWatermarks(strategy: WatermarkSource<T>): SingleOutputStreamOperator<T> {
    toStrategy(strategy);
    return this.transformInPlace("watermarks", { kind: "watermarks", source: strategy });
  }

  /** @deprecated Use `WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(…)`. */
  assignAscendingTimestamps(extractor: (value: T) => number): SingleOutputStreamOperator<T> {
    const strategy = WatermarkStrategy.forMonotonousTimestamps<T>().withTimestampAssigner(extractor);
    return this.assignTimestampsAndWatermarks(strategy);
  }

  /** Windows over the whole stream, without keys. They run in a single subtask. */
  windowAll<W extends Window>(assigner: WindowAssigner<T, W>): AllWindowedStream<T, W> {
    return new AllWindowedStream(this, policyOf(assigner));
  }

  /** Windows of `size` records over the whole stream. With `slide`, the latest `size` after every `slide` records. */
  countWindowAll(size: number, slide?: number): AllWindowedStream<T, GlobalWindow> {
    return new AllWindowedStream(this, countPolicy(size, slide));
  }

  /** @deprecated Use `windowAll(TumblingEventTimeWindows.of(…))` or `SlidingEventTimeWindows`. */
  timeWindowAll(size: DurationLike, slide?: DurationLike): AllWindowedStream<T, TimeWindow> {
    return new AllWindowedStream(this, timePolicy(this.builder.config.timeCharacteristic, size, slide));
  }

  /** Merges streams of the same type. The next operator's watermark is the least of theirs. */
  union(...streams: DataStream<T>[]): DataStream<T> {
    for (const stream of streams) this.builder.requireSameEnvironment(stream?.builder, "union");
    const taps = [this, ...streams].flatMap((stream) => stream.input.taps);
    checkUnion(taps);
    return new DataStream(this.builder, { taps });
  }

  /** Pairs this stream with one of any type, for an operator that has a function for each. */
  connect<T2>(stream: DataStream<T2>): ConnectedStreams<T, T2>;
  /** Pairs this stream with a broadcast one, whose records maintain state that every subtask holds. */
  connect<T2>(stream: BroadcastStream<T2>): BroadcastConnectedStream<T, T2>;
  connect<T2>(stream: DataStream<T2> | BroadcastStream<T2>): ConnectedStreams<T, T2> | BroadcastConnectedStream<T, T2> {
    this.builder.requireSameEnvironment(stream?.builder, "connect");
    if (stream instanceof BroadcastStream) return new BroadcastConnectedStream(this.input, stream);
    return new ConnectedStreams(this.builder, this.input, stream.input);
  }

  /** Pairs the records of two streams that share a key and a window. */
  join<T2>(other: DataStream<T2>): JoinedStreams<T, T2> {
    this.builder.requireSameEnvironment(other?.builder, "join");
    return new JoinedStreams(this, other);
  }

  /** Groups the records of two streams by key and window, also where only one stream has any. */
  coGroup<T2>(other: DataStream<T2>): CoGroupedStreams<T, T2> {
    this.builder.requireSameEnvironment(other?.builder, "coGroup");
    return new CoGroupedStreams(this, other);
  }

  /** @deprecated Use side outputs: `process` with `ctx.output(tag, record)`. */
  split(selector: ((value: T) => Iterable<string>) | OutputSelector<T>): SplitStream<T> {
    const { input } = this.transformInPlace("split", { kind: "split", fn: withMethod(selector, "select", "split") });
    return new SplitStream(this.builder, input);
  }

  /** Deals records to all of the next operator's subtasks in turn. */
  rebalance(): DataStream<T> {
    return this.partitioned({ kind: "rebalance" });
  }

  /** Deals records in turn, but each subtask only to its own share of the next operator's subtasks. */
  rescale(): DataStream<T> {
    return this.partitioned({ kind: "rescale" });
  }

  /** Sends each record to a random subtask. The randomness is seeded, so runs repeat. */
  shuffle(): DataStream<T> {
    return this.partitioned({ kind: "shuffle" });
  }

  /** Sends each record to the subtask with the same number. Both operators need the same parallelism. */
  forward(): DataStream<T> {
    return this.partitioned({ kind: "forward" });
  }

  /** Sends every record to the next operator's first subtask. */
  global(): DataStream<T> {
    return this.partitioned({ kind: "global" });
  }

  /** Sends every record to all of the next operator's subtasks. */
  broadcast(): DataStream<T>;
  /** Declares broadcast state that this stream maintains. `connect` another stream to the result. */
  broadcast(...descriptors: [MapStateDescriptor, ...MapStateDescriptor[]]): BroadcastStream<T>;
  broadcast(...descriptors: MapStateDescriptor[]): DataStream<T> | BroadcastStream<T> {
    const stream = this.partitioned({ kind: "broadcast" });
    return descriptors.length > 0 ? new BroadcastStream(stream, descriptors) : stream;
  }

  /** Sends each record to the subtask that your function chooses for its key. */
  partitionCustom<K = Untyped>(
    partitioner: ((key: K, numPartitions: number) => number) | Partitioner<K>,
    key: KeyFunction<T, K> | Field<T>,
  ): DataStream<T> {
    return this.partitioned({
      kind: "custom",
      partitioner: withMethod(partitioner, "partition", "partitionCustom"),
      key: toKeySelector([key], "partitionCustom"),
    });
  }

  /** Prints each record: to the Output table in the page, and to standard output on the command line. */
  print(sinkIdentifier = ""): DataStreamSink {
    return this.sink("print", { kind: "print", sinkName: String(sinkIdentifier), to: "stdout" });
  }

  /** Like `print`, but to standard error on the command line. */
  printToErr(sinkIdentifier = ""): DataStreamSink {
    return this.sink("printToErr", { kind: "print", sinkName: String(sinkIdentifier), to: "stderr" });
  }

  /** Writes to another system. In the page it only shows what it would send, until you click Write. */
  sinkTo(sink: ConnectorSink<T>): DataStreamSink {
    if (!(sink instanceof ConnectorSink)) throw new CodedError(apiMessages.notASink());
    return this.sink(sink.name, { kind: "print", sinkName: sink.name, to: "connector", connector: sink });
  }

  /** Ends the stream in your own function. */
  addSink(fn: ((value: T, context: SinkContext) => void) | SinkFunction<T>): DataStreamSink {
    return this.sink("addSink", { kind: "sink", fn: withMethod(fn, "invoke", "addSink") });
  }

  /**
   * Runs the job and returns this stream's records, or the first `limit` of them. It is meant for tests that import
   * the package. In the page and on the command line it prints them, and the script stops there.
   */
  executeAndCollect(limit?: number): T[];
  /** Runs the job under this name and returns this stream's records, or the first `limit` of them. */
  executeAndCollect(jobName: string, limit?: number): T[];
  executeAndCollect(...args: (string | number | undefined)[]): T[] {
    const limit = args.find((arg) => typeof arg === "number");
    if (limit !== undefined) checkCount(limit, 1, "limit");
    this.builder.add("collect", { kind: "print", sinkName: "", to: "caller" }, [this.input], false);
    return this.builder.execute(limit) as T[];
  }

  /** @internal */
  transform<R>(name: string, spec: OperatorSpec, canBeParallel = true): SingleOutputStreamOperator<R> {
    return new SingleOutputStreamOperator(this.builder, this.builder.add(name, spec, [this.input], canBeParallel));
  }

  /** Adds an operator that takes its input's parallelism, so that the two chain. */
  private transformInPlace(name: string, spec: OperatorSpec): SingleOutputStreamOperator<T> {
    const stream = this.transform<T>(name, spec);
    stream.node.parallelism = this.input.taps[0]!.node.parallelism;
    return stream;
  }

  private sink(name: string, spec: OperatorSpec): DataStreamSink {
    return new DataStreamSink(this.builder, this.builder.add(name, spec, [this.input]));
  }

  private partitioned(given: Partitioning): DataStream<T> {
    if (this.input.key) throw new CodedError(apiMessages.alreadyKeyed(given.kind));
    const partitioning = { ...given, line: callerLine() };
    return new DataStream(this.builder, { taps: this.input.taps.map((tap): Tap => ({ ...tap, partitioning })) });
  }
}

/** The stream that comes out of one operator, with that operator's settings. */
export class SingleOutputStreamOperator<T> extends DataStream<T> {
  /** @internal */
  readonly node: GraphNode;

  /** @internal */
  constructor(builder: GraphBuilder, node: GraphNode) {
    super(builder, { taps: [{ node }] });
    this.node = node;
  }

  /** The records that the operator sent to this side output, such as a window's late ones. */
  getSideOutput<X>(tag: OutputTag<X>): DataStream<X> {
    return new DataStream(this.builder, { taps: [{ node: this.node, sideOutput: idOfTag(tag), sideType: tag.type }] });
  }

  /** Declares the records' type, which decides their bytes. A record that does not fit is an error. */
  returns<R>(type: TypeInformation<R> | TypeHint<R>): SingleOutputStreamOperator<unknown extends T ? R : T>;
  /** Declares a logical row type. The operator may emit rows, arrays or objects; the next one gets `RowData`. */
  returns(type: DataType): SingleOutputStreamOperator<RowData>;
  returns(type: unknown): SingleOutputStreamOperator<Untyped> {
    declare(this.node, declaredType(type));
    return this;
  }

  /** Names the operator in the job graph and in errors. */
  name(name: string): this {
    this.node.name = String(name);
    return this;
  }

  /** The name under which a savepoint holds the operator's state. It has to be unique. */
  uid(uid: string): this {
    setNodeUid(this.node, uid);
    return this;
  }

  /** How many subtasks run this operator. */
  setParallelism(parallelism: number): this {
    setNodeParallelism(this.node, parallelism);
    return this;
  }

  /** The number of key groups, which decides the subtask of each key. It is 128 unless set. */
  setMaxParallelism(maxParallelism: number): this {
    this.node.maxParallelism = checkMaxParallelism(maxParallelism);
    this.node.settingLines.maxParallelism = callerLine();
    return this;
  }

  /** Runs this operator as a task of its own, so that records are serialized on the way in and out. */
  disableChaining(): this {
    this.node.chaining = "never";
    return this;
  }

  /** Starts a new task at this operator. Those after it may still chain to it. */
  startNewChain(): this {
    this.node.chaining = "head";
    return this;
  }

  /** Runs this operator in one subtask, whatever is set later. */
  forceNonParallel(): this {
    this.node.canBeParallel = false;
    return this.setParallelism(1);
  }

  /** The name that the operator has in the job graph. */
  getName(): string {
    return this.node.name;
  }

  /** Accepted, and changes nothing here: the job graph shows names. */
  setDescription(_description: string): this {
    this.builder.ignore("setDescription");
    return this;
  }

  /** Accepted, and changes nothing here: there are no slots. */
  slotSharingGroup(_name: string): this {
    this.builder.ignore("slotSharingGroup");
    return this;
  }

  /** Accepted, and changes nothing here: state is matched by `uid`. */
  setUidHash(_hash: string): this {
    this.builder.ignore("setUidHash");
    return this;
  }

  /** Accepted, and changes nothing here: passing between operators takes no time. */
  setBufferTimeout(_timeoutMillis: number): this {
    this.builder.ignore("setBufferTimeout");
    return this;
  }
}

/** @deprecated Use side outputs. */
export class SplitStream<T> extends DataStream<T> {
  /** The records that were given any of these names. */
  select(...outputNames: string[]): DataStream<T> {
    return new DataStream(this.builder, { taps: this.input.taps.map((tap) => ({ ...tap, selected: outputNames })) });
  }
}

/** A stream in which each key of the type `K` has its own state, timers and windows. */
export class KeyedStream<T, K> extends DataStream<T> {
  /** Groups each key's records into windows. */
  window<W extends Window>(assigner: WindowAssigner<T, W>): WindowedStream<T, K, W> {
    return new WindowedStream(this, policyOf(assigner));
  }

  /** Windows of `size` records for each key. With `slide`, the latest `size` after every `slide` records. */
  countWindow(size: number, slide?: number): WindowedStream<T, K, GlobalWindow> {
    return new WindowedStream(this, countPolicy(size, slide));
  }

  /** @deprecated Use `window(TumblingEventTimeWindows.of(…))` or `SlidingEventTimeWindows`. */
  timeWindow(size: DurationLike, slide?: DurationLike): WindowedStream<T, K, TimeWindow> {
    return new WindowedStream(this, timePolicy(this.builder.config.timeCharacteristic, size, slide));
  }

  /** Sees each record, with state and timers for its key. */
  override process<R = Untyped>(
    fn:
      | ((value: T, ctx: KeyedProcessContext<K>, out: Collector<R>) => void)
      | Methods<KeyedProcessFunction<K, T, R>, "processElement">,
  ): SingleOutputStreamOperator<R> {
    return super.process(fn as ProcessFunction<T, R>);
  }

  /** Pairs the records of two streams that share a key and lie within an interval of each other in event time. */
  intervalJoin<T2>(other: KeyedStream<T2, K>): IntervalJoin<T, T2> {
    this.builder.requireSameEnvironment(other?.builder, "intervalJoin");
    if (!other.input.key) throw new CodedError(apiMessages.intervalJoinNotKeyed());
    return new IntervalJoin(this.builder, [this.input, other.input]);
  }

  /** Emits, for each record, the reduction of its key's records so far. A key's first record passes as it is. */
  reduce(fn: ((value1: T, value2: T) => T) | ReduceFunction<T>): SingleOutputStreamOperator<T> {
    return this.transform("reduce", { kind: "reduce", fn: withMethod(fn, "reduce", "reduce") });
  }

  /** Emits, for each record, its key's first record with this field's running total. */
  sum(field: Field<T>): SingleOutputStreamOperator<T> {
    return this.aggregateField("sum", field);
  }

  /** Emits, for each record, its key's first record with this field's least value so far. */
  min(field: Field<T>): SingleOutputStreamOperator<T> {
    return this.aggregateField("min", field);
  }

  /** Emits, for each record, its key's first record with this field's greatest value so far. */
  max(field: Field<T>): SingleOutputStreamOperator<T> {
    return this.aggregateField("max", field);
  }

  /** Emits, for each record, the whole record with the least value so far. On a tie, `first` keeps the earlier. */
  minBy(field: Field<T>, first = true): SingleOutputStreamOperator<T> {
    return this.aggregateField("minBy", field, first);
  }

  /** Emits, for each record, the whole record with the greatest value so far. On a tie, `first` keeps the earlier. */
  maxBy(field: Field<T>, first = true): SingleOutputStreamOperator<T> {
    return this.aggregateField("maxBy", field, first);
  }

  private aggregateField(name: FieldAggregation, field: Field<T>, first?: boolean): SingleOutputStreamOperator<T> {
    return this.transform(name, fieldReduction(name, field, this.builder.strayCells, first));
  }
}
