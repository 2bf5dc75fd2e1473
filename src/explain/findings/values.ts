import { NONE } from "../../trace/events.ts";
import type { Arrival, History } from "../../trace/history.ts";
import { countUpTo } from "../../trace/moments.ts";
import { firstIndexWhere, inRanges, visiting } from "../../trace/work.ts";
import { showValue } from "../../types/show.ts";
import type { Detector } from "./finding.ts";

const HOUR = 3_600_000;
/** As seconds, from 1989 to 2096. As milliseconds, a few weeks of 1970. */
const EPOCH_SECONDS = [6e8, 4e9] as const;
const WIDEST_ZONE_GAP = 14;
const CLOSE = HOUR / 6;
/** Up to here, state that only grows may just be small. */
export const ENOUGH_ENTRIES = 5;
export const NEARLY_EVERY_ROW = 0.8;
const MOST_COMPARED = 2000;

export const secondsForMillis: Detector = ({ history: { operator, arrivals }, words }) => {
  const [first] = arrivals;
  if (
    !first ||
    !operator.watermarks ||
    !arrivals.timestamp.every((timestamp) => timestamp >= EPOCH_SECONDS[0] && timestamp <= EPOCH_SECONDS[1])
  )
    return undefined;
  const date = (millis: number): string => new Date(millis).toISOString().slice(0, 10);
  return {
    kind: "secondsForMillis",
    subject: first.id,
    ...words.secondsForMillis(String(first.timestamp), date(first.timestamp), date(first.timestamp * 1000)),
  };
};

export const mixedZones: Detector = function* ({ formatter, history: { operator, arrivals }, words }) {
  if (!operator.watermarks) return undefined;
  let first: { arrival: Arrival; hours: number } | undefined;
  const { timestamp } = arrivals;
  const straggler = yield* firstIndexWhere(arrivals.length - 1, (row) => {
    if (row === 0) return false;
    const before = timestamp[row - 1]!;
    const hours = Math.round((timestamp[row]! - before) / HOUR);
    const isOdd = Math.abs(hours) >= 1 && Math.abs(timestamp[row + 1]! - before) < CLOSE;
    if (!isOdd) return false;
    first ??= { arrival: arrivals.get(row)!, hours };
    const isWhole = Math.abs(hours) <= WIDEST_ZONE_GAP && Math.abs(timestamp[row]! - before - hours * HOUR) < CLOSE;
    // Among stragglers of every size, some fall on a whole hour by chance.
    return !isWhole || Math.abs(hours) !== Math.abs(first.hours);
  });
  if (!first || straggler >= 0) return undefined;
  return {
    kind: "mixedZones",
    subject: first.arrival.id,
    ...words.mixedZones(formatter.record(first.arrival), Math.abs(first.hours), first.hours > 0),
  };
};

const invented: Detector = ({ formatter, history: { operator, arrivals, emissions }, words }) => {
  const { aggregation, line } = operator;
  if (aggregation !== "max" && aggregation !== "min") return undefined;
  const show = (record: number): string => showValue(formatter.trace.valueOf(record));
  const real = new Set(arrivals.slice(0, MOST_COMPARED).map(({ record }) => show(record)));
  const compared = countUpTo(emissions, (arrivals.get(MOST_COMPARED)?.moment ?? Infinity) - 1);
  const result = emissions.slice(0, compared).find(({ id }) => !real.has(show(id)));
  if (!result) return undefined;
  const wording = words.invented(aggregation, {
    id: result.id,
    text: showValue(formatter.trace.valueOf(result.id), 80),
  });
  return {
    kind: "invented",
    level: "note",
    line,
    subject: result.id,
    fix: { kind: "wholeRecord", line, aggregation, goals: [] },
    ...wording,
  };
};

const globalWindowGrows: Detector = ({ history: { operator, arrivals, windows }, words }) =>
  operator.window?.trigger.kind === "never" && windows.length > 0
    ? { kind: "globalWindowGrows", subject: windows.idAt(0), ...words.globalWindowGrows(arrivals.length) }
    : undefined;

const stateGrows: Detector = function* ({ history: { operator, arrivals, stateChanges }, words }) {
  const byName = new Map<string, { changes: number[]; actions: Set<string> }>();
  yield* inRanges(operator.kind === "reduce" ? 0 : stateChanges.length, (from, to) => {
    for (let change = from; change < to; change++) {
      const { name, expires } = stateChanges.stateAt(change);
      if (stateChanges.key[change] === NONE || stateChanges.window[change] !== NONE || expires) continue;
      const state = byName.get(name) ?? byName.set(name, { changes: [], actions: new Set() }).get(name)!;
      state.changes.push(change);
      state.actions.add(stateChanges.actionAt(change));
    }
  });
  for (const [name, { changes, actions }] of byName) {
    if (actions.has("clear") || actions.has("remove")) continue;
    const isByKey = actions.has("set");
    const distinct = new Set<number | string>();
    let added = 0;
    yield* visiting(changes, (change) => {
      const key = stateChanges.key[change]!;
      if (isByKey) distinct.add(key);
      else if (stateChanges.actionAt(change) === "add") added++;
      else distinct.add(`${key} ${showValue((stateChanges.valueAt(change) as unknown[])[0])}`);
    });
    const entries = distinct.size + added;
    if (entries >= ENOUGH_ENTRIES && entries >= arrivals.length * NEARLY_EVERY_ROW)
      return { kind: "stateGrows", ...words.stateGrows(name, entries, isByKey) };
  }
  return undefined;
};

const sideOutputElsewhere: Detector = ({ formatter: { trace }, history: { operator, emissions }, words }) => {
  const { edges, operators } = trace.job;
  const isTakenHere = (name: string): boolean =>
    edges.some(({ from, sideOutput }) => from === operator.id && sideOutput === name);
  for (const { from, sideOutput } of edges) {
    if (sideOutput === undefined || isTakenHere(sideOutput)) continue;
    const hasAny = (records: History["emissions"]): boolean =>
      records.findByRow((row) => records.sideOutputAt(row) === sideOutput) !== undefined;
    if (!hasAny(emissions) || hasAny(trace.history(from).emissions)) continue;
    return {
      kind: "sideOutputElsewhere",
      ...words.sideOutputElsewhere(sideOutput, operator.name, operators[from]!.name),
    };
  }
  return undefined;
};

export const VALUES: Detector[] = [
  sideOutputElsewhere,
  secondsForMillis,
  mixedZones,
  invented,
  globalWindowGrows,
  stateGrows,
];
