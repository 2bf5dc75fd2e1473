import { joined } from "../../messages/sentence.ts";
import type { History } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";
import { DAY, TimeStyle } from "../clocks.ts";
import { allFeedersOf, findInGenerators, stateOf } from "../feeders.ts";
import type { Detector, DetectorContext } from "../findings/finding.ts";
import { holdupOf } from "../findings/holdup.ts";
import { keepingEveryRow, losses, otherKeyOf } from "../findings/lost.ts";
import { ENOUGH_ENTRIES, NEARLY_EVERY_ROW } from "../findings/state.ts";
import { idlenessFix, QUIET_RECORDS } from "../findings/stuck.ts";
import { boundFix, remedyFor } from "../losses.ts";
import { upstreamOf } from "../upstream.ts";
import { dueTimeOf, waitOf } from "../waiters.ts";
import { isZone } from "../zones.ts";
import { keptCountsOf } from "./kept-state.ts";
import { missedPairsIn } from "./missed-partners.ts";

// The pitfalls that only SQL has.

/** The operators whose state no watermark clears, and the finding that says so. */
const UNBOUNDED_STATE_FINDINGS: Record<string, "joinKeepsRows" | "overKeepsRows" | "groupsKept" | undefined> = {
  Join: "joinKeepsRows",
  OrderedOverAggregate: "overKeepsRows",
  GroupAggregate: "groupsKept",
  Deduplicate: "groupsKept",
};

function inputsOf({ job: { operators, edges } }: Trace, { id }: OperatorInfo, input: number): OperatorInfo[] {
  return edges.filter((edge) => edge.to === id && edge.input === input).map(({ from }) => operators[from]!);
}

export const quietVersions: Detector = (context) => {
  const { formatter, history, end, sql } = context;
  const { trace } = formatter;
  const rows = history.operator.table!.operator === "TemporalJoin" ? (holdupOf(context)?.waiters ?? []) : [];
  const [row] = rows;
  if (row?.kind !== "arrival") return undefined;
  const [left, right] = [0, 1].map((input) =>
    inputsOf(trace, history.operator, input).flatMap((operator) => allFeedersOf(trace, operator)),
  );
  const { blockers } = waitOf(trace, row, end);
  const isOnlyOfVersions = ({ operator }: { operator: OperatorInfo }): boolean =>
    !left!.some((feeder) => feeder.operator === operator);
  if (blockers.length === 0 || !blockers.every(({ feeder }) => isOnlyOfVersions(feeder) && !feeder.rule.idleTimeout))
    return undefined;
  const [last] = right!.flatMap(({ arrivals }) => arrivals.at(-1) ?? []).sort((a, b) => b.moment - a.moment);
  const since = left!.reduce(
    (sum, feeder) => sum + feeder.arrivals.length - stateOf(feeder, last?.moment ?? 0).records,
    0,
  );
  if (last && since < QUIET_RECORDS) return undefined;
  const reached = Math.min(
    ...left!
      .map((feeder) => stateOf(feeder, end))
      .filter(({ idle }) => !idle)
      .map(({ watermark }) => watermark),
  );
  const { operator } = blockers[0]!.feeder;
  return {
    kind: "quietVersions",
    subject: row.id,
    fix: idlenessFix(formatter, row, end),
    ...sql.quietVersions(
      formatter.streamName(operator),
      last && formatter.record(last),
      rows.filter((each) => dueTimeOf(each) <= reached).length,
      formatter.record(row),
      formatter.time(reached),
    ),
  };
};

export const lateRows: Detector = function* (context) {
  const { formatter, history, sql } = context;
  const all = losses(context);
  if (all.length === 0) return undefined;
  const { arrival } = all[0]!;
  const { advice, fix } = yield* keepingEveryRow(context);
  const mover = history.operator.window && (yield* otherKeyOf(context));
  const feeders = allFeedersOf(formatter.trace, history.operator);
  const { operator } = findInGenerators(formatter.trace, feeders, arrival.record)?.feeder ?? feeders[0]!;
  // Watermarks that come from a stream are made before the table's scan.
  const scan =
    operator.table ?? upstreamOf(formatter.trace.job, history.operator.id).findLast(({ table }) => table)?.table;
  const column = scan?.columns.find(({ clock }) => clock === "event")?.name;
  const quoted = column === undefined ? "…" : /^[a-z_]\w*$/i.test(column) ? column : `\`${column}\``;
  const join = upstreamOf(formatter.trace.job, history.operator.id).find(({ table }) => table?.operator === "Join");
  const rest = [
    ...(join ? [sql.lateFromJoin(join.line)] : []),
    ...(mover && !join ? [sql.otherKey(formatter.record(mover))] : []),
    ...advice,
    // A row that is late after a join may have been on time in their table.
    ...(join ? [] : [sql.noSideOutput(scan?.tableName ?? formatter.streamName(operator), quoted)]),
  ];
  return {
    kind: "lateRows",
    subject: arrival.id,
    fix,
    ...sql.lateRows(
      all.length,
      formatter.record(arrival),
      formatter.time(arrival.timestamp),
      formatter.watermark(arrival.watermark),
      joined(rest, formatter.words.marks.betweenSentences),
    ),
  };
};

export const missedPartner: Detector = function* ({ formatter, history, sql }) {
  const { trace } = formatter;
  const pairs = yield* missedPairsIn.ahead(history, trace);
  if (!pairs[0]) return undefined;
  const { late, other } = pairs[0];
  const isTemporal = history.operator.table!.operator === "TemporalJoin";
  // A temporal join acts on a time once the watermark reaches it, and an interval join once that has passed it.
  const deadlines = pairs.map(({ late: arrival }) => ({ arrival, deadline: arrival.timestamp + Number(!isTemporal) }));
  const { bound } = remedyFor(trace, history, deadlines);
  return {
    kind: "missedPartner",
    subject: late.id,
    fix: bound === undefined ? undefined : boundFix(trace, history, bound),
    ...sql.missedPartner(pairs.length, formatter.record(late), formatter.record(other), isTemporal && late.input === 1),
  };
};

export const misreadInterval: Detector = ({ history: { operator }, sql }) => {
  const [first] = operator.table!.misreadIntervals ?? [];
  if (!first) return undefined;
  const { unit, span } = first;
  return {
    kind: "misreadInterval",
    line: span.line,
    fix: { kind: "intervalUnits", operator: operator.id, unit, goals: [] },
    ...sql.misreadInterval[unit],
  };
};

export const loneWindowBound: Detector = ({ formatter, history: { operator, emissions, keys }, sql }) => {
  const bound = operator.table!.loneWindowBound;
  const first = emissions.get(0);
  if (!bound || !first) return undefined;
  return {
    kind: "loneWindowBound",
    subject: first.id,
    fix: { kind: "windowBounds", operator: operator.id, goals: [] },
    ...sql.loneWindowBound(bound, emissions.length, keys.length, formatter.result(first)),
  };
};

export const pinnedWindow: Detector = ({ formatter, history: { operator, emissions }, sql }) => {
  const pinned = operator.table!.pinnedWindowColumn;
  const first = emissions.get(0);
  if (!pinned || !first) return undefined;
  return {
    kind: "pinnedWindow",
    subject: first.id,
    ...sql.pinnedWindow(pinned.name, pinned.isSessionKey, formatter.result(first)),
  };
};

export const lostTime: Detector = function* ({ formatter, history, end, sql }) {
  const { plainTime, operator, rank } = history.operator.table!;
  if (!plainTime || history.arrivals.length === 0) return undefined;
  const { name, lost } = plainTime;
  const kept = (yield* keptCountsOf.ahead(history, formatter.trace))[end]!;
  const consequence = rank
    ? sql.rankInstead(history.emissions.length)
    : (operator === "Join" ? sql.regularJoinInstead : sql.updatingOverInstead)(kept);
  const table = lost ? undefined : tableWithPlain(formatter.trace, history.operator, name);
  const how = lost ? sql.lostBy[lost.by](name, lost.line) : sql.lostBy.undeclared(name, table?.table!.tableName);
  return {
    kind: "lostTime",
    // A top 1 keeps no more than a deduplication does.
    level: rank ? "note" : "warning",
    line: lost?.line ?? table?.line ?? history.operator.line,
    ...sql.lostTime(name, how, consequence),
  };
};

/** The scan upstream that has a column of this name which is no time attribute. */
function tableWithPlain(trace: Trace, operator: OperatorInfo, column: string): OperatorInfo | undefined {
  return upstreamOf(trace.job, operator.id).find(
    ({ source, table }) => source && table?.columns.some(({ name, clock }) => name === column && !clock),
  );
}

/** A key with a time in it has new values for as long as the job runs. */
function isKeyedByTime({ formatter, history: { operator } }: DetectorContext): boolean {
  const columns = inputsOf(formatter.trace, operator, 0)[0]?.table?.columns;
  return operator.table!.inputKeys![0]!.some((key) => /^(TIMESTAMP|DATE)/.test(columns?.[key]?.type ?? ""));
}

/**
 * Whether a join's state grows without limit. It keeps every row of an insert-only input, but only the current rows of
 * an updating one.
 */
function keptRowsGrow(trace: Trace, { operator }: History): boolean {
  return [0, 1].some((input) =>
    inputsOf(trace, operator, input).some((each) => each.table?.changelog === "insert" && isEndless(trace, each)),
  );
}

/** Whether an operator's input may be unbounded. `VALUES` is bounded on a cluster too. */
function isEndless({ job }: Trace, operator: OperatorInfo): boolean {
  return [operator, ...upstreamOf(job, operator.id)].some(
    ({ source, table }) => source && table?.operator !== "Values",
  );
}

export const keptForEver: Detector = function* (context) {
  const { formatter, history, end, sql } = context;
  const { trace } = formatter;
  const { operator, arrivals, endedAt } = history;
  const { operator: name, stateTtl, orderBy } = operator.table!;
  const kind = UNBOUNDED_STATE_FINDINGS[name];
  if (stateTtl !== 0 || !kind || !isEndless(trace, operator)) return undefined;
  // A temporal join needs the last row of every key, however old that is.
  const readers = trace.job.edges.filter(({ from }) => from === operator.id);
  if (name === "Deduplicate" && readers.some(({ to }) => feedsVersions(trace, operator.id, to))) return undefined;
  const kept = (yield* keptCountsOf.ahead(history, trace))[end]!;
  const isByTime = isKeyedByTime(context);
  const growsWithRows = kept >= ENOUGH_ENTRIES && kept >= arrivals.length * NEARLY_EVERY_ROW;
  const grows = kind === "groupsKept" ? isByTime : keptRowsGrow(trace, history);
  if (!growsWithRows && !(grows && kept > 1)) return undefined;
  // The suggested time to live is longer than the run, so that the fix loses none of the results that are shown.
  const millis = (Math.floor((trace.moments.timeOf(end) - trace.moments.timeOf(1)) / DAY) + 1) * DAY;
  return {
    kind,
    // State cannot outgrow an input that ends.
    level: endedAt === Infinity ? "warning" : "note",
    fix: { kind: "stateTtl", operator: operator.id, millis, goals: [] },
    ...(kind === "overKeepsRows" ? sql[kind](kept, orderBy!) : sql[kind](kept, arrivals.length, isByTime)),
  };
};

function feedsVersions(trace: Trace, from: number, to: number): boolean {
  const { operators, edges } = trace.job;
  if (operators[to]!.table?.operator === "TemporalJoin")
    return edges.some((edge) => edge.from === from && edge.to === to && edge.input === 1);
  return edges.some((edge) => edge.from === to && feedsVersions(trace, to, edge.to));
}

/** A plain `TIMESTAMP` is in no zone, so its days are the ones that it shows. */
export const daysInOtherZone: Detector = ({ formatter, history: { operator, windows }, sql }) => {
  const { shape } = operator.window ?? {};
  const { time, zone } = operator.table!;
  const [window] = windows;
  if (!window || !time?.isLocalZoned || !shape || !("offset" in shape) || shape.offset !== 0) return undefined;
  if (("slide" in shape ? shape.slide : shape.size) % DAY !== 0) return undefined;
  const { display } = formatter;
  const name = formatter.window(window);
  if (!isZone(display))
    return zone === "UTC"
      ? { kind: "daysInDefaultZone", level: "note", subject: window.id, ...sql.daysInDefaultZone(name) }
      : undefined;
  const style = new TimeStyle(window.start, window.end, display);
  if ((window.start + style.offsetAt(window.start)) % DAY === 0) return undefined;
  return {
    kind: "daysInOtherZone",
    subject: window.id,
    fix: { kind: "zone", operator: operator.id, zone: display, goals: [] },
    ...sql.daysInOtherZone(zone, display, name, style.tick(window.start)),
  };
};
