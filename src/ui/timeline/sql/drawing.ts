import { TimeStyle } from "../../../explain/clocks.ts";
import { fateAt } from "../../../explain/fate.ts";
import type { Formatter } from "../../../explain/formatter.ts";
import { holdsSavedRows } from "../../../explain/table-rows.ts";
import { changelogOf, isRetracting } from "../../../trace/changelog.ts";
import type { Arrival, Emission, History, Key } from "../../../trace/history.ts";
import { passesRowsOn } from "../../../trace/table-lineage.ts";
import { firstIndexWhere, type Work } from "../../../trace/work.ts";
import { text } from "../../messages/text.ts";
import type { Axis, TableDrawing } from "../scene/table-drawing.ts";
import { captionOf } from "./caption.ts";
import { type Drawn, keyColumnsOf, type Layer } from "./layer.ts";
import { crossingsOf, decidersOf } from "./links.ts";
import { marksOf } from "./marks.ts";
import { noteShapes } from "./notes.ts";
import { ownWindowsOf } from "./own-windows.ts";
import { resultBarsOf } from "./result-bars.ts";
import { type ColumnFilter, isWindowBound, RowText } from "./row-text.ts";
import { framesOf, rangesOf } from "./spans.ts";
import { keptRowsOf, waitsOf } from "./stays.ts";
import { versionBandsOf } from "./version-bands.ts";
import { words } from "./words.ts";

const WINDOW_AGGREGATES = ["WindowAggregate", "GroupWindowAggregate"];
const WITH_SHORT_NOTES = ["OverAggregate", "TemporalSort", "TemporalJoin", "WindowTableFunction"];

/** Counts rows where a clock would count milliseconds. */
class OrderStyle extends TimeStyle {
  constructor(rows: number) {
    super(1, rows, "epoch");
  }

  override show(place: number): string {
    return words.ordinal(place);
  }
}

/** Event time runs across only where it decides something, or where the operator just passes rows on. */
function* axisOf({ operator, arrivals }: History): Work<Axis> {
  const { time, stateTtl, operator: name } = operator.table!;
  const isTimed = (yield* firstIndexWhere(arrivals.length, (row) => !Number.isFinite(arrivals.timestamp[row]))) < 0;
  if (operator.window) return operator.window.eventTime && isTimed ? "event" : "processing";
  if (time?.clock === "processing") return name === "Deduplicate" ? "order" : "processing";
  return isTimed && (time || (stateTtl === undefined && name !== "LookupJoin")) ? "event" : "order";
}

function* layersOf(drawn: Drawn): Work<Layer[]> {
  const { history, table, axis } = drawn;
  if (table.operator === "Join" || table.operator === "LookupJoin") return [keptRowsOf(drawn), crossingsOf(drawn)];
  if (axis === "order") {
    const hasBars = table.operator === "GroupAggregate" || passesRowsOn(history);
    return [keptRowsOf(drawn), ...(hasBars ? [yield* resultBarsOf(drawn)] : [])];
  }
  switch (table.operator) {
    case "OverAggregate":
      return [yield* framesOf(drawn), waitsOf(drawn)];
    case "WindowTableFunction":
      return history.operator.window ? [] : [ownWindowsOf(drawn)];
    case "IntervalJoin":
      return [rangesOf(drawn), waitsOf(drawn)];
    case "TemporalJoin":
      return [waitsOf(drawn), yield* versionBandsOf(drawn)];
    default:
      return [waitsOf(drawn), keptRowsOf(drawn)];
  }
}

function* drawnOf(history: History, formatter: Formatter): Work<Drawn> {
  const { operator } = history;
  const axis = yield* axisOf(history);
  // The place of a row on the axis tells its time, and the bar that it lies in its window.
  const isShown: ColumnFilter = (column) =>
    !(
      column.clock === "processing" ||
      (column.clock && axis === "event") ||
      (operator.window && isWindowBound(column))
    );
  const rowText = new RowText(formatter, formatter.clocks.eventIn(operator), isShown);
  return { history, table: operator.table!, formatter, axis, rowText };
}

export function* drawTable(history: History, formatter: Formatter): Work<TableDrawing> {
  const drawn = yield* drawnOf(history, formatter);
  const { axis, table, rowText } = drawn;
  const { operator, arrivals } = history;
  const changelog = yield* changelogOf.ahead(history);
  const marks = yield* marksOf(drawn);
  // Versions, frames and ranks would be drawn wrongly without the rows from before a savepoint.
  const layers = holdsSavedRows(history) ? [waitsOf(drawn)] : [...(yield* layersOf(drawn)), decidersOf(drawn)];
  const isAggregate = WINDOW_AGGREGATES.includes(table.operator);
  const keyColumns = keyColumnsOf(drawn);

  function keyName(key: Key | undefined): string | undefined {
    const name = formatter.key(history, key);
    return name && rowText.withoutDay(name);
  }

  function describe(arrival: Arrival, moment: number): string {
    const { receptions, fates } = text.timeline;
    const key = formatter.key(history, arrival.key);
    const name = formatter.record(arrival).text;
    const [event, { processing }] = [formatter.clocks.eventIn(operator), formatter.clocks];
    const when = {
      event: () => [event.show(arrival.timestamp), receptions[arrival.reception]],
      processing: () => [processing.show(formatter.trace.moments.timeOf(arrival.moment))],
      order: () => [name === formatter.recordName(arrival.record) && rowText.full(arrival.record)],
    }[axis]();
    const parts = [
      name,
      key !== undefined && words.describe.key(key),
      ...when,
      fates[fateAt(history, arrival, moment)],
    ];
    return [...new Set(parts)].filter(Boolean).join(words.describe.between);
  }

  function headline({ id, row }: Emission): string {
    if (isRetracting(changelog.changeAt(row))) return "";
    const values = rowText.values(id, (_, position) => !keyColumns.includes(position));
    // Without brackets, a row with one value would read as a count of rows.
    return isAggregate ? values : `[${values}]`;
  }

  return {
    axis,
    order: axis === "order" ? { name: words.order, style: new OrderStyle(arrivals.length) } : undefined,
    caption: captionOf(operator),
    reach: axis === "order" ? [arrivals.length + 1] : layers.flatMap(({ reach }) => reach ?? []),
    notesShare: isAggregate ? 0 : operator.window || WITH_SHORT_NOTES.includes(table.operator) ? 0.2 : 0.36,
    hasArcs: table.operator === "IntervalJoin" || table.operator === "WindowJoin",
    lanes: layers.find(({ lanes }) => lanes)?.lanes,
    keyName,
    markOf: marks.markOf,
    describe,
    underlay: (plot) => layers.flatMap((layer) => layer.underlay?.(plot) ?? []),
    notes: (plot) => (isAggregate ? [] : noteShapes(drawn, plot)),
    legend: (horizon) => [...marks.legend(horizon), ...layers.flatMap(({ legend }) => legend)],
    headline,
  };
}
