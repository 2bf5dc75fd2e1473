import { functionMessages } from "../messages/en/functions.ts";
import { CodedError } from "../messages/message.ts";
import type { Accumulator, DoubleCounter, IntCounter, LongCounter } from "./accumulators.ts";
import type {
  CoFlatMapFunction,
  CoGroupFunction,
  CoMapFunction,
  FilterFunction,
  FlatJoinFunction,
  FlatMapFunction,
  JoinFunction,
  MapFunction,
  ReduceFunction,
  SinkContext,
  SinkFunction,
} from "./basic.ts";
import type { Collector } from "./collector.ts";
import type { MetricGroup } from "./metrics.ts";
import type { KeyedStateStore } from "./state.ts";

/** Identifies the subtask that a function runs in. */
export interface TaskInfo {
  /** The names of the operators that are chained into this task. */
  getTaskName(): string;
  /** The task's name with this subtask's number, as in "Map (2/4)". */
  getTaskNameWithSubtasks(): string;
  /** The subtask's index, from 0 to the parallelism − 1. */
  getIndexOfThisSubtask(): number;
  /** The operator's parallelism. */
  getNumberOfParallelSubtasks(): number;
  /** The operator's number of key groups. */
  getMaxNumberOfParallelSubtasks(): number;
  /** How often the job has been restarted, so 0 at first. */
  getAttemptNumber(): number;
}

/** What a rich function can reach while it runs: its subtask, and after `keyBy` the current key's state. */
export interface RuntimeContext extends KeyedStateStore {
  /** Identifies the subtask that this function runs in. */
  getTaskInfo(): TaskInfo;
  /** What `getConfig().setGlobalJobParameters` was given. */
  getGlobalJobParameters(): ReadonlyMap<string, string>;
  /** Metrics count and can be read back. Nothing reports them. */
  getMetricGroup(): MetricGroup;
  /** Accumulators count and can be read back. The job returns no result with their totals. */
  addAccumulator<V, R>(name: string, accumulator: Accumulator<V, R>): void;
  /** The accumulator that this subtask added under a name, or `null`. */
  getAccumulator<V, R = V>(name: string): Accumulator<V, R> | null;
  /** The counter with this name, which is added on first use. */
  getIntCounter(name: string): IntCounter;
  /** The counter with this name, which is added on first use. */
  getLongCounter(name: string): LongCounter;
  /** The counter with this name, which is added on first use. */
  getDoubleCounter(name: string): DoubleCounter;
  /** @deprecated Use `getTaskInfo().getTaskName()`. */
  getTaskName(): string;
  /** @deprecated Use `getTaskInfo().getTaskNameWithSubtasks()`. */
  getTaskNameWithSubtasks(): string;
  /** @deprecated Use `getTaskInfo().getIndexOfThisSubtask()`. */
  getIndexOfThisSubtask(): number;
  /** @deprecated Use `getTaskInfo().getNumberOfParallelSubtasks()`. */
  getNumberOfParallelSubtasks(): number;
}

/** Passed to `open`. It is empty, as in Flink. */
export type OpenContext = object;

/** A function with a life cycle and a runtime context. Each subtask has its own copy. */
export abstract class AbstractRichFunction {
  /** @internal Set by the engine before `open`. */
  declare runtimeContext?: RuntimeContext;

  /** Called once in each subtask, before its first record. Get state here. */
  open(_openContext?: OpenContext): void {}

  /** Called once in each subtask when it stops, also after a failure. */
  close(): void {}

  /** This subtask's context. It is there from `open` on, and not yet in a constructor or field initializer. */
  getRuntimeContext(): RuntimeContext {
    if (this.runtimeContext) return this.runtimeContext;
    throw new CodedError(functionMessages.noRuntimeContext());
  }
}

/** An instance of the rich function class `F`, or a plain object with the methods that `F` demands. */
export type Methods<F, Required extends keyof F> = Pick<F, Required> & Partial<F>;

/** A `MapFunction` with a life cycle and a runtime context. */
export abstract class RichMapFunction<T, R> extends AbstractRichFunction implements MapFunction<T, R> {
  abstract map(value: T): R;
}

/** A `FlatMapFunction` with a life cycle and a runtime context. */
export abstract class RichFlatMapFunction<T, R> extends AbstractRichFunction implements FlatMapFunction<T, R> {
  abstract flatMap(value: T, out: Collector<R>): void;
}

/** A `FilterFunction` with a life cycle and a runtime context. */
export abstract class RichFilterFunction<T> extends AbstractRichFunction implements FilterFunction<T> {
  abstract filter(value: T): boolean;
}

/** A `ReduceFunction` with a life cycle and a runtime context, for a keyed stream. Windows do not take one. */
export abstract class RichReduceFunction<T> extends AbstractRichFunction implements ReduceFunction<T> {
  abstract reduce(value1: T, value2: T): T;
}

/** A `CoMapFunction` with a life cycle and a runtime context. */
export abstract class RichCoMapFunction<IN1, IN2, OUT>
  extends AbstractRichFunction
  implements CoMapFunction<IN1, IN2, OUT>
{
  abstract map1(value: IN1): OUT;
  abstract map2(value: IN2): OUT;
}

/** A `CoFlatMapFunction` with a life cycle and a runtime context. */
export abstract class RichCoFlatMapFunction<IN1, IN2, OUT>
  extends AbstractRichFunction
  implements CoFlatMapFunction<IN1, IN2, OUT>
{
  abstract flatMap1(value: IN1, out: Collector<OUT>): void;
  abstract flatMap2(value: IN2, out: Collector<OUT>): void;
}

/** A `JoinFunction` with a life cycle and a runtime context. */
export abstract class RichJoinFunction<IN1, IN2, OUT>
  extends AbstractRichFunction
  implements JoinFunction<IN1, IN2, OUT>
{
  abstract join(first: IN1, second: IN2): OUT;
}

/** A `FlatJoinFunction` with a life cycle and a runtime context. */
export abstract class RichFlatJoinFunction<IN1, IN2, OUT>
  extends AbstractRichFunction
  implements FlatJoinFunction<IN1, IN2, OUT>
{
  abstract join(first: IN1, second: IN2, out: Collector<OUT>): void;
}

/** A `CoGroupFunction` with a life cycle and a runtime context. */
export abstract class RichCoGroupFunction<IN1, IN2, OUT>
  extends AbstractRichFunction
  implements CoGroupFunction<IN1, IN2, OUT>
{
  abstract coGroup(first: readonly IN1[], second: readonly IN2[], out: Collector<OUT>): void;
}

/** A `SinkFunction` with a life cycle and a runtime context. */
export abstract class RichSinkFunction<T> extends AbstractRichFunction implements SinkFunction<T> {
  abstract invoke(value: T, context: SinkContext): void;

  /** Called once after the last record, if the input ends and nothing has failed. */
  finish(): void {}
}
