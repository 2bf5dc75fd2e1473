/** Computes the answer for each key once. */
export function remembered<Key, T>(compute: (key: Key) => T): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key)!;
}
