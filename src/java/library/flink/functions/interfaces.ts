import { javaClass, type Members } from "../../../runtime/declare.ts";
import { COMMON_FUNCTIONS, extensibleClass } from "./rich.ts";

export const STREAMING_FUNCTIONS = "org.apache.flink.streaming.api.functions";
const FUNCTION = `${COMMON_FUNCTIONS}.Function`;

/** Abstract methods, each in the slot of its own name. */
export function abstractMethods(...signatures: string[]): Members {
  return Object.fromEntries(signatures.map((signature) => [`abstract ${signature}`, /(\w+)\(/.exec(signature)![1]!]));
}

function throwing(...signatures: string[]): Members {
  return abstractMethods(...signatures.map((signature) => `${signature} throws Exception`));
}

/** An interface, and the class that adds a life cycle to it. */
function withRich(packageName: string, head: string, members: Members): void {
  javaClass(`interface ${packageName}.${head} extends ${FUNCTION}`, members);
  const type = head.replace(/ extends \w+/, "");
  extensibleClass(`abstract class ${packageName}.Rich${head} extends AbstractRichFunction implements ${type}`);
}

withRich(COMMON_FUNCTIONS, "MapFunction<T, O>", throwing("O map(T)"));
withRich(COMMON_FUNCTIONS, "FlatMapFunction<T, O>", throwing("void flatMap(T, Collector<O>)"));
withRich(COMMON_FUNCTIONS, "FilterFunction<T>", throwing("boolean filter(T)"));
withRich(COMMON_FUNCTIONS, "ReduceFunction<T>", throwing("T reduce(T, T)"));
withRich(COMMON_FUNCTIONS, "JoinFunction<IN1, IN2, OUT>", throwing("OUT join(IN1, IN2)"));
withRich(COMMON_FUNCTIONS, "FlatJoinFunction<IN1, IN2, OUT>", throwing("void join(IN1, IN2, Collector<OUT>)"));
withRich(
  COMMON_FUNCTIONS,
  "CoGroupFunction<IN1, IN2, O>",
  throwing("void coGroup(Iterable<IN1>, Iterable<IN2>, Collector<O>)"),
);
withRich(
  COMMON_FUNCTIONS,
  "AggregateFunction<IN, ACC, OUT>",
  abstractMethods("ACC createAccumulator()", "ACC add(IN, ACC)", "OUT getResult(ACC)", "ACC merge(ACC, ACC)"),
);

const CO = `${STREAMING_FUNCTIONS}.co`;
withRich(CO, "CoMapFunction<IN1, IN2, OUT>", throwing("OUT map1(IN1)", "OUT map2(IN2)"));
withRich(
  CO,
  "CoFlatMapFunction<IN1, IN2, OUT>",
  throwing("void flatMap1(IN1, Collector<OUT>)", "void flatMap2(IN2, Collector<OUT>)"),
);

const WINDOWING = `${STREAMING_FUNCTIONS}.windowing`;
withRich(
  WINDOWING,
  "WindowFunction<IN, OUT, KEY, W extends Window>",
  throwing("void apply(KEY, W, Iterable<IN>, Collector<OUT>)"),
);
withRich(
  WINDOWING,
  "AllWindowFunction<IN, OUT, W extends Window>",
  throwing("void apply(W, Iterable<IN>, Collector<OUT>)"),
);
withRich(`${STREAMING_FUNCTIONS}.async`, "AsyncFunction<IN, OUT>", throwing("void asyncInvoke(IN, ResultFuture<OUT>)"));

javaClass(
  `interface org.apache.flink.api.java.functions.KeySelector<IN, KEY> extends ${FUNCTION}`,
  throwing("KEY getKey(IN)"),
);
javaClass(`interface ${COMMON_FUNCTIONS}.Partitioner<K> extends ${FUNCTION}`, abstractMethods("int partition(K, int)"));
javaClass(
  `interface ${WINDOWING}.delta.DeltaFunction<DATA> extends Serializable`,
  abstractMethods("double getDelta(DATA, DATA)"),
);
javaClass(
  "interface org.apache.flink.streaming.api.collector.selector.OutputSelector<OUT> extends Serializable",
  abstractMethods("Iterable<String> select(OUT)"),
);
javaClass(
  "interface org.apache.flink.runtime.state.KeyedStateFunction<K, S extends State>",
  throwing("void process(K, S)"),
);
