import type { AggregatingState, ListState, State, ValueState } from "../../../../functions/state.ts";
import { javaClass, type Members } from "../../../runtime/declare.ts";
import { JavaObject } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../../util/array-list.ts";
import { itemsOf, type JavaIterable } from "../../util/iteration.ts";
import { entriesOf, type JavaMap } from "../../util/map.ts";
import type { HeapListHandle, HeapMapHandle, StateView } from "./heap-handles.ts";

export const STATE = "org.apache.flink.api.common.state";

export class JavaState<Handle extends State = State> extends JavaObject {
  constructor(readonly handle: Handle) {
    super();
  }
}

export class JavaValueState extends JavaState<ValueState<unknown>> {
  constructor(
    handle: ValueState<unknown>,
    readonly createDefault: (() => unknown) | undefined,
  ) {
    super(handle);
  }
}

export class JavaListState extends JavaState<HeapListHandle | ListState<unknown>> {}
export class JavaReducingState extends JavaState<AggregatingState<unknown, unknown>> {}
export class JavaAggregatingState extends JavaState<AggregatingState<unknown, unknown>> {}
export class JavaMapState extends JavaState<HeapMapHandle> {}
export class JavaBroadcastState extends JavaState<HeapMapHandle> {}

javaClass(`interface ${STATE}.State`, JavaState, {
  "void clear()"(): void {
    this.handle.clear();
  },
});

javaClass(`interface ${STATE}.ValueState<T> extends State`, JavaValueState, {
  "T value() throws IOException"(): unknown {
    return this.handle.value() ?? this.createDefault?.() ?? null;
  },
  "void update(T) throws IOException"(value: unknown): void {
    this.handle.update(value);
  },
});

javaClass<JavaAggregatingState>(`interface ${STATE}.AppendingState<IN, OUT> extends State`, {
  "OUT get() throws Exception"(): unknown {
    return this.handle.get();
  },
  "void add(IN) throws Exception"(value: unknown): void {
    this.handle.add(value);
  },
});
javaClass(`interface ${STATE}.MergingState<IN, OUT> extends AppendingState<IN, OUT>`);
javaClass(`interface ${STATE}.ReducingState<T> extends MergingState<T, T>`, JavaReducingState, {});
javaClass(`interface ${STATE}.AggregatingState<IN, OUT> extends MergingState<IN, OUT>`, JavaAggregatingState, {});

const NULL_LIST = "List of values to add cannot be null.";

javaClass(`interface ${STATE}.ListState<T> extends MergingState<T, Iterable<T>>`, JavaListState, {
  "Iterable<T> get() throws Exception"(): unknown {
    const items = this.handle.get();
    return items instanceof ArrayList ? items : new ArrayList([...items]);
  },
  "void update(List<T>) throws Exception"(values: JavaIterable | null): void {
    this.handle.update(itemsOf(requireNonNull(values, NULL_LIST)));
  },
  "void addAll(List<T>) throws Exception"(values: JavaIterable | null): void {
    for (const value of itemsOf(requireNonNull(values, NULL_LIST))) this.handle.add(value);
  },
});

const ENTRIES = "Iterable<Map.Entry<K, V>>";

const MAP_READS: Members<JavaMapState> = {
  "V get(K) throws Exception"(key: unknown): unknown {
    return this.handle.get(key);
  },
  "boolean contains(K) throws Exception"(key: unknown): boolean {
    return this.handle.contains(key);
  },
};

function entries(this: JavaMapState): StateView {
  return this.handle.immutableEntries();
}

const MAP_WRITES: Members<JavaMapState> = {
  "void put(K, V) throws Exception"(key: unknown, value: unknown): void {
    this.handle.put(key, value);
  },
  "void putAll(Map<K, V>) throws Exception"(map: JavaMap): void {
    for (const [key, value] of entriesOf(map)) this.handle.put(key, value);
  },
  "void remove(K) throws Exception"(key: unknown): void {
    this.handle.remove(key);
  },
  [`${ENTRIES} entries() throws Exception`]: entries,
  "Iterator<Map.Entry<K, V>> iterator() throws Exception"(): unknown {
    return entries.call(this).iterator();
  },
};

javaClass(`interface ${STATE}.MapState<K, V> extends State`, JavaMapState, {
  ...MAP_READS,
  ...MAP_WRITES,
  "Iterable<K> keys() throws Exception"(): StateView {
    return this.handle.view((entry) => entry.getKey());
  },
  "Iterable<V> values() throws Exception"(): StateView {
    return this.handle.view((entry) => entry.getValue());
  },
  "boolean isEmpty() throws Exception"(): boolean {
    return this.handle.isEmpty();
  },
});

javaClass(`interface ${STATE}.ReadOnlyBroadcastState<K, V> extends State`, {
  ...MAP_READS,
  [`${ENTRIES} immutableEntries() throws Exception`]: entries,
});
javaClass(
  `interface ${STATE}.BroadcastState<K, V> extends ReadOnlyBroadcastState<K, V>`,
  JavaBroadcastState,
  MAP_WRITES,
);
