import type { ConnectorSink } from "../functions/connector-sinks.ts";
import type { FileSourceOptions } from "../functions/sources.ts";
import type { Physical } from "../types/model/physical.ts";
import type { FileFormat } from "../formats/parsed-file.ts";
import type { FileOptions } from "../formats/parsers.ts";
import type { StrayCells } from "../formats/stray-cells.ts";
import type {
  AggregateFunction,
  CoFlatMapFunction,
  CoMapFunction,
  FilterFunction,
  FlatMapFunction,
  KeySelector,
  MapFunction,
  OutputSelector,
  Partitioner,
  ReduceFunction,
  SinkFunction,
} from "../functions/basic.ts";
import type { Collector } from "../functions/collector.ts";
import type { PartitionOptions, SourceFunction, SourceOptions } from "../functions/sources.ts";
import type { ProcessWindowContext } from "../functions/window-functions.ts";
import type { TimeCharacteristic } from "../time/characteristic.ts";
import type { WatermarkSource } from "../time/legacy-assigners.ts";
import type { WatermarkStrategy } from "../time/watermark-strategy.ts";
import type { Untyped } from "../types/values/value.ts";
import type { WindowAssigner, WindowShape } from "../windowing/assigner.ts";
import type { Evictor } from "../windowing/evictors.ts";
import type { Trigger } from "../windowing/trigger.ts";
import type { Window } from "../windowing/windows.ts";
import type { RestartRule } from "./restart-strategy.ts";

// What the API builds and the engine runs. Record types are erased here.

export type SourceOrigin =
  | { kind: "collection"; records: readonly unknown[] }
  | { kind: "sequence"; from: number; to: number }
  | { kind: "file"; name: string; format: FileFormat; options: FileOptions & FileSourceOptions<Untyped> }
  | { kind: "socket"; name: string; delimiter: string }
  | { kind: "connector"; name: string; query: string }
  | FunctionOrigin
  | TableOrigin;

export interface FunctionOrigin {
  kind: "function";
  fn: SourceFunction<unknown>;
  /**
   * Whether the source is cut off when it has emitted as many records as a run may have. Otherwise that fails the run.
   */
  isCutWhenFull?: boolean;
  /** Whether the source is known to end, so that it needs no cut-off time. */
  isFinite?: boolean;
  /**
   * Whether the source is one of Flink's generators, whose position a checkpoint holds. Any other function runs again
   * from the start after a failure.
   */
  isReplayable?: boolean;
  /** Whether the pace puts time between the source's records, as it does between those of a collection. */
  followsPace?: boolean;
  /** Whether the source's function sleeps between records by itself. */
  pacesItself?: boolean;
}

/** The rows of an SQL table, or of a connector of Java. Like a `TableSpec`, it brings its own code. */
export interface TableOrigin {
  kind: "table";
  /** Fields that are added to the source's `SourceInfo`. */
  details: Record<string, unknown>;
  /** True for a generator that never ends. */
  isEndless?: boolean;
  /** Gives the engine's feed, from the files that were found, if it asked for any. */
  createFeed(files: Untyped, host: Untyped): unknown;
}

/** Whoever started the run gets these records, and delivers them there. */
export type PrintTarget = "stdout" | "stderr" | "caller" | "connector";

export interface SourceSpec {
  kind: "source";
  origin: SourceOrigin;
  options: SourceOptions<Untyped> & Partial<PartitionOptions<Untyped>>;
  /** Whether the source ends right after its last record, instead of after the next tick. */
  endsPromptly?: boolean;
  /** The strategy given to `fromSource`, under which each partition has its own watermark. */
  strategy?: WatermarkStrategy<Untyped>;
  /** True for one of Flink's older sources, which ignores the watermark alignment that its strategy asks for. */
  ignoresAlignment?: boolean;
  /** Makes one subtask's strategy for a SQL topic, whose strategy reads its rows. `strategy` then only has the rule. */
  strategyFor?(context: Untyped): WatermarkStrategy<Untyped>;
}

/** Calls a window function of any of its kinds. `fn` stands apart because each subtask may need its own copy. */
export interface WindowEvaluation<F = Untyped> {
  call: "process" | "apply" | "coGroup" | "join";
  fn: F;
  invoke(fn: F, key: unknown, ctx: ProcessWindowContext<Window>, elements: unknown[], out: CountingCollector): void;
}

/** A collector that treats too many records from one call as an endless loop. */
export interface CountingCollector extends Collector<unknown> {
  /** Starts counting afresh, and allows this many records beyond the limit. */
  allow(extra: number): void;
}

export type WindowAggregation =
  | {
      kind: "reduce";
      field?: string;
      aggregation?: string;
      fn: ReduceFunction<Untyped>;
      check?: (record: unknown) => void;
    }
  | { kind: "aggregate"; fn: AggregateFunction<Untyped, unknown, unknown> };

export interface WindowPolicy {
  assigner: WindowAssigner<Untyped, Window>;
  shape: WindowShape;
  /** The line of the script that gave the assigner, and with it the default trigger. */
  line: number | undefined;
  trigger: Trigger;
  triggerLine?: number;
  evictor?: Evictor;
  evictorLine?: number;
  allowedLateness: number;
  lateOutput?: string;
}

export interface WindowSpec extends WindowPolicy {
  kind: "window";
  /** False for `windowAll`, which has one constant key. */
  hasKeys: boolean;
  /** Whether two streams share the windows, as `TaggedUnion`s. */
  joins: boolean;
  aggregation?: WindowAggregation;
  /** The window function. Without one, the aggregation's result is emitted as it is. */
  evaluation?: WindowEvaluation;
}

export interface ProcessSpec {
  kind: "process";
  fn: object;
  /** The method that each input's records go to. */
  methods: readonly string[];
  /** If the second input is a broadcast, the names of the state that it declared. */
  broadcastStates?: readonly string[];
}

export interface IntervalJoinSpec {
  kind: "intervalJoin";
  fn: object;
  /** Inclusive, in milliseconds from the first stream's timestamp to the second's. */
  lowerBound: number;
  upperBound: number;
  lateOutputs: [string | undefined, string | undefined];
}

/** An operator of an SQL plan. It brings its own code, so that a job without SQL does not load any. */
export interface TableSpec {
  kind: "table";
  /**
   * Fields that are added to the node's `OperatorInfo`. `kind` names the DataStream operator whose timeline suits the
   * node.
   */
  details: {
    kind: "map" | "filter" | "flatMap" | "process" | "window" | "intervalJoin" | "watermarks" | "print";
  } & Record<string, unknown>;
  create(context: Untyped, info: Untyped): unknown;
}

/** Formats a record, for a language whose text for it differs from TypeScript's. */
export type RecordFormat = (value: unknown) => string;

/** A function that is given a converted record, and may change it although it only has to look at it. */
export interface Revising {
  /** Returns the record of the latest call, as that call left it. */
  revised?: () => unknown;
}

export type OperatorSpec =
  | TableSpec
  | SourceSpec
  | WindowSpec
  | ProcessSpec
  | IntervalJoinSpec
  | { kind: "map"; fn: MapFunction<Untyped, unknown> }
  | { kind: "flatMap"; fn: FlatMapFunction<Untyped, unknown> }
  | { kind: "filter"; fn: FilterFunction<Untyped> & Revising }
  | { kind: "split"; fn: OutputSelector<Untyped> }
  | { kind: "coMap"; fn: CoMapFunction<Untyped, Untyped, unknown> }
  | { kind: "coFlatMap"; fn: CoFlatMapFunction<Untyped, Untyped, unknown> }
  | {
      kind: "reduce";
      aggregation?: string;
      fn: ReduceFunction<Untyped>;
      check?: (record: unknown) => void;
    }
  | { kind: "watermarks"; source: WatermarkSource<Untyped> }
  | { kind: "print"; sinkName: string; to: PrintTarget; connector?: ConnectorSink<Untyped>; format?: RecordFormat }
  | { kind: "sink"; fn: SinkFunction<Untyped> };

export type Partitioning = {
  /** The line of the script that chose the partitioning. A default has none. */
  line?: number;
} & (
  | { kind: "forward" | "rebalance" | "rescale" | "shuffle" | "broadcast" | "global" }
  /** If `hashCode` is given, it replaces Java's hash code of the key. */
  | { kind: "hash"; key: KeySelector<Untyped, unknown>; hashCode?: (key: Untyped) => number }
  | { kind: "custom"; key: KeySelector<Untyped, unknown>; partitioner: Partitioner<Untyped> }
);

/** One operator's output, as a stream reads it. A union has several. */
export interface Tap {
  node: GraphNode;
  sideOutput?: string;
  /** The type that the side output's tag declares. */
  sideType?: Physical;
  /** The names that `select` picked from a `split`. */
  selected?: readonly string[];
  partitioning?: Partitioning;
}

export interface GraphInput {
  taps: readonly Tap[];
  /** The key selector, if the operator sees this input keyed and so has state for each key. */
  key?: KeySelector<Untyped, unknown>;
}

/** How the records of an input turn into a `Conversion`'s own values, and back. */
export interface RecordForm {
  enter(this: void, record: unknown): unknown;
  leave(this: void, value: unknown): unknown;
}

export interface GraphNode {
  spec: OperatorSpec;
  inputs: readonly GraphInput[];
  name: string;
  uid?: string;
  /** The line of the script that added the operator. */
  line: number | undefined;
  /** The lines of later calls on the node's stream, so that each call's failures are marked on its own line. */
  settingLines: Partial<Record<"returns" | "uid" | "parallelism" | "maxParallelism", number>>;
  /** Undefined means the environment's parallelism. */
  parallelism: number | undefined;
  maxParallelism?: number;
  canBeParallel: boolean;
  /** The type that `.returns(…)` declared. */
  declared?: Physical;
  /** Whether a `Conversion` makes the node's records, which then need no check against their type. */
  isConverted?: boolean;
  /**
   * The form of each input, for an operator that keeps its records. Each record is converted once, so all its windows
   * share one object.
   */
  forms?: readonly RecordForm[];
  /** The `TableInfo` of a node of a SQL plan. */
  table?: Untyped;
  /** Whether another operator reads this node's output. */
  isRead?: boolean;
  chaining: "always" | "head" | "never";
}

/** Whether rows without an arrival time come one a second, or all at once. */
export type Pace = "1s" | "burst";

/** Times in the order in which a map of Flink's heap has them. */
export interface TimeSet {
  add(time: number): void;
  delete(time: number): void;
  inOrder(): number[];
}

/**
 * Converts records for a language whose functions need their own kind of value. Converting already copies a record, so
 * the engine makes no copy, and state holds the objects that it is given, as on Flink's heap.
 */
export interface Conversion {
  /** Converts a record, a key or a stored value for display. Parts beyond `mostParts` may be left out. */
  toPlain(this: void, value: unknown, mostParts?: number): unknown;
  /**
   * Converts a watermark or a timer's time for display. A time next to the language's least or greatest becomes
   * infinite.
   */
  shownTime(time: number): number;
  /** An operator's state, in a form that `genericBytes` can write and another evaluation can read. */
  packState(this: void, state: unknown): unknown;
  unpackState(this: void, packed: unknown): unknown;
  /** Creates the set of timestamps for an interval join's buffer. */
  createTimeSet(): TimeSet;
  /** Gives a check that throws for a record which the type's bytes cannot hold, if there are such records. */
  checkBeforeSerializing(type: Physical): ((value: unknown) => void) | undefined;
}

export interface JobConfig {
  conversion?: Conversion;
  /** The pace of collections and files, unless the run's settings override it. */
  pace: Pace;
  /** What functions get from `getGlobalJobParameters()`. */
  parameters: ReadonlyMap<string, string>;
  parallelism: number | undefined;
  maxParallelism: number | undefined;
  watermarkInterval: number;
  timeCharacteristic: TimeCharacteristic;
  objectReuse: boolean;
  genericTypes: boolean;
  chaining: boolean;
  /** The time between checkpoints. 0 means that there are none. */
  checkpointInterval: number;
  /** The restart rule, which is undefined if the job sets no restart strategy. */
  restartRule: RestartRule | undefined;
}

/** A setting that was accepted and changes nothing here. */
export interface IgnoredSetting {
  setting: string;
  line: number | undefined;
}

export interface Graph {
  /** Each node comes after its inputs. */
  nodes: readonly GraphNode[];
  config: JobConfig;
  ignoredSettings: readonly IgnoredSetting[];
  /** The stray cells, which are filled in as the job's files are read. */
  strayCells: StrayCells;
}
