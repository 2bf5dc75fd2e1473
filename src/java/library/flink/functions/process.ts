import type { KeyedBroadcastContext, OnTimerContext, TimerService } from "../../../../functions/process.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { boxLong } from "../../../runtime/boxes.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { javaEnum } from "../../../runtime/enum.ts";
import type { Long } from "../../../runtime/long.ts";
import { implement, JavaObject } from "../../../runtime/object.ts";
import { construct } from "../../util/collection.ts";
import type { JavaStateDescriptor } from "../state/descriptors.ts";
import { JavaBroadcastState } from "../state/states.ts";
import { toEngineTime, toJavaTime } from "../time/instants.ts";
import { boxTimestamp } from "../time/timestamps.ts";
import type { Convert, TypeInfo } from "../types/type-info.ts";
import type { JavaEnvironment, OutputType } from "../wrappers.ts";
import { adapt, type JavaFunction, remembering, specialized } from "./adapter.ts";
import { processing } from "./calls.ts";
import { collectorsFor, sideOutputOf } from "./collector.ts";
import { abstractMethods, STREAMING_FUNCTIONS } from "./interfaces.ts";
import { extensibleClass, JavaRichFunction } from "./rich.ts";

const TIME_DOMAINS = javaEnum("enum org.apache.flink.streaming.api.TimeDomain", ["EVENT_TIME", "PROCESSING_TIME"]);

class JavaTimerService extends JavaObject {
  constructor(readonly engine: TimerService) {
    super();
  }
}

/** The methods with which a process function or a trigger sets and deletes its timers. */
export const TIMER_MEMBERS: Members = Object.fromEntries(
  (
    [
      "registerEventTimeTimer",
      "registerProcessingTimeTimer",
      "deleteEventTimeTimer",
      "deleteProcessingTimeTimer",
    ] as const
  ).map((name) => [
    `void ${name}(long)`,
    function (this: JavaTimerService, time: Long): void {
      this.engine[name](toEngineTime(time));
    },
  ]),
);

javaClass("interface org.apache.flink.streaming.api.TimerService", JavaTimerService, {
  ...TIMER_MEMBERS,
  "long currentProcessingTime()"(): Long {
    return this.engine.currentProcessingTime();
  },
  "long currentWatermark()"(): Long {
    return toJavaTime(this.engine.currentWatermark());
  },
});

/** A kind of process function. */
export interface ProcessKind {
  name: string;
  /** The method for each input, and the class of its context. */
  inputs: [slot: string, context: string][];
  /** The index of the output type among the function's type parameters. */
  outputPosition: number;
  isKeyed: boolean;
}

export const SIDE_OUTPUT = "<X> void output(OutputTag<X>, X)";
const BASIC_CONTEXT = ["Long timestamp()", SIDE_OUTPUT];
const ON_TIMER = { "void onTimer(long, OnTimerContext, Collector<OUT>) throws Exception": "onTimer" };

class TimedFunction extends JavaRichFunction {
  onTimer(): void {}
}

function declareFunction(name: string, variables: string[], methods: string[], hasTimers: boolean): void {
  const header = `abstract class ${name}<${variables.join(", ")}> extends AbstractRichFunction`;
  const members = abstractMethods(...methods.map((method) => `${method} throws Exception`));
  if (!hasTimers) return void extensibleClass(header, members);
  javaClass(header, class extends TimedFunction {}, {
    [`${name.slice(name.lastIndexOf(".") + 1)}()`]: construct,
    ...members,
    ...ON_TIMER,
  });
}

function declareProcess(name: string, isKeyed: boolean, inputs: Record<string, string>): ProcessKind {
  const variables = [...(isKeyed ? ["K"] : []), ...Object.values(inputs), "OUT"];
  declareFunction(
    name,
    variables,
    Object.entries(inputs).map(([slot, input]) => `void ${slot}(${input}, Context, Collector<OUT>)`),
    true,
  );
  const context = [...BASIC_CONTEXT, "TimerService timerService()", ...(isKeyed ? ["K getCurrentKey()"] : [])];
  javaClass(`abstract inner class ${name}.Context`, abstractMethods(...context));
  javaClass(`abstract inner class ${name}.OnTimerContext extends Context`, abstractMethods("TimeDomain timeDomain()"));
  return {
    name,
    isKeyed,
    inputs: Object.keys(inputs).map((slot) => [slot, "Context"]),
    outputPosition: variables.length - 1,
  };
}

function declareBroadcast(name: string, isKeyed: boolean): ProcessKind {
  const variables = [...(isKeyed ? ["KS"] : []), "IN1", "IN2", "OUT"];
  const methods = [
    "void processElement(IN1, ReadOnlyContext, Collector<OUT>)",
    "void processBroadcastElement(IN2, Context, Collector<OUT>)",
  ];
  declareFunction(name, variables, methods, isKeyed);
  const declareContext = (simpleName: string, state: string, keyed: string[]): unknown =>
    javaClass(
      `abstract inner class ${name}.${simpleName}`,
      abstractMethods(
        ...BASIC_CONTEXT,
        "long currentProcessingTime()",
        "long currentWatermark()",
        `<K, V> ${state}<K, V> getBroadcastState(MapStateDescriptor<K, V>)`,
        ...(isKeyed ? keyed : []),
      ),
    );
  declareContext("Context", "BroadcastState", [
    "<VS, S extends State> void applyToKeyedState(StateDescriptor<S, VS>, KeyedStateFunction<KS, S>) throws Exception",
  ]);
  declareContext("ReadOnlyContext", "ReadOnlyBroadcastState", ["TimerService timerService()", "KS getCurrentKey()"]);
  if (isKeyed)
    javaClass(
      `abstract inner class ${name}.OnTimerContext extends ReadOnlyContext`,
      abstractMethods("TimeDomain timeDomain()"),
    );
  const inputs: ProcessKind["inputs"] = [
    ["processElement", "ReadOnlyContext"],
    ["processBroadcastElement", "Context"],
  ];
  return { name, isKeyed, inputs, outputPosition: variables.length - 1 };
}

const CO = `${STREAMING_FUNCTIONS}.co`;
const ONE_INPUT = { processElement: "I" };
const TWO_INPUTS = { processElement1: "IN1", processElement2: "IN2" };

export const PROCESS = declareProcess(`${STREAMING_FUNCTIONS}.ProcessFunction`, false, ONE_INPUT);
export const KEYED_PROCESS = declareProcess(`${STREAMING_FUNCTIONS}.KeyedProcessFunction`, true, ONE_INPUT);
export const CO_PROCESS = declareProcess(`${CO}.CoProcessFunction`, false, TWO_INPUTS);
export const KEYED_CO_PROCESS = declareProcess(`${CO}.KeyedCoProcessFunction`, true, TWO_INPUTS);
export const BROADCAST_PROCESS = declareBroadcast(`${CO}.BroadcastProcessFunction`, false);
export const KEYED_BROADCAST_PROCESS = declareBroadcast(`${CO}.KeyedBroadcastProcessFunction`, true);

type EngineContext = OnTimerContext<unknown> & KeyedBroadcastContext<unknown>;

/** Every kind of context has all of these methods, and its class exposes only its own. */
function contextMethods(ctx: EngineContext, keyToJava: Convert, output: OutputType): JavaFunction {
  const timerService = new JavaTimerService(ctx.timerService());
  return {
    timestamp: () => boxTimestamp(ctx.timestamp(), output.inputs),
    output: sideOutputOf(ctx, output),
    timerService: () => timerService,
    getCurrentKey: () => keyToJava(ctx.getCurrentKey()),
    timeDomain: () => TIME_DOMAINS[ctx.timeDomain()],
    currentProcessingTime: () => ctx.currentProcessingTime(),
    currentWatermark: () => toJavaTime(ctx.currentWatermark()),
    getBroadcastState: ({ engine }: JavaStateDescriptor) =>
      new JavaBroadcastState(ctx.getBroadcastState(engine as Untyped) as Untyped),
    applyToKeyedState(descriptor: JavaStateDescriptor, visitor: JavaFunction) {
      ctx.applyToKeyedState(descriptor.engine, (key, state) =>
        visitor.process!(keyToJava(key), descriptor.wrap(state)),
      );
    },
  };
}

/** The engine's function for a process function of any kind. */
export function adaptProcess(
  env: JavaEnvironment,
  fn: object,
  kind: ProcessKind,
  inputs: readonly TypeInfo[],
  keyType: TypeInfo | undefined,
  output: OutputType,
): Untyped {
  const collectorOf = collectorsFor(output);
  const contextsOf = (simpleName: string): Convert =>
    remembering((ctx: EngineContext) => {
      const methods = contextMethods(ctx, (key) => keyType!.toJava(key), output);
      // Only for a broadcast record does Flink give the least long in place of null.
      if (simpleName === "Context" && kind.name.includes("Broadcast"))
        methods.timestamp = () => boxLong(toJavaTime(ctx.timestamp() ?? -Infinity));
      return implement(`${kind.name}.${simpleName}`, methods);
    });
  return adapt(env, fn, (adapter) => ({
    ...Object.fromEntries(
      kind.inputs.map(([slot, context], input) => [
        slot,
        specialized(processing)(adapter, slot, inputs[input]!.toJava, contextsOf(context), collectorOf),
      ]),
    ),
    onTimer: processing(adapter, "onTimer", toJavaTime, contextsOf("OnTimerContext"), collectorOf),
  }));
}
