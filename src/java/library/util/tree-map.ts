import { compareTo } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { type Collection, filled } from "./collection.ts";
import { type Comparator, reversed } from "./comparator.ts";
import { MapSet } from "./hash-set.ts";
import { illegalArgument, iteratorOf, type JavaIterator, noSuchElement, unsupported } from "./iteration.ts";
import { entriesOf, type Entry, ImmutableEntry, type JavaMap } from "./map.ts";
import {
  childOf,
  insertNode,
  neighbourOf,
  newForest,
  opposite,
  outermost,
  removeNode,
  type Side,
} from "./red-black.ts";
import { NONE, SlotEntry, SlotMap } from "./slot-map.ts";
import { copyWith } from "./declaring.ts";

interface Bound {
  key: unknown;
  isInclusive: boolean;
}

/** The lower and the upper bound. */
type Bounds = [Bound | null, Bound | null];

/** A view, such as `headMap`, is a `TreeMap` too. It shares the tree, and has its own bounds and direction. */
export class TreeMap<K = unknown, V = unknown> extends SlotMap<K, V> {
  private tree = { root: NONE, forest: newForest() };
  private bounds: Bounds = [null, null];
  private isDescending = false;

  constructor(private readonly order: Comparator | null = null) {
    super();
  }

  comparator(): Comparator | null {
    return this.isDescending ? reversed(this.order) : this.order;
  }

  override size(): number {
    if (!this.isBounded()) return super.size();
    let count = 0;
    for (let slot = this.firstSlot(); slot !== NONE; slot = this.slotAfter(slot)) count++;
    return count;
  }

  override isEmpty(): boolean {
    return this.firstSlot() === NONE;
  }

  override clear(): void {
    if (this.isBounded()) return this.entrySet().clear();
    super.clear();
    Object.assign(this.tree, { root: NONE, forest: newForest() });
  }

  slotOf(key: unknown): number {
    if (!this.order) requireNonNull(key);
    return this.isInRange(key) ? this.search(key).found : NONE;
  }

  override put(key: K, value: V): V | null {
    if (!this.isInRange(key)) throw illegalArgument("key out of range");
    // Java tries the first key against itself, so that one that cannot be compared fails at once.
    if (this.tree.root === NONE) this.compare(key, key);
    const { found, parent, side } = this.search(key);
    if (found !== NONE) return this.replaceAt(found, value);
    this.tree.root = insertNode(this.tree.forest, parent, side, this.newSlot(key, value));
    return null;
  }

  /** Keys that come in this map's order are not compared again. */
  override putAll(other: JavaMap<K, V>): void {
    const isInOrder = other instanceof TreeMap && other.comparator() === this.order && super.size() === 0;
    if (!isInOrder || this.isBounded()) return super.putAll(other);
    let last = NONE;
    for (const [key, value] of entriesOf(other))
      this.tree.root = insertNode(this.tree.forest, last, 1, (last = this.newSlot(key, value)));
  }

  firstSlot(): number {
    return this.endSlot(0);
  }

  slotAfter(slot: number): number {
    const side = this.sideInTree(1);
    return this.within(neighbourOf(this.tree.forest, slot, side), side);
  }

  /** The first or the last slot, in this view's direction. */
  endSlot(end: Side): number {
    const side = this.sideInTree(end);
    const bound = this.bounds[side];
    const { forest, root } = this.tree;
    return this.within(bound ? this.nearest(bound, opposite(side)) : outermost(forest, root, side), opposite(side));
  }

  /** The nearest slot before or after a key, in this view's direction. */
  slotNear(key: unknown, towards: Side, isInclusive: boolean): number {
    const side = this.sideInTree(towards);
    if (this.isBeyond(key, opposite(side))) return this.endSlot(opposite(towards));
    return this.within(this.nearest({ key, isInclusive }, side), side);
  }

  keyAt(slot: number): K | null {
    return slot === NONE ? null : this.slots.keys[slot]!;
  }

  entryAt(slot: number): Entry<K, V> | null {
    return slot === NONE ? null : new ImmutableEntry(this.slots.keys[slot]!, this.slots.values[slot]!);
  }

  endKey(end: Side): K {
    if (this.isEmpty()) throw noSuchElement();
    return this.keyAt(this.endSlot(end))!;
  }

  pollEnd(end: Side): Entry<K, V> | null {
    const slot = this.endSlot(end);
    const entry = this.entryAt(slot);
    if (entry) this.removeSlot(slot);
    return entry;
  }

  /** The bounds are given in this view's direction. */
  range(...given: Bounds): this {
    const bounds: Bounds = [...this.bounds];
    given.forEach((bound, end) => {
      if (!bound) return;
      this.compare(bound.key, bound.key);
      if (!this.isInRange(bound.key, !bound.isInclusive))
        throw illegalArgument(`${end ? "to" : "from"}Key out of range`);
      bounds[this.sideInTree(end as Side)] = bound;
    });
    if (bounds[0] && bounds[1] && this.compare(bounds[0].key, bounds[1].key) > 0)
      throw illegalArgument("fromKey > toKey");
    return copyWith(this, { bounds });
  }

  descending(): this {
    return copyWith(this, { isDescending: !this.isDescending });
  }

  override keySet(): TreeSet<K> {
    return Object.assign(new TreeKeySet<K>(), { map: this });
  }

  clone(): this {
    const { slots, tree } = new TreeMap();
    const copy = copyWith(this, { slots, tree });
    copy.putAll(this);
    return copy;
  }

  protected unlink(slot: number): void {
    this.tree.root = removeNode(this.tree.forest, slot);
  }

  private compare(a: unknown, b: unknown): number {
    return this.order ? this.order.compare(a, b) : compareTo(a, b);
  }

  private search(key: unknown): { found: number; parent: number; side: Side } {
    let parent = NONE;
    let side: Side = 0;
    for (let node = this.tree.root; node !== NONE; node = childOf(this.tree.forest, node, side)) {
      const comparison = this.compare(key, this.slots.keys[node]);
      if (comparison === 0) return { found: node, parent, side };
      parent = node;
      side = comparison < 0 ? 0 : 1;
    }
    return { found: NONE, parent, side };
  }

  private nearest({ key, isInclusive }: Bound, towards: Side): number {
    const { found, parent, side } = this.search(key);
    if (found !== NONE) return isInclusive ? found : neighbourOf(this.tree.forest, found, towards);
    return side === towards && parent !== NONE ? neighbourOf(this.tree.forest, parent, towards) : parent;
  }

  private sideInTree(side: Side): Side {
    return this.isDescending ? opposite(side) : side;
  }

  private isBounded(): boolean {
    return this.bounds.some(Boolean);
  }

  private isBeyond(key: unknown, side: Side, takesBound = false): boolean {
    const bound = this.bounds[side];
    if (!bound) return false;
    const comparison = this.compare(key, bound.key);
    return comparison === 0 ? !bound.isInclusive && !takesBound : comparison > 0 === (side === 1);
  }

  private isInRange(key: unknown, takesBound = false): boolean {
    return !this.isBeyond(key, 0, takesBound) && !this.isBeyond(key, 1, takesBound);
  }

  private within(slot: number, side: Side): number {
    return slot === NONE || this.isBeyond(this.slots.keys[slot], side) ? NONE : slot;
  }
}

/** A map whose iterators tolerate changes, since each step looks for the key after the last one. */
export class SkipListMap<K, V> extends TreeMap<K, V> {
  override entryIterator(): JavaIterator<Entry<K, V>> {
    return iteratorOf(this.walk(), (entry) => this.remove(entry.getKey()));
  }

  private *walk(): Generator<Entry<K, V>> {
    for (let slot = this.firstSlot(); slot !== NONE;) {
      const entry = new SlotEntry(this.slots, slot);
      yield entry;
      slot = this.slotNear(entry.getKey(), 1, false);
    }
  }
}

export class TreeSet<T = unknown> extends MapSet<T, TreeMap<T>> {
  constructor(order: Comparator | null = null) {
    super(new TreeMap(order));
  }

  comparator(): Comparator | null {
    return this.map.comparator();
  }

  override addAll(other: Collection<T>): boolean {
    if (!(other instanceof TreeSet) || other instanceof TreeKeySet || !this.isEmpty()) return super.addAll(other);
    this.map.putAll((other as TreeSet<T>).map);
    return !this.isEmpty();
  }

  over(map: TreeMap<T>): this {
    return copyWith(this, { map });
  }
}

export class TreeKeySet<T> extends TreeSet<T> {
  override add(): boolean {
    throw unsupported();
  }
}

export class SkipListSet<T> extends TreeSet<T> {
  constructor(order: Comparator | null = null) {
    super();
    this.map = new SkipListMap(order);
  }
}

export const treeSetOf = <T>(items: Iterable<T>, order: Comparator | null = null): TreeSet<T> =>
  filled(new TreeSet<T>(order), items);
