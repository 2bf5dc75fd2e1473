import { holdsSavedRows } from "../../../explain/table-rows.ts";
import { changelogOf, changeOf, isRetracting } from "../../../trace/changelog.ts";
import type { Arrival, Emission } from "../../../trace/history.ts";
import { text } from "../../messages/text.ts";
import { shorten, widthOf } from "../layout/labels.ts";
import { type Plot, pointOf } from "../scene/plot-scene.ts";
import { type Box, type Colour, rectangle, type Shape } from "../scene/shapes.ts";
import { GUTTER, isInSight, xOf } from "../layout/view.ts";
import { type Drawn, inputWidthOf, rowsInSight } from "./layer.ts";
import { isLeftOut, type LeavingOut } from "./marks.ts";
import { windowsOfRow } from "./own-windows.ts";
import { rangeOf } from "./spans.ts";
import { valuesOfVersion } from "./version-bands.ts";
import { words } from "./words.ts";

const MOST_RESULTS = 8;
const SPACING = 5;
const GAP = 6;
/** The glow round a highlighted mark reaches this much further. */
const GLOW = 4;
const HALF_HEIGHT = 7;

/** A piece of the line beside a row. */
interface NotePart {
  text: string;
  fill: Colour;
  /** The result that it spells, which can be chosen. */
  result?: Emission;
  /** What is left of it where there is little room. */
  short?: string;
}

interface Note {
  row: NotePart;
  /** What had come of the row by then. */
  outcome: NotePart[];
}

const muted = (said: string): NotePart => ({ text: said, fill: "text-muted" });

/** The results that were emitted as this row was handled, or for it once it had waited. */
function resultsOf(arrival: Arrival): Emission[] {
  const completed = arrival.matches.filter(({ pair }) => pair.every(({ row }) => row <= arrival.row));
  return [...arrival.outputs, ...completed.slice(0, MOST_RESULTS + 1).flatMap(({ outputs }) => outputs)];
}

function noteOf(drawn: Drawn, arrival: Arrival, moment: number): Note {
  const { rowText, formatter, table } = drawn;
  const change = changeOf(formatter.trace, arrival.record);
  const isPlain = change === "+I" || (change === "+U" && table.operator === "TemporalJoin");
  return {
    row: muted(isPlain ? rowText.values(arrival.record) : rowText.change(arrival.record)),
    outcome: ((!holdsSavedRows(drawn.history) && OWN_OUTCOMES[table.operator]) || changesOf)(drawn, arrival, moment),
  };
}

type Outcome = (drawn: Drawn, arrival: Arrival, moment: number) => NotePart[];

const leadsTo = (said: string, result: Emission | undefined): NotePart[] => [
  muted("→"),
  { text: said, fill: "text", result },
];

/** These emit the row again, so their notes say only what they add to it. */
const OWN_OUTCOMES: Record<string, Outcome> = {
  TableSourceScan: () => [],
  Values: () => [],
  WatermarkAssigner: () => [],
  WindowTableFunction: ({ history }, { outputs }) =>
    history.operator.window ? [] : leadsTo(words.windows(outputs.length), undefined),
  TemporalSort: (_, { outputs: [result] }, moment) =>
    result && result.moment <= moment ? leadsTo(words.leaves(result.row + 1), result) : [],
  OverAggregate(drawn, { outputs: [result] }, moment) {
    if (!result || result.moment > moment) return [];
    const inputWidth = inputWidthOf(drawn);
    return leadsTo(
      drawn.rowText.values(result.id, (_, position) => position >= inputWidth),
      result,
    );
  },
  TemporalJoin(drawn, { input, hold, matches, outputs }, moment) {
    const end = input === 0 ? hold?.end : undefined;
    if (!end || end.moment > moment || end.outcome === "expired") return [];
    if (end.outcome === "released") return leadsTo(valuesOfVersion(drawn, end.by!), matches[0]?.outputs[0]);
    const hadVersion = end.by && !isRetracting(changeOf(drawn.formatter.trace, end.by.record));
    return leadsTo(hadVersion ? text.timeline.fates.unmatched : words.noVersion, outputs[0]);
  },
};

/** The changes that a row led to, or else why it led to none. */
function changesOf({ history, rowText }: Drawn, arrival: Arrival, moment: number): NotePart[] {
  const { operator } = history;
  const results = operator.window ? [] : resultsOf(arrival).filter((result) => result.moment <= moment);
  if (results.length === 0) {
    const leaving = arrival.settlements.find((each) => each.moment <= moment && isLeftOut(each.outcome));
    return leaving ? [muted(`· ${text.timeline.fates[leaving.outcome as LeavingOut]}`)] : [];
  }
  if (operator.kind === "filter" && rowText.change(results[0]!.id) === rowText.change(arrival.record)) return [];
  const changelog = changelogOf(history);
  const parts = results.slice(0, MOST_RESULTS).map((result): NotePart => {
    const change = changelog.changeAt(result.row);
    return { text: rowText.change(result.id), short: change, fill: isRetracting(change) ? "danger" : "text", result };
  });
  return [muted("→"), ...parts, ...(results.length > MOST_RESULTS ? [muted("…")] : [])];
}

function widthOfAll(parts: readonly NotePart[]): number {
  return parts.reduce((sum, part) => sum + widthOf(part.text) + SPACING, -SPACING);
}

/** Shortens retractions to their kinds, and then other results from the last, until the parts fit or are cut off. */
function fitted(parts: readonly NotePart[], room: number): NotePart[] {
  const shown = [...parts];
  const results = [...shown.keys()].filter((place) => shown[place]!.short);
  const isRetraction = (place: number): boolean => shown[place]!.fill === "danger";
  const order = [...results.filter(isRetraction), ...results.filter((place) => !isRetraction(place)).toReversed()];
  for (const place of order.slice(0, -1))
    if (widthOfAll(shown) > room) shown[place] = { ...shown[place]!, text: shown[place]!.short! };
  const excess = widthOfAll(shown) - room;
  if (excess <= 0) return shown;
  const longest = shown.reduce((most, part) => (widthOf(part.text) > widthOf(most.text) ? part : most));
  const cut = shorten(longest.text, widthOf(longest.text) - excess);
  if (cut) return shown.map((part) => (part === longest ? { ...part, text: cut } : part));
  return shown.length > 1 ? fitted(shown.slice(0, -1), room) : [];
}

function endOfBands(drawn: Drawn, arrival: Arrival): number {
  if (drawn.table.operator !== "WindowTableFunction") return rangeOf(drawn, arrival)?.[1] ?? -Infinity;
  return Math.max(...windowsOfRow(drawn, arrival).map(({ end }) => end));
}

/** Beside each row: its values, and what came of it. The values go to the left of the mark if that gives more room. */
export function noteShapes(drawn: Drawn, plot: Plot): Shape[] {
  const { view, radius } = plot;
  return rowsInSight(plot).flatMap((arrival) => {
    const { x, y } = pointOf(plot, arrival);
    if (!isInSight(view, x) || view.blame?.culprit === arrival) return [];
    const { row, outcome } = noteOf(drawn, arrival, view.moment);
    const all = [row, ...outcome];
    const clearance = radius + GAP + (view.highlighted.has(arrival.id) ? GLOW : 0);
    const beside = x + clearance;
    const rangeEnd = xOf(view, endOfBands(drawn, arrival)) + GAP;
    const start = rangeEnd > beside && rangeEnd + widthOfAll(all) < view.width ? rangeEnd : beside;
    const [roomLeft, roomRight] = [x - clearance - GUTTER - 2, view.width - 4 - start];
    const right = (parts: NotePart[]): Shape[] => partShapes(drawn, plot, fitted(parts, roomRight), start, y);
    if (widthOfAll(all) <= roomRight) return right(all);
    const isLeftFree =
      outcome.length > 0 ? widthOf(row.text) <= roomLeft || roomLeft > roomRight / 3 : roomLeft > roomRight;
    if (!isLeftFree) return right(all);
    const left = fitted([row], roomLeft);
    return [...partShapes(drawn, plot, left, x - clearance - widthOfAll(left), y), ...right(outcome)];
  });
}

function partShapes({ rowText }: Drawn, { view, labels }: Plot, parts: NotePart[], start: number, y: number): Shape[] {
  const boxOf = (left: number, width: number): Box => ({
    left: left - 2,
    right: left + width + 2,
    top: y - HALF_HEIGHT,
    bottom: y + HALF_HEIGHT,
  });
  if (parts.length === 0) return [];
  const whole = boxOf(start, widthOfAll(parts));
  labels.avoid(whole);
  // A halo would let lines through between the words, where they read as punctuation.
  const shapes: Shape[] = [{ d: rectangle(whole, 4), fill: "surface", fillOpacity: 0.8 }];
  let x = start;
  for (const { text: said, fill, result } of parts) {
    if (result) {
      const { id } = result;
      const box = boxOf(x, widthOf(said));
      const stroke = view.selection === id ? "accent" : view.differing.has(id) ? "danger" : undefined;
      const target = { id, box, describe: () => words.describe.result(rowText.full(id)) };
      shapes.push({ d: rectangle(box, 4), fill: view.highlighted.has(id) ? "accent-soft" : undefined, stroke, target });
    }
    shapes.push({ text: said, x, y, anchor: "start", fill });
    x += widthOf(said) + SPACING;
  }
  return shapes;
}
