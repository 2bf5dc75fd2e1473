import type { LibraryClass } from "./declare.ts";
import { flink } from "./flink.ts";

const state = { extends: ["State"] };
const READS = ["get|null", "contains"];
const WRITES = ["put", "putAll", "remove", "entries"];

/** Flink's state descriptors require types, which are optional in the playground. */
function descriptor(name: string, variables: string, stateType: string, held: string[], fn?: string): LibraryClass {
  const head = `${name}StateDescriptor<${variables}>`;
  const given = ["String", ...(fn ? [fn] : [])];
  const args = [...given.map((_, index) => `$${index}`), ...held.map((each) => `@${each}`)];
  return flink(
    head,
    { extends: [`StateDescriptor<${stateType}>`] },
    `constructor(${given.join()}): ${head} => new ${name}StateDescriptor<>(${args.join(", ")})`,
    `constructor(${[...given, ...held.map((each) => `TypeInformation<${each}>`)].join()}): ${head}`,
  );
}

export const STATE: LibraryClass[] = [
  flink("State", {}, "clear"),
  flink("ValueState<T>", state, "value|null", "update(T|null): void throws"),
  flink("ListState<T>", state, "get", "add(T): void throws", "addAll", "update"),
  flink("MapState<K, V>", state, ...READS, ...WRITES, "keys", "values", "isEmpty"),
  flink("ReducingState<T>", state, "get(): T|null throws", "add(T): void throws"),
  flink("AggregatingState<I, O>", state, "get(): O|null throws", "add(I): void throws"),
  flink("ReadOnlyBroadcastState<K, V>", state, ...READS, "immutableEntries"),
  flink("BroadcastState<K, V>", { extends: ["ReadOnlyBroadcastState<K, V>"] }, ...WRITES),
  flink("KeyedStateStore", {}, "getState", "getListState", "getMapState", "getReducingState", "getAggregatingState"),
  flink("StateDescriptor<S>", { javaName: "StateDescriptor<#S, ?>" }, "getName", "enableTimeToLive"),
  descriptor("Value", "T", "ValueState<T>", ["T"]),
  descriptor("List", "T", "ListState<T>", ["T"]),
  descriptor("Map", "K, V", "MapState<K, V>", ["K", "V"]),
  descriptor("Reducing", "T", "ReducingState<T>", ["T"], "ReduceFunction<T>"),
  descriptor("Aggregating", "I, A, O", "AggregatingState<I, O>", ["A"], "AggregateFunction<I, A, O>"),
  flink("StateTtlConfig", {}, "newBuilder"),
  flink(
    "StateTtlConfig.Builder",
    { isChained: true },
    ...["setUpdateType", "updateTtlOnCreateAndWrite", "updateTtlOnReadAndWrite"],
    ...["setStateVisibility", "neverReturnExpired", "returnExpiredIfNotCleanedUp"],
    ...["cleanupFullSnapshot", "cleanupIncrementally", "disableCleanupInBackground", "build"],
  ),
];
