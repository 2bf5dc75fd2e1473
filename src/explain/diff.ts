import { type Indexed, type List, listOf } from "../trace/list.ts";
import { inRanges, visiting, type Work } from "../trace/work.ts";
import { commonSubsequence } from "./common-subsequence.ts";
import { HashPlaces } from "./hash-places.ts";

export type Pair<T> = [before: T, after: T];

/** The difference between two lists. Each item of either list is in exactly one part. */
export interface Diff<T> {
  same: List<Pair<T>>;
  /** Items that are equal, but in a different position relative to the rest. */
  moved: List<Pair<T>>;
  /** Items that differ, but are in the same position relative to the items that stayed. */
  changed: List<Pair<T>>;
  removed: List<T>;
  added: List<T>;
}

/** The text by which an item is compared. Only items of one group are paired with each other. */
export interface Entry {
  group: string;
  content: string;
}

/** Limits the work for lists with many equal items. Some of those may then be reported as moved. */
const MOST_CANDIDATES = 1_000_000;
/** An entry may take long to write out, so the work can pause after this many. */
const ENTRIES_AT_A_TIME = 128;

/** Some items of a list: their indices in it, and for each the hash of its content. */
interface Group {
  indices: number[];
  contents: number[];
}

/** The parts of a diff, as indices. */
type Parts = Record<"same" | "moved" | "changed", Pair<number[]>> & Record<"removed" | "added", number[]>;

export function* diff<T>(lists: Pair<Indexed<T>>, entryOf: (item: T, side: number) => Entry): Work<Diff<T>> {
  const [before, after] = lists;
  const parts: Parts = { same: [[], []], moved: [[], []], changed: [[], []], removed: [], added: [] };
  const reach = Math.floor(MOST_CANDIDATES / 2 / (after.length + 1));
  for (const groups of yield* grouped(lists, entryOf)) yield* diffGroup(groups, reach, parts);

  const pairs = ([old, now]: Pair<number[]>): List<Pair<T>> =>
    listOf(old.length, (place) => [before.at(old[place]!)!, after.at(now[place]!)!]);
  return {
    same: pairs(parts.same),
    moved: pairs(parts.moved),
    changed: pairs(parts.changed),
    removed: listOf(parts.removed.length, (place) => before.at(parts.removed[place]!)!),
    added: listOf(parts.added.length, (place) => after.at(parts.added[place]!)!),
  };
}

export function hasDifferences({ moved, changed, removed, added }: Diff<unknown>): boolean {
  return moved.length + changed.length + removed.length + added.length > 0;
}

function* grouped<T>(lists: Pair<Indexed<T>>, entryOf: (item: T, side: number) => Entry): Work<Iterable<Pair<Group>>> {
  const groups = new Map<string, Pair<Group>>();
  const emptyGroup = (): Group => ({ indices: [], contents: [] });
  for (const [side, list] of lists.entries()) {
    for (let index = 0; index < list.length; index++) {
      const { group, content } = entryOf(list.at(index)!, side);
      if (!groups.has(group)) groups.set(group, [emptyGroup(), emptyGroup()]);
      const { indices, contents } = groups.get(group)![side]!;
      indices.push(index);
      contents.push(hashOf(content));
      if (index % ENTRIES_AT_A_TIME === 0) yield;
    }
  }
  return groups.values();
}

/** Hashes a text, since keeping a million texts would stall the page. With 53 bits, collisions are negligible. */
function hashOf(text: string): number {
  let [low, high] = [text.length, 0];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x85ebca6b);
    high = Math.imul(high ^ low, 0xc2b2ae35);
    low ^= high >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function* diffGroup([before, after]: Pair<Group>, reach: number, parts: Parts): Work {
  function pair([olds, nows]: Pair<number[]>, old: number, now: number): void {
    olds.push(before.indices[old]!);
    nows.push(after.indices[now]!);
  }
  const staying = yield* commonSubsequence(before.contents, after.contents, reach);
  yield* visiting(staying[0], (old, place) => pair(parts.same, old, staying[1][place]!));
  const olds = yield* leftOver(before, staying[0]);
  const nows = yield* leftOver(after, staying[1]);

  const [oldHasMoved, nowHasMoved] = [new Uint8Array(olds.length), new Uint8Array(nows.length)];
  if (olds.length > 0 && nows.length > 0) {
    const twins = yield* HashPlaces.of(listOf(olds.length, (nth) => before.contents[olds[nth]!]!));
    yield* visiting(nows, (now, nth) => {
      const twin = twins.next(after.contents[now]!, 0)[0];
      if (twin === undefined) return;
      pair(parts.moved, olds[twin]!, now);
      oldHasMoved[twin] = nowHasMoved[nth] = 1;
    });
  }

  // The remaining items are paired within their gap, which is identified by the number of unchanged items before it.
  const gapOf = (left: number[], nth: number): number => (nth < left.length ? left[nth]! - nth : Infinity);
  let [old, now] = [0, 0];
  yield* inRanges(olds.length + nows.length, (_, to) => {
    while (old + now < to) {
      if (oldHasMoved[old]) old++;
      else if (nowHasMoved[now]) now++;
      else if (gapOf(olds, old) < gapOf(nows, now)) parts.removed.push(before.indices[olds[old++]!]!);
      else if (gapOf(olds, old) > gapOf(nows, now)) parts.added.push(after.indices[nows[now++]!]!);
      else pair(parts.changed, olds[old++]!, nows[now++]!);
    }
  });
}

/** The places in a group of the items that did not stay. */
function* leftOver({ indices }: Group, staying: readonly number[]): Work<number[]> {
  const left: number[] = [];
  yield* visiting(indices, (_, place) => staying[place - left.length] === place || left.push(place));
  return left;
}
