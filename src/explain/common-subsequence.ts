import type { Indexed } from "../trace/list.ts";
import { countWhile } from "../trace/moments.ts";
import { firstIndexWhere, inRanges, STRIDE, visiting, type Work } from "../trace/work.ts";

type Places = [before: number[], after: number[]];

/** The places of a longest common subsequence. Most edits leave a long start and end alike, which need no search. */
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
  yield* add(middle.length, (nth) => [head + middle[nth]!.old, head + middle[nth]!.now]);
  yield* add(tail, (nth) => [endBefore + nth, endAfter + nth]);
  return places;
}

export function* placesByValue(values: Indexed<number>): Work<Map<number, number[]>> {
  const places = new Map<number, number[]>();
  yield* visiting(values, (value, place) => places.get(value)?.push(place) ?? places.set(value, [place]));
  return places;
}

interface Link {
  old: number;
  now: number;
  previous: Link | undefined;
}

/**
 * By Hunt and Szymanski's method. The nth of several equal items is tried only against those within `reach` of the nth
 * in the other list.
 */
function* search(before: readonly number[], after: readonly number[], reach: number): Work<Link[]> {
  const places = yield* placesByValue(before);
  const seen = new Map<number, number>();
  /** By length, the end of the common subsequence that ends earliest in `before`. */
  const ends: Link[] = [];
  let steps = 0;
  for (const [now, value] of after.entries()) {
    const nth = seen.get(value) ?? 0;
    seen.set(value, nth + 1);
    const candidates = places.get(value)?.slice(Math.max(0, nth - reach), nth + reach + 1) ?? [];
    for (const old of candidates.reverse()) {
      const length = countWhile(ends, (end) => end.old < old);
      if (ends[length]?.old !== old) ends[length] = { old, now, previous: ends[length - 1] };
    }
    if ((steps += 1 + candidates.length) < STRIDE) continue;
    steps = 0;
    yield;
  }
  const links: Link[] = [];
  for (let link = ends.at(-1); link; link = link.previous) links.push(link);
  return links.reverse();
}
