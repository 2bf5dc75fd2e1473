import type { DataStream, KeyedStream, SingleOutputStreamOperator } from "../../../api/data-stream.ts";
import type { DataStreamSink } from "../../../api/data-stream-sink.ts";
import { StreamExecutionEnvironment } from "../../../api/environment.ts";
import type { GraphNode } from "../../../api/graph.ts";
import { callerLine } from "../../../messages/script-line.ts";
import type { Untyped } from "../../../types/values/value.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception, type Throwable } from "../../runtime/throwable.ts";
import { invalidTypes } from "./exceptions.ts";
import { packState, unpackState } from "./state/saved-state.ts";
import { createTimeSet } from "./state/time-set.ts";
import { shownTime } from "./time/instants.ts";
import { isInvalidTypes } from "./types/extraction.ts";
import { checkBeforeSerializing } from "./types/null-checks.ts";
import { toPlain } from "./types/plain.ts";
import type { TypeInfo } from "./types/type-info.ts";

// Java's environment and streams. Each holds its counterpart in the engine's API, and the types of its records.

export class JavaEnvironment extends JavaObject {
  readonly engine = new StreamExecutionEnvironment();
  readonly outputs: OutputType[] = [];
  /** For each hash, the distinct keys that have it, in Java's form and the engine's. */
  readonly keys = new Map<number, [java: unknown, engine: unknown, className: string][]>();

  constructor() {
    super();
    const { config } = this.engine.builder;
    config.pace = "burst";
    config.conversion = {
      toPlain,
      shownTime,
      createTimeSet,
      packState,
      unpackState,
      checkBeforeSerializing,
    };
  }

  /** As a job starts, Flink asks for the type of every operator, also of those that nothing reads. */
  checkTypes(): void {
    for (const output of this.outputs.splice(0)) output.use();
  }
}

export class JavaExecutionConfig extends JavaObject {
  constructor(readonly env: JavaEnvironment) {
    super();
  }
}

export class JavaJobResult extends JavaObject {
  constructor(readonly env: JavaEnvironment) {
    super();
  }
}

/** A type, or a way to extract it whose failure is put off until the type is needed. */
export type TypeSource = TypeInfo | (() => TypeInfo);

/** The type of an operator's records, which `returns` may set until it is used. */
export class OutputType {
  /** The type is decided by the time that the job runs. */
  type!: TypeInfo;
  /** The types of the side outputs that are read, by id. */
  readonly sideTypes = new Map<string, TypeInfo>();
  private node: GraphNode | undefined;
  private failure: Throwable | undefined;
  private isUsed = false;

  constructor(source: TypeSource) {
    try {
      this.type = typeof source === "function" ? source() : source;
    } catch (error) {
      if (!isInvalidTypes(error)) throw error;
      this.failure = error;
    }
  }

  /** The inputs of the operator that has this output. */
  get inputs(): GraphNode["inputs"] {
    return this.node!.inputs;
  }

  attachTo(node: GraphNode): void {
    this.node = node;
    node.isConverted = true;
    node.declared = this.type?.physical;
  }

  set(type: TypeInfo): void {
    if (this.isUsed) {
      throw exception(
        "IllegalStateException",
        "TypeInformation cannot be filled in for the type after it has been used. Please make sure that the type " +
          "info hints are the first call after the transformation function, before any access to types or semantic " +
          "properties, etc.",
      );
    }
    this.type = type;
    this.failure = undefined;
    this.node!.declared = type.physical;
    this.node!.settingLines.returns = callerLine();
  }

  use(): TypeInfo {
    this.isUsed = true;
    if (!this.failure) return this.type;
    throw invalidTypes(
      `The return type of function '${this.node!.name}' could not be determined automatically, due to type erasure. ` +
        "You can give type information hints by using the returns(...) method on the result of the transformation " +
        "call, or by letting your function implement the 'ResultTypeQueryable' interface.",
      this.failure,
    );
  }
}

/** Implements `DataStream`. */
export class JavaStream<S extends DataStream<Untyped> = DataStream<Untyped>> extends JavaObject {
  readonly output: OutputType;

  constructor(
    readonly env: JavaEnvironment,
    readonly engine: S,
    type: TypeSource | OutputType,
  ) {
    super();
    this.output = type instanceof OutputType ? type : new OutputType(type);
  }

  get type(): TypeInfo {
    return this.output.use();
  }
}

/** Implements `SingleOutputStreamOperator`. */
export class JavaOperator extends JavaStream<SingleOutputStreamOperator<Untyped>> {
  constructor(env: JavaEnvironment, engine: SingleOutputStreamOperator<Untyped>, type: TypeSource | OutputType) {
    super(env, engine, type);
    this.output.attachTo(engine.node);
    env.outputs.push(this.output);
  }
}

/** Implements `DataStreamSource`. */
export class JavaSource extends JavaOperator {}

export class JavaKeyedStream extends JavaStream<KeyedStream<Untyped, Untyped>> {
  constructor(
    env: JavaEnvironment,
    engine: KeyedStream<Untyped, Untyped>,
    type: TypeInfo,
    readonly keyType: TypeInfo,
  ) {
    super(env, engine, type);
  }
}

/** Implements `DataStreamSink`. */
export class JavaSink extends JavaObject {
  constructor(
    readonly env: JavaEnvironment,
    readonly engine: DataStreamSink,
  ) {
    super();
  }
}
