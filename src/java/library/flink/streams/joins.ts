import type { IntervalJoined } from "../../../../api/interval-join.ts";
import type { Collector } from "../../../../functions/collector.ts";
import type { ProcessJoinContext } from "../../../../functions/process.ts";
import { TaggedUnion } from "../../../../functions/tagged-union.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { addMembers, javaClass, type Members } from "../../../runtime/declare.ts";
import { implement, JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../../util/array-list.ts";
import { checkArgument, illegalArgument } from "../exceptions.ts";
import { adapt, type FunctionAdapter } from "../functions/adapter.ts";
import { collectorsFor, type JavaOutputTag, sideOutputOf } from "../functions/collector.ts";
import { abstractMethods, STREAMING_FUNCTIONS } from "../functions/interfaces.ts";
import { SIDE_OUTPUT } from "../functions/process.ts";
import { COMMON_FUNCTIONS, extensibleClass } from "../functions/rich.ts";
import { type Length, millisOf, toJavaTime, withLengths } from "../time/instants.ts";
import { typeArgumentOf } from "../types/function-types.ts";
import type { TypeInfo } from "../types/type-info.ts";
import { engineAssignerOf } from "../windows/assigners.ts";
import { type JavaKeyedStream, JavaOperator, type JavaStream, OutputType } from "../wrappers.ts";
import { selectedKey } from "./keys.ts";
import { DATA_STREAMS, forwardedMembers, keeping, outputOf, withResultType } from "./operators.ts";
import { policyMembers } from "./windowed-stream.ts";

const TAGGED_UNION = `${DATA_STREAMS}.CoGroupedStreams.TaggedUnion`;

/** Two streams on their way to a join. `engine` is the step of the engine's API that has been reached. */
class JavaPair<Engine = Untyped> extends JavaObject {
  constructor(
    readonly first: JavaStream,
    readonly second: JavaStream,
    readonly engine: Engine,
    readonly keyType?: TypeInfo,
  ) {
    super();
  }
}

function declareStep(header: string, members: Members<JavaPair>): typeof JavaPair<Untyped> {
  class Step extends JavaPair {}
  javaClass(header, Step, members);
  return Step;
}

type MethodsOf = (own: FunctionAdapter, output: OutputType) => object;

const joining: MethodsOf = (own, output) => ({
  join: (first: unknown, second: unknown) => output.type.toEngine(own.fn.join!(first, second)),
});

const flatJoining: MethodsOf = (own, output) => {
  const collectorOf = collectorsFor(output);
  return {
    join: (first: unknown, second: unknown, out: Collector<unknown>) => own.fn.join!(first, second, collectorOf(out)),
  };
};

const grouping: MethodsOf = (own, output) => {
  const collectorOf = collectorsFor(output);
  return {
    coGroup: (first: unknown[], second: unknown[], out: Collector<unknown>) =>
      own.fn.coGroup!(new ArrayList(first), new ArrayList(second), collectorOf(out)),
  };
};

/** `apply`, and `with` as it was once called, for one kind of function. Flink does not wait for `returns` here. */
function applyMembers([interfaceName, methodsOf]: [string, MethodsOf]): Members {
  function apply(this: JavaPair, fn: object | null, given?: TypeInfo): JavaOperator {
    const { first, second } = this;
    const own = requireNonNull(fn);
    const output = new OutputType(
      given ?? typeArgumentOf(own, `${COMMON_FUNCTIONS}.${interfaceName}`, 2, [first.type, second.type]),
    );
    const adapter = adapt(first.env, own, (made) => methodsOf(made, output), { isWrapped: true });
    return new JavaOperator(first.env, keeping(this.engine.apply(adapter), first.type, second.type), output);
  }
  const signatureOf = (name: string): string =>
    `<R> SingleOutputStreamOperator<R> ${name}(${interfaceName}<T1, T2, R>)`;
  return { ...withResultType(signatureOf("apply"), apply), ...withResultType(signatureOf("with"), apply) };
}

function declareWindowJoin(name: string, method: "join" | "coGroup", functions: Record<string, MethodsOf>): void {
  const outer = `${DATA_STREAMS}.${name}`;
  const windowed = `${name}.WithWindow<T1, T2, KEY, W>`;
  const record = "CoGroupedStreams.TaggedUnion<T1, T2>";

  function where(this: JavaPair, selector: object, type?: TypeInfo): JavaPair {
    const key = selectedKey(this.first, selector, type);
    return new Where(this.first, this.second, this.engine.where(key.selector), key.type);
  }

  function equalTo(this: JavaPair, selector: object, type?: TypeInfo): JavaPair {
    const key = selectedKey(this.second, selector, type);
    if (!key.type.equals(this.keyType))
      throw illegalArgument(
        `The keys for the two inputs are not equal: first key = ${this.keyType} , second key = ${key.type}`,
      );
    return new EqualTo(this.first, this.second, this.engine.equalTo(key.selector));
  }

  const Paired = declareStep(`class ${outer}<T1, T2>`, {
    "<KEY> Where<KEY> where(KeySelector<T1, KEY>)": where,
    "<KEY> Where<KEY> where(KeySelector<T1, KEY>, TypeInformation<KEY>)": where,
  });
  const Where = declareStep(`inner class ${outer}.Where<KEY>`, {
    "EqualTo equalTo(KeySelector<T2, KEY>)": equalTo,
    "EqualTo equalTo(KeySelector<T2, KEY>, TypeInformation<KEY>)": equalTo,
  });
  const EqualTo = declareStep(`inner class ${outer}.Where.EqualTo`, {
    [`<W extends Window> ${windowed} window(WindowAssigner<? super ${record}, W>)`](assigner: object): JavaPair {
      return new WithWindow(this.first, this.second, this.engine.window(engineAssignerOf(assigner)));
    },
  });
  const WithWindow = declareStep(
    `class ${outer}.WithWindow<T1, T2, KEY, W extends Window>`,
    Object.assign(policyMembers(windowed, record), ...Object.entries(functions).map(applyMembers)),
  );
  addMembers<JavaStream>(`${DATA_STREAMS}.DataStream`, {
    [`<T2> ${name}<T, T2> ${method}(DataStream<T2>)`](other: JavaStream): JavaPair {
      return new Paired(this, other, this.engine[method](other.engine));
    },
  });
}

declareWindowJoin("JoinedStreams", "join", { JoinFunction: joining, FlatJoinFunction: flatJoining });
declareWindowJoin("CoGroupedStreams", "coGroup", { CoGroupFunction: grouping });
javaClass(`class ${TAGGED_UNION}<T1, T2>`, TaggedUnion, {
  "boolean isOne()": "isOne",
  "boolean isTwo()": "isTwo",
  "T1 getOne()": "getOne",
  "T2 getTwo()": "getTwo",
});

const PROCESS_JOIN = `${STREAMING_FUNCTIONS}.co.ProcessJoinFunction`;
const JOINED = "KeyedStream.IntervalJoined<IN1, IN2, KEY>";

extensibleClass(
  `abstract class ${PROCESS_JOIN}<IN1, IN2, OUT> extends AbstractRichFunction`,
  abstractMethods("void processElement(IN1, IN2, Context, Collector<OUT>) throws Exception"),
);
javaClass(
  `abstract inner class ${PROCESS_JOIN}.Context`,
  abstractMethods("long getLeftTimestamp()", "long getRightTimestamp()", "long getTimestamp()", SIDE_OUTPUT),
);

class JavaIntervalJoined extends JavaPair<IntervalJoined<unknown, unknown>> {
  /** Late records leave as they came, whatever type their tag declares. */
  readonly lateTypes = new Map<string, TypeInfo>();
}

function processPairs(this: JavaIntervalJoined, fn: object, given?: TypeInfo): JavaOperator {
  const { first, second } = this;
  const output = outputOf(fn, PROCESS_JOIN, [first, second], given);
  for (const [id, type] of this.lateTypes) output.sideTypes.set(id, type);
  const collectorOf = collectorsFor(output);
  const contextOf = (ctx: ProcessJoinContext): object =>
    implement(`${PROCESS_JOIN}.Context`, {
      getLeftTimestamp: () => toJavaTime(ctx.getLeftTimestamp()),
      getRightTimestamp: () => toJavaTime(ctx.getRightTimestamp()),
      getTimestamp: () => toJavaTime(ctx.getTimestamp()),
      output: sideOutputOf(ctx, output),
    });
  const adapter = adapt(first.env, fn, (own) => ({
    processElement: (left: unknown, right: unknown, ctx: ProcessJoinContext, out: Collector<unknown>): void =>
      own.fn.processElement!(left, right, contextOf(ctx), collectorOf(out)),
  }));
  return new JavaOperator(first.env, keeping(this.engine.process(adapter), first.type, second.type), output);
}

function sideOutputLate(side: "Left" | "Right", input: "first" | "second") {
  return function (this: JavaIntervalJoined, tag: JavaOutputTag): JavaIntervalJoined {
    const { type } = this[input];
    this.lateTypes.set(tag.id, type);
    this.engine[`sideOutput${side}LateData`](tag.toEngine(type));
    return this;
  };
}

javaClass(`class ${DATA_STREAMS}.${JOINED}`, JavaIntervalJoined, {
  ...forwardedMembers(JOINED, "lowerBoundExclusive()", "upperBoundExclusive()"),
  ...withResultType("<R> SingleOutputStreamOperator<R> process(ProcessJoinFunction<IN1, IN2, R>)", processPairs),
  [`${JOINED} sideOutputLeftLateData(OutputTag<IN1>)`]: sideOutputLate("Left", "first"),
  [`${JOINED} sideOutputRightLateData(OutputTag<IN2>)`]: sideOutputLate("Right", "second"),
});

const IntervalJoin = declareStep(`class ${DATA_STREAMS}.KeyedStream.IntervalJoin<IN1, IN2, KEY>`, {
  ...forwardedMembers("KeyedStream.IntervalJoin<IN1, IN2, KEY>", "inEventTime()"),
  ...withLengths<JavaPair>({
    [`${JOINED} between(Length, Length)`](lower: Length, upper: Length): JavaPair {
      checkArgument(millisOf(lower) <= millisOf(upper), "lowerBound <= upperBound must be fulfilled");
      return new JavaIntervalJoined(this.first, this.second, this.engine.between(millisOf(lower), millisOf(upper)));
    },
  }),
});

addMembers<JavaKeyedStream>(`${DATA_STREAMS}.KeyedStream`, {
  "<T1> KeyedStream.IntervalJoin<T, T1, KEY> intervalJoin(KeyedStream<T1, KEY>)"(other: JavaKeyedStream): JavaPair {
    return new IntervalJoin(this, other, this.engine.intervalJoin(other.engine));
  },
});
