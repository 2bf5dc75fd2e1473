import type {
  AggregatingState,
  BroadcastState,
  ListState,
  MapEntry,
  MapState,
  ReducingState,
  State,
  ValueState,
} from "../../functions/state.ts";
import type {
  AggregatingStateDescriptor,
  ReducingStateDescriptor,
  StateDescriptor,
} from "../../functions/state-descriptors.ts";
import { stateMessages } from "../../messages/en/state.ts";
import { CodedError } from "../../messages/message.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { TraceRecorder } from "../../trace/recorder.ts";
import type { TracedState } from "../../trace/tables/state-changes.ts";
import { copyOver, copyValue } from "../../types/values/copy.ts";
import { type Identity, identityOf } from "../../types/values/identity.ts";
import type { SubtaskContext } from "../context.ts";
import type { ChangeWatcher } from "./change-watcher.ts";
import { addToAccumulator, mergeAccumulators, reduceValues } from "./folding.ts";
import type { Scope, ScopeSource } from "./scope.ts";

export interface StateHost {
  readonly context: SubtaskContext;
  readonly trace: TraceRecorder | undefined;
  readonly watcher: ChangeWatcher | undefined;
}

/** The methods that operator state needs from a list or map handle, in any language. A map's items are its entries. */
export interface Itemized {
  items(): unknown[];
  restoreItems(items: unknown[]): void;
}

/** A stored value, with the processing time from which its time to live counts. */
export interface Entry<T = unknown> {
  value: T;
  touched: number;
}

const isNull = (value: unknown): value is null | undefined => value === null || value === undefined;

export interface Declared {
  descriptor: StateDescriptor<State>;
  /** The state's index among the cells of a scope. */
  slot: number;
  /** The time to live. As in Flink, enabling it after the state was first obtained has no effect. */
  ttl: StateDescriptor<State>["ttl"];
  /**
   * When the state got its time to live, if it was restored from a savepoint that had none. Older entries count from
   * then.
   */
  ttlSince?: number;
}

/** Reads and writes one named cell of whichever scope is current. `Cell` is what the scope stores. */
export abstract class StateHandle<Cell, D extends StateDescriptor<State> = StateDescriptor<State>> implements State {
  protected readonly ttl: Declared["ttl"];
  protected ttlSince: number;
  private readonly slot: number;

  constructor(
    protected readonly host: StateHost,
    protected readonly descriptor: D,
    private readonly source: ScopeSource,
    { slot, ttl, ttlSince = -Infinity }: Omit<Declared, "descriptor">,
  ) {
    this.slot = slot;
    this.ttl = ttl;
    this.ttlSince = ttlSince;
  }

  clear(): void {
    if (this.source.scope.replaceCell(this.slot, undefined)) this.record(EventKind.StateClear, undefined);
  }

  protected get cell(): Cell | undefined {
    return this.source.scope.cell(this.slot) as Cell | undefined;
  }

  protected store(cell: Cell): Cell {
    this.source.scope.replaceCell(this.slot, cell);
    return cell;
  }

  /** Copies a value unless object reuse is on. `stored` is the value that this one replaces. */
  protected isolate<T>(value: T, stored?: unknown): T {
    return typeof value !== "object" || this.host.context.reusesObjects ? value : copyOver(value, stored);
  }

  protected entry<T>(value: T): Entry<T> {
    return { value, touched: this.host.context.currentTime() };
  }

  protected isExpired({ touched }: Entry): boolean {
    const { ttl } = this;
    return ttl !== undefined && Math.max(touched, this.ttlSince) + ttl.millis <= this.host.context.currentTime();
  }

  /** Applies the time to live to an entry that is being read, and says whether it may be seen. */
  protected visit(entry: Entry, remove: () => void): boolean {
    const { ttl } = this;
    if (!ttl) return true;
    if (this.isExpired(entry)) {
      remove();
      return ttl.returnsExpired;
    }
    if (ttl.renewsOnRead) entry.touched = this.host.context.currentTime();
    return true;
  }

  /** Records a state change in the trace. `keepsAge` marks a write that does not restart the time to live. */
  protected record(kind: EventKind, value: unknown, keepsAge = false): void {
    if (this.host.trace) this.recordIn(this.host.trace, this.source.scope, kind, value, keepsAge);
  }

  /** Counts the items of a list that is written whole, since the trace may keep only the start of the list. */
  protected itemsIn?(written: unknown): number;

  /** Records this event at the end of the call, if `value` has changed by then and is still in the same cell. */
  protected watch(holder: object, value: unknown, kind: EventKind, written = value): void {
    const { watcher, trace } = this.host;
    if (!watcher) return;
    const [{ scope }, { cell }] = [this.source, this];
    watcher.watch(
      holder,
      value,
      () => scope.cell(this.slot) === cell && this.recordIn(trace!, scope, kind, written, true),
    );
  }

  private recordIn(
    trace: TraceRecorder,
    { traceKey, traceWindow }: Scope,
    kind: EventKind,
    value: unknown,
    keepsAge: boolean,
  ): void {
    const name = this.descriptor.getName();
    const written = kind === EventKind.StateClear ? NONE : trace.snapshot(value);
    const { millis: ttl = 0, renewsOnRead = false } = this.ttl ?? {};
    const items = kind === EventKind.StateSet ? this.itemsIn?.(value) : undefined;
    const state: TracedState = { name, expires: this.ttl !== undefined, ttl, renewsOnRead, keepsAge, items };
    trace.add(kind, trace.intern(`state ${keepsAge} ${items} ${name}`, state), written, traceKey, traceWindow);
  }

  /** Removes this state from the scopes, and returns what they held. */
  protected takeFrom(scopes: readonly Scope[]): Cell[] {
    const cells = scopes.map((scope) => scope.replaceCell(this.slot, undefined) as Cell | undefined);
    return cells.filter((cell) => cell !== undefined);
  }
}

abstract class SingleValueHandle<D extends StateDescriptor<State>> extends StateHandle<Entry, D> {
  protected read(): unknown {
    const entry = this.cell;
    return entry && (!this.ttl || this.visit(entry, () => this.clear())) ? entry.value : null;
  }

  protected write(value: unknown): void {
    if (isNull(value)) return this.clear();
    // Without a time to live, the existing entry is updated in place.
    const entry = this.ttl ? undefined : this.cell;
    if (entry) entry.value = value;
    else this.store(this.entry(value));
    this.record(EventKind.StateSet, value);
  }

  protected mergeWith(scopes: readonly Scope[], merge: (a: unknown, b: unknown) => unknown): void {
    const values = this.takeFrom(scopes).map((entry) => entry.value);
    if (values.length === 0) return;
    const [own, merged] = [this.read(), values.reduce((a, b) => merge(a, b))];
    this.write(own === null ? merged : merge(own, merged));
  }
}

export class ValueHandle extends SingleValueHandle<StateDescriptor<State>> implements ValueState<unknown> {
  private readonly isPlain = !this.ttl && !this.host.trace;

  value(): unknown {
    if (this.isPlain) return this.cell?.value ?? null;
    const [value, entry] = [this.read(), this.cell];
    if (entry) this.watch(entry, value, EventKind.StateSet);
    return value;
  }

  update(value: unknown): void {
    const entry = this.cell;
    if (entry) this.host.watcher?.forget(entry);
    const own = this.isolate(value, entry?.value);
    if (entry && this.isPlain && !isNull(own)) entry.value = own;
    else this.write(own);
  }
}

export class ReducingHandle extends SingleValueHandle<ReducingStateDescriptor> implements ReducingState<unknown> {
  get(): unknown {
    return this.read();
  }

  add(value: unknown): void {
    if (isNull(value)) return this.clear();
    const [soFar, next] = [this.read(), this.isolate(value)];
    this.write(soFar === null ? next : reduceValues(this.host.context, this.descriptor.reducer, soFar, next));
  }

  mergeFrom(scopes: readonly Scope[]): void {
    this.mergeWith(scopes, (a, b) => reduceValues(this.host.context, this.descriptor.reducer, a, b));
  }
}

export class AggregatingHandle
  extends SingleValueHandle<AggregatingStateDescriptor>
  implements AggregatingState<unknown, unknown>
{
  get(): unknown {
    const accumulator = this.read();
    return accumulator === null ? null : this.descriptor.aggregator.getResult(accumulator);
  }

  add(value: unknown): void {
    if (isNull(value)) return this.clear();
    const { aggregator } = this.descriptor;
    const next = this.isolate(value);
    const accumulator = this.read() ?? aggregator.createAccumulator();
    this.write(addToAccumulator(this.host.context, aggregator, next, accumulator));
  }

  mergeFrom(scopes: readonly Scope[]): void {
    this.mergeWith(scopes, (a, b) => mergeAccumulators(this.descriptor.aggregator, a, b));
  }
}

export class ListHandle extends StateHandle<Entry[]> implements ListState<unknown>, Itemized {
  get(): unknown[] {
    const entries = this.cell ?? [];
    const visible = entries.filter((entry) => this.visit(entry, () => {}));
    const { ttl } = this;
    if (ttl) {
      const live = entries.filter((entry) => !this.isExpired(entry));
      // Flink goes on returning expired items for as long as the list has a live one, unless a read rewrites the list.
      const keepsExpired = ttl.returnsExpired && !ttl.renewsOnRead && live.length > 0;
      if (live.length < entries.length && !keepsExpired) this.replace(live, true);
    }
    return visible.map((entry) => entry.value);
  }

  add(value: unknown): void {
    const entry = this.item(value);
    (this.cell ?? this.store([])).push(entry);
    this.record(EventKind.StateAdd, value);
  }

  addAll(values: Iterable<unknown>): void {
    for (const value of values) this.add(value);
  }

  update(values: Iterable<unknown>): void {
    this.replace(Array.from(values, (value) => this.item(value)));
  }

  items(): unknown[] {
    return this.cell?.map((entry) => entry.value) ?? [];
  }

  restoreItems(items: unknown[]): void {
    this.update(items);
  }

  mergeFrom(scopes: readonly Scope[]): void {
    const merged = this.takeFrom(scopes).flat();
    this.replace([...(this.cell ?? []), ...merged]);
  }

  private item(value: unknown): Entry {
    if (isNull(value)) throw new CodedError(stateMessages.nullInList(String(value)));
    return this.entry(this.isolate(value));
  }

  protected override itemsIn(written: unknown): number {
    return (written as unknown[]).length;
  }

  private replace(entries: Entry[], keepsAge = false): void {
    if (entries.length === 0) return this.clear();
    this.store(entries);
    const values = entries.map((entry) => entry.value);
    this.record(EventKind.StateSet, values, keepsAge);
  }
}

type MapCell = Map<Identity, Entry & { key: unknown }>;

export class MapHandle
  extends StateHandle<MapCell>
  implements MapState<unknown, unknown>, BroadcastState<unknown, unknown>, Itemized
{
  get(key: unknown): unknown {
    return this.lookUp(key)?.value ?? null;
  }

  contains(key: unknown): boolean {
    return this.lookUp(key) !== undefined;
  }

  put(key: unknown, value: unknown): void {
    const identity = identityOf(key);
    const entry = { key: copyValue(key), ...this.entry(this.isolate(value, this.cell?.get(identity)?.value)) };
    (this.cell ?? this.store(new Map())).set(identity, entry);
    this.record(EventKind.StatePut, [key, value]);
  }

  putAll(entries: Iterable<readonly [unknown, unknown]>): void {
    for (const [key, value] of entries) this.put(key, value);
  }

  remove(key: unknown): void {
    const map = this.cell;
    if (!map?.delete(identityOf(key))) return;
    if (map.size === 0) this.clear();
    else this.record(EventKind.StateRemove, key);
  }

  entries(): MapEntry<unknown, unknown>[] {
    const visible = [...(this.cell?.values() ?? [])].filter((entry) => this.visit(entry, () => this.remove(entry.key)));
    return visible.map(({ key, value }) => mapEntry(key, value));
  }

  immutableEntries(): MapEntry<unknown, unknown>[] {
    return this.entries();
  }

  keys(): unknown[] {
    return this.entries().map(([key]) => key);
  }

  values(): unknown[] {
    return this.entries().map(([, value]) => value);
  }

  /** As in Flink, entries that have expired but were not read since still count. */
  isEmpty(): boolean {
    return this.cell === undefined;
  }

  items(): unknown[] {
    return Array.from(this.cell?.values() ?? [], ({ key, value }) => [key, value]);
  }

  restoreItems(items: unknown[]): void {
    const entries = items as [key: unknown, value: unknown][];
    if (items.length > 0)
      this.store(new Map(entries.map(([key, value]) => [identityOf(key), { key, ...this.entry(value) }])));
  }

  [Symbol.iterator](): Iterator<MapEntry<unknown, unknown>> {
    return this.entries().values();
  }

  private lookUp(key: unknown): Entry | undefined {
    const entry = this.cell?.get(identityOf(key));
    return entry && this.visit(entry, () => this.remove(key)) ? entry : undefined;
  }
}

/** The getters are not enumerable, so an entry that is emitted is a plain tuple. */
function mapEntry(key: unknown, value: unknown): MapEntry<unknown, unknown> {
  const getters = { getKey: { value: () => key }, getValue: { value: () => value } };
  return Object.defineProperties([key, value] as const, getters) as MapEntry<unknown, unknown>;
}
