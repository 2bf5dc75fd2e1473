/**
 * Delta debugging: leaves out halves of the items, then quarters and so on, for as long as `holds` is true of the rest.
 * Returns true once no single item can be removed, or false if `goesOn` stops it first. `goesOn` gets the number of
 * items left and the number of parts that they are cut into.
 */
export async function minimize<T>(
  items: readonly T[],
  holds: (rest: readonly T[]) => Promise<boolean>,
  goesOn: (count: number, parts: number) => boolean,
): Promise<boolean> {
  let kept = items;
  for (let size = Math.ceil(kept.length / 2); kept.length > 0;) {
    const before = kept.length;
    // Later rows seldom cause what came before them, so they are tried first.
    for (let end = kept.length; end > 0; end -= size) {
      if (!goesOn(kept.length, Math.ceil(kept.length / size))) return false;
      const rest = [...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)];
      if ((rest.length > 0 || size === 1) && (await holds(rest))) kept = rest;
    }
    if (size === 1 && kept.length === before) break;
    size = Math.ceil(Math.min(size, kept.length) / 2);
  }
  return true;
}
