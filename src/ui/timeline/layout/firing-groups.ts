/** The distance between the marks of a group, in CSS pixels. */
export const FIRING_SPACING = 13;
const MOST_MARKS = 6;

export interface Placed<T> {
  item: T;
  x: number;
  y: number;
}

/** The firings at one point. Their marks form a row that ends at that point. */
export interface FiringGroup<T> {
  x: number;
  y: number;
  /** Each of these has a mark of its own. */
  spread: Placed<T>[];
  /** These share the last mark. There is at least one. */
  stacked: T[];
}

/** Spreads each group to the left, as far as there is room before the next group or the `left` edge. */
export function groupFirings<T>(firings: readonly Placed<T>[], left: number): FiringGroup<T>[] {
  const byPoint = new Map<string, Placed<T>[]>();
  for (const firing of firings) {
    const point = `${firing.x >> 2} ${firing.y}`;
    if (!byPoint.get(point)?.push(firing)) byPoint.set(point, [firing]);
  }
  const groups = [...byPoint.values()].sort(([a], [b]) => a!.y - b!.y || a!.x - b!.x);
  return groups.map((members, place) => {
    const { x, y } = members[0]!;
    const previous = groups[place - 1]?.[0];
    const room = x - (previous?.y === y ? previous.x + FIRING_SPACING : left + FIRING_SPACING / 2);
    const count = Math.max(0, Math.min(members.length - 1, MOST_MARKS - 1, Math.floor(room / FIRING_SPACING)));
    return {
      x,
      y,
      spread: members.slice(0, count).map(({ item }, index) => ({ item, x: x - (count - index) * FIRING_SPACING, y })),
      stacked: members.slice(count).map(({ item }) => item),
    };
  });
}
