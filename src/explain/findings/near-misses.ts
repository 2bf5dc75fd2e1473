import { describeMillis } from "../../time/duration.ts";
import type { Arrival } from "../../trace/history.ts";
import { indicesWhere, visiting } from "../../trace/work.ts";
import { accountOf } from "../balance.ts";
import { isLost } from "../losses.ts";
import { candidatesIn, hasNullKey, knowsCandidates, type Nearest, nearestTo } from "../partners.ts";
import type { Detector } from "./finding.ts";

/** Near misses count as many from this number of rows and this share of all the join's rows. */
const MANY_ROWS = 6;
const MANY_SHARE = 1 / 10;

/**
 * Detects an interval join in which many rows have no partner, although a row with their key misses the interval by no
 * more than its length.
 */
export const partnersOutsideInterval: Detector = function* ({ formatter, history, end, words }) {
  const { operator, arrivals } = history;
  if (!knowsCandidates(history) || operator.table?.condition) return undefined;
  const enough = Math.max(MANY_ROWS, arrivals.length * MANY_SHARE);
  const lonely = yield* indicesWhere(arrivals.length, (row) => arrivals.matches.count(row) === 0);
  if (lonely.length < enough) return undefined;
  const candidatesOf = yield* candidatesIn.ahead(history);
  const [lower, upper] = operator.interval!;
  let first: (Nearest & { arrival: Arrival }) | undefined;
  let [rows, alone, furthest] = [0, 0, 0];
  yield* visiting(lonely, (row) => {
    const arrival = arrivals.get(row)!;
    const nearest = hasNullKey(arrival) || isLost(arrival) ? undefined : nearestTo(arrival, end);
    const distance = Math.abs(nearest?.outside ?? 0);
    if (!nearest || distance === 0 || distance > upper - lower) return;
    if (["waiting", "kept"].includes(accountOf(history, arrival, end))) return;
    first ??= { arrival, ...nearest };
    rows++;
    alone += Number(candidatesOf(arrival).count === 1);
    furthest = Math.max(furthest, distance);
  });
  if (!first || rows < enough) return undefined;
  return {
    kind: "partnersOutsideInterval",
    // Where keys recur, some row is near by chance, and need not have been meant as a partner.
    level: alone > rows / 2 ? "warning" : "note",
    subject: first.arrival.id,
    ...words.partnersOutsideInterval(
      formatter.record(first.arrival),
      formatter.record(first.other),
      describeMillis(Math.abs(first.outside)),
      rows,
      describeMillis(furthest),
    ),
  };
};
