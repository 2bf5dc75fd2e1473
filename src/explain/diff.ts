import { type Indexed, type List, listOf } from "../trace/list.ts";
import { inRanges, visiting, type Work } from "../trace/work.ts";
import { commonSubsequence, placesByValue } from "./common-subsequence.ts";

export type Pair<T> = [before: T, after: T];

/** How one list became another. Each item of either is in exactly one part. */
export interface Diff<T> {
  same: List<Pair<T>>;
  /** Equal, but in another place among the rest. */
  moved: List<Pair<T>>;
  /** Unequal, and in the same place among the items that stayed. */
  changed: List<Pair<T>>;
  removed: List<T>;
  added: List<T>;
}

/** The text by which an item is compared. Only items of one group are paired with each other. */
export interface Entry {
  group: string;
  content: string;
}

/** Bounds the work for lists with many equal items, where some may then be taken for moved. */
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

/** Keeping a million texts would hold the page up. With 53 bits, two that differ are as good as never taken for equal. */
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
  const leftBefore = yield* leftOver(before, staying[0]);
  const leftAfter = yield* leftOver(after, staying[1]);

  // The last of a list is the cheapest to take, so these are from the last to the first.
  const reversed = leftBefore.toReversed();
  const twins = yield* placesByValue(listOf(reversed.length, (place) => before.contents[reversed[place]!.place]!));
  yield* visiting(leftAfter, (now) => {
    const old = reversed[twins.get(after.contents[now.place]!)?.pop() ?? -1];
    if (!old) return;
    pair(parts.moved, old.place, now.place);
    old.hasMoved = now.hasMoved = true;
  });

  let [nextOld, nextNow] = [0, 0];
  yield* inRanges(leftBefore.length + leftAfter.length, (_, to) => {
    while (nextOld + nextNow < to) {
      const [old, now] = [leftBefore[nextOld], leftAfter[nextNow]];
      if (old?.hasMoved) nextOld++;
      else if (now?.hasMoved) nextNow++;
      else if (!now || (old && old.gap < now.gap)) parts.removed.push(before.indices[leftBefore[nextOld++]!.place]!);
      else if (!old || now.gap < old.gap) parts.added.push(after.indices[leftAfter[nextNow++]!.place]!);
      else pair(parts.changed, leftBefore[nextOld++]!.place, leftAfter[nextNow++]!.place);
    }
  });
}

/** An item of a group that did not stay. */
interface Leftover {
  place: number;
  /** How many items that stayed come before it. */
  gap: number;
  hasMoved: boolean;
}

function* leftOver({ indices }: Group, staying: readonly number[]): Work<Leftover[]> {
  const left: Leftover[] = [];
  yield* visiting(indices, (_, place) => {
    const gap = place - left.length;
    if (staying[gap] !== place) left.push({ place, gap, hasMoved: false });
  });
  return left;
}
