import type { Collector } from "./collector.ts";

/** Turns each record into one other. */
export interface MapFunction<T, R> {
  map(value: T): R;
}

/** Turns each record into any number of others. */
export interface FlatMapFunction<T, R> {
  flatMap(value: T, out: Collector<R>): void;
}

/** Keeps the records for which it returns true. */
export interface FilterFunction<T> {
  filter(value: T): boolean;
}

/** Reads a record's key. It must give the same key each time it is asked. */
export interface KeySelector<T, K> {
  getKey(value: T): K;
}

/** Combines two records into one of the same type. */
export interface ReduceFunction<T> {
  reduce(value1: T, value2: T): T;
}

/** Folds records into an accumulator one by one, and reads a result from that. */
export interface AggregateFunction<IN, ACC, OUT> {
  /** Called once, for a window's first record. */
  createAccumulator(): ACC;
  /** Called for each record. Returns the accumulator. */
  add(value: IN, accumulator: ACC): ACC;
  /** Called once for each firing. */
  getResult(accumulator: ACC): OUT;
  /** Called when two windows merge, so only session windows need it. */
  merge?(a: ACC, b: ACC): ACC;
}

/** Chooses the subtask for a key. */
export interface Partitioner<K> {
  /** A subtask index from 0 to `numPartitions` − 1. */
  partition(key: K, numPartitions: number): number;
}

/** @deprecated Use side outputs. */
export interface OutputSelector<T> {
  /** The names of the streams that the record goes to. */
  select(value: T): Iterable<string>;
}

/** Maps the records of two connected streams into one. */
export interface CoMapFunction<IN1, IN2, OUT> {
  map1(value: IN1): OUT;
  map2(value: IN2): OUT;
}

/** Flat-maps the records of two connected streams into one. */
export interface CoFlatMapFunction<IN1, IN2, OUT> {
  flatMap1(value: IN1, out: Collector<OUT>): void;
  flatMap2(value: IN2, out: Collector<OUT>): void;
}

/** Turns each pair of a window join into a record. */
export interface JoinFunction<IN1, IN2, OUT> {
  join(first: IN1, second: IN2): OUT;
}

/** Turns each pair of a window join into any number of records. */
export interface FlatJoinFunction<IN1, IN2, OUT> {
  join(first: IN1, second: IN2, out: Collector<OUT>): void;
}

/** Sees both streams' records of one key and window. Either side may be empty. */
export interface CoGroupFunction<IN1, IN2, OUT> {
  coGroup(first: readonly IN1[], second: readonly IN2[], out: Collector<OUT>): void;
}

/** What a sink knows about the record in hand. */
export interface SinkContext {
  /** The record's timestamp, or null if it has none. */
  timestamp(): number | null;
  /** The last watermark that reached the sink. */
  currentWatermark(): number;
  /** The virtual clock, in milliseconds. */
  currentProcessingTime(): number;
}

/** Takes the records at the end of a pipeline. */
export interface SinkFunction<T> {
  /** Called for each record. */
  invoke(value: T, context: SinkContext): void;
  /** Called once after the last record, if the input ends and nothing has failed. */
  finish?(): void;
}
