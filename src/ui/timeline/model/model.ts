import { feedersAhead } from "../../../explain/feeders.ts";
import { isTableOperator } from "../../../explain/table-rows.ts";
import { NONE } from "../../../trace/events.ts";
import type { Arrival, Emission, History, Key } from "../../../trace/history.ts";
import { type Reception, RECEPTIONS } from "../../../trace/tables/arrivals.ts";
import type { Trace } from "../../../trace/trace.ts";
import type { TimeStyle } from "../../../explain/clocks.ts";
import type { Formatter } from "../../../explain/formatter.ts";
import { firstIndexWhere, inRanges, prepared, visiting, type Work } from "../../../trace/work.ts";
import { describeWindows } from "../../naming.ts";
import { headlineFor } from "./headline.ts";
import { keysInOrder } from "./keys.ts";
import { type Lane, lanesOf } from "./lanes.ts";
import { colourOf, markOf } from "../scene/shapes.ts";
import type { Axis, DrawTable, TableDrawing } from "../scene/table-drawing.ts";
import { type ThinTrack, thinTracksOf } from "./thin-tracks.ts";
import { fullestWindowOf } from "../scene/window-shades.ts";

export const enum Layer {
  Kept,
  Lost,
  /** Its key is left out by the search. */
  Hidden,
}

/** The data for drawing one history that does not depend on the playhead or the zoom. */
export interface TimelineModel {
  trace: Trace;
  history: History;
  formatter: Formatter;
  /** Present for an operator of SQL. */
  table: TableDrawing | undefined;
  /** What the operator does, if there is more to say than its name. */
  caption: string | undefined;
  axis: Axis;
  isEventTime: boolean;
  style: TimeStyle;
  timeOf(arrival: Arrival): number;
  /** The time of each row. */
  times: Float64Array;
  /** The layer in which each row is drawn in a density map. */
  layers: Uint8Array;
  /** The moment of the first row that was received in each way. */
  receptionsSince: ReadonlyMap<Reception, number>;
  domain: [number, number];
  lanes: Lane[];
  /** The number of lanes, including those that the search hides. */
  laneCount: number;
  /** The most records that a window has had. */
  fullestWindow: number;
  /** The upstream watermarks, of which the thick line is the minimum. */
  thinTracks: ThinTrack[];
  /** False for a key that the search leaves out. */
  showsKey(key: Key | undefined): boolean;
  keyName(key: Key | undefined): string | undefined;
  markOf: TableDrawing["markOf"];
  /** Returns one character that tells the key from all others, if every key has one. */
  initialOf(key: Key | undefined): string;
  headline(result: Emission): string;
}

export const modelOf = prepared(function* (
  history: History,
  formatter: Formatter,
  keyQuery: string,
  drawTable: DrawTable | undefined,
): Work<TimelineModel> {
  const { trace, clocks } = formatter;
  const table = drawTable && isTableOperator(history.operator) ? yield* drawTable(history, formatter) : undefined;
  const axis = table?.axis ?? ((yield* usesEventTime(history)) ? "event" : "processing");
  const isEventTime = axis === "event";
  if (isEventTime)
    for (const { subtask } of history.watermarks) yield* feedersAhead(trace, history.operator.id, subtask);
  const { arrivals } = history;
  const times = isEventTime ? arrivals.timestamp : new Float64Array(arrivals.length);
  const timeOf = ({ row }: Arrival): number => times[row]!;
  const keyName = table?.keyName ?? ((key: Key | undefined) => formatter.key(history, key));
  const ranks = new Map<Key | undefined, number>(
    [undefined, ...keysInOrder(history, keyQuery, keyName)].map((key, rank) => [key, rank]),
  );
  const showsKey = (key: Key | undefined): boolean => ranks.has(key);
  const layers = new Uint8Array(arrivals.length);
  const receptionsSince = new Map<Reception, number>();
  RECEPTIONS.forEach((reception, index) => {
    const row = arrivals.reception.indexOf(index);
    if (row >= 0) receptionsSince.set(reception, arrivals.moment.at(row));
  });
  const isHidden = Uint8Array.from(history.keys, (key) => Number(!showsKey(key)));
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const key = arrivals.key[row]!;
      if (!isEventTime) times[row] = axis === "order" ? row + 1 : trace.moments.timeOf(arrivals.moment.at(row));
      if (key !== NONE && isHidden[key]) layers[row] = Layer.Hidden;
      else if (arrivals.isLostAt(row)) layers[row] = Layer.Lost;
    }
  });
  const lanes = table?.lanes?.lanes ?? (yield* lanesOf(history, timeOf, isEventTime));
  return {
    trace,
    history,
    formatter,
    table,
    caption: table?.caption ?? (history.operator.window && describeWindows(history.operator.window)),
    axis,
    isEventTime,
    style: table?.order?.style ?? (isEventTime ? clocks.eventIn(history.operator) : clocks.processing),
    timeOf,
    times,
    layers,
    receptionsSince,
    domain: yield* domainOf(times, lanes, table?.reach ?? []),
    lanes: lanes.filter(({ key }) => ranks.has(key)).sort((a, b) => ranks.get(a.key)! - ranks.get(b.key)!),
    laneCount: lanes.length,
    fullestWindow: yield* fullestWindowOf(history),
    showsKey,
    thinTracks: isEventTime ? yield* thinTracksOf(trace, history) : [],
    keyName,
    markOf: table?.markOf ?? recordMark,
    initialOf: initialsOf(history.keys, keyName),
    headline: table?.headline ?? headlineFor(trace, history),
  };
});

function recordMark({ reception, key }: Arrival, _moment: number, radius: number): ReturnType<TableDrawing["markOf"]> {
  return {
    ...markOf(reception, radius, colourOf(key)),
    isPlain: !["dropped", "noWindow", "filtered"].includes(reception),
  };
}

function* usesEventTime({ operator, arrivals, timers, windows }: History): Work<boolean> {
  if ((yield* firstIndexWhere(arrivals.length, (row) => !Number.isFinite(arrivals.timestamp[row]))) >= 0) return false;
  if (operator.window) return operator.window.eventTime && windows.start.every(Number.isFinite);
  return timers.length === 0 || timers.isEventTime.includes(1);
}

function* domainOf(times: Float64Array, lanes: readonly Lane[], others: readonly number[]): Work<[number, number]> {
  const reach = Float64Array.of(Infinity, -Infinity);
  const include = (time: number): void => {
    if (time < reach[0]! && time > -Infinity) reach[0] = time;
    if (time > reach[1]! && time < Infinity) reach[1] = time;
  };
  yield* inRanges(times.length, (from, to) => {
    for (let row = from; row < to; row++) include(times[row]!);
  });
  others.forEach(include);
  for (const { bars } of lanes)
    yield* visiting(bars, ({ from, to }) => {
      include(from);
      include(to);
    });
  const [first, last] = [reach[0]!, reach[1]!];
  if (first > last) return [0, 10_000];
  return first === last ? [first - 1000, last + 1000] : [first, last];
}

const isDigit = (character: string): boolean => /\d/.test(character);

function initialsOf(keys: readonly Key[], keyName: TimelineModel["keyName"]): TimelineModel["initialOf"] {
  const names = keys.length <= 40 ? keys.map((key) => [...(keyName(key) ?? "").replace(/^\((.*)\)$/, "$1")]) : [];
  const [firsts, lasts] = [names.map((name) => name[0] ?? ""), names.map((name) => name.at(-1) ?? "")];
  // A word is shown by its first letter, and a key in a numbered series by its digit.
  const candidates = lasts.every(isDigit) ? (firsts.some(isDigit) ? [lasts, firsts] : [firsts, lasts]) : [firsts];
  const initials = candidates.find((letters) => new Set(letters).size === keys.length);
  // The same digit on every mark would say nothing, and would look like a row's number.
  if (initials?.length === 1 && isDigit(initials[0]!)) return () => "";
  return (key) => (key && initials?.[key.index]) ?? "";
}
