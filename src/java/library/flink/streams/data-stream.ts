import type { DataStream, SplitStream } from "../../../../api/data-stream.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import type { JavaArray } from "../../../runtime/array.ts";
import type { ClassObject } from "../../../runtime/class-object.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { exception, requireNonNull } from "../../../runtime/throwable.ts";
import { itemsOf } from "../../util/iteration.ts";
import { illegalArgument } from "../exceptions.ts";
import { adapt, type JavaFunction, specialized } from "../functions/adapter.ts";
import { filtering, flatMapping, mapping, reducing } from "../functions/calls.ts";
import { collectorsFor, type JavaOutputTag } from "../functions/collector.ts";
import { KEYED_PROCESS, PROCESS, type ProcessKind } from "../functions/process.ts";
import { COMMON_FUNCTIONS } from "../functions/rich.ts";
import { Deployed } from "../functions/serialization.ts";
import { engineStrategyOf } from "../time/strategies.ts";
import { TupleType } from "../types/composite-types.ts";
import { type JavaTypeHint, typeOfClassAlone } from "../types/declarations.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { JavaExecutionConfig, JavaKeyedStream, JavaOperator, JavaSource, JavaStream } from "../wrappers.ts";
import { aggregationMembers, type Reduction } from "./aggregations.ts";
import { type FieldExpression, keyFields } from "./field-expressions.ts";
import { keyed, keyOfFields, selectedKey } from "./keys.ts";
import {
  addProcess,
  DATA_STREAMS,
  forwardedMembers,
  parallelismSetter,
  keeping,
  outputOf,
  withResultType,
} from "./operators.ts";

const OPERATOR = "SingleOutputStreamOperator";

function map(this: JavaStream, fn: object, given?: TypeInfo): JavaOperator {
  const output = outputOf(fn, `${COMMON_FUNCTIONS}.MapFunction`, [this], given);
  const adapter = adapt(this.env, fn, (own) => ({ map: specialized(mapping)(own, "map", this.type.toJava, output) }));
  return new JavaOperator(this.env, this.engine.map(adapter), output);
}

function flatMap(this: JavaStream, fn: object, given?: TypeInfo): JavaOperator {
  const output = outputOf(fn, `${COMMON_FUNCTIONS}.FlatMapFunction`, [this], given);
  const adapter = adapt(this.env, fn, (own) => ({
    flatMap: specialized(flatMapping)(own, "flatMap", this.type.toJava, collectorsFor(output)),
  }));
  return new JavaOperator(this.env, this.engine.flatMap(adapter), output);
}

function processWith(kind: ProcessKind) {
  return function (this: JavaStream, fn: object, given?: TypeInfo): JavaOperator {
    return addProcess([this], fn, kind, given, (adapter) => this.engine.process(adapter));
  };
}

function assignTimestamps(this: JavaStream, strategy: object): JavaOperator {
  const { env, engine, type } = this;
  return new JavaOperator(env, engine.assignTimestampsAndWatermarks(engineStrategyOf(strategy, type)), type);
}

function keyByFields(this: JavaStream, { items }: JavaArray<FieldExpression>): JavaKeyedStream {
  return keyed(this, keyOfFields(this, items));
}

function keyBy(this: JavaStream, selector: object, type?: TypeInfo): JavaKeyedStream {
  return keyed(this, selectedKey(this, selector, type));
}

/** The key never reaches the engine's state, so it stays Java's. */
function partitionBy(stream: JavaStream, partitioner: JavaFunction, keyOf: (record: unknown) => unknown): JavaStream {
  const { env, engine, type } = stream;
  const own = new Deployed(partitioner);
  const partition = (key: unknown, count: number): number => own.fn.partition!(key, count);
  return new JavaStream(
    env,
    engine.partitionCustom(partition, (record) => keyOf(type.toJava(record))),
    type,
  );
}

function partitionByField(this: JavaStream, partitioner: JavaFunction, expression: FieldExpression): JavaStream {
  const [field, ...others] = keyFields(this.type, [expression]);
  if (others.length > 0) throw illegalArgument("There must be exactly 1 key specified");
  return partitionBy(this, partitioner, field!.get);
}

const PARTITIONINGS: Members = Object.fromEntries(
  (["rebalance", "rescale", "shuffle", "forward", "global", "broadcast"] as const).map((name) => [
    `DataStream<T> ${name}()`,
    function (this: JavaStream): JavaStream {
      return new JavaStream(this.env, this.engine[name](), this.type);
    },
  ]),
);

class JavaSplitStream extends JavaStream<SplitStream<Untyped>> {}
class JavaSideOutput extends JavaStream {}

javaClass(`class ${DATA_STREAMS}.DataStream<T>`, JavaStream, {
  ...PARTITIONINGS,
  ...withResultType(`<R> ${OPERATOR}<R> map(MapFunction<T, R>)`, map),
  ...withResultType(`<R> ${OPERATOR}<R> flatMap(FlatMapFunction<T, R>)`, flatMap),
  ...withResultType(`<R> ${OPERATOR}<R> process(ProcessFunction<T, R>)`, processWith(PROCESS)),
  [`${OPERATOR}<T> filter(FilterFunction<T>)`](fn: object): JavaOperator {
    const { env, engine, type } = this;
    return new JavaOperator(
      env,
      engine.filter(adapt(env, fn, (own) => specialized(filtering)(own, type.toJava, type.toEngine))),
      type,
    );
  },
  [`<R extends Tuple> ${OPERATOR}<R> project(int...)`]({ items: positions }: JavaArray<number>): JavaOperator {
    const { env, engine, type } = this;
    if (!(type instanceof TupleType)) throw exception("RuntimeException", "Only Tuple DataStreams can be projected");
    if (positions.length === 0) throw illegalArgument("project() needs to select at least one (1) field.");
    const stray = positions.find((position) => !type.fields[position]);
    if (stray !== undefined)
      throw exception("IndexOutOfBoundsException", `Index: ${stray}, Size: ${type.fields.length}`);
    const projected = engine.map((tuple: unknown[]) => positions.map((position) => tuple[position])).name("project");
    return new JavaOperator(env, projected, new TupleType(positions.map((position) => type.fields[position]!)));
  },
  [`${OPERATOR}<T> assignTimestampsAndWatermarks(WatermarkStrategy<T>)`]: assignTimestamps,
  [`${OPERATOR}<T> assignTimestampsAndWatermarks(AssignerWithPeriodicWatermarks<T>)`]: assignTimestamps,
  [`${OPERATOR}<T> assignTimestampsAndWatermarks(AssignerWithPunctuatedWatermarks<T>)`]: assignTimestamps,
  "<K> KeyedStream<T, K> keyBy(KeySelector<T, K>)": keyBy,
  "<K> KeyedStream<T, K> keyBy(KeySelector<T, K>, TypeInformation<K>)": keyBy,
  "KeyedStream<T, Tuple> keyBy(int...)": keyByFields,
  "KeyedStream<T, Tuple> keyBy(String...)": keyByFields,
  "<K> DataStream<T> partitionCustom(Partitioner<K>, int)": partitionByField,
  "<K> DataStream<T> partitionCustom(Partitioner<K>, String)": partitionByField,
  "<K> DataStream<T> partitionCustom(Partitioner<K>, KeySelector<T, K>)"(
    partitioner: JavaFunction,
    selector: JavaFunction,
  ): JavaStream {
    const own = new Deployed(selector);
    return partitionBy(this, partitioner, (record) => own.fn.getKey!(record));
  },
  "final DataStream<T> union(DataStream<T>...)"({ items: others }: JavaArray<JavaStream>): JavaStream {
    const { env, type } = this;
    const odd = others.find((other) => !type.equals(other.type));
    if (odd) throw illegalArgument(`Cannot union streams of different types: ${type} and ${odd.type}`);
    return new JavaStream(env, this.engine.union(...others.map(({ engine }) => engine)), type);
  },
  "SplitStream<T> split(OutputSelector<T>)"(selector: object): JavaSplitStream {
    const { env, type } = this;
    const split = this.engine.split(
      adapt(env, selector, (own) => ({
        select: (value: unknown) => itemsOf<string>(own.fn.select!(type.toJava(value))),
      })),
    );
    split.input.taps[0]!.node.isConverted = true;
    return new JavaSplitStream(env, split, type);
  },
  "TypeInformation<T> getType()"(): TypeInfo {
    return this.type;
  },
  "int getParallelism()"(): number {
    return (this.engine as DataStream<unknown>).input.taps[0]!.node.parallelism ?? this.env.engine.getParallelism();
  },
  "StreamExecutionEnvironment getExecutionEnvironment()"(): unknown {
    return this.env;
  },
  "ExecutionConfig getExecutionConfig()"(): unknown {
    return new JavaExecutionConfig(this.env);
  },
});

function returning<Given>(typeOf: (given: Given) => TypeInfo) {
  return function (this: JavaOperator, given: Given | null): JavaOperator {
    this.output.set(typeOf(requireNonNull(given)));
    return this;
  };
}

javaClass(`class ${DATA_STREAMS}.${OPERATOR}<T> extends DataStream<T>`, JavaOperator, {
  ...forwardedMembers(
    `${OPERATOR}<T>`,
    "name(String)",
    "uid(String)",
    "setMaxParallelism(int)",
    "disableChaining()",
    "startNewChain()",
  ),
  ...parallelismSetter(`${OPERATOR}<T>`),
  [`${OPERATOR}<T> forceNonParallel()`](): JavaOperator {
    this.engine.setParallelism(1).node.canBeParallel = false;
    return this;
  },
  [`${OPERATOR}<T> returns(TypeInformation<T>)`]: returning((type: TypeInfo) => type),
  [`${OPERATOR}<T> returns(TypeHint<T>)`]: returning((hint: JavaTypeHint) => hint.typeInfo),
  [`${OPERATOR}<T> returns(Class<T>)`]: returning((type: ClassObject) => typeOfClassAlone(type)),
  "String getName()"(): string {
    return this.engine.node.name;
  },
  "<X> SideOutputDataStream<X> getSideOutput(OutputTag<X>)"(tag: JavaOutputTag): JavaStream {
    const { sideTypes } = this.output;
    const type = sideTypes.get(tag.id) ?? tag.type;
    sideTypes.set(tag.id, type);
    return new JavaSideOutput(this.env, this.engine.getSideOutput(tag.toEngine(type)), type);
  },
});

javaClass(
  `class ${DATA_STREAMS}.DataStreamSource<T> extends ${OPERATOR}<T>`,
  JavaSource,
  parallelismSetter("DataStreamSource<T>"),
);
javaClass(`class ${DATA_STREAMS}.SideOutputDataStream<T> extends DataStream<T>`, JavaSideOutput, {});

javaClass(`class ${DATA_STREAMS}.SplitStream<T> extends DataStream<T>`, JavaSplitStream, {
  "DataStream<T> select(String...)"({ items }: JavaArray<string>): JavaStream {
    return new JavaStream(this.env, this.engine.select(...items), this.type);
  },
});

function addReduction({ env, engine, type }: JavaKeyedStream, reduction: Reduction): JavaOperator {
  const added = engine.transform(reduction.aggregation ?? "reduce", { kind: "reduce", ...reduction });
  return new JavaOperator(env, keeping(added, type), type);
}

javaClass(`class ${DATA_STREAMS}.KeyedStream<T, KEY> extends DataStream<T>`, JavaKeyedStream, {
  ...withResultType(`<R> ${OPERATOR}<R> process(KeyedProcessFunction<KEY, T, R>)`, processWith(KEYED_PROCESS)),
  ...aggregationMembers(addReduction),
  [`${OPERATOR}<T> reduce(ReduceFunction<T>)`](fn: object): JavaOperator {
    return addReduction(this, { fn: adapt(this.env, fn, (own) => ({ reduce: specialized(reducing)(own) })) });
  },
  "TypeInformation<KEY> getKeyType()"(): TypeInfo {
    return this.keyType;
  },
});
