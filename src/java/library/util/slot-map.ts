// Java's maps link their nodes. A chain of objects would be too deep to copy or serialize, so here a node is a **slot**,
// which is an index into parallel arrays.
import { javaClass } from "../../runtime/declare.ts";
import { AbstractSet, type Collection } from "./collection.ts";
import type { BiConsumer } from "./functions.ts";
import { illegalState, JavaIterator, modifiedMeanwhile, noSuchElement } from "./iteration.ts";
import { Entry, hasPair, isEntry, JavaMap } from "./map.ts";

export const NONE = -1;

/** The storage that a map shares with its views. */
export interface Slots<K, V> {
  keys: K[];
  values: V[];
  free: number[];
  modCount: number;
}

export abstract class SlotMap<K = unknown, V = unknown> extends JavaMap<K, V> {
  slots: Slots<K, V> = { keys: [], values: [], free: [], modCount: 0 };

  abstract slotOf(key: unknown): number;
  abstract firstSlot(): number;
  abstract slotAfter(slot: number): number;
  /** Takes the slot out of the map's own links. */
  protected abstract unlink(slot: number, isIterating: boolean): void;

  override size(): number {
    return this.slots.keys.length - this.slots.free.length;
  }

  override get(key: unknown): V | null {
    const slot = this.slotOf(key);
    return slot === NONE ? null : this.slots.values[slot]!;
  }

  override containsKey(key: unknown): boolean {
    return this.slotOf(key) !== NONE;
  }

  override remove(key: unknown): V | null {
    const slot = this.slotOf(key);
    return slot === NONE ? null : this.removeSlot(slot);
  }

  removeSlot(slot: number, isIterating = false): V {
    const { slots } = this;
    const old = slots.values[slot]!;
    this.unlink(slot, isIterating);
    slots.keys[slot] = slots.values[slot] = null as K & V;
    slots.free.push(slot);
    slots.modCount++;
    return old;
  }

  override clear(): void {
    Object.assign(this.slots, { keys: [], values: [], free: [], modCount: this.slots.modCount + 1 });
  }

  entrySet(): Collection<Entry<K, V>> {
    return new EntrySet(this);
  }

  entryIterator(): JavaIterator<Entry<K, V>> {
    return new SlotIterator(this);
  }

  override forEach(action: BiConsumer<K, V>): void {
    const { slots } = this;
    const { modCount } = slots;
    for (let slot = this.firstSlot(); slot !== NONE; slot = this.slotAfter(slot)) {
      action.accept(slots.keys[slot]!, slots.values[slot]!);
      this.checkUnchanged(modCount);
    }
  }

  checkUnchanged(modCount: number): void {
    if (this.slots.modCount !== modCount) throw modifiedMeanwhile();
  }

  protected newSlot(key: K, value: V): number {
    const { slots } = this;
    const slot = slots.free.pop() ?? slots.keys.length;
    slots.keys[slot] = key;
    slots.values[slot] = value;
    slots.modCount++;
    return slot;
  }

  protected replaceAt(slot: number, value: V): V {
    const old = this.slots.values[slot]!;
    this.slots.values[slot] = value;
    return old;
  }
}

/** An entry that reads and writes through to its map for as long as its key is there. */
export class SlotEntry<K, V> extends Entry<K, V> {
  constructor(
    private readonly slots: Slots<K, V>,
    readonly slot: number,
  ) {
    super(slots.keys[slot]!, slots.values[slot]!);
  }

  isInMap(): boolean {
    return this.slots.keys[this.slot] === this.key;
  }

  override getValue(): V {
    return this.isInMap() ? this.slots.values[this.slot]! : this.value;
  }

  override setValue(value: V): V {
    const old = super.setValue(value);
    if (this.isInMap()) this.slots.values[this.slot] = value;
    return old;
  }
}

class SlotIterator<K, V> extends JavaIterator<Entry<K, V>> {
  private upcoming: number;
  private last = NONE;
  private expectedModCount: number;

  constructor(private readonly map: SlotMap<K, V>) {
    super();
    this.upcoming = map.firstSlot();
    this.expectedModCount = map.slots.modCount;
  }

  hasNext(): boolean {
    return this.upcoming !== NONE;
  }

  next(): Entry<K, V> {
    this.map.checkUnchanged(this.expectedModCount);
    if (this.upcoming === NONE) throw noSuchElement();
    this.last = this.upcoming;
    this.upcoming = this.map.slotAfter(this.last);
    return new SlotEntry(this.map.slots, this.last);
  }

  override remove(): void {
    if (this.last === NONE) throw illegalState();
    this.map.checkUnchanged(this.expectedModCount);
    this.map.removeSlot(this.last, true);
    this.last = NONE;
    this.expectedModCount = this.map.slots.modCount;
  }
}

class EntrySet<K, V> extends AbstractSet<Entry<K, V>> {
  constructor(private readonly map: SlotMap<K, V>) {
    super();
  }

  size(): number {
    return this.map.size();
  }

  iterator(): JavaIterator<Entry<K, V>> {
    return this.map.entryIterator();
  }

  override contains(entry: unknown): boolean {
    return isEntry(entry) && hasPair(this.map, entry.getKey(), entry.getValue());
  }

  override remove(entry: unknown): boolean {
    const isThere = this.contains(entry);
    if (isThere) this.map.remove((entry as Entry).getKey());
    return isThere;
  }
}

javaClass("private class java.util.HashMap.Node<K, V> implements Map.Entry<K, V>", SlotEntry, {});
javaClass("private class java.util.HashMap.EntryIterator<T> implements Iterator<T>", SlotIterator, {});
javaClass("private class java.util.HashMap.EntrySet<T> extends AbstractSet<T>", EntrySet, {});
