import { SortedTimes } from "./sorted-times.ts";

/** An item of a `TimeIndex`. An item can be in only one index. */
export interface Timed<T> {
  time: number;
  /** The next item in the same chain. */
  sibling: T | undefined;
}

const MOST_IN_ONE_CHAIN = 16;

/**
 * Finds a key's windows, or a scope's timers, by their time. Most have only a few, and looking through those is several
 * times faster than hashing a time, which is too large for a small integer. Larger numbers of items are kept in a chain
 * for each time.
 */
export class TimeIndex<T extends Timed<T>> {
  size = 0;
  private only: T | undefined = undefined;
  private chains: Map<number, T> | undefined = undefined;
  /** The chains' times in order. They are sorted only once a range has been asked for. */
  private sorted: SortedTimes | undefined = undefined;

  /** Returns the head of a chain that has all the items of this time, and perhaps others. */
  chainOf(time: number): T | undefined {
    return this.chains ? this.chains.get(time) : this.only;
  }

  /** Finds the item of this time. The index must have at most one item for each time. */
  at(time: number): T | undefined {
    let item = this.chainOf(time);
    while (item && item.time !== time) item = item.sibling;
    return item;
  }

  add(item: T): void {
    if (++this.size > MOST_IN_ONE_CHAIN && !this.chains) {
      const items = this.filter(() => true);
      [this.chains, this.only] = [new Map(), undefined];
      for (const each of items.reverse()) this.link(each);
    }
    this.link(item);
  }

  /** Removes an item, or does nothing if it is not in the index. */
  delete(item: T): void {
    let before: T | undefined;
    let each = this.chainOf(item.time);
    for (; each && each !== item; each = each.sibling) before = each;
    if (!each) return;
    this.size--;
    if (before) before.sibling = item.sibling;
    else if (!this.chains) this.only = item.sibling;
    else if (item.sibling) this.chains.set(item.time, item.sibling);
    else {
      this.chains.delete(item.time);
      this.sorted?.delete(item.time);
    }
  }

  retime(item: T, time: number): void {
    if (!this.chains) return void (item.time = time);
    this.delete(item);
    item.time = time;
    this.add(item);
  }

  filter(holds: (item: T) => boolean): T[] {
    const items: T[] = [];
    if (this.chains) for (const first of this.chains.values()) collect(first, holds, items);
    else collect(this.only, holds, items);
    return items;
  }

  /**
   * Returns the items from time `from` on that satisfy `holds`, in no particular order. The search stops at the first
   * item that `isPast`, so no later item may satisfy `holds`.
   */
  range(from: number, holds: (item: T) => boolean, isPast: (item: T) => boolean): T[] {
    const { chains } = this;
    if (!chains) return this.filter(holds);
    const items: T[] = [];
    for (const time of (this.sorted ??= sortedTimesOf(chains)).from(from)) {
      const first = chains.get(time)!;
      collect(first, holds, items);
      if (isPast(first)) break;
    }
    return items;
  }

  private link(item: T): void {
    item.sibling = this.chainOf(item.time);
    if (!item.sibling) this.sorted?.add(item.time);
    if (this.chains) this.chains.set(item.time, item);
    else this.only = item;
  }
}

function sortedTimesOf(chains: ReadonlyMap<number, unknown>): SortedTimes {
  const sorted = new SortedTimes();
  for (const time of chains.keys()) sorted.add(time);
  return sorted;
}

function collect<T extends Timed<T>>(first: T | undefined, holds: (item: T) => boolean, items: T[]): void {
  for (let each = first; each; each = each.sibling) if (holds(each)) items.push(each);
}
