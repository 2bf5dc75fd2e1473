/** Memoizes a function of one key. When the cache has `most` entries, it is emptied. */
export function remembered<Key, T>(compute: (key: Key) => T, most = Infinity): (key: Key) => T {
  const known = new Map<Key, T>();
  function learn(key: Key): T {
    if (known.size >= most) known.clear();
    return known.set(key, compute(key)).get(key)!;
  }
  return (key) => known.get(key) ?? learn(key);
}
