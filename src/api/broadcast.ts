import type { BroadcastProcessFunction, KeyedBroadcastProcessFunction } from "../functions/process.ts";
import type { Methods } from "../functions/rich.ts";
import { MapStateDescriptor } from "../functions/state-descriptors.ts";
import { withMethods } from "../functions/user-function.ts";
import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import type { Untyped } from "../types/values/value.ts";
import { type DataStream, SingleOutputStreamOperator } from "./data-stream.ts";
import type { GraphInput } from "./graph.ts";
import type { GraphBuilder } from "./graph-builder.ts";

/** A stream that every subtask sees whole, with the state that it maintains. `connect` another stream to it. */
export class BroadcastStream<T> {
  /** Holds the record type for the compiler, and nothing at run time. */
  declare protected readonly recordType?: T;

  /** @internal */
  readonly builder: GraphBuilder;
  /** @internal */
  readonly input: GraphInput;
  /** @internal */
  readonly stateNames: string[];

  /** @internal */
  constructor(stream: DataStream<T>, descriptors: readonly MapStateDescriptor[]) {
    if (!descriptors.every((descriptor) => descriptor instanceof MapStateDescriptor)) {
      throw new CodedError(apiMessages.notAMapDescriptor());
    }
    this.builder = stream.builder;
    this.input = stream.input;
    this.stateNames = descriptors.map((descriptor) => descriptor.getName());
  }
}

/** A stream, keyed or not, beside a broadcast one. */
export class BroadcastConnectedStream<IN1, IN2> {
  /** @internal */
  constructor(
    private readonly input: GraphInput,
    private readonly broadcast: BroadcastStream<IN2>,
  ) {}

  /** Takes a `BroadcastProcessFunction`, or after `keyBy` a `KeyedBroadcastProcessFunction`. */
  process<R = Untyped, K = Untyped>(
    fn: Methods<KeyedBroadcastProcessFunction<K, IN1, IN2, R>, "processElement" | "processBroadcastElement">,
  ): SingleOutputStreamOperator<R> {
    const { builder, input, stateNames } = this.broadcast;
    const methods = ["processElement", "processBroadcastElement"] as const;
    const checked = withMethods<BroadcastProcessFunction<IN1, IN2, R>>(fn, methods, "process");
    const spec = { kind: "process", fn: checked, methods, broadcastStates: stateNames } as const;
    return new SingleOutputStreamOperator(builder, builder.add("broadcast process", spec, [this.input, input]));
  }
}
