import type { Arrival, History } from "../trace/history.ts";
import { countBelow } from "../trace/moments.ts";

interface Session {
  start: number;
  end: number;
}

/**
 * Keeping windows `enough` longer saves these rows. This function finds how much of that is unnecessary, which is
 * nothing except with sessions. A row can also be saved by joining a longer session, which may itself have been saved
 * that way. So the function searches by replaying the sessions with the watermarks that their rows met.
 */
export function spareSlack({ operator, arrivals, steps }: History, rows: readonly Arrival[], enough: number): number {
  const { shape, allowedLateness = 0 } = operator.window ?? {};
  if (shape?.kind !== "session" || shape.gap === null) return 0;
  const { gap } = shape;
  const isWanted = new Uint8Array(rows.at(-1)!.row + 1);
  for (const { row } of rows) isWanted[row] = 1;
  const keys = new Set(rows.map(({ row }) => arrivals.key[row]));
  const relevant = [...isWanted.keys()].filter((row) => keys.has(arrivals.key[row]));
  const watermarks = relevant.map((row) => steps.watermarkAt(arrivals.watermark.at(row)));

  function keepsAll(slack: number): boolean {
    // Each key's sessions, in order of time. An expired session stays until another takes its place.
    const sessions = new Map([...keys].map((key): [typeof key, Session[]] => [key, []]));
    return relevant.every((row, place) => {
      const isKept = ({ end }: Session): boolean => end - 1 + allowedLateness + slack > watermarks[place]!;
      const own = sessions.get(arrivals.key[row])!;
      const time = arrivals.timestamp[row]!;
      const merged = { start: time, end: time + gap };
      const first = countBelow(own.length, (index) => own[index]!.end < time);
      let next = first;
      for (; next < own.length && own[next]!.start <= time + gap; next++) {
        if (!isKept(own[next]!)) continue;
        merged.start = Math.min(merged.start, own[next]!.start);
        merged.end = Math.max(merged.end, own[next]!.end);
      }
      if (isKept(merged)) own.splice(first, next - first, merged);
      return isKept(merged) || !isWanted[row];
    });
  }

  let [tooLittle, least] = [0, enough];
  while (least - tooLittle > 1) {
    const middle = Math.floor((tooLittle + least) / 2);
    if (keepsAll(middle)) least = middle;
    else tooLittle = middle;
  }
  return enough - least;
}
