import type { CoGroupFunction, FlatJoinFunction, JoinFunction, KeySelector } from "../functions/basic.ts";
import type { Collector } from "../functions/collector.ts";
import type { TaggedUnion } from "../functions/tagged-union.ts";
import { withMethod } from "../functions/user-function.ts";
import { type DurationLike, nonNegativeMillisOf } from "../time/duration.ts";
import { copyValue } from "../types/values/copy.ts";
import type { Untyped, Value } from "../types/values/value.ts";
import type { WindowAssigner } from "../windowing/assigner.ts";
import type { Evictor } from "../windowing/evictors.ts";
import type { Trigger } from "../windowing/trigger.ts";
import type { Window } from "../windowing/windows.ts";
import { type DataStream, SingleOutputStreamOperator } from "./data-stream.ts";
import type { CountingCollector, GraphInput, WindowEvaluation, WindowPolicy } from "./graph.ts";
import type { GraphBuilder } from "./graph-builder.ts";
import { keyedInput, type KeyFunction, toKeySelector } from "./keys.ts";
import { policyOf, setEvictor, setTrigger } from "./window-policy.ts";

/** Two streams and the first one's key. */
export interface Where<T1, T2, K, Kind extends "join" | "coGroup"> {
  /** The second stream's key. */
  equalTo(key: KeyFunction<T2, K>): {
    /** The windows that both streams' records must share. */
    window<W extends Window>(
      assigner: WindowAssigner<TaggedUnion<T1, T2>, W>,
    ): Kind extends "join" ? WindowJoin<T1, T2, W> : WindowCoGroup<T1, T2, W>;
  };
}

abstract class PairedStreams<T1, T2, Kind extends "join" | "coGroup"> {
  /** @internal */
  constructor(
    private readonly first: DataStream<T1>,
    private readonly second: DataStream<T2>,
  ) {}

  /** @internal */
  protected abstract windowed(builder: GraphBuilder, inputs: GraphInput[], policy: WindowPolicy): Untyped;

  /** Selects the first stream's key. */
  where<K extends Value>(key: KeyFunction<T1, K>): Where<T1, T2, K, Kind> {
    const keyed = (stream: DataStream<Untyped>, selector: KeySelector<unknown, unknown>): GraphInput =>
      keyedInput(stream.input.taps, selector);
    const first = keyed(this.first, toKeySelector([key], "where"));
    return {
      equalTo: (otherKey) => {
        const second = keyed(this.second, toKeySelector([otherKey], "equalTo"));
        return { window: (assigner) => this.windowed(this.first.builder, [first, second], policyOf(assigner)) };
      },
    };
  }
}

/** Two streams about to be joined in windows: `where(…).equalTo(…).window(…).apply(…)`. */
export class JoinedStreams<T1, T2> extends PairedStreams<T1, T2, "join"> {
  /** @internal */
  protected windowed(builder: GraphBuilder, inputs: GraphInput[], policy: WindowPolicy): WindowJoin<T1, T2, Window> {
    return new WindowJoin(builder, inputs, policy);
  }
}

/** Two streams about to be grouped in windows: `where(…).equalTo(…).window(…).apply(…)`. */
export class CoGroupedStreams<T1, T2> extends PairedStreams<T1, T2, "coGroup"> {
  /** @internal */
  protected windowed(builder: GraphBuilder, inputs: GraphInput[], policy: WindowPolicy): WindowCoGroup<T1, T2, Window> {
    return new WindowCoGroup(builder, inputs, policy);
  }
}

abstract class SharedWindows<T1, T2, W extends Window> {
  /** @internal */
  constructor(
    /** @internal */
    protected readonly builder: GraphBuilder,
    private readonly inputs: GraphInput[],
    private readonly policy: WindowPolicy,
  ) {}

  /** Replaces the assigner's trigger. */
  trigger(trigger: Trigger<TaggedUnion<T1, T2>, W>): this {
    setTrigger(this.policy, trigger);
    return this;
  }

  /** Removes records of either stream from a window each time it fires. */
  evictor(evictor: Evictor<TaggedUnion<T1, T2>, W>): this {
    setEvictor(this.policy, evictor);
    return this;
  }

  /** Keeps each window this long after the watermark has passed it. A record that comes in that time fires it again. */
  allowedLateness(lateness: DurationLike): this {
    this.policy.allowedLateness = nonNegativeMillisOf(lateness, "allowedLateness");
    return this;
  }

  /** @internal */
  protected evaluate<F, R>(
    call: "join" | "coGroup",
    fn: F,
    onSides: (fn: F, first: T1[], second: T2[], out: CountingCollector) => void,
  ): SingleOutputStreamOperator<R> {
    const evaluation: WindowEvaluation<F> = {
      call,
      fn,
      invoke(own, _key, _ctx, elements, out) {
        const tagged = elements as TaggedUnion<T1, T2>[];
        const first = tagged.filter((record) => record.isOne()).map((record) => record.getOne() as T1);
        const second = tagged.filter((record) => record.isTwo()).map((record) => record.getTwo() as T2);
        onSides(own, first, second, out);
      },
    };
    const spec = { kind: "window", ...this.policy, hasKeys: true, joins: true, evaluation } as const;
    return new SingleOutputStreamOperator(this.builder, this.builder.add(`window · ${call}`, spec, this.inputs));
  }
}

/** Two keyed streams in shared windows, about to be paired. */
export class WindowJoin<T1, T2, W extends Window> extends SharedWindows<T1, T2, W> {
  /** Turns each pair into a record. A record with no partner gives nothing. */
  apply<R extends Value>(fn: ((first: T1, second: T2) => R) | JoinFunction<T1, T2, R>): SingleOutputStreamOperator<R>;
  /** Turns each pair into any number of records. */
  apply<R = Untyped>(
    fn: ((first: T1, second: T2, out: Collector<R>) => void) | FlatJoinFunction<T1, T2, R>,
  ): SingleOutputStreamOperator<R>;
  apply(given: unknown): SingleOutputStreamOperator<Untyped> {
    const joiner = withMethod<FlatJoinFunction<T1, T2, unknown>>(given, "join", "apply");
    const isolate: <T>(value: T) => T = this.builder.config.conversion ? (value) => value : copyValue;
    return this.evaluate("join", joiner, (fn, firsts, seconds, out) => {
      const collects = fn.join.length > 2;
      for (const first of firsts) {
        for (const second of seconds) {
          out.allow(0);
          // Each record is in many pairs, and a function may change what it is given.
          const result = fn.join(isolate(first), isolate(second), out);
          if (!collects) out.collect(result);
        }
      }
    });
  }
}

/** Two keyed streams in shared windows, about to be seen side by side. */
export class WindowCoGroup<T1, T2, W extends Window> extends SharedWindows<T1, T2, W> {
  /** Sees both streams' records of each key and window. Either side may be empty. */
  apply<R = Untyped>(
    fn: ((first: readonly T1[], second: readonly T2[], out: Collector<R>) => void) | CoGroupFunction<T1, T2, R>,
  ): SingleOutputStreamOperator<R> {
    const grouper = withMethod<CoGroupFunction<T1, T2, R>>(fn, "coGroup", "apply");
    return this.evaluate("coGroup", grouper, (own, first, second, out) => {
      // An outer join written by hand has a record for each pair.
      out.allow((first.length + 1) * (second.length + 1));
      own.coGroup(first, second, out);
    });
  }
}
