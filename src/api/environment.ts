import type { CsvOptions } from "../formats/csv-options.ts";
import type { JsonOptions } from "../formats/json.ts";
import type { JsonLinesOptions } from "../formats/json-lines.ts";
import { type FileFormat, formatOfName } from "../formats/parsed-file.ts";
import { ConnectorSource } from "../functions/connector-sources.ts";
import {
  type FileSourceOptions,
  ParallelSourceFunction,
  PartitionedSource,
  RichParallelSourceFunction,
  type SourceContext,
  type SourceFunction,
  type SourceOptions,
} from "../functions/sources.ts";
import { withMethod } from "../functions/user-function.ts";
import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { TimeCharacteristic } from "../time/characteristic.ts";
import type { DurationLike } from "../time/duration.ts";
import { WatermarkStrategy } from "../time/watermark-strategy.ts";
import type { Row } from "../types/rows/row.ts";
import { quote } from "../types/text/show.ts";
import { TypeInformation } from "../types/declarations/type-information.ts";
import type { Present, Untyped, Value } from "../types/values/value.ts";
import { ExecutionConfig, type RuntimeExecutionMode } from "./configuration.ts";
import { SingleOutputStreamOperator } from "./data-stream.ts";
import {
  type CheckpointConfig,
  checkpointConfigOf,
  type CheckpointingMode,
  setCheckpointInterval,
} from "./fault-tolerance.ts";
import type { SourceOrigin, SourceSpec } from "./graph.ts";
import { checkMaxParallelism, checkParallelism, DEFAULT_WATERMARK_INTERVAL, GraphBuilder } from "./graph-builder.ts";
import { applyOption, Configuration } from "./job-options.ts";
import { EnvironmentTuning } from "./tuning.ts";

/** The stream that comes out of a source. */
export type DataStreamSource<T> = SingleOutputStreamOperator<T>;

/** Where a pipeline starts: it makes sources, holds the job's settings, and runs it. */
export class StreamExecutionEnvironment extends EnvironmentTuning {
  constructor(configuration?: Configuration) {
    super(new GraphBuilder());
    if (configuration !== undefined) this.configure(configuration);
  }

  /** A new environment, with parallelism 1 and event time unless the configuration says otherwise. */
  static getExecutionEnvironment(configuration?: Configuration): StreamExecutionEnvironment {
    return new StreamExecutionEnvironment(configuration);
  }

  /** A new environment with this parallelism. */
  static createLocalEnvironment(parallelism?: number, configuration?: Configuration): StreamExecutionEnvironment;
  /** A new environment with this configuration. */
  static createLocalEnvironment(configuration: Configuration): StreamExecutionEnvironment;
  static createLocalEnvironment(
    first: number | Configuration = 1,
    configuration?: Configuration,
  ): StreamExecutionEnvironment {
    if (first instanceof Configuration) return new StreamExecutionEnvironment(first);
    return new StreamExecutionEnvironment(configuration).setParallelism(first);
  }

  /** The same as `getExecutionEnvironment`. There is no web interface but the page. */
  static createLocalEnvironmentWithWebUI(configuration?: Configuration): StreamExecutionEnvironment {
    return new StreamExecutionEnvironment(configuration);
  }

  /** Takes on the options that matter here, and accepts the rest with a note. */
  configure(configuration: Configuration): void {
    if (!(configuration instanceof Configuration))
      throw new CodedError(apiMessages.notAConfiguration(quote(configuration)));
    for (const [key, { value, line }] of configuration.options) applyOption(this.builder, key, value, line);
  }

  /** A stream of these records. They arrive one a second unless `arrival` says otherwise. */
  fromData<T extends Value>(records: readonly T[], options?: SourceOptions<T> | TypeInformation): DataStreamSource<T>;
  /** A stream of these records, one a second. */
  fromData<T extends Present>(...records: T[]): DataStreamSource<T>;
  /** A stream of these records, one a second. */
  fromData<T extends Value>(...records: T[]): DataStreamSource<T>;
  fromData(...args: unknown[]): DataStreamSource<Untyped> {
    const [records, options] = args;
    // Two arrays are two tuples, as in Java's fromData(T...), and not records with their options.
    const isList = Array.isArray(records) && args.length <= 2 && !Array.isArray(options);
    return isList ? this.collection("fromData", records, options ?? {}) : this.collection("fromData", args, {});
  }

  /** A stream of these records, one a second. */
  fromElements<T extends Present>(...records: T[]): DataStreamSource<T>;
  /** A stream of these records, one a second. */
  fromElements<T extends Value>(...records: T[]): DataStreamSource<T>;
  fromElements(...records: unknown[]): DataStreamSource<Untyped> {
    return this.collection("fromElements", records, {});
  }

  /** A stream of these records. They arrive one a second unless `arrival` says otherwise. */
  fromCollection<T extends Value>(
    records: Iterable<T>,
    options: SourceOptions<T> | TypeInformation = {},
  ): DataStreamSource<T> {
    if (typeof records !== "object" || typeof records?.[Symbol.iterator] !== "function") {
      throw new CodedError(apiMessages.notACollection(quote(records)));
    }
    return this.collection("fromCollection", records, options);
  }

  /** The whole numbers from `from` to `to`, both included. In parallel, each subtask reads one stretch of them. */
  fromSequence(from: number, to: number, options: SourceOptions<number> = {}): DataStreamSource<number> {
    if (!Number.isSafeInteger(from) || !Number.isSafeInteger(to) || from > to) {
      throw new CodedError(apiMessages.badSequence(quote(from), quote(to)));
    }
    return this.source("fromSequence", { kind: "source", origin: { kind: "sequence", from, to }, options }, true);
  }

  /** An object for each row of a CSV file, named by its header. Columns of numbers become numbers; empty cells, null. */
  readCsv<T = Untyped>(name: string, options: CsvOptions & FileSourceOptions<T> = {}): DataStreamSource<T> {
    return this.source(name, { kind: "source", origin: fileOrigin(name, "csv", options), options });
  }

  /** A value for each element of a JSON file's list. */
  readJson<T = Untyped>(name: string, options: JsonOptions & FileSourceOptions<T> = {}): DataStreamSource<T> {
    return this.source(name, { kind: "source", origin: fileOrigin(name, "json", options), options });
  }

  /** A value for each line of a JSON Lines file. */
  readJsonLines<T = Untyped>(name: string, options: JsonLinesOptions & FileSourceOptions<T> = {}): DataStreamSource<T> {
    return this.source(name, { kind: "source", origin: fileOrigin(name, "jsonl", options), options });
  }

  /** A string for each line of a text file. */
  readTextFile(name: string, options: FileSourceOptions<string> = {}): DataStreamSource<string> {
    return this.source(name, { kind: "source", origin: fileOrigin(name, "text", options), options });
  }

  /** The lines that you type in the page, or pipe to the command line, one a second. No socket is opened. */
  socketTextStream(hostname: string, port: number, delimiter = "\n"): DataStreamSource<string> {
    if (typeof delimiter !== "string" || delimiter === "") {
      throw new CodedError(apiMessages.badDelimiter(quote(delimiter)));
    }
    const name = `${hostname}:${port}`;
    return this.source(name, { kind: "source", origin: { kind: "socket", name, delimiter }, options: {} });
  }

  /** Each partition has its own watermark, and a subtask's is the least of its partitions'. */
  fromSource<T>(source: PartitionedSource<T>, strategy: WatermarkStrategy<T>, sourceName?: string): DataStreamSource<T>;
  /** Reads another system. In the page, it reads what was captured from there. */
  fromSource(source: ConnectorSource, strategy: WatermarkStrategy<Row>, sourceName?: string): DataStreamSource<Row>;
  fromSource(
    source: PartitionedSource<Untyped> | ConnectorSource,
    strategy: WatermarkStrategy<Untyped>,
    sourceName?: string,
  ): DataStreamSource<Untyped> {
    if (!(source instanceof PartitionedSource || source instanceof ConnectorSource)) {
      throw new CodedError(apiMessages.notASource(quote(source)));
    }
    if (!(strategy instanceof WatermarkStrategy)) {
      throw new CodedError(apiMessages.noStrategy());
    }
    if (source instanceof ConnectorSource) {
      const origin = { kind: "connector", name: source.captureName, query: source.query } as const;
      return this.source(
        String(sourceName ?? source.name),
        { kind: "source", origin, options: source.options, strategy },
        true,
      );
    }
    const { records, options } = source;
    const origin: SourceOrigin =
      typeof records === "string"
        ? fileOrigin(records, options.format ?? formatOfName(records), options)
        : { kind: "collection", records };
    const name = sourceName ?? (typeof records === "string" ? records : "fromSource");
    return this.source(String(name), { kind: "source", origin, options, strategy }, true);
  }

  /** A stream from your own function. Pace it with `ctx.sleep(ms)`. */
  addSource<T = Untyped>(
    fn: ((ctx: SourceContext<T>) => void) | SourceFunction<T>,
    sourceName = "addSource",
  ): DataStreamSource<T> {
    const origin: SourceOrigin = { kind: "function", fn: withMethod(fn, "run", "addSource") };
    const isParallel = fn instanceof RichParallelSourceFunction || fn instanceof ParallelSourceFunction;
    return this.source(String(sourceName), { kind: "source", origin, options: {} }, isParallel);
  }

  /** How many subtasks run each operator that does not say otherwise. */
  setParallelism(parallelism: number): this {
    this.builder.config.parallelism = checkParallelism(parallelism);
    return this;
  }

  /** The default parallelism. */
  getParallelism(): number {
    return this.builder.defaultParallelism() ?? 1;
  }

  /** The number of key groups, which decides the subtask of each key. It is 128 unless set. */
  setMaxParallelism(maxParallelism: number): this {
    this.builder.config.maxParallelism = checkMaxParallelism(maxParallelism);
    return this;
  }

  /** The number of key groups, or -1 if it is not set. */
  getMaxParallelism(): number {
    return this.builder.config.maxParallelism ?? -1;
  }

  /** Whether operators may share a task. */
  isChainingEnabled(): boolean {
    return this.builder.config.chaining;
  }

  /** Runs every operator as a task of its own. */
  disableOperatorChaining(): this {
    this.builder.config.chaining = false;
    return this;
  }

  /** The job's settings: the watermark interval and object reuse. */
  getConfig(): ExecutionConfig {
    return new ExecutionConfig(this.builder);
  }

  /**
   * As in Flink, this also resets the watermark interval: to 0 for processing time, and otherwise to 200 ms.
   * @deprecated Event time is the default. For processing time, choose a processing-time window.
   */
  setStreamTimeCharacteristic(characteristic: TimeCharacteristic): void {
    if (!Object.values(TimeCharacteristic).includes(characteristic)) {
      throw new CodedError(apiMessages.notATimeCharacteristic(quote(characteristic)));
    }
    const { config } = this.builder;
    config.timeCharacteristic = characteristic;
    config.watermarkInterval = characteristic === TimeCharacteristic.ProcessingTime ? 0 : DEFAULT_WATERMARK_INTERVAL;
  }

  /** Only streaming is supported. `AUTOMATIC` chooses it if a source is unbounded. */
  setRuntimeMode(mode: RuntimeExecutionMode): this {
    this.builder.setRuntimeMode(String(mode));
    return this;
  }

  /** Takes a checkpoint at each multiple of the interval, in processing time. After a failure, the job goes on from the last. */
  enableCheckpointing(interval: DurationLike = 500, _mode?: CheckpointingMode): this {
    setCheckpointInterval(this.builder, interval);
    return this;
  }

  /** Further checkpoint settings. */
  getCheckpointConfig(): CheckpointConfig {
    return checkpointConfigOf(this.builder);
  }

  /** Runs the job. In the page and on the command line, the script stops here. */
  execute(_jobName?: string): void {
    this.builder.execute();
  }

  private collection<T>(name: string, records: Iterable<unknown>, options: object): DataStreamSource<T> {
    if (options instanceof TypeInformation) return this.collection<Untyped>(name, records, {}).returns(options);
    return this.source(name, { kind: "source", origin: { kind: "collection", records: [...records] }, options });
  }

  private source<T>(name: string, spec: SourceSpec, canBeParallel = false): DataStreamSource<T> {
    checkSourceOptions(spec);
    return new SingleOutputStreamOperator(this.builder, this.builder.add(name, spec, [], canBeParallel));
  }
}

function fileOrigin(name: string, format: FileFormat, options: FileSourceOptions<Untyped>): SourceOrigin {
  if (typeof name !== "string" || name === "") throw new CodedError(apiMessages.notAFileName(quote(name)));
  if (!["csv", "json", "jsonl", "text"].includes(format))
    throw new CodedError(apiMessages.unknownFormat(quote(format)));
  if (options?.check !== undefined && typeof options.check !== "function")
    throw new CodedError(apiMessages.notACheck(quote(options.check)));
  return { kind: "file", name, format, options };
}

function checkSourceOptions({ options }: SourceSpec): void {
  if (typeof options !== "object" || options === null) {
    throw new CodedError(apiMessages.notSourceOptions(quote(options)));
  }
  for (const name of ["arrival", "partition"] as const) {
    if (options[name] !== undefined && typeof options[name] !== "function") {
      throw new CodedError(apiMessages.optionNotAFunction(name, quote(options[name])));
    }
  }
}
