import { describeMillis } from "../../time/duration.ts";
import { indicesWhere } from "../../trace/work.ts";
import type { Detector } from "./finding.ts";
import { losses, SAMPLE, withTotal } from "./lost.ts";

// These detectors find custom watermark generators that run too early. `stuck.ts` finds those that stay behind.

/** How far from the clock a watermark may be, and still be taken to follow it. */
const NEAR_THE_CLOCK = 60_000;

/** Detects a watermark that, when most records come, is already past every timestamp so far. */
export const generatorAhead: Detector = function* ({ formatter, history: { operator, arrivals, steps }, words }) {
  if (operator.watermarks?.kind !== "custom") return undefined;
  const watermarkAt = (row: number): number => steps.watermarkAt(arrivals.watermark.at(row));
  let [greatest, firstGreatest] = [-Infinity, NaN];
  const overtaken = yield* indicesWhere(arrivals.length, (row) => {
    greatest = Math.max(greatest, arrivals.timestamp[row]!);
    const isOvertaken = greatest > -Infinity && watermarkAt(row) > greatest && watermarkAt(row) < Infinity;
    if (isOvertaken && Number.isNaN(firstGreatest)) firstGreatest = greatest;
    return isOvertaken;
  });
  if (overtaken.length === 0 || overtaken.length < arrivals.length / 2) return undefined;
  const arrival = arrivals.get(overtaken[0]!)!;
  const watermark = watermarkAt(arrival.row);
  const clock = formatter.trace.moments.timeOf(arrival.watermark!.moment);
  const wording = words.generatorAhead(
    formatter.record(arrival),
    formatter.time(watermark),
    describeMillis(watermark - firstGreatest),
    formatter.time(firstGreatest),
    overtaken.length,
    Math.abs(watermark - clock) < Math.min(NEAR_THE_CLOCK, watermark - firstGreatest),
  );
  return { kind: "generatorAhead", subject: arrival.id, ...wording };
};

/** Detects a row that is lost because the generator emitted an earlier row's equal timestamp as its watermark. */
export const watermarkAtTimestamp: Detector = (context) => {
  const { formatter, words } = context;
  for (const { arrival, mover } of losses(context).slice(0, SAMPLE)) {
    const { timestamp } = arrival;
    if (mover?.kind !== "record" || mover.feeder.rule.kind !== "custom") continue;
    if (arrival.watermark?.watermark !== timestamp || mover.arrival.timestamp !== timestamp) continue;
    const time = formatter.time(timestamp);
    const wording = words.watermarkAtTimestamp(formatter.record(arrival), time, formatter.record(mover.arrival));
    const { line } = mover.feeder.operator;
    return { kind: "watermarkAtTimestamp", line, subject: arrival.id, ...withTotal(context, wording, 1) };
  }
  return undefined;
};
