import { describeMillis } from "../../time/duration.ts";
import { NONE } from "../../trace/events.ts";
import type { Firing, History } from "../../trace/history.ts";
import { descendantsOf } from "../../trace/lineage.ts";
import { arrivalsBySourceRecord } from "../../trace/record-index.ts";
import { Incident } from "../../trace/tables/arrivals.ts";
import { RemovalReason } from "../../trace/tables/memberships.ts";
import { contentsOf } from "../../trace/window-contents.ts";
import { filtering, firstIndexWhere, indicesWhere, inRanges, visiting, type Work } from "../../trace/work.ts";
import { showValue } from "../../types/show.ts";
import { DAY } from "../clocks.ts";
import { allFeedersOf } from "../feeders.ts";
import { joined } from "../../messages/sentence.ts";
import { keyName } from "../formatter.ts";
import { waitingWindows, watermarkAt } from "../waiting.ts";
import type { Detector } from "./finding.ts";

const MOST_KEYS_LISTED = 4;

export const firedByTheEnd: Detector = function* ({ formatter, history, words }) {
  const { firings, steps, windows } = history;
  const fired = yield* indicesWhere(
    firings.length,
    (firing) =>
      steps.watermarkAt(firings.watermark[firing]!) === Infinity &&
      windows.end[firings.window[firing]!]! < Infinity &&
      !firings.isRepeat[firing],
  );
  if (!history.operator.window?.eventTime || fired.length === 0) return undefined;
  const { window } = firings.get(fired[0]!)!;
  return {
    kind: "firedByTheEnd",
    level: "note",
    subject: window.id,
    fix: { kind: "keepOpen", goals: [] },
    ...words.firedByTheEnd(fired.length, formatter.window(window)),
  };
};

export const burstHidesLateness: Detector = function* ({ formatter, history, words }) {
  const { operator, arrivals, memberships, windows } = history;
  const [feeder, ...others] = operator.window?.eventTime ? allFeedersOf(formatter.trace, operator) : [];
  if (!feeder || others.length > 0 || feeder.rule.kind !== "trailing" || operator.window!.shape.kind === "session")
    return undefined;
  const { lag } = feeder.rule;
  const { leaders } = feeder;
  /** Whether the watermark would have closed a membership's window, had it followed the first so many records at once. */
  function isClosedAfter(records: number, membership: number): boolean {
    if (records <= 0) return false;
    const watermark = leaders.table.timestamp[leaders.rowAt(records - 1)]! - lag;
    return windows.end[memberships.window[membership]!]! - 1 + operator.window!.allowedLateness <= watermark;
  }
  // Finding where a record passed the generator is costly, so it is first tried against all that had passed by its moment.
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
      ...words.outOfOrderButCounted(behind.length, formatter.record(first)),
    }
  );
};

export const partlyCounted: Detector = function* ({ formatter, history: { operator, arrivals, misses }, words }) {
  if (misses.length === 0) return undefined;
  const both = Incident.EnteredWindow | Incident.MissedWindow;
  const partial = yield* indicesWhere(arrivals.length, (row) => (arrivals.incidents[row]! & both) === both);
  const first = arrivals.get(partial[0] ?? NONE);
  if (!first) return undefined;
  const { length } = first.memberships;
  return {
    kind: "partlyCounted",
    // The last of a row's cumulating windows has all the rows of the others.
    level: operator.window!.shape.kind === "cumulate" ? "note" : "warning",
    subject: first.id,
    ...words.partlyCounted(formatter.record(first), length, length + first.missed.length, partial.length),
  };
};

const updatesAddUp: Detector = function* ({ formatter, history: { firings, windows }, words }) {
  const { trace } = formatter;
  const repeatsRows = (firing: Firing): boolean => contentsOf(firing).some(({ counted }) => counted !== firing);
  const isUpdate = (firing: number): boolean =>
    firings.isRepeat[firing] === 1 &&
    windows.end[firings.window[firing]!]! < Infinity &&
    firings.outputs.count(firing) > 0;
  const update = firings.get(yield* firstIndexWhere(firings.length, isUpdate));
  const earlier = update && contentsOf(update)[0]?.counted?.outputs[0];
  if (!update || !earlier || !repeatsRows(update)) return undefined;
  const adder = [...descendantsOf(trace, update.outputs[0]!)].find(
    (item) => item.kind === "arrival" && !item.late && formatter.historyOf(item).operator.aggregation === "sum",
  );
  if (!adder) return undefined;
  const { name, line } = formatter.historyOf(adder).operator;
  const show = (id: number): string => showValue(trace.valueOf(id), 60);
  return {
    kind: "updatesAddUp",
    line,
    subject: update.outputs[0]!.id,
    ...words.updatesAddUp(formatter.window(update.window), show(update.outputs[0]!.id), show(earlier.id), name),
  };
};

const daysInUtc: Detector = ({ formatter, history: { operator, windows }, words }) => {
  const shape = operator.window?.shape;
  const [window] = windows;
  if (
    !window ||
    (shape?.kind !== "tumbling" && shape?.kind !== "sliding") ||
    (shape.kind === "sliding" ? shape.slide : shape.size) % DAY !== 0
  )
    return undefined;
  const style = formatter.styleOf(window);
  const ahead = style.offsetAt(window.start);
  if (ahead === 0 || shape.offset !== 0) return undefined;
  const wording = words.daysInUtc(style.display, style.tick(window.start), describeMillis(-ahead).replace("-", "−"));
  return {
    kind: "daysInUtc",
    subject: window.id,
    fix: { kind: "offset", line: operator.window!.line, millis: -ahead, goals: [] },
    ...wording,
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
  // In SQL, times are read off a clock, where such a start is no surprise. In a zone, the sum would be another.
  const { table } = operator;
  if (table && (DAY % stride === 0 || (table.time?.isLocalZoned && table.zone !== "UTC"))) return undefined;
  const numbers = [first.timestamp, stride, shape.offset, first.timestamp - window.start, window.start].map(String);
  return {
    kind: "earlyStart",
    level: "note",
    subject: window.id,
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
  return (
    before && {
      kind: "emptyWindow",
      level: "note",
      subject: before.id,
      ...words.emptyWindow(formatter.clocks.event.range(before.end, before.end + shape.size)),
    }
  );
};

/** By window, how many of its records no firing took and pass a test of their removal. A merged window's are its heir's. */
function* uncountedIn({ windows, memberships }: History, holds: (removal: number) => boolean): Work<Int32Array> {
  const counts = new Int32Array(windows.length);
  yield* visiting(memberships.counted, (firing, row) => {
    if (firing === NONE && holds(memberships.removal[row]!)) counts[windows.heir[memberships.window[row]!]!]!++;
  });
  return counts;
}

const triggerReplaced: Detector = function* ({ formatter, history, words }) {
  const { operator, windows, removals } = history;
  if (operator.window?.trigger.kind === (operator.window?.eventTime ? "watermark" : "clock")) return undefined;
  const unseen = yield* uncountedIn(
    history,
    (removal) => removal !== NONE && removals.reason[removal] === RemovalReason.Expired,
  );
  const window = windows.get(unseen.findIndex((count) => count > 0));
  return (
    window && {
      kind: "triggerReplaced",
      subject: window.id,
      ...words.triggerReplaced(formatter.window(window), unseen[window.row]!),
    }
  );
};

const countLeftovers: Detector = function* ({ formatter, history, words }) {
  const { operator, windows, endedAt } = history;
  const shape = operator.window?.shape;
  if (shape?.kind !== "count" || endedAt === Infinity) return undefined;
  const counts = yield* uncountedIn(history, (removal) => removal === NONE);
  const left = yield* indicesWhere(windows.length, (window) => counts[window]! > 0);
  if (left.length === 0) return undefined;
  const listed = left.slice(0, MOST_KEYS_LISTED).map((window) => {
    const { id, key } = windows.get(window)!;
    return words.leftover({ id, text: keyName(key) ?? operator.name }, counts[window]!, shape.slide ?? shape.size);
  });
  return {
    kind: "countLeftovers",
    subject: windows.idAt(left[0]!),
    ...words.countLeftovers(joined(listed, formatter.words.marks.comma), left.length - listed.length),
  };
};

export const clockCutShort: Detector = ({ formatter, history, end, words }) => {
  const windows =
    history.operator.window?.trigger.kind === "clock" && history.endedAt < Infinity
      ? waitingWindows(history, end).filter((window) => window.end < Infinity)
      : [];
  const [window] = windows;
  if (!window) return undefined;
  const millis = Math.ceil((windows.at(-1)!.end - formatter.trace.moments.timeOf(history.endedAt)) / 1000) * 1000;
  return {
    kind: "clockCutShort",
    subject: window.id,
    fix: { kind: "wait", millis, goals: [{ kind: "fires", item: window }] },
    ...words.clockCutShort(formatter.window(window), formatter.when(history.endedAt)),
  };
};

export const WINDOWS: Detector[] = [
  partlyCounted,
  updatesAddUp,
  daysInUtc,
  triggerReplaced,
  countLeftovers,
  clockCutShort,
  firedByTheEnd,
  outOfOrderButCounted,
  earlyStart,
  emptyWindow,
];
