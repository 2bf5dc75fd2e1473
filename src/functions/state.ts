import type {
  AggregatingStateDescriptor,
  ListStateDescriptor,
  MapStateDescriptor,
  ReducingStateDescriptor,
  ValueStateDescriptor,
} from "./state-descriptors.ts";

/** State that belongs to the current key, and inside a window to that window too. */
export interface State {
  /** Removes what is stored for the current key. */
  clear(): void;
}

/** One value for each key. */
export interface ValueState<T> extends State {
  /** The stored value, or null if there is none. */
  value(): T | null;
  /** Stores a value. Null clears the state. */
  update(value: T | null): void;
}

/** A list for each key. */
export interface ListState<T> extends State {
  /** The items, oldest first. Empty if there are none. */
  get(): readonly T[];
  /** Appends an item, which cannot be null. */
  add(value: T): void;
  /** Appends the items. */
  addAll(values: Iterable<T>): void;
  /** Replaces the whole list. */
  update(values: Iterable<T>): void;
}

/** An entry of a map: `const [key, value] = entry`, or Java's getters. */
export type MapEntry<K, V> = readonly [key: K, value: V] & { getKey(): K; getValue(): V };

/** A map for each key. Its own keys are compared by value. */
export interface MapState<K, V> extends State, Iterable<MapEntry<K, V>> {
  /** The value under the key, or null. */
  get(key: K): V | null;
  /** Stores a value under the key. */
  put(key: K, value: V): void;
  /** Stores all the entries. */
  putAll(entries: Iterable<readonly [K, V]>): void;
  /** Removes the key and its value. */
  remove(key: K): void;
  /** Whether there is a value under the key. */
  contains(key: K): boolean;
  /** All entries. Flink promises no order; here it is the order of insertion. */
  entries(): readonly MapEntry<K, V>[];
  /** All keys. */
  keys(): readonly K[];
  /** All values. */
  values(): readonly V[];
  /** Whether there are no entries. */
  isEmpty(): boolean;
}

/** For each key, the reduction of everything that was added. */
export interface ReducingState<T> extends State {
  /** The reduction so far, or null if nothing was added. */
  get(): T | null;
  /** Reduces a value into the state. */
  add(value: T): void;
}

/** For each key, the aggregate of everything that was added. */
export interface AggregatingState<IN, OUT> extends State {
  /** The result so far, or null if nothing was added. */
  get(): OUT | null;
  /** Adds a value to the accumulator. */
  add(value: IN): void;
}

/** Broadcast state as the keyed or ordinary side sees it. */
export interface ReadOnlyBroadcastState<K, V> {
  /** The value under the key, or null. */
  get(key: K): V | null;
  /** Whether there is a value under the key. */
  contains(key: K): boolean;
  /** All entries. */
  immutableEntries(): readonly MapEntry<K, V>[];
}

/** A map of which every subtask holds the same copy, because each sees every broadcast record. */
export interface BroadcastState<K, V>
  extends ReadOnlyBroadcastState<K, V>, Pick<MapState<K, V>, "put" | "putAll" | "remove" | "entries" | "clear"> {}

/** Hands out state by descriptor. Descriptors with the same name give the same state. */
export interface KeyedStateStore {
  /** One value for each key. */
  getState<T>(descriptor: ValueStateDescriptor<T>): ValueState<T>;
  /** A list for each key. */
  getListState<T>(descriptor: ListStateDescriptor<T>): ListState<T>;
  /** A map for each key. */
  getMapState<K, V>(descriptor: MapStateDescriptor<K, V>): MapState<K, V>;
  /** A running reduction for each key. */
  getReducingState<T>(descriptor: ReducingStateDescriptor<T>): ReducingState<T>;
  /** A running aggregate for each key. */
  getAggregatingState<IN, ACC, OUT>(descriptor: AggregatingStateDescriptor<IN, ACC, OUT>): AggregatingState<IN, OUT>;
}
