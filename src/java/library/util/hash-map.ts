import { floatText } from "../../../jdk/float-text.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { identityHash } from "../../runtime/object.ts";
import { BucketMap, LEAST_TABLE_FOR_TREES, LONGEST_CHAIN, tableSizeFor } from "./buckets.ts";
import { construct } from "./collection.ts";
import { illegalArgument } from "./iteration.ts";
import { entriesOf, type Entry, type JavaMap, putEach } from "./map.ts";
import { insertNode, removeNode } from "./red-black.ts";
import { NONE, SlotEntry } from "./slot-map.ts";
import { copyWith } from "./declaring.ts";

export class HashMap<K = unknown, V = unknown> extends BucketMap<K, V> {
  /** The size past which the table doubles. Before there is a table, it is the size of the first. */
  private threshold: number;

  constructor(
    capacity?: number,
    private readonly loadFactor = 0.75,
  ) {
    super();
    if (capacity! < 0) throw illegalArgument(`Illegal initial capacity: ${capacity}`);
    if (!(loadFactor > 0)) throw illegalArgument(`Illegal load factor: ${floatText(loadFactor)}`);
    this.threshold = capacity === undefined ? 0 : tableSizeFor(capacity);
  }

  override put(key: K, value: V): V | null {
    return this.store(key, value);
  }

  override putAll(other: JavaMap<K, V>): void {
    const count = other.size();
    if (count === 0) return;
    if (this.table.length === 0) {
      const needed = Math.trunc(Math.fround(Math.fround(count / this.loadFactor) + 1));
      if (needed > this.threshold) this.threshold = tableSizeFor(needed);
    } else while (count > this.threshold) this.grow();
    for (const [key, value] of entriesOf(other)) this.store(key, value);
  }

  /** Unlike `put`, this grows the table beforehand, and adds at the head of the bucket. */
  override update(key: K, change: (old: V | null) => V | null | undefined): V | null {
    if (this.size() > this.threshold || this.table.length === 0) this.grow();
    const hash = this.hashOf(key);
    const slot = this.find(hash, key);
    const old = slot === NONE ? null : this.slots.values[slot]!;
    const { modCount } = this.slots;
    const value = change(old);
    this.checkUnchanged(modCount);
    if (slot === NONE) {
      if (value === null || value === undefined) return null;
      this.insert(hash, key, value, true);
      this.afterInsertion();
    } else if (value === null) this.removeSlot(slot);
    else {
      if (value !== undefined) this.replaceAt(slot, value);
      this.afterAccess(slot);
    }
    return value === undefined ? old : value;
  }

  /** A map of the same class and settings. Its table is as large as its size needs. */
  clone(): this {
    const copy = copyWith(this, { slots: { ...this.slots }, table: [], threshold: 0 });
    copy.clear();
    copy.putAll(this);
    return copy;
  }

  protected afterAccess(_slot: number): void {}

  protected afterInsertion(): void {}

  protected unlink(slot: number, isIterating: boolean): void {
    const bucket = this.bucketOf(this.hashes[slot]!);
    this.chainOut(slot);
    if (!this.isTree(bucket)) return;
    if (this.table[bucket] === NONE || (!isIterating && this.isSmallTree(slot))) return this.fellTree(bucket);
    const root = removeNode(this.forest!, slot);
    if (!isIterating) this.moveToHead(root);
  }

  protected override plantTree(bucket: number): number {
    return this.moveToHead(super.plantTree(bucket));
  }

  private store(key: K, value: V): V | null {
    const hash = this.hashOf(key);
    const slot = this.find(hash, key);
    if (slot !== NONE) {
      this.afterAccess(slot);
      return this.replaceAt(slot, value);
    }
    if (this.table.length === 0) this.grow();
    this.insert(hash, key, value, false);
    if (this.size() > this.threshold) this.grow();
    this.afterInsertion();
    return null;
  }

  private insert(hash: number, key: K, value: V, atHead: boolean): void {
    const bucket = this.bucketOf(hash);
    if (this.isTree(bucket)) {
      const [parent, side] = this.placeInTree(this.table[bucket]!, hash, key);
      this.moveToHead(insertNode(this.forest!, parent, side, this.link(hash, key, value, parent)));
      return;
    }
    const chain = this.chainOf(bucket);
    this.link(hash, key, value, atHead ? NONE : (chain.at(-1) ?? NONE));
    if (chain.length < LONGEST_CHAIN - Number(atHead)) return;
    if (this.table.length < LEAST_TABLE_FOR_TREES) this.grow();
    else this.plantTree(bucket);
  }

  private moveToHead(slot: number): number {
    this.chainOut(slot);
    this.chainIn(slot, NONE);
    return slot;
  }

  private grow(): void {
    const oldSize = this.table.length;
    if (oldSize === 0) this.takeChains(this.threshold || 16);
    else this.splitBuckets();
    const doubled = oldSize >= 16 ? 2 * this.threshold : 0;
    this.threshold = doubled || Math.trunc(Math.fround(this.table.length * this.loadFactor));
  }
}

export class LinkedHashMap<K = unknown, V = unknown> extends HashMap<K, V> {
  /** A circular linked list of slots. Position 0 is the sentinel, so each slot's position is one more than the slot. */
  private ring = { before: [0], after: [0] };

  constructor(
    capacity?: number,
    loadFactor?: number,
    private readonly isInAccessOrder = false,
  ) {
    super(capacity, loadFactor);
  }

  override get(key: unknown): V | null {
    const slot = this.slotOf(key);
    if (slot === NONE) return null;
    this.afterAccess(slot);
    return this.slots.values[slot]!;
  }

  override firstSlot(): number {
    return this.slotAfter(NONE);
  }

  override slotAfter(slot: number): number {
    return this.ring.after[slot + 1]! - 1;
  }

  override clear(): void {
    super.clear();
    this.ring = { before: [0], after: [0] };
  }

  removeEldestEntry(_eldest: Entry<K, V>): boolean {
    return false;
  }

  protected override newSlot(key: K, value: V): number {
    return this.append(super.newSlot(key, value));
  }

  protected override afterAccess(slot: number): void {
    if (!this.isInAccessOrder || this.slotAfter(slot) === NONE) return;
    this.leaveRing(slot);
    this.append(slot);
    this.slots.modCount++;
  }

  protected override afterInsertion(): void {
    const eldest = new SlotEntry(this.slots, this.firstSlot());
    if (this.removeEldestEntry(eldest) && eldest.isInMap()) this.removeSlot(eldest.slot);
  }

  protected override unlink(slot: number, isIterating: boolean): void {
    super.unlink(slot, isIterating);
    this.leaveRing(slot);
  }

  private append(slot: number): number {
    const { before, after } = this.ring;
    before[slot + 1] = before[0]!;
    after[slot + 1] = 0;
    after[before[0]!] = slot + 1;
    before[0] = slot + 1;
    return slot;
  }

  private leaveRing(slot: number): void {
    const { before, after } = this.ring;
    after[before[slot + 1]!] = after[slot + 1]!;
    before[after[slot + 1]!] = before[slot + 1]!;
  }
}

/** This map's order depends on identity hashes, so on a JVM it differs from run to run. */
class IdentityHashMap extends LinkedHashMap {
  protected override hashOf(key: unknown): number {
    return typeof key === "object" && key !== null ? identityHash(key) : super.hashOf(key);
  }

  protected override isSameKey(key: unknown, stored: unknown): boolean {
    return key === stored;
  }
}

export function hashMapOf<K, V>(pairs: Iterable<readonly [K, V]>): HashMap<K, V> {
  return putEach(new HashMap<K, V>(), pairs);
}

export function linkedMapOf<K, V>(pairs: Iterable<readonly [K, V]>): LinkedHashMap<K, V> {
  return putEach(new LinkedHashMap<K, V>(), pairs);
}

/** The body of a constructor that hands its arguments on. */
export function constructWith(this: object, ...args: unknown[]): object {
  return new (this as new (...args: unknown[]) => object)(...args);
}

export function constructFromMap(this: object, other: JavaMap): JavaMap {
  const map = construct.call(this) as JavaMap;
  map.putAll(other);
  return map;
}

export const hashMapConstructors = (name: string): Members => ({
  [`${name}()`]: construct,
  [`${name}(int capacity)`]: constructWith,
  [`${name}(int capacity, float loadFactor)`]: constructWith,
  [`${name}(Map<? extends K, ? extends V>)`]: constructFromMap,
});

javaClass(
  "class java.util.HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable",
  HashMap,
  { ...hashMapConstructors("HashMap"), "Object clone()": "clone" },
);

javaClass("class java.util.LinkedHashMap<K, V> extends HashMap<K, V>", LinkedHashMap, {
  ...hashMapConstructors("LinkedHashMap"),
  "LinkedHashMap(int capacity, float loadFactor, boolean accessOrder)": constructWith,
  "protected boolean removeEldestEntry(Map.Entry<K, V>)": "removeEldestEntry",
});

javaClass(
  "class java.util.IdentityHashMap<K, V> extends AbstractMap<K, V> implements Serializable",
  IdentityHashMap,
  hashMapConstructors("IdentityHashMap"),
);
