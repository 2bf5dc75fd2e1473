import TinyQueue from "tinyqueue";
import { changelogOf, isRetracting } from "../../../trace/changelog.ts";
import { NONE } from "../../../trace/events.ts";
import { Groups } from "../../../trace/tables/groups.ts";
import { inRanges, type Work } from "../../../trace/work.ts";
import type { RowBase } from "../../../types/rows/row-base.ts";
import { LABELLED_BAR } from "../layout/lane-layout.ts";
import { colourOf, type Shape } from "../scene/shapes.ts";
import type { TableLanes } from "../scene/table-drawing.ts";
import { GUTTER, isInSight, MARGIN, Places } from "../layout/view.ts";
import { barLegend, barShapes, coverCheck, laneOf } from "./bars.ts";
import { type Drawn, inputWidthOf, keyColumnsOf, type Layer } from "./layer.ts";
import { words } from "./words.ts";

const TALL_BAR = 22;
const DECODING_STRIDE = 512;

interface ResultSlots {
  /** By emission, its slot in its key's lane, or `NONE` for a retraction. */
  slot: Int32Array;
  /** By emission, the one that ends its bar. */
  end: Int32Array;
  /** For no key and then for each, how many slots it needs. */
  counts: Int32Array;
}

/** The position of the rank among a ranking's columns, if it has one. */
function rankColumnOf(drawn: Drawn): number | undefined {
  const { rank, columns } = drawn.table;
  return rank && columns.length > inputWidthOf(drawn) ? columns.length - 1 : undefined;
}

/** A ranked row has the slot of its rank. Any other takes the first that is free. */
function* resultSlotsOf(drawn: Drawn): Work<ResultSlots> {
  const { history, table, formatter } = drawn;
  const { emissions, arrivals, keys } = history;
  const changelog = yield* changelogOf.ahead(history);
  const rankColumn = rankColumnOf(drawn);
  const slot = new Int32Array(emissions.length).fill(NONE);
  const end = slot.slice();
  const counts = new Int32Array(keys.length + 1);
  const free: TinyQueue<number>[] = [];
  function place(row: number): void {
    const lane = arrivals.key[emissions.cause.row.at(row)]! + 1;
    const earlier = changelog.earlier[row] ?? NONE;
    if (earlier !== NONE) {
      end[earlier] = row;
      (free[lane] ??= new TinyQueue()).push(slot[earlier]!);
    }
    if (isRetracting(changelog.changeAt(row))) return;
    const value = rankColumn === undefined ? undefined : (formatter.trace.valueOf(emissions.idAt(row)) as RowBase);
    // A row that was too large to keep is text, and has no columns.
    const rank = typeof value === "object" ? Number(value.valueAt(rankColumn!)) : undefined;
    slot[row] = rank === undefined ? (free[lane]?.pop() ?? counts[lane]!) : rank - table.rank!.first;
    counts[lane] = Math.max(counts[lane]!, slot[row] + 1);
  }
  function placeRange(from: number, to: number): void {
    for (let row = from; row < to; row++) place(row);
  }
  yield* inRanges(emissions.length, placeRange, DECODING_STRIDE);
  return { slot, end, counts };
}

/** Each row of the result, from the row that brought it about to the one that took it back. */
export function* resultBarsOf(drawn: Drawn): Work<Layer> {
  const { history, table, rowText } = drawn;
  const { emissions, arrivals, keys } = history;
  const { slot, end, counts } = yield* resultSlotsOf(drawn);
  const causeOf = (emission: number): number => emissions.cause.row.at(emission);
  const laneOfResult = (row: number): number => (slot[row] === NONE ? NONE : arrivals.key[causeOf(row)]! + 1);
  const byLane = yield* Groups.of(keys.length + 1, emissions.length, laneOfResult);
  const rankColumn = rankColumnOf(drawn);
  const keyColumns = keyColumnsOf(drawn);
  const isOwn = (_: unknown, position: number): boolean => position !== rankColumn && !keyColumns.includes(position);

  const shapesOf: TableLanes["shapesOf"] = (view, { key, slots }, bandOf) => {
    const lane = (key?.index ?? NONE) + 1;
    const places = new Places(view);
    const isCovered = coverCheck();
    const shapes: Shape[] = [];
    for (let index = 0; index < byLane.count(lane); index++) {
      const row = byLane.member(lane, index);
      if (emissions.moment.at(row) > view.moment) continue;
      const isPast = end[row] !== NONE && emissions.moment.at(end[row]!) <= view.moment;
      const [left, right] = [places.at(causeOf(row)), isPast ? places.at(causeOf(end[row]!)) : Infinity];
      const id = emissions.idAt(row);
      if (left === right || !isInSight(view, left, right)) continue;
      if (isCovered(slot[row]!, left, right) && view.selection !== id) continue;
      const bar = {
        id,
        colour: colourOf(key),
        isPast,
        label: () => rowText.values(id, isOwn),
        describe: () => words.describe[isPast ? "takenBack" : "inResult"](rowText.full(id)),
      };
      const box = { left: Math.max(left, 0), right: Math.min(right, view.width + MARGIN), ...bandOf(slot[row]!) };
      shapes.push(...barShapes(view, bar, box));
    }
    for (let place = 0; rankColumn !== undefined && place < slots; place++) {
      const { top, bottom } = bandOf(place);
      const rank = { text: String(table.rank!.first + place), x: GUTTER + MARGIN / 2, y: (top + bottom) / 2 };
      if (bottom - top >= LABELLED_BAR)
        shapes.push({ ...rank, anchor: "middle", fill: "text-muted", isBold: true, hasHalo: true });
    }
    return shapes;
  };

  const lanes = [undefined, ...keys].flatMap((key, lane) =>
    counts[lane]! > 0 ? laneOf(key, counts[lane]!, byLane.count(lane)) : [],
  );
  const isEverPast = end.some((row) => row !== NONE);
  return {
    lanes: { label: words.lanes.results, lanes, barHeights: [TALL_BAR, LABELLED_BAR], shapesOf },
    legend: barLegend(words.legend.result, isEverPast && words.legend.takenBack),
  };
}
