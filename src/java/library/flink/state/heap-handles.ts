import { type Entry as Stored, type Itemized, ListHandle, StateHandle } from "../../../../engine/state/handles.ts";
import type { Scope } from "../../../../engine/state/scope.ts";
import { EventKind } from "../../../../trace/events.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { implement } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";
import { ArrayList } from "../../util/array-list.ts";
import { AbstractSet } from "../../util/collection.ts";
import { HashMap } from "../../util/hash-map.ts";
import { type JavaIterator, remaining } from "../../util/iteration.ts";
import { entriesOf, Entry, putEach } from "../../util/map.ts";

// Flink's heap keeps lists and maps in Java's own collections, and hands those out. That shows in their order, in
// removal through an iterator, and in the exception for a change during a loop.

/**
 * A separate class lets a snapshot tell stored lists and maps from the user's own, and write their items one by one.
 */
export class StoredList extends ArrayList {}

export class StoredMap extends HashMap<unknown, Stored> {
  /** Flink reads a map into a table that is just large enough, so its order may change. */
  static restored(entries: [unknown, Stored][]): StoredMap {
    const { length } = entries;
    return putEach(new StoredMap(length <= 2 ? length + 1 : Math.ceil(length / 0.75)), entries);
  }
}

/** The handle of a list with a time to live, which it may not have had at the savepoint. */
export class ExpiringListHandle extends ListHandle {
  protected override get cell(): Stored[] | undefined {
    const list = super.cell as Stored[] | StoredList | undefined;
    return list instanceof StoredList ? this.store(list.items.map((value) => ({ value, touched: -Infinity }))) : list;
  }
}

/** The handle of a list without a time to live, which it may have had at the savepoint. */
export class HeapListHandle extends StateHandle<StoredList> implements Itemized {
  protected override get cell(): StoredList | undefined {
    const list = super.cell as Stored[] | StoredList | undefined;
    return Array.isArray(list) ? this.store(new StoredList(list.map(({ value }) => value))) : list;
  }

  get(): ArrayList {
    const list = this.cell;
    if (list) this.watch(list, list, EventKind.StateSet);
    return list ?? new ArrayList();
  }

  add(value: unknown): void {
    requireNonNull(value, "You cannot add null to a ListState.");
    const list = this.cell ?? this.store(new StoredList());
    this.host.watcher?.settle(list);
    list.add(value);
    this.record(EventKind.StateAdd, value);
  }

  update(values: unknown[]): void {
    if (values.length === 0) return this.clear();
    for (const value of values) requireNonNull(value, "You cannot add null to a ListState.");
    this.record(EventKind.StateSet, this.store(new StoredList(values)));
  }

  items(): unknown[] {
    return this.cell?.items ?? [];
  }

  restoreItems(items: unknown[]): void {
    this.update(items);
  }

  mergeFrom(scopes: readonly Scope[]): void {
    const merged = this.takeFrom(scopes).flatMap(({ items }) => items);
    this.update([...(this.cell?.items ?? []), ...merged]);
  }

  protected override itemsIn(written: unknown): number {
    return (written as StoredList).items.length;
  }
}

export class HeapMapHandle extends StateHandle<StoredMap> implements Itemized {
  get(key: unknown): unknown {
    return this.watchedAt(key, this.lookUp(key)) ?? null;
  }

  contains(key: unknown): boolean {
    return this.lookUp(key) !== undefined;
  }

  put(key: unknown, value: unknown): void {
    this.forget((this.cell ?? this.store(new StoredMap())).put(key, this.entry(value)));
    this.record(EventKind.StatePut, [key, value]);
  }

  remove(key: unknown): void {
    const map = this.cell;
    const removed = map?.remove(key);
    if (!map || !removed) return;
    this.forget(removed);
    if (map.isEmpty()) this.clear();
    else this.record(EventKind.StateRemove, key);
  }

  /** As in Flink, entries that have expired but were not read since still count. */
  isEmpty(): boolean {
    return this.cell?.isEmpty() ?? true;
  }

  immutableEntries(): StateView {
    return this.view((entry) => entry);
  }

  items(): unknown[] {
    return this.cell ? entriesOf(this.cell).map(([key, stored]) => [key, stored.value]) : [];
  }

  restoreItems(items: unknown[]): void {
    for (const [key, value] of items as unknown[][])
      (this.cell ?? this.store(new StoredMap())).put(key, this.entry(value));
  }

  /** A live view of some part of each entry. */
  view(partOf: (entry: Entry) => unknown): StateView {
    const map = this.cell ?? new HashMap<unknown, Stored>();
    return new StateView(() => this.iterate(map.entrySet().iterator(), partOf));
  }

  private iterate(entries: JavaIterator<Entry<unknown, Stored>>, partOf: (entry: Entry) => unknown): JavaIterator {
    let last: [key: unknown, stored: Stored] | undefined;
    let isAhead = false;
    const remove = (): void => {
      entries.remove();
      this.forget(last![1]);
      this.record(EventKind.StateRemove, last![0]);
    };
    const advance = (): [unknown, Stored] => {
      const entry = entries.next();
      return (last = [entry.getKey(), entry.getValue()]);
    };
    // The iterator looks ahead only if there is a time to live, to skip expired entries.
    const hasNext = (): boolean => {
      if (!this.ttl) return entries.hasNext();
      while (!isAhead && entries.hasNext()) isAhead = this.visit(advance()[1], remove);
      return isAhead;
    };
    const next = (): unknown => {
      if (!hasNext() || !isAhead) advance();
      isAhead = false;
      return partOf(this.entryOf(...last!));
    };
    return implement("java.util.Iterator", { hasNext, next, remove });
  }

  private entryOf(key: unknown, stored: Stored): Entry {
    return new StateEntry(key, this.watchedAt(key, stored), (value) => this.put(key, value));
  }

  private watchedAt(key: unknown, stored: Stored | undefined): unknown {
    if (stored) this.watch(stored, stored.value, EventKind.StatePut, [key, stored.value]);
    return stored?.value;
  }

  private forget(stored: Stored | null): void {
    if (stored) this.host.watcher?.forget(stored);
  }

  private lookUp(key: unknown): Stored | undefined {
    const stored = this.cell?.get(key);
    return stored && this.visit(stored, () => this.remove(key)) ? stored : undefined;
  }
}

class StateEntry extends Entry {
  constructor(
    key: unknown,
    value: unknown,
    private readonly write: (value: unknown) => void,
  ) {
    super(key, value);
  }

  override setValue(value: unknown): unknown {
    this.write(value);
    return super.setValue(value);
  }
}

export class StateView extends AbstractSet {
  constructor(private readonly open: () => JavaIterator) {
    super();
  }

  iterator(): JavaIterator {
    return this.open();
  }

  size(): number {
    return [...remaining(this.open())].length;
  }
}

javaClass("private class org.apache.flink.runtime.state.heap.StateView<E> extends AbstractSet<E>", StateView, {});
