import { countWhile } from "../trace/moments.ts";
import { firstIndexWhere, inRanges, STRIDE, type Work } from "../trace/work.ts";
import { HashPlaces } from "./hash-places.ts";

type Places = [before: number[], after: number[]];

/**
 * Finds the positions of a longest common subsequence of hashes. Most edits leave a long common prefix and suffix,
 * which need no search.
 */
export function* commonSubsequence(before: readonly number[], after: readonly number[], reach: number): Work<Places> {
  const shorter = Math.min(before.length, after.length);
  const head = yield* firstIndexWhere(shorter + 1, (count) => count === shorter || before[count] !== after[count]);
  const tail = yield* firstIndexWhere(
    shorter - head + 1,
    (count) => head + count === shorter || before.at(-1 - count) !== after.at(-1 - count),
  );
  const [endBefore, endAfter] = [before.length - tail, after.length - tail];
  const middle = yield* search(before.slice(head, endBefore), after.slice(head, endAfter), reach);

  const places: Places = [[], []];
  function add(count: number, pairAt: (nth: number) => [number, number]): Work {
    return inRanges(count, (from, to) => {
      for (let nth = from; nth < to; nth++) {
        const [old, now] = pairAt(nth);
        places[0].push(old);
        places[1].push(now);
      }
    });
  }
  yield* add(head, (nth) => [nth, nth]);
  yield* add(middle[0].length, (nth) => [head + middle[0][nth]!, head + middle[1][nth]!]);
  yield* add(tail, (nth) => [endBefore + nth, endAfter + nth]);
  return places;
}

/**
 * Searches with Hunt and Szymanski's method. The nth of several equal items is tried only against those within `reach`
 * of the nth in the other list.
 */
function* search(before: readonly number[], after: readonly number[], reach: number): Work<Places> {
  if (before.length === 0 || after.length === 0) return [[], []];
  const places = yield* HashPlaces.of(before);
  // A link is a pair of positions and the previous link, stored at the same index of these three arrays.
  const [olds, nows, previous]: [number[], number[], number[]] = [[], [], []];
  /** For each length, the last link of the common subsequence that ends earliest in `before`. */
  const ends: number[] = [];
  let steps = 0;
  for (let now = 0; now < after.length; now++) {
    const candidates = places.next(after[now]!, reach);
    for (let nth = candidates.length - 1; nth >= 0; nth--) {
      const old = candidates[nth]!;
      const length = countWhile(ends, (link) => olds[link]! < old);
      if (length < ends.length && olds[ends[length]!] === old) continue;
      previous.push(length > 0 ? ends[length - 1]! : -1);
      nows.push(now);
      ends[length] = olds.push(old) - 1;
    }
    if ((steps += 1 + candidates.length) < STRIDE) continue;
    steps = 0;
    yield;
  }
  const links: number[] = [];
  for (let link = ends.at(-1) ?? -1; link >= 0; link = previous[link]!) links.push(link);
  links.reverse();
  return [links.map((link) => olds[link]!), links.map((link) => nows[link]!)];
}
