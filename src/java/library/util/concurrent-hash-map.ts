import { javaClass, type Members } from "../../runtime/declare.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { BucketMap, LEAST_TABLE_FOR_TREES, LONGEST_CHAIN, tableSizeFor } from "./buckets.ts";
import type { BiConsumer } from "./functions.ts";
import { constructWith, hashMapConstructors } from "./hash-map.ts";
import { MapSet } from "./hash-set.ts";
import { illegalArgument, iterate, iteratorOf, type JavaIterator } from "./iteration.ts";
import { type Entry, JavaMap } from "./map.ts";
import { insertNode, removeNode } from "./red-black.ts";
import { NONE, SlotEntry } from "./slot-map.ts";

export class ConcurrentHashMap<K = unknown, V = unknown> extends BucketMap<K, V> {
  private readonly firstTableSize: number;

  constructor(capacity?: number, loadFactor = 0.75, concurrency = 1) {
    super();
    if (capacity! < 0 || !(loadFactor > 0) || concurrency <= 0) throw illegalArgument();
    const needed = Math.trunc(1 + Math.fround(Math.max(capacity!, concurrency) / loadFactor));
    this.firstTableSize = capacity === undefined ? 16 : tableSizeFor(needed);
  }

  override put(key: K, value: V): V | null {
    requireNonNull(value);
    return this.store(key, () => value);
  }

  override update(key: K, change: (old: V | null) => V | null | undefined): V | null {
    let value: V | null | undefined;
    const old = this.store(key, (found) => (value = change(found)));
    return value === undefined ? old : value;
  }

  override putAll(other: JavaMap<K, V>): void {
    this.makeRoomFor(other.size());
    super.putAll(other);
  }

  override entryIterator(): JavaIterator<Entry<K, V>> {
    return iteratorOf(this.walk(), (entry) => this.remove(entry.getKey()));
  }

  override forEach(action: BiConsumer<K, V>): void {
    JavaMap.prototype.forEach.call(this, action);
  }

  protected override hashOf(key: unknown): number {
    return super.hashOf(requireNonNull(key)) & 0x7fffffff;
  }

  protected unlink(slot: number): void {
    const bucket = this.bucketOf(this.hashes[slot]!);
    this.chainOut(slot);
    if (!this.isTree(bucket)) return;
    if (this.isSmallTree(slot)) this.fellTree(bucket);
    else removeNode(this.forest!, slot);
  }

  /**
   * Updates a key, and returns the old value. A long walk down a chain makes the table grow, even if nothing is added.
   */
  private store(key: K, change: (old: V | null) => V | null | undefined): V | null {
    const hash = this.hashOf(key);
    if (this.table.length === 0) this.takeChains(this.firstTableSize);
    const old = this.get(key);
    const value = change(old);
    const slot = this.find(hash, key);
    const bucket = this.bucketOf(hash);
    const chain = this.isTree(bucket) ? [] : this.chainOf(bucket);
    if (value === null && slot !== NONE) this.removeSlot(slot);
    else if (value !== null && value !== undefined) {
      if (slot !== NONE) this.replaceAt(slot, value);
      else if (!this.isTree(bucket)) this.link(hash, key, value, chain.at(-1) ?? NONE);
      else {
        const [parent, side] = this.placeInTree(this.table[bucket]!, hash, key);
        insertNode(this.forest!, parent, side, this.link(hash, key, value, NONE));
      }
    }
    if ((slot === NONE ? chain.length : chain.indexOf(slot) + 1) >= LONGEST_CHAIN) {
      if (this.table.length < LEAST_TABLE_FOR_TREES) this.makeRoomFor(2 * this.table.length);
      else this.plantTree(bucket);
    }
    while (this.size() >= this.threshold()) this.grow();
    return old;
  }

  /**
   * Iterates over the entries. The iterator stays one entry ahead of its reader, and sees changes beyond that entry.
   */
  private *walk(): Generator<Entry<K, V>> {
    const { length } = this.table;
    let ahead: Entry<K, V> | undefined;
    for (let first = 0; first < length; first++) {
      const entries: SlotEntry<K, V>[] = [];
      for (let bucket = first; bucket < this.table.length; bucket += length)
        for (const slot of this.chainOf(bucket)) entries.push(new SlotEntry(this.slots, slot));
      for (const entry of entries) {
        if (!entry.isInMap()) continue;
        if (ahead) yield ahead;
        ahead = entry;
      }
    }
    if (ahead) yield ahead;
  }

  private threshold(): number {
    return this.table.length - (this.table.length >>> 2);
  }

  private makeRoomFor(count: number): void {
    const needed = tableSizeFor(count + (count >>> 1) + 1);
    if (this.table.length === 0) this.takeChains(Math.max(needed, this.firstTableSize));
    while (needed > this.threshold()) this.grow();
  }

  /** The nodes at a chain's end that go to the same half keep their order. Those before them are reversed. */
  private grow(): void {
    const bit = this.table.length;
    const halfOf = (slot: number): number => this.hashes[slot]! & bit;
    this.splitBuckets((chain) => {
      const lastRun = chain.findLastIndex((slot) => halfOf(slot) !== halfOf(chain.at(-1)!)) + 1;
      return [...chain.slice(0, lastRun).reverse(), ...chain.slice(lastRun)];
    });
  }
}

/** The enumerating methods of Java's legacy hash tables. */
export const ENUMERATING: Members<JavaMap> = {
  "Enumeration<K> keys()"(): JavaIterator {
    return iteratorOf(iterate(this.keySet()));
  },
  "Enumeration<V> elements()"(): JavaIterator {
    return iteratorOf(iterate(this.values()));
  },
  "boolean contains(Object)"(value: unknown): boolean {
    return this.values().contains(requireNonNull(value));
  },
};

javaClass("interface java.util.concurrent.ConcurrentMap<K, V> extends Map<K, V>");

javaClass(
  "class java.util.concurrent.ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable",
  ConcurrentHashMap,
  {
    ...hashMapConstructors("ConcurrentHashMap"),
    ...ENUMERATING,
    "ConcurrentHashMap(int capacity, float loadFactor, int concurrencyLevel)": constructWith,
    "long mappingCount()"(): number {
      return this.size();
    },
    "static <K> Set<K> newKeySet()": () => new MapSet(new ConcurrentHashMap()),
    "static <K> Set<K> newKeySet(int)": (capacity: number) => new MapSet(new ConcurrentHashMap(capacity)),
  },
);
