import type { Arrival, History, Key } from "../trace/history.ts";

/**
 * Keeping windows `enough` longer saves these rows. This says how much of that is to spare: none, except with sessions.
 * There a row can also be saved by joining a session that outlasts its own, and which may itself have been saved so.
 * So this replays the sessions, with the watermarks that their rows met, and searches.
 */
export function spareSlack({ operator, arrivals }: History, rows: readonly Arrival[], enough: number): number {
  const { shape, allowedLateness = 0 } = operator.window ?? {};
  if (shape?.kind !== "session" || shape.gap === null) return 0;
  const { gap } = shape;
  const [wanted, keys] = [new Set(rows), new Set(rows.map(({ key }) => key))];
  const relevant = arrivals.slice(0, rows.at(-1)!.row + 1).filter(({ key }) => keys.has(key));

  function keepsAll(slack: number): boolean {
    const sessions = new Map<Key | undefined, { start: number; end: number }[]>();
    return relevant.every((arrival) => {
      const isKept = ({ end }: { end: number }): boolean =>
        end - 1 + allowedLateness + slack > (arrival.watermark?.watermark ?? -Infinity);
      const merged = { start: arrival.timestamp, end: arrival.timestamp + gap };
      const own = { ...merged };
      const apart = (sessions.get(arrival.key) ?? []).filter(isKept).filter(({ start, end }) => {
        if (start > own.end || end < own.start) return true;
        [merged.start, merged.end] = [Math.min(start, merged.start), Math.max(end, merged.end)];
        return false;
      });
      sessions.set(arrival.key, isKept(merged) ? [...apart, merged] : apart);
      return isKept(merged) || !wanted.has(arrival);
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
