import { DEFAULT_PACE } from "../../engine/sources/feed.ts";
import { countBelow } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { indicesWhere, inRanges, type Work } from "../../trace/work.ts";
import { allFeedersOf, type Feeder } from "../feeders.ts";
import { upstreamOf } from "../upstream.ts";
import type { Detector } from "./finding.ts";

/**
 * A generator as it would behave at one row a second. Its methods take the number of the source row that is arriving.
 */
interface PacedFeeder {
  feeder: Feeder;
  /** How many records the generator would have had by the previous tick. */
  passedBy(row: number): number;
  watermarkBy(row: number): number;
}

/** The number of a record's source row, or NaN unless the pace makes its source's rows arrive all at once. */
function burstRowOf(trace: Trace, record: number): number {
  const origin = trace.sourceRowOf(record);
  return origin && trace.job.operators[origin.operator]!.source!.isBurst ? origin.row : NaN;
}

/** Simulates a generator at one row a second. Returns undefined if its behaviour cannot be predicted. */
function* paced(trace: Trace, feeder: Feeder): Work<PacedFeeder | undefined> {
  const { rule, arrivals, leaders } = feeder;
  if (rule.kind !== "trailing") return undefined;
  const rows = new Float64Array(arrivals.length);
  yield* inRanges(rows.length, (from, to) => {
    for (let index = from; index < to; index++)
      rows[index] = burstRowOf(trace, arrivals.table.record.at(arrivals.rowAt(index)));
  });
  if (!rows.every((row, index) => row >= (rows[index - 1] ?? 0))) return undefined;
  const sources = [feeder.operator, ...upstreamOf(trace.job, feeder.operator.id)].filter(({ source }) => source);
  const end = Math.max(
    ...sources.map(({ id, source }) =>
      source!.isBurst && trace.history(id).endedAt < Infinity ? trace.arrivalCount(id) : Infinity,
    ),
  );
  const lag = rule.lag + feeder.delay;
  const passedBy = (row: number): number => countBelow(rows.length, (index) => rows[index]! < row);
  function watermarkBy(row: number): number {
    const passed = passedBy(row);
    if (row >= end) return Infinity;
    return passed === 0 ? -Infinity : leaders.table.timestamp[leaders.rowAt(passed - 1)]! - lag;
  }
  return { feeder, passedBy, watermarkBy };
}

/** Detects rows that count only because their lists or files arrived all at once. */
export const paceHidesLateness: Detector = function* ({ formatter, history, words }) {
  const { trace } = formatter;
  const { operator, arrivals, memberships, windows } = history;
  const { operators, watermarkInterval } = trace.job;
  const hasTicks = watermarkInterval > 0 && watermarkInterval < DEFAULT_PACE;
  if (!operator.window?.eventTime || !hasTicks || !operators.some(({ source }) => source?.isBurst)) return undefined;
  const feeders: PacedFeeder[] = [];
  for (const feeder of allFeedersOf(trace, operator)) {
    const each = yield* paced(trace, feeder);
    if (!each) return undefined;
    feeders.push(each);
  }
  if (feeders.length === 0) return undefined;

  const slowestBy = (row: number): PacedFeeder =>
    feeders.reduce((slowest, each) => (each.watermarkBy(row) < slowest.watermarkBy(row) ? each : slowest));
  const hidden = yield* indicesWhere(arrivals.length, (arrival) => {
    const count = arrivals.memberships.count(arrival);
    const row = count > 0 ? burstRowOf(trace, arrivals.record.at(arrival)) : NaN;
    if (Number.isNaN(row)) return false;
    const watermark = slowestBy(row).watermarkBy(row);
    for (let index = 0; index < count; index++) {
      // A session may live on in the one that it merges into.
      const window = windows.heir[memberships.window[arrivals.memberships.member(arrival, index)]!]!;
      if (windows.end[window]! - 1 + operator.window!.allowedLateness > watermark) return false;
    }
    return true;
  });
  if (hidden.length === 0) return undefined;
  const arrival = arrivals.get(hidden[0]!)!;
  const row = burstRowOf(trace, arrival.record);
  const { feeder, passedBy } = slowestBy(row);
  const mover = feeder.leaders.get(passedBy(row) - 1)!;
  return {
    kind: "paceHidesLateness",
    line: feeder.operator.line,
    subject: arrival.id,
    fix: { kind: "pace", goals: [{ kind: "rowLost", arrival }] },
    ...words.paceHidesLateness(hidden.length, formatter.record(arrival), formatter.record(mover)),
  };
};
