// A comparator that never returns 0, such as `a > b ? -1 : 1`, is common in jobs. The order of its ties depends on each
// step of the sort, and browsers' sorts differ from Java's and from each other. So this is TimSort with Java's settings.
import { type Comparator, NATURAL_ORDER } from "./comparator.ts";
import { illegalArgument } from "./iteration.ts";

const SHORTEST_MERGED = 32;
const WINS_BEFORE_GALLOPING = 7;

interface Run {
  start: number;
  length: number;
}

export function sortItems<T>(items: T[], order: Comparator<T> | null, from = 0, to = items.length): T[] {
  if (to - from > 1) new TimSort(items, order ?? NATURAL_ORDER).sort(from, to);
  return items;
}

class TimSort<T> {
  private readonly runs: Run[] = [];
  private gallopAfter = WINS_BEFORE_GALLOPING;

  constructor(
    private readonly items: T[],
    private readonly order: Comparator<T>,
  ) {}

  sort(from: number, to: number): void {
    let halvings = 0;
    while ((to - from) >> halvings >= SHORTEST_MERGED) halvings++;
    const shortestRun = Math.ceil((to - from) / 2 ** halvings);
    for (let start = from; start < to;) {
      const sortedEnd = this.ascendingRunEnd(start, to);
      const end = Math.max(sortedEnd, Math.min(start + shortestRun, to));
      for (let place = sortedEnd; place < end; place++) this.insert(start, place);
      this.runs.push({ start, length: end - start });
      this.mergeRuns(false);
      start = end;
    }
    this.mergeRuns(true);
  }

  /** Finds the end of a run, and reverses the run if it is descending. */
  private ascendingRunEnd(start: number, limit: number): number {
    const { items, order } = this;
    let end = start + 1;
    if (end === limit) return end;
    const descends = order.compare(items[end++]!, items[start]!) < 0;
    while (end < limit && order.compare(items[end]!, items[end - 1]!) < 0 === descends) end++;
    for (let low = start, high = end - 1; descends && low < high; low++, high--)
      [items[low], items[high]] = [items[high]!, items[low]!];
    return end;
  }

  private insert(start: number, place: number): void {
    const { items, order } = this;
    const item = items[place]!;
    let [low, high] = [start, place];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (order.compare(item, items[middle]!) < 0) high = middle;
      else low = middle + 1;
    }
    for (let to = place; to > low; to--) items[to] = items[to - 1]!;
    items[low] = item;
  }

  private mergeRuns(toTheEnd: boolean): void {
    const { runs } = this;
    // Every comparison with a run that is not there is false.
    const length = (place: number): number => runs[place]?.length ?? NaN;
    while (runs.length > 1) {
      let place = runs.length - 2;
      const isUnbalanced =
        length(place - 1) <= length(place) + length(place + 1) ||
        length(place - 2) <= length(place - 1) + length(place);
      if (toTheEnd || isUnbalanced) place -= Number(length(place - 1) < length(place + 1));
      else if (length(place) > length(place + 1)) return;
      const [left, right] = [runs[place]!, runs[place + 1]!];
      runs.splice(place, 2, { start: left.start, length: left.length + right.length });
      this.merge(left.start, right.start, right.start + right.length);
    }
  }

  private merge(start: number, middle: number, end: number): void {
    const { items, order } = this;
    start += gallop(middle - start, false, (at) => order.compare(items[middle]!, items[start + at]!) >= 0);
    if (start === middle) return;
    end = middle + gallop(end - middle, true, (at) => order.compare(items[middle - 1]!, items[middle + at]!) > 0);
    if (end === middle) return;
    const [left, right] = [items.slice(start, middle), items.slice(middle, end)];
    const merged = left.length <= right.length ? this.weave(left, right, false) : this.weave(right, left, true);
    merged.forEach((item, place) => (items[start + place] = item));
  }

  /** Merges from the shorter run's outer end, which is the back if that run is the right one. */
  private weave(short: T[], long: T[], fromBack: boolean): T[] {
    const { order } = this;
    if (fromBack) for (const run of [short, long]) run.reverse();
    const merged: T[] = [];
    let [inShort, inLong] = [0, 0];
    const takeShort = (count: number): boolean => {
      while (count-- > 0) merged.push(short[inShort++]!);
      return short.length - inShort <= 1;
    };
    const takeLong = (count: number): boolean => {
      while (count-- > 0) merged.push(long[inLong++]!);
      return inLong === long.length;
    };
    /** How many of a run come out before the key, which is the other run's next. */
    const countBefore = (key: T, run: T[], from: number, winsTies: boolean): number => {
      const size = run.length - from;
      if (!fromBack) return gallop(size, false, (at) => order.compare(key, run[from + at]!) >= Number(!winsTies));
      return size - gallop(size, true, (at) => order.compare(key, run[run.length - 1 - at]!) >= Number(winsTies));
    };

    merging: for (
      let isDone = takeLong(1) || takeShort(0);
      !isDone;
      this.gallopAfter = Math.max(this.gallopAfter, 0) + 2
    ) {
      let [shortWins, longWins] = [0, 0];
      while (Math.max(shortWins, longWins) < this.gallopAfter) {
        const [a, b] = [long[inLong]!, short[inShort]!];
        const longGoes = (fromBack ? order.compare(b, a) : order.compare(a, b)) < 0;
        [shortWins, longWins] = longGoes ? [0, longWins + 1] : [shortWins + 1, 0];
        if (longGoes ? takeLong(1) : takeShort(1)) break merging;
      }
      do {
        const gallopShort = (): boolean => takeShort((shortWins = countBefore(long[inLong]!, short, inShort, true)));
        const gallopLong = (): boolean => takeLong((longWins = countBefore(short[inShort]!, long, inLong, false)));
        isDone = fromBack
          ? gallopLong() || takeShort(1) || gallopShort() || takeLong(1)
          : gallopShort() || takeLong(1) || gallopLong() || takeShort(1);
        if (isDone) break merging;
        this.gallopAfter--;
      } while (Math.max(shortWins, longWins) >= WINS_BEFORE_GALLOPING);
    }
    this.gallopAfter = Math.max(this.gallopAfter, 1);
    if (inShort === short.length) throw illegalArgument("Comparison method violates its general contract!");
    takeLong(long.length - inLong);
    takeShort(short.length - inShort);
    return fromBack ? merged.reverse() : merged;
  }
}

/** How many places from 0 on pass the test. It looks from one end in doubling steps, and then bisects. */
function gallop(size: number, fromBack: boolean, passes: (place: number) => boolean): number {
  let [passed, failed] = [-1, size];
  for (let offset = 0; offset < size; offset = 2 * offset + 1) {
    const place = fromBack ? size - 1 - offset : offset;
    const doesPass = passes(place);
    if (doesPass) passed = place;
    else failed = place;
    if (doesPass === fromBack) break;
  }
  while (passed + 1 < failed) {
    const middle = (passed + 1 + failed) >>> 1;
    if (passes(middle)) passed = middle;
    else failed = middle;
  }
  return failed;
}

/** Implements `Arrays.binarySearch`. The function compares the item at a place with the key. */
export function binarySearch(from: number, to: number, compareAt: (place: number) => number): number {
  let [low, high] = [from, to - 1];
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const comparison = compareAt(middle);
    if (comparison === 0) return middle;
    if (comparison < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}
