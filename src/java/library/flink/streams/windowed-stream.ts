import type { SingleOutputStreamOperator } from "../../../../api/data-stream.ts";
import type { WindowSpec } from "../../../../api/graph.ts";
import type { AllWindowedStream, WindowedStream } from "../../../../api/windowed-stream.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { addMembers, javaClass, type Members } from "../../../runtime/declare.ts";
import type { Long } from "../../../runtime/long.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { checkArgument } from "../exceptions.ts";
import { type JavaFunction, specialized } from "../functions/adapter.ts";
import { adding, reducing } from "../functions/calls.ts";
import type { JavaOutputTag } from "../functions/collector.ts";
import { COMMON_FUNCTIONS, isRich } from "../functions/rich.ts";
import { Deployed } from "../functions/serialization.ts";
import { type Length, millisOf, withLengths } from "../time/instants.ts";
import { typeArgumentOf } from "../types/function-types.ts";
import { type Convert, same, type TypeInfo } from "../types/type-info.ts";
import { engineAssignerOf } from "../windows/assigners.ts";
import { engineEvictorOf } from "../windows/evictors.ts";
import { engineTriggerOf } from "../windows/triggers.ts";
import { adaptWindowFunction, isProcess, kindOfWindowFunction } from "../windows/window-functions.ts";
import { type JavaEnvironment, type JavaKeyedStream, JavaOperator, type JavaStream, OutputType } from "../wrappers.ts";
import { aggregationMembers, type Reduction } from "./aggregations.ts";
import { DATA_STREAMS, keeping, withResultType } from "./operators.ts";

type EngineWindows = WindowedStream<Untyped, Untyped, Untyped> | AllWindowedStream<Untyped, Untyped>;

/** What windows of one stream and those of two have in common. */
export interface WithPolicy {
  engine: Pick<EngineWindows, "trigger" | "evictor" | "allowedLateness">;
}

/** `trigger`, `evictor` and `allowedLateness`, for a class of this type whose windows hold such records. */
export function policyMembers(self: string, record: string): Members<WithPolicy> {
  return withLengths<WithPolicy>({
    [`${self} trigger(Trigger<? super ${record}, ? super W>)`](trigger: object): unknown {
      this.engine.trigger(engineTriggerOf(trigger));
      return this;
    },
    [`${self} evictor(Evictor<? super ${record}, ? super W>)`](evictor: object): unknown {
      this.engine.evictor(engineEvictorOf(evictor));
      return this;
    },
    [`${self} allowedLateness(Length)`](lateness: Length): unknown {
      checkArgument(millisOf(lateness) >= 0, "The allowed lateness cannot be negative.");
      this.engine.allowedLateness(millisOf(lateness));
      return this;
    },
  });
}

class JavaWindows extends JavaObject implements WithPolicy {
  readonly env: JavaEnvironment;
  readonly type: TypeInfo;
  lateTag: JavaOutputTag | undefined = undefined;

  constructor(
    stream: JavaStream,
    readonly engine: EngineWindows,
    /** The key's type, which is absent for windows over the whole stream. */
    readonly keyType?: TypeInfo,
  ) {
    super();
    this.env = stream.env;
    this.type = stream.type;
  }

  /** Late records leave as they came, whatever type their tag declares. */
  finish(added: SingleOutputStreamOperator<Untyped>, output: OutputType | TypeInfo): JavaOperator {
    const operator = new JavaOperator(this.env, keeping(added, this.type), output);
    if (this.lateTag) operator.output.sideTypes.set(this.lateTag.id, this.type);
    return operator;
  }

  /** Adds a window function, which gets records of the type `input`. */
  evaluate(
    fn: object | null,
    input: TypeInfo | undefined,
    given: TypeInfo | undefined,
    add: (adapter: Untyped) => SingleOutputStreamOperator<Untyped>,
  ): JavaOperator {
    const own = requireNonNull(fn);
    const extract = (): TypeInfo => typeArgumentOf(own, kindOfWindowFunction(own), 1, input ? [input] : []);
    // Only for keyed windows does Flink wait for `returns`.
    const output = new OutputType(given ?? (this.keyType ? extract : extract()));
    return this.finish(add(adaptWindowFunction(this.env, own, this.keyType, output)), output);
  }
}

class JavaKeyedWindows extends JavaWindows {}
class JavaAllWindows extends JavaWindows {}

function deployed(fn: object | null, problem: string): Deployed<JavaFunction> {
  if (isRich(requireNonNull(fn))) throw exception("UnsupportedOperationException", problem);
  return new Deployed(fn as JavaFunction);
}

/** `then` is the engine's window function. */
function addReduction(
  { engine }: JavaWindows,
  reduction: Reduction,
  then?: Untyped,
): SingleOutputStreamOperator<Untyped> {
  const added: SingleOutputStreamOperator<Untyped> = (engine as Untyped).reduce(reduction.fn, then);
  Object.assign((added.node.spec as WindowSpec).aggregation!, reduction);
  return added.name(added.node.name.replace("reduce", reduction.aggregation ?? "reduce"));
}

function reduce(this: JavaWindows, fn: object, then?: object, given?: TypeInfo): JavaOperator {
  const own = deployed(
    fn,
    "ReduceFunction of reduce can not be a RichFunction. Please use reduce(ReduceFunction, WindowFunction) instead.",
  );
  const reduction = { fn: { reduce: specialized(reducing)(own) } };
  if (then === undefined) return this.finish(addReduction(this, reduction), this.type);
  return this.evaluate(then, this.type, given, (adapter) => addReduction(this, reduction, adapter));
}

/** The accumulator stays Java's, and so does a result that goes on to a window function. */
function aggregate(
  windows: JavaWindows,
  fn: object,
  then: object | undefined,
  given: TypeInfo | undefined,
): JavaOperator {
  const { type } = windows;
  const engine = windows.engine as Untyped;
  const own = deployed(fn, "This aggregation function cannot be a RichFunction.");
  const typeAt = (position: number): TypeInfo =>
    typeArgumentOf(fn, `${COMMON_FUNCTIONS}.AggregateFunction`, position, [type]);
  // Flink needs the accumulator's type too.
  if (!given) typeAt(1);
  const aggregator = (convert: Convert): object => ({
    createAccumulator: () => own.fn.createAccumulator!(),
    add: specialized(adding)(own),
    getResult: (accumulator: unknown) => convert(own.fn.getResult!(accumulator)),
    merge: (a: unknown, b: unknown) => own.fn.merge!(a, b),
  });
  if (then)
    return windows.evaluate(then, given ? undefined : typeAt(2), given, (adapter) =>
      engine.aggregate(aggregator(same), adapter),
    );
  const output = new OutputType(given ?? typeAt(2));
  return windows.finish(engine.aggregate(aggregator((result) => output.type.toEngine(result))), output);
}

function evaluate(this: JavaWindows, fn: object, given?: TypeInfo): JavaOperator {
  const method = isProcess(kindOfWindowFunction(requireNonNull(fn))) ? "process" : "apply";
  return this.evaluate(fn, this.type, given, (adapter) => (this.engine as Untyped)[method](adapter));
}

function aggregateAlone(this: JavaWindows, fn: object, _accumulatorType?: TypeInfo, given?: TypeInfo): JavaOperator {
  return aggregate(this, fn, undefined, given);
}

function aggregateThen(this: JavaWindows, fn: object, then: object | null, ...types: TypeInfo[]): JavaOperator {
  return aggregate(this, fn, requireNonNull(then), types.at(-1));
}

/** In the types of its two kinds of window function, `#` stands for their input. */
function windowMembers(self: string, processFunction: string, applyFunction: string): Members<JavaWindows> {
  const [process, apply] = [processFunction, applyFunction].map((type) => (input: string) => type.replace("#", input));
  const result = "SingleOutputStreamOperator<R>";
  const aggregating = `<ACC, V, R> ${result} aggregate(AggregateFunction<T, ACC, V>`;
  return {
    ...policyMembers(self, "T"),
    ...aggregationMembers((windows: JavaWindows, reduction) =>
      windows.finish(addReduction(windows, reduction), windows.type),
    ),
    [`${self} sideOutputLateData(OutputTag<T>)`](tag: JavaOutputTag | null): JavaWindows {
      this.lateTag = requireNonNull(tag, "Side output tag must not be null.");
      this.engine.sideOutputLateData(this.lateTag.toEngine(this.type));
      return this;
    },
    "SingleOutputStreamOperator<T> reduce(ReduceFunction<T>)": reduce,
    ...withResultType(`<R> ${result} reduce(ReduceFunction<T>, ${process!("T")})`, reduce),
    ...withResultType(`<R> ${result} reduce(ReduceFunction<T>, ${apply!("T")})`, reduce),
    ...withResultType(`<R> ${result} apply(ReduceFunction<T>, ${apply!("T")})`, reduce),
    ...withResultType(`<R> ${result} process(${process!("T")})`, evaluate),
    ...withResultType(`<R> ${result} apply(${apply!("T")})`, evaluate),
    [`<ACC, R> ${result} aggregate(AggregateFunction<T, ACC, R>)`]: aggregateAlone,
    [`<ACC, R> ${result} aggregate(AggregateFunction<T, ACC, R>, TypeInformation<ACC>, TypeInformation<R>)`]:
      aggregateAlone,
    [`${aggregating}, ${process!("V")})`]: aggregateThen,
    [`${aggregating}, ${apply!("V")})`]: aggregateThen,
    [`${aggregating}, ${process!("V")}, TypeInformation<ACC>, TypeInformation<V>, TypeInformation<R>)`]: aggregateThen,
    [`${aggregating}, ${apply!("V")}, TypeInformation<ACC>, TypeInformation<R>)`]: aggregateThen,
    "TypeInformation<T> getInputType()"(): TypeInfo {
      return this.type;
    },
  };
}

javaClass(
  `class ${DATA_STREAMS}.WindowedStream<T, K, W extends Window>`,
  JavaKeyedWindows,
  windowMembers("WindowedStream<T, K, W>", "ProcessWindowFunction<#, R, K, W>", "WindowFunction<#, R, K, W>"),
);
javaClass(
  `class ${DATA_STREAMS}.AllWindowedStream<T, W extends Window>`,
  JavaAllWindows,
  windowMembers("AllWindowedStream<T, W>", "ProcessAllWindowFunction<#, R, W>", "AllWindowFunction<#, R, W>"),
);

/** The three ways to cut a stream into windows. The methods of a stream without keys have `All` after their names. */
function cuttingMembers(suffix: "" | "All", resultOf: (window: string) => string): Members {
  const Made = suffix ? JavaAllWindows : JavaKeyedWindows;
  const cut = (name: string, toEngine: (argument: Untyped) => unknown) =>
    function (this: JavaKeyedStream, ...args: unknown[]): JavaWindows {
      const windows = (this.engine as Untyped)[name + suffix](...args.map((argument) => toEngine(argument)));
      return new Made(this, windows, suffix ? undefined : this.keyType);
    };
  const byCount = cut("countWindow", (count: Long) => Number(count));
  const byTime = cut("timeWindow", millisOf);
  return withLengths({
    [`<W extends Window> ${resultOf("W")} window${suffix}(WindowAssigner<? super T, W>)`]: cut(
      "window",
      engineAssignerOf,
    ),
    [`${resultOf("GlobalWindow")} countWindow${suffix}(long)`]: byCount,
    [`${resultOf("GlobalWindow")} countWindow${suffix}(long, long)`]: byCount,
    [`${resultOf("TimeWindow")} timeWindow${suffix}(Length)`]: byTime,
    [`${resultOf("TimeWindow")} timeWindow${suffix}(Length, Length)`]: byTime,
  });
}

addMembers(
  `${DATA_STREAMS}.KeyedStream`,
  cuttingMembers("", (window) => `WindowedStream<T, KEY, ${window}>`),
);
addMembers(
  `${DATA_STREAMS}.DataStream`,
  cuttingMembers("All", (window) => `AllWindowedStream<T, ${window}>`),
);
