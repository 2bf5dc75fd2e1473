import type { CoFlatMapFunction, CoMapFunction } from "../functions/basic.ts";
import type { Collector } from "../functions/collector.ts";
import type { CoProcessFunction, KeyedCoProcessFunction } from "../functions/process.ts";
import type { Methods } from "../functions/rich.ts";
import { withMethods } from "../functions/user-function.ts";
import type { Field, FieldValue } from "../types/values/field.ts";
import type { Untyped, Value } from "../types/values/value.ts";
import { SingleOutputStreamOperator } from "./data-stream.ts";
import type { GraphInput, OperatorSpec } from "./graph.ts";
import type { GraphBuilder } from "./graph-builder.ts";
import { keyedInput, type KeyFunction, toKeySelector } from "./keys.ts";

type BothElements = "processElement1" | "processElement2";

/** Two streams that go into one operator, which has a function for each. Its watermark is the lesser of theirs. */
export class ConnectedStreams<IN1, IN2, K = Untyped> {
  /** @internal */
  constructor(
    private readonly builder: GraphBuilder,
    private readonly first: GraphInput,
    private readonly second: GraphInput,
  ) {}

  /** Keys both streams, so that their records share each key's state and timers. */
  keyBy<Key extends Value>(key1: KeyFunction<IN1, Key>, key2: KeyFunction<IN2, Key>): ConnectedStreams<IN1, IN2, Key>;
  /** @deprecated Use two functions: `keyBy((a) => a.id, (b) => b.id)`. */
  keyBy<F extends Field<IN1>>(field1: F, field2: Field<IN2>): ConnectedStreams<IN1, IN2, FieldValue<IN1, F>>;
  keyBy(key1: unknown, key2: unknown): ConnectedStreams<IN1, IN2> {
    const first = keyedInput(this.first.taps, toKeySelector([key1], "keyBy"));
    return new ConnectedStreams(this.builder, first, keyedInput(this.second.taps, toKeySelector([key2], "keyBy")));
  }

  /** Maps each stream's records with its own function. */
  map<R1 extends Value, R2 extends Value>(
    fn1: (value: IN1) => R1,
    fn2: (value: IN2) => R2,
  ): SingleOutputStreamOperator<R1 | R2>;
  /** Maps the first stream's records with `map1` and the second's with `map2`. */
  map<R1 extends Value, R2 extends Value>(
    fn: Pick<CoMapFunction<IN1, IN2, R1>, "map1"> & Pick<CoMapFunction<IN1, IN2, R2>, "map2">,
  ): SingleOutputStreamOperator<R1 | R2>;
  map(map1: unknown, map2?: unknown): SingleOutputStreamOperator<Untyped> {
    const given = map2 === undefined ? map1 : { map1, map2 };
    return this.transform("co-map", { kind: "coMap", fn: withMethods(given, ["map1", "map2"], "map") });
  }

  /** Flat-maps each stream's records with its own function. */
  flatMap<R1 extends Value = Untyped, R2 extends Value = Untyped>(
    fn1: (value: IN1, out: Collector<R1>) => Iterable<R1> | void,
    fn2: (value: IN2, out: Collector<R2>) => Iterable<R2> | void,
  ): SingleOutputStreamOperator<R1 | R2>;
  /** Flat-maps the first stream's records with `flatMap1` and the second's with `flatMap2`. */
  flatMap<R = Untyped>(fn: CoFlatMapFunction<IN1, IN2, R>): SingleOutputStreamOperator<R>;
  flatMap(flatMap1: unknown, flatMap2?: unknown): SingleOutputStreamOperator<Untyped> {
    const given = flatMap2 === undefined ? flatMap1 : { flatMap1, flatMap2 };
    return this.transform("co-flatMap", {
      kind: "coFlatMap",
      fn: withMethods(given, ["flatMap1", "flatMap2"], "flatMap"),
    });
  }

  /** Sees each stream's records in its own method, with side outputs and, after `keyBy`, state and timers. */
  process<R = Untyped>(
    fn: Methods<KeyedCoProcessFunction<K, IN1, IN2, R>, BothElements>,
  ): SingleOutputStreamOperator<R> {
    const methods = ["processElement1", "processElement2"] as const;
    const checked = withMethods<CoProcessFunction<IN1, IN2, R>>(fn, methods, "process");
    return this.transform("co-process", { kind: "process", fn: checked, methods });
  }

  private transform<R>(name: string, spec: OperatorSpec): SingleOutputStreamOperator<R> {
    // State by key needs a key for every record, so one keyed input alone only partitions.
    const isKeyed = Boolean(this.first.key && this.second.key);
    const inputs = [this.first, this.second].map((input) => (isKeyed ? input : { taps: input.taps }));
    return new SingleOutputStreamOperator(this.builder, this.builder.add(name, spec, inputs));
  }
}
