import { classOf, compareTo, equals, hashCode, identityHash, isInstance, methodsOf } from "../../runtime/object.ts";
import { childOf, type Forest, insertNode, newForest, rootOf, type Side } from "./red-black.ts";
import { NONE, SlotMap } from "./slot-map.ts";

/** A bucket that grows past this becomes a tree, once the table has `LEAST_TABLE_FOR_TREES` buckets. */
export const LONGEST_CHAIN = 8;
export const LEAST_TABLE_FOR_TREES = 64;
/** A tree that a resize leaves with no more nodes than this becomes a chain again. */
export const SMALLEST_TREE = 6;

export function tableSizeFor(capacity: number): number {
  return capacity <= 1 ? 1 : Math.min(2 ** (32 - Math.clz32(Math.min(capacity, 2 ** 30) - 1)), 2 ** 30);
}

/** What Java's hash tables share. Each has its own rules for where a key goes and when the table grows. */
export abstract class BucketMap<K = unknown, V = unknown> extends SlotMap<K, V> {
  /** Each bucket's first slot. The table is empty until the first key is added. */
  protected table: number[] = [];
  protected hashes: number[] = [];
  protected nextSlots: number[] = [];
  /** The buckets that are trees as well as chains. Only the chain is searched. */
  protected treeBuckets: number[] = [];
  protected forest: Forest | null = null;

  slotOf(key: unknown): number {
    return this.find(this.hashOf(key), key);
  }

  firstSlot(): number {
    return this.firstFrom(0);
  }

  slotAfter(slot: number): number {
    const next = this.nextSlots[slot]!;
    return next === NONE ? this.firstFrom(this.bucketOf(this.hashes[slot]!) + 1) : next;
  }

  override clear(): void {
    super.clear();
    this.table.fill(NONE);
    [this.hashes, this.nextSlots, this.treeBuckets, this.forest] = [[], [], [], null];
  }

  protected hashOf(key: unknown): number {
    const hash = hashCode(key);
    return hash ^ (hash >>> 16);
  }

  protected bucketOf(hash: number): number {
    return hash & (this.table.length - 1);
  }

  protected isSameKey(key: unknown, stored: unknown): boolean {
    return equals(key, stored);
  }

  protected find(hash: number, key: unknown): number {
    if (this.table.length === 0) return NONE;
    let slot = this.table[this.bucketOf(hash)]!;
    while (slot !== NONE && !(this.hashes[slot] === hash && this.isSameKey(key, this.slots.keys[slot])))
      slot = this.nextSlots[slot]!;
    return slot;
  }

  /** Adds a node after another of its bucket, or else at the head. */
  protected link(hash: number, key: K, value: V, after: number): number {
    const slot = this.newSlot(key, value);
    this.hashes[slot] = hash;
    this.chainIn(slot, after);
    return slot;
  }

  protected chainIn(slot: number, after: number): void {
    const [links, place] = after === NONE ? [this.table, this.bucketOf(this.hashes[slot]!)] : [this.nextSlots, after];
    this.nextSlots[slot] = links[place]!;
    links[place] = slot;
  }

  protected chainOut(slot: number): void {
    let [links, place] = [this.table, this.bucketOf(this.hashes[slot]!)];
    while (links[place] !== slot) [links, place] = [this.nextSlots, links[place]!];
    links[place] = this.nextSlots[slot]!;
  }

  protected chainOf(bucket: number): number[] {
    const chain: number[] = [];
    for (let slot = this.table[bucket]!; slot !== NONE; slot = this.nextSlots[slot]!) chain.push(slot);
    return chain;
  }

  /** Makes a table of a new size, and gives the old one's chains. */
  protected takeChains(size: number): number[][] {
    const chains = this.table.map((_, bucket) => this.chainOf(bucket));
    this.table = new Array<number>(size).fill(NONE);
    return chains;
  }

  /**
   * Doubles the table. The function may change the order in which a chain's nodes are distributed to its two new
   * buckets.
   */
  protected splitBuckets(reorder?: (chain: number[]) => number[]): void {
    const trees = this.treeBuckets.splice(0);
    const oldSize = this.table.length;
    this.takeChains(2 * oldSize).forEach((chain, bucket) => {
      const wasTree = trees.includes(bucket);
      const dealt = wasTree || !reorder ? chain : reorder(chain);
      for (let place = dealt.length - 1; place >= 0; place--) this.chainIn(dealt[place]!, NONE);
      for (const half of wasTree ? [bucket, bucket + oldSize] : []) {
        const { length } = this.chainOf(half);
        if (length <= SMALLEST_TREE) continue;
        if (length === chain.length) this.treeBuckets.push(half);
        else this.plantTree(half);
      }
    });
  }

  protected isTree(bucket: number): boolean {
    return this.treeBuckets.includes(bucket);
  }

  /** Turns a bucket's chain into a tree, and returns the root. */
  protected plantTree(bucket: number): number {
    this.forest ??= newForest();
    this.treeBuckets.push(bucket);
    return this.chainOf(bucket).reduce((root, slot) => {
      const [parent, side] = this.placeInTree(root, this.hashes[slot]!, this.slots.keys[slot]);
      return insertNode(this.forest!, parent, side, slot);
    }, NONE);
  }

  protected fellTree(bucket: number): void {
    this.treeBuckets.splice(this.treeBuckets.indexOf(bucket), 1);
  }

  protected isSmallTree(member: number): boolean {
    const forest = this.forest!;
    const root = rootOf(forest, member);
    return childOf(forest, root, 1) === NONE || childOf(forest, childOf(forest, root, 0), 0) === NONE;
  }

  protected placeInTree(member: number, hash: number, key: unknown): [parent: number, side: Side] {
    let place: [number, Side] = [NONE, 0];
    for (let node = rootOf(this.forest!, member); node !== NONE; node = childOf(this.forest!, ...place))
      place = [node, (hash - this.hashes[node]! || breakTie(key, this.slots.keys[node])) > 0 ? 1 : 0];
    return place;
  }

  private firstFrom(bucket: number): number {
    const { table } = this;
    while (table[bucket] === NONE) bucket++;
    return table[bucket] ?? NONE;
  }
}

/** Orders two keys of one hash. Where a JVM orders by identity, its own order differs from run to run. */
function breakTie(a: unknown, b: unknown): number {
  if (a === null || b === null) return a === null ? -1 : 1;
  if (classOf(a) !== classOf(b)) return classOf(a).name < classOf(b).name ? -1 : 1;
  const isComparable = methodsOf(a).compareTo !== undefined && !isInstance(a, "java.lang.Enum");
  return (isComparable ? compareTo(a, b) : 0) || identityHash(a as object) - identityHash(b as object);
}
