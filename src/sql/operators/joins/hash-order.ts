// Flink keeps a join's rows in a `java.util.HashMap`, and emits a row's matches in the order in which that lists them.

export const FIRST_CAPACITY = 16;
const LOAD_FACTOR = 0.75;
const LONGEST_CHAIN = 8;
/** From this capacity on, a chain that is too long becomes a tree, and the map does not grow for it. */
const TREE_CAPACITY = 64;

function binOf(hash: number, capacity: number): number {
  return (hash ^ (hash >>> 16)) & (capacity - 1);
}

/** The capacity of a Java `HashMap` after an entry has been added. `size` and `entries` include that one. */
export function capacityAfter<T>(
  added: T,
  capacity: number,
  size: number,
  entries: Iterable<T>,
  hashOf: (entry: T) => number,
): number {
  let grown = capacity;
  if (capacity < TREE_CAPACITY && size > LONGEST_CHAIN) {
    const bin = binOf(hashOf(added), capacity);
    if ([...entries].filter((entry) => binOf(hashOf(entry), capacity) === bin).length > LONGEST_CHAIN) grown *= 2;
  }
  return size > grown * LOAD_FACTOR ? grown * 2 : grown;
}

/** Sorts entries from insertion order into a Java `HashMap`'s iteration order. */
export function inHashOrder<T>(entries: T[], capacity: number, hashOf: (entry: T) => number): T[] {
  return entries.sort((a, b) => binOf(hashOf(a), capacity) - binOf(hashOf(b), capacity));
}
