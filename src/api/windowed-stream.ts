import type { AggregateFunction, ReduceFunction } from "../functions/basic.ts";
import { type Collector, idOfTag, type OutputTag } from "../functions/collector.ts";
import { AbstractRichFunction, type Methods } from "../functions/rich.ts";
import { checkAggregateFunction, withMethod } from "../functions/user-function.ts";
import type {
  AllWindowFunction,
  ProcessAllWindowFunction,
  ProcessWindowContext,
  ProcessWindowFunction,
  WindowFunction,
} from "../functions/window-functions.ts";
import { windowMessages } from "../messages/en/windows.ts";
import { CodedError } from "../messages/message.ts";
import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import type { Field } from "../types/values/field.ts";
import type { Untyped, Value } from "../types/values/value.ts";
import type { Evictor } from "../windowing/evictors.ts";
import type { Trigger } from "../windowing/trigger.ts";
import type { Window } from "../windowing/windows.ts";
import { type DataStream, SingleOutputStreamOperator } from "./data-stream.ts";
import { type FieldAggregation, fieldReduction } from "./field-aggregations.ts";
import type { WindowAggregation, WindowEvaluation, WindowPolicy } from "./graph.ts";
import { keyedInput } from "./keys.ts";
import { setEvictor, setTrigger } from "./window-policy.ts";

type Reducer<T> = ((value1: T, value2: T) => T) | ReduceFunction<T>;

type KeyedProcess<T, R, K, W> =
  | ((key: K, context: ProcessWindowContext<W>, elements: readonly T[], out: Collector<R>) => void)
  | Methods<ProcessWindowFunction<T, R, K, W>, "process">;

type AllProcess<T, R, W> =
  | ((context: ProcessWindowContext<W>, elements: readonly T[], out: Collector<R>) => void)
  | Methods<ProcessAllWindowFunction<T, R, W>, "process">;

/** What keyed and unkeyed windows share. */
export abstract class WindowedStreamBase<T, W extends Window> {
  /** @internal */
  constructor(
    private readonly stream: DataStream<T>,
    private readonly policy: WindowPolicy,
  ) {}

  /** @internal */
  protected abstract readonly hasKeys: boolean;

  /** Replaces the assigner's trigger: the windows no longer fire at their end unless this one says so. */
  trigger(trigger: Trigger<T, W>): this {
    setTrigger(this.policy, trigger);
    return this;
  }

  /** Removes records from a window each time it fires. */
  evictor(evictor: Evictor<T, W>): this {
    setEvictor(this.policy, evictor);
    return this;
  }

  /** Keeps each window this long after the watermark has passed it. A record that comes in that time fires it again. */
  allowedLateness(lateness: DurationLike): this {
    this.policy.allowedLateness = nonNegativeMillisOf(lateness, "allowedLateness");
    return this;
  }

  /** Records that are too late for all their windows go here, and are not dropped. Read them with `getSideOutput`. */
  sideOutputLateData(tag: OutputTag<T>): this {
    this.policy.lateOutput = idOfTag(tag);
    return this;
  }

  /** Emits the window's first record with this field's total. */
  sum(field: Field<T>): SingleOutputStreamOperator<T> {
    return this.aggregateField("sum", field);
  }

  /** Emits the window's first record with this field's least value. */
  min(field: Field<T>): SingleOutputStreamOperator<T> {
    return this.aggregateField("min", field);
  }

  /** Emits the window's first record with this field's greatest value. */
  max(field: Field<T>): SingleOutputStreamOperator<T> {
    return this.aggregateField("max", field);
  }

  /** Emits the whole record with the least value in this field. On a tie, `first` keeps the earlier. */
  minBy(field: Field<T>, first = true): SingleOutputStreamOperator<T> {
    return this.aggregateField("minBy", field, first);
  }

  /** Emits the whole record with the greatest value in this field. On a tie, `first` keeps the earlier. */
  maxBy(field: Field<T>, first = true): SingleOutputStreamOperator<T> {
    return this.aggregateField("maxBy", field, first);
  }

  /** @internal */
  protected aggregateWith<R>(kind: "reduce" | "aggregate", fn: Untyped, then: Untyped): SingleOutputStreamOperator<R> {
    if (fn instanceof AbstractRichFunction) {
      throw new CodedError(windowMessages.richAggregation(kind));
    }
    const aggregation: WindowAggregation =
      kind === "reduce" ? { kind, fn: withMethod(fn, "reduce", kind) } : { kind, fn: checkAggregateFunction(fn, kind) };
    if (then === undefined) return this.add(kind, aggregation, undefined);
    const call = typeof then === "object" && typeof then?.apply === "function" ? "apply" : "process";
    return this.add(`${kind} + ${call}`, aggregation, this.evaluation(call, then));
  }

  /** @internal */
  protected evaluateWith<R>(call: "process" | "apply", fn: unknown): SingleOutputStreamOperator<R> {
    return this.add(call, undefined, this.evaluation(call, fn));
  }

  private evaluation(call: "process" | "apply", given: unknown): WindowEvaluation {
    const { hasKeys } = this;
    return {
      call,
      fn: withMethod<Record<string, unknown>>(given, call, call),
      invoke(fn, key, ctx, elements, out) {
        const subject = call === "process" ? ctx : ctx.window();
        if (hasKeys) fn[call](key, subject, elements, out);
        else fn[call](subject, elements, out);
      },
    };
  }

  private aggregateField(name: FieldAggregation, field: Field<T>, first?: boolean): SingleOutputStreamOperator<T> {
    return this.add(name, fieldReduction(name, field, this.stream.builder.strayCells, first), undefined);
  }

  private add<R>(
    name: string,
    aggregation: WindowAggregation | undefined,
    evaluation: WindowEvaluation | undefined,
  ): SingleOutputStreamOperator<R> {
    const { hasKeys } = this;
    const { builder, input } = this.stream;
    const node = builder.add(
      `${hasKeys ? "window" : "windowAll"} · ${name}`,
      { kind: "window", ...this.policy, hasKeys, joins: false, aggregation, evaluation },
      [hasKeys ? input : keyedInput(input.taps, { getKey: () => 0 })],
      hasKeys,
    );
    return new SingleOutputStreamOperator(builder, node);
  }
}

/** A keyed stream cut into windows. Say what to compute for each. */
export class WindowedStream<T, K, W extends Window> extends WindowedStreamBase<T, W> {
  /** @internal */
  protected readonly hasKeys = true;

  /** Combines records as they come, so that a window stores one value. It is not called for the first record. */
  reduce(fn: Reducer<T>): SingleOutputStreamOperator<T>;
  /** Combines records as they come, then gives the one result to a window function, which knows key and window. */
  reduce<R = Untyped>(fn: Reducer<T>, then: KeyedProcess<T, R, K, W>): SingleOutputStreamOperator<R>;
  /** Combines records as they come, then gives the one result to a window function, which knows key and window. */
  reduce<R = Untyped>(fn: Reducer<T>, then: WindowFunction<T, R, K, W>): SingleOutputStreamOperator<R>;
  reduce(fn: unknown, then?: unknown): SingleOutputStreamOperator<Untyped> {
    return this.aggregateWith("reduce", fn, then);
  }

  /** Adds records to an accumulator as they come, and emits its result at each firing. */
  aggregate<ACC extends Value, V extends Value>(fn: AggregateFunction<T, ACC, V>): SingleOutputStreamOperator<V>;
  /** Aggregates records as they come, then gives the one result to a window function, which knows key and window. */
  aggregate<ACC extends Value, V extends Value, R = Untyped>(
    fn: AggregateFunction<T, ACC, V>,
    then: KeyedProcess<V, R, K, W>,
  ): SingleOutputStreamOperator<R>;
  /** Aggregates records as they come, then gives the one result to a window function, which knows key and window. */
  aggregate<ACC extends Value, V extends Value, R = Untyped>(
    fn: AggregateFunction<T, ACC, V>,
    then: WindowFunction<V, R, K, W>,
  ): SingleOutputStreamOperator<R>;
  aggregate(fn: unknown, then?: unknown): SingleOutputStreamOperator<Untyped> {
    return this.aggregateWith("aggregate", fn, then);
  }

  /** Keeps all of a window's records and sees them at each firing, with a context for time, state and side outputs. */
  process<R = Untyped>(fn: KeyedProcess<T, R, K, W>): SingleOutputStreamOperator<R> {
    return this.evaluateWith("process", fn);
  }

  /** Keeps all of a window's records and sees them at each firing. */
  apply<R = Untyped>(
    fn: (key: K, window: W, input: readonly T[], out: Collector<R>) => void,
  ): SingleOutputStreamOperator<R>;
  /** Keeps all of a window's records and sees them at each firing. */
  apply<R = Untyped>(fn: WindowFunction<T, R, K, W>): SingleOutputStreamOperator<R>;
  apply(fn: unknown): SingleOutputStreamOperator<Untyped> {
    return this.evaluateWith("apply", fn);
  }
}

/** A whole stream cut into windows. Say what to compute for each. */
export class AllWindowedStream<T, W extends Window> extends WindowedStreamBase<T, W> {
  /** @internal */
  protected readonly hasKeys = false;

  /** Combines records as they come, so that a window stores one value. It is not called for the first record. */
  reduce(fn: Reducer<T>): SingleOutputStreamOperator<T>;
  /** Combines records as they come, then gives the one result to a window function, which knows the window. */
  reduce<R = Untyped>(fn: Reducer<T>, then: AllProcess<T, R, W>): SingleOutputStreamOperator<R>;
  /** Combines records as they come, then gives the one result to a window function, which knows the window. */
  reduce<R = Untyped>(fn: Reducer<T>, then: AllWindowFunction<T, R, W>): SingleOutputStreamOperator<R>;
  reduce(fn: unknown, then?: unknown): SingleOutputStreamOperator<Untyped> {
    return this.aggregateWith("reduce", fn, then);
  }

  /** Adds records to an accumulator as they come, and emits its result at each firing. */
  aggregate<ACC extends Value, V extends Value>(fn: AggregateFunction<T, ACC, V>): SingleOutputStreamOperator<V>;
  /** Aggregates records as they come, then gives the one result to a window function, which knows the window. */
  aggregate<ACC extends Value, V extends Value, R = Untyped>(
    fn: AggregateFunction<T, ACC, V>,
    then: AllProcess<V, R, W>,
  ): SingleOutputStreamOperator<R>;
  /** Aggregates records as they come, then gives the one result to a window function, which knows the window. */
  aggregate<ACC extends Value, V extends Value, R = Untyped>(
    fn: AggregateFunction<T, ACC, V>,
    then: AllWindowFunction<V, R, W>,
  ): SingleOutputStreamOperator<R>;
  aggregate(fn: unknown, then?: unknown): SingleOutputStreamOperator<Untyped> {
    return this.aggregateWith("aggregate", fn, then);
  }

  /** Keeps all of a window's records and sees them at each firing, with a context for time, state and side outputs. */
  process<R = Untyped>(fn: AllProcess<T, R, W>): SingleOutputStreamOperator<R> {
    return this.evaluateWith("process", fn);
  }

  /** Keeps all of a window's records and sees them at each firing. */
  apply<R = Untyped>(fn: (window: W, input: readonly T[], out: Collector<R>) => void): SingleOutputStreamOperator<R>;
  /** Keeps all of a window's records and sees them at each firing. */
  apply<R = Untyped>(fn: AllWindowFunction<T, R, W>): SingleOutputStreamOperator<R>;
  apply(fn: unknown): SingleOutputStreamOperator<Untyped> {
    return this.evaluateWith("apply", fn);
  }
}
