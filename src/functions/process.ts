import type { TimeDomain } from "../time/characteristic.ts";
import type { Collector, OutputTag } from "./collector.ts";
import { AbstractRichFunction } from "./rich.ts";
import type { BroadcastState, ReadOnlyBroadcastState, State } from "./state.ts";
import type { MapStateDescriptor, StateDescriptor } from "./state-descriptors.ts";

/**
 * Gives event time and processing time, and sets timers on both. Timers need a keyed stream; there is at most one for
 * each key and time.
 */
export interface TimerService {
  /** The virtual clock, in milliseconds. */
  currentProcessingTime(): number;
  /** The operator's watermark, or -Infinity before the first. */
  currentWatermark(): number;
  /** Calls `onTimer` when the watermark reaches this time. If it is past, that is at the next watermark. */
  registerEventTimeTimer(time: number): void;
  /** Calls `onTimer` when the virtual clock reaches this time, unless the input has ended by then. */
  registerProcessingTimeTimer(time: number): void;
  /** Removes the current key's event-time timer for this time, if there is one. */
  deleteEventTimeTimer(time: number): void;
  /** Removes the current key's processing-time timer for this time, if there is one. */
  deleteProcessingTimeTimer(time: number): void;
}

/** What a process function can reach beside the record in hand. */
export interface ProcessContext {
  /** The timestamp of the record or event-time timer in hand, or null if there is none. */
  timestamp(): number | null;
  /** Gives event time and processing time, and sets timers on both. */
  timerService(): TimerService;
  /** Emits a record to a side output. */
  output<X>(tag: OutputTag<X>, value: X): void;
}

/** The context of a process function after `keyBy`. */
export interface KeyedProcessContext<K> extends ProcessContext {
  /** The key of the record or timer in hand. */
  getCurrentKey(): K;
}

/** The context of `onTimer`. */
export interface OnTimerContext<K> extends KeyedProcessContext<K> {
  /** The clock that the timer ran on. */
  timeDomain(): TimeDomain;
}

/** Sees each record with its timestamp, and may emit to side outputs. */
export abstract class ProcessFunction<I, O> extends AbstractRichFunction {
  /** Called for each record. */
  abstract processElement(value: I, ctx: ProcessContext, out: Collector<O>): void;

  /** Called when a timer fires. */
  onTimer(_timestamp: number, _ctx: OnTimerContext<unknown>, _out: Collector<O>): void {}
}

/** Sees each record of a keyed stream, with state and timers for each key. */
export abstract class KeyedProcessFunction<K, I, O> extends AbstractRichFunction {
  /** Called for each record. */
  abstract processElement(value: I, ctx: KeyedProcessContext<K>, out: Collector<O>): void;

  /** Called when a timer fires. State is that of the timer's key. */
  onTimer(_timestamp: number, _ctx: OnTimerContext<K>, _out: Collector<O>): void {}
}

/** A process function over two connected streams. */
export abstract class CoProcessFunction<IN1, IN2, OUT> extends AbstractRichFunction {
  /** Called for each record of the first stream. */
  abstract processElement1(value: IN1, ctx: ProcessContext, out: Collector<OUT>): void;

  /** Called for each record of the second stream. */
  abstract processElement2(value: IN2, ctx: ProcessContext, out: Collector<OUT>): void;

  /** Called when a timer fires. */
  onTimer(_timestamp: number, _ctx: OnTimerContext<unknown>, _out: Collector<OUT>): void {}
}

/** A process function over two connected keyed streams, which share each key's state and timers. */
export abstract class KeyedCoProcessFunction<K, IN1, IN2, OUT> extends AbstractRichFunction {
  /** Called for each record of the first stream. */
  abstract processElement1(value: IN1, ctx: KeyedProcessContext<K>, out: Collector<OUT>): void;

  /** Called for each record of the second stream. */
  abstract processElement2(value: IN2, ctx: KeyedProcessContext<K>, out: Collector<OUT>): void;

  /** Called when a timer fires. State is that of the timer's key. */
  onTimer(_timestamp: number, _ctx: OnTimerContext<K>, _out: Collector<OUT>): void {}
}

/** The context of a record of the stream that is not broadcast. */
export interface ReadOnlyBroadcastContext extends Pick<ProcessContext, "timestamp" | "output"> {
  /** The virtual clock, in milliseconds. */
  currentProcessingTime(): number;
  /** The operator's watermark: the lesser of both streams'. */
  currentWatermark(): number;
  /** The broadcast state, which only the broadcast side may change. */
  getBroadcastState<K, V>(descriptor: MapStateDescriptor<K, V>): ReadOnlyBroadcastState<K, V>;
}

/** The context of a broadcast record. */
export interface BroadcastContext extends ReadOnlyBroadcastContext {
  /** The broadcast state. */
  getBroadcastState<K, V>(descriptor: MapStateDescriptor<K, V>): BroadcastState<K, V>;
}

/** The context of a record of the keyed stream that meets a broadcast. */
export interface KeyedReadOnlyBroadcastContext<K> extends ReadOnlyBroadcastContext, KeyedProcessContext<K> {}

/** The context of a broadcast record that meets a keyed stream. */
export interface KeyedBroadcastContext<K> extends BroadcastContext {
  /** Visits every key of this subtask that has the given state. */
  applyToKeyedState<S extends State>(
    descriptor: StateDescriptor<S>,
    visitor: ((key: K, state: S) => void) | { process(key: K, state: S): void },
  ): void;
}

/** Processes a stream with the help of state that a second, broadcast stream maintains. */
export abstract class BroadcastProcessFunction<IN1, IN2, OUT> extends AbstractRichFunction {
  /** Called for each record of the ordinary stream. */
  abstract processElement(value: IN1, ctx: ReadOnlyBroadcastContext, out: Collector<OUT>): void;

  /** Called in every subtask for each broadcast record. */
  abstract processBroadcastElement(value: IN2, ctx: BroadcastContext, out: Collector<OUT>): void;
}

/** Processes a keyed stream with the help of state that a second, broadcast stream maintains. */
export abstract class KeyedBroadcastProcessFunction<K, IN1, IN2, OUT> extends AbstractRichFunction {
  /** Called for each record of the keyed stream. */
  abstract processElement(value: IN1, ctx: KeyedReadOnlyBroadcastContext<K>, out: Collector<OUT>): void;

  /** Called in every subtask for each broadcast record. */
  abstract processBroadcastElement(value: IN2, ctx: KeyedBroadcastContext<K>, out: Collector<OUT>): void;

  /** Called when a timer fires. State is that of the timer's key. */
  onTimer(_timestamp: number, _ctx: OnTimerContext<K> & ReadOnlyBroadcastContext, _out: Collector<OUT>): void {}
}

/** The context of a pair in an interval join. */
export interface ProcessJoinContext {
  /** The timestamp of the first stream's record. */
  getLeftTimestamp(): number;
  /** The timestamp of the second stream's record. */
  getRightTimestamp(): number;
  /** The later of the two, which the result carries. */
  getTimestamp(): number;
  /** Emits a record to a side output. */
  output<X>(tag: OutputTag<X>, value: X): void;
}

/** Sees each pair of an interval join. */
export abstract class ProcessJoinFunction<IN1, IN2, OUT> extends AbstractRichFunction {
  abstract processElement(left: IN1, right: IN2, ctx: ProcessJoinContext, out: Collector<OUT>): void;
}
