import { max, min } from "d3";
import { joined } from "../../messages/sentence.ts";
import { describeMillis } from "../../time/duration.ts";
import { NONE } from "../../trace/events.ts";
import { arrivalsBySourceRecord } from "../../trace/record-index.ts";
import { ArrivalFlag } from "../../trace/tables/arrivals.ts";
import { CauseKind } from "../../trace/tables/causes.ts";
import { RemovalReason } from "../../trace/tables/memberships.ts";
import { filtering, finding, firstIndexWhere, indicesWhere, inRanges, visiting } from "../../trace/work.ts";
import { DAY } from "../clocks.ts";
import { allFeedersOf, type Feeder, leaderAt } from "../feeders.ts";
import { lostIn } from "../losses.ts";
import { watermarkAt } from "../waiting.ts";
import { type Detector, withSentences } from "./finding.ts";
import { keepingEveryRow } from "./lost.ts";

const MOST_KEYS_LISTED = 4;
/**
 * The end of an input always fires its last windows. That matters only if they are at least this share of all windows.
 */
const MANY_WINDOWS = 1 / 4;
/**
 * Up to this share of all windows, empty ones are holes in the data. More than that means that the data is just sparse.
 */
const FEW_WINDOWS = 1 / 10;
/** Up to this many rows, every row is visible, and a note on any of them is worth reading. */
const FEW_ROWS = 30;

/**
 * The greatest watermark that the records could give if the inputs stayed open, or undefined if a generator is custom.
 */
function reachOf(feeders: readonly Feeder[], end: number): number | undefined {
  if (feeders.some(({ rule }) => rule.kind === "custom" || rule.kind === "clock")) return undefined;
  const reaches = feeders.map((feeder) => {
    const { rule, delay } = feeder;
    return rule.kind === "trailing" ? (leaderAt(feeder, end)?.timestamp ?? -Infinity) - rule.lag - delay : -Infinity;
  });
  return (feeders.some(({ rule }) => rule.idleTimeout !== undefined) ? max : min)(reaches);
}

export const firedByTheEnd: Detector = function* ({ formatter, history, end, words }) {
  const { operator, firings, steps, windows } = history;
  if (!operator.window?.eventTime) return undefined;
  const reach = reachOf(allFeedersOf(formatter.trace, operator), end);
  const fired = yield* indicesWhere(firings.length, (firing) => {
    const timer = firings.cause.rowIn(CauseKind.Timer, firing);
    return (
      steps.watermarkAt(firings.watermark[firing]!) === Infinity &&
      windows.end[firings.window[firing]!]! < Infinity &&
      !firings.isRepeat[firing] &&
      timer !== NONE &&
      history.timers.time[timer]! > (reach ?? -Infinity)
    );
  });
  if (fired.length === 0) return undefined;
  const { window } = firings.get(fired[0]!)!;
  return {
    kind: "firedByTheEnd",
    level: "note",
    subject: window.id,
    isAside: fired.length < firings.length * MANY_WINDOWS,
    fix: { kind: "keepOpen", goals: [] },
    ...words.firedByTheEnd(fired.length, formatter.window(window), reach !== undefined),
  };
};

export const burstHidesLateness: Detector = function* ({ formatter, history, words }) {
  const { operator, arrivals, memberships, windows } = history;
  const [feeder, ...others] = operator.window?.eventTime ? allFeedersOf(formatter.trace, operator) : [];
  if (!feeder || others.length > 0 || feeder.rule.kind !== "trailing" || operator.window!.shape.kind === "session")
    return undefined;
  const { lag } = feeder.rule;
  const { leaders } = feeder;
  /**
   * Whether the watermark would have closed a membership's window if it had followed the first `records` records at
   * once.
   */
  function isClosedAfter(records: number, membership: number): boolean {
    if (records <= 0) return false;
    const watermark = leaders.table.timestamp[leaders.rowAt(records - 1)]! - lag;
    return windows.end[memberships.window[membership]!]! - 1 + operator.window!.allowedLateness <= watermark;
  }
  // Finding where a record passed the generator is costly, so a cheaper test comes first, using all the records that
  // had passed by its moment.
  const passed = feeder.arrivals;
  const suspects: number[] = [];
  let records = 0;
  yield* inRanges(memberships.length, (from, to) => {
    for (let membership = from; membership < to; membership++) {
      const moment = memberships.moment.at(membership);
      while (records < passed.length && passed.table.moment.at(passed.rowAt(records)) <= moment) records++;
      if (!isClosedAfter(records, membership)) continue;
      const row = memberships.arrival.at(membership);
      if (suspects.at(-1) !== row) suspects.push(row);
    }
  });
  if (suspects.length === 0) return undefined;
  const passages = yield* arrivalsBySourceRecord.ahead(passed, formatter.trace);
  const placeOf = (row: number): number => passages.lastPlace(formatter.trace.sourceRecordOf(arrivals.record.at(row)));
  const hidden = yield* filtering(suspects, (row) => {
    const place = placeOf(row);
    for (let index = 0; index < arrivals.memberships.count(row); index++)
      if (!isClosedAfter(place, arrivals.memberships.member(row, index))) return false;
    return true;
  });
  const arrival = arrivals.get(hidden[0] ?? NONE);
  if (!arrival) return undefined;
  const leader = leaders.get(placeOf(arrival.row) - 1)!;
  return {
    kind: "burstHidesLateness",
    line: feeder.operator.line,
    subject: arrival.id,
    fix: { kind: "perRecord", goals: [{ kind: "rowLost", arrival }] },
    ...words.burstHidesLateness(hidden.length, formatter.record(arrival), formatter.record(leader)),
  };
};

export const outOfOrderButCounted: Detector = function* ({ formatter, history: { operator, arrivals }, words }) {
  const behind = operator.window
    ? yield* indicesWhere(arrivals.length, (row) => arrivals.receptionAt(row) === "behind")
    : [];
  const first = arrivals.get(behind[0] ?? NONE);
  return (
    first && {
      kind: "outOfOrderButCounted",
      level: "note",
      subject: first.id,
      isAside: arrivals.length > FEW_ROWS,
      ...words.outOfOrderButCounted(behind.length, formatter.record(first)),
    }
  );
};

export const partlyCounted: Detector = function* (context) {
  const { formatter, history, words } = context;
  const { operator, arrivals, misses } = history;
  if (misses.length === 0) return undefined;
  const both = ArrivalFlag.EnteredWindow | ArrivalFlag.MissedWindow;
  const partial = yield* indicesWhere(arrivals.length, (row) => (arrivals.incidents[row]! & both) === both);
  const first = arrivals.get(partial[0] ?? NONE);
  if (!first) return undefined;
  const { length } = first.memberships;
  // If rows were lost altogether, the finding about them gives the same advice.
  const { advice = [], fix } = (yield* lostIn.ahead(history)).length > 0 ? {} : yield* keepingEveryRow(context);
  const wording = words.partlyCounted(formatter.record(first), length, length + first.missed.length, partial.length);
  return {
    kind: "partlyCounted",
    // The last of a row's cumulating windows has all the rows of the others.
    level: operator.window!.shape.kind === "cumulate" ? "note" : "warning",
    subject: first.id,
    fix,
    ...withSentences(formatter, wording, advice),
  };
};

export const earlyStart: Detector = ({ formatter, history: { operator, arrivals }, words }) => {
  const shape = operator.window?.eventTime ? operator.window.shape : undefined;
  const [first] = arrivals;
  const window = first?.memberships[0]?.window;
  if (
    !first ||
    !window ||
    (shape?.kind !== "tumbling" && shape?.kind !== "sliding") ||
    window.start === shape.offset ||
    window.start === first.timestamp
  )
    return undefined;
  const stride = shape.kind === "sliding" ? shape.slide : shape.size;
  // SQL shows times as on a clock, where such a start is no surprise. In a time zone, the arithmetic would differ.
  const { table } = operator;
  if (table && (DAY % stride === 0 || (table.time?.isLocalZoned && table.zone !== "UTC"))) return undefined;
  const numbers = [first.timestamp, stride, shape.offset, first.timestamp - window.start, window.start].map(String);
  return {
    kind: "earlyStart",
    level: "note",
    subject: window.id,
    // A window that divides a day evenly starts at a round time of day, as expected.
    isAside: DAY % stride === 0,
    ...words.earlyStart(formatter.window(window), ...(numbers as [string, string, string, string, string])),
  };
};

export const emptyWindow: Detector = function* ({ formatter, history, end, words }) {
  const { operator, windows } = history;
  const shape = operator.window?.eventTime ? operator.window.shape : undefined;
  if (shape?.kind !== "tumbling") return undefined;
  const starts = new Set<number>();
  for (const { start } of [windows, history.misses]) yield* visiting(start, (time) => starts.add(time));
  const last = windows.start.reduce((latest, start) => Math.max(latest, start), -Infinity);
  const isBeforeGap = (window: number): boolean => {
    const gap = windows.end[window]!;
    if (gap >= last || starts.has(gap)) return false;
    return (watermarkAt(history, windows.subtask[window]!, end)?.watermark ?? -Infinity) >= gap + shape.size - 1;
  };
  const before = windows.get(yield* firstIndexWhere(windows.length, isBeforeGap));
  const slots = (last - windows.start.reduce((first, start) => Math.min(first, start), Infinity)) / shape.size + 1;
  return (
    before && {
      kind: "emptyWindow",
      level: "note",
      subject: before.id,
      isAside: history.arrivals.length > FEW_ROWS && slots - starts.size > slots * FEW_WINDOWS,
      ...words.emptyWindow(formatter.clocks.event.range(before.end, before.end + shape.size)),
    }
  );
};

/** Detects a window that was removed with records that its trigger never fired. */
export const triggerReplaced: Detector = function* ({ formatter, history, words }) {
  const { operator, arrivals, windows, memberships, removals } = history;
  if (!operator.window || operator.window.trigger.kind === (operator.window.eventTime ? "watermark" : "clock"))
    return undefined;
  const hasExpired = (removal: number): boolean =>
    removal !== NONE && removals.reason[removal] === RemovalReason.Expired;
  const unseen = yield* indicesWhere(
    memberships.length,
    (row) => memberships.counted[row] === NONE && hasExpired(memberships.removal[row]!),
  );
  const heirOf = (row: number): number => windows.heir[memberships.window[row]!]!;
  const cameAfterTheEnd = (row: number): boolean =>
    operator.window!.eventTime &&
    history.steps.watermarkAt(arrivals.watermark.at(memberships.arrival.at(row))) >= windows.end[heirOf(row)]! - 1;
  const inTime = unseen.find((row) => !cameAfterTheEnd(row));
  if (inTime !== undefined) {
    const window = windows.get(heirOf(inTime))!;
    const records = unseen.filter((row) => heirOf(row) === window.row).length;
    return { kind: "triggerReplaced", subject: window.id, ...words.triggerReplaced(formatter.window(window), records) };
  }
  const late = memberships.get(unseen[0] ?? NONE);
  if (!late) return undefined;
  const { arrival } = late;
  const window = late.window.heir;
  const removed = window.expiry!.moment;
  const timer = arrival.timers.find(
    (each) => each.window?.heir === window && !each.isEventTime && each.time > formatter.trace.moments.timeOf(removed),
  );
  return {
    kind: "lateUpdateLost",
    subject: arrival.id,
    ...words.lateUpdateLost(
      new Set(unseen.map((row) => memberships.arrival.at(row))).size,
      formatter.record(arrival),
      formatter.window(window),
      formatter.when(removed),
      timer && formatter.clocks.processing.show(timer.time),
    ),
  };
};

/** How close to each other two rows must be to raise the finding, as a share of their windows' length. */
const CLOSE_PARTNERS = 1 / 10;

/** Detects two unmatched rows of one key in a join of tumbling windows, one on each side of a window's end. */
export const partnersAcrossEdge: Detector = function* ({ formatter, history, words }) {
  const { operator, arrivals, windows, memberships } = history;
  const shape = operator.window?.eventTime ? operator.window.shape : undefined;
  if (shape?.kind !== "tumbling" || !arrivals.input.includes(1)) return undefined;
  const { timestamp, input } = arrivals;
  // For each window, these hold the inputs that it has rows from, as bits, and its earliest and latest row.
  const sides = new Uint8Array(windows.length);
  const [earliest, latest] = [new Int32Array(windows.length), new Int32Array(windows.length)];
  yield* inRanges(memberships.length, (from, to) => {
    for (let membership = from; membership < to; membership++) {
      const [window, row] = [memberships.window[membership]!, memberships.arrival.at(membership)];
      if (!sides[window] || timestamp[row]! < timestamp[earliest[window]!]!) earliest[window] = row;
      if (!sides[window] || timestamp[row]! > timestamp[latest[window]!]!) latest[window] = row;
      sides[window]! |= 1 << input[row]!;
    }
  });
  const lonely = yield* indicesWhere(windows.length, (window) => sides[window] !== 3 && !history.carried.has(window));
  const byStart = new Map<string, number>();
  yield* visiting(lonely, (window) => byStart.set(`${windows.key[window]} ${windows.start[window]}`, window));
  const nextOf = (window: number): number | undefined => byStart.get(`${windows.key[window]} ${windows.end[window]}`);
  const gapAfter = (window: number): number => timestamp[earliest[nextOf(window)!]!]! - timestamp[latest[window]!]!;
  const split = yield* filtering(lonely, (window) => {
    const next = nextOf(window);
    const hasFired = windows.firings.count(window) > 0 || windows.closedAt(window) < Infinity;
    return hasFired && next !== undefined && sides[next] !== sides[window] && gapAfter(window) < shape.size;
  });
  const first = yield* finding(split, (window) => gapAfter(window) <= shape.size * CLOSE_PARTNERS);
  if (first === undefined) return undefined;
  const [before, after] = [arrivals.get(latest[first]!)!, arrivals.get(earliest[nextOf(first)!]!)!];
  return {
    kind: "partnersAcrossEdge",
    subject: before.id,
    ...words.partnersAcrossEdge(
      split.length,
      formatter.record(before),
      formatter.record(after),
      describeMillis(gapAfter(first)),
      formatter.time(windows.end[first]!),
    ),
  };
};

export const countLeftovers: Detector = function* ({ formatter, history, words }) {
  const { operator, windows, memberships, endedAt } = history;
  const shape = operator.window?.shape;
  if (shape?.kind !== "count" || endedAt === Infinity) return undefined;
  const counts = new Int32Array(windows.length);
  yield* visiting(memberships.counted, (firing, row) => {
    if (firing === NONE && memberships.removal[row] === NONE) counts[memberships.window[row]!]!++;
  });
  const left = yield* indicesWhere(windows.length, (window) => counts[window]! > 0);
  if (left.length === 0) return undefined;
  const listed = left.slice(0, MOST_KEYS_LISTED).map((window) => {
    const { id, key } = windows.get(window)!;
    return words.parts.leftover(
      { id, text: formatter.key(history, key) ?? operator.name },
      counts[window]!,
      shape.slide ?? shape.size,
    );
  });
  return {
    kind: "countLeftovers",
    subject: windows.idAt(left[0]!),
    ...words.countLeftovers(joined(listed, formatter.words.marks.comma), left.length - listed.length),
  };
};
