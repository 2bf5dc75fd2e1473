import type { History, TraceEvent } from "../../../trace/history.ts";
import { countBelow } from "../../../trace/moments.ts";
import type { TraceItem } from "../../../trace/trace.ts";
import { inRanges, prepared, type Work } from "../../../trace/work.ts";

/** Every arrival, change of watermark and result of an operator, in the run's order. */
export interface TextRows {
  itemAt(row: number): TraceItem;
  idAt(row: number): number;
  /** How many of them had happened by a moment. */
  countUpTo(moment: number): number;
  /** -1 if the item is not among them. */
  rowOf(item: TraceEvent): number;
}

export const textRowsOf = prepared(function* ({ arrivals, steps, emissions, watermarks }: History): Work<TextRows> {
  const isChange = new Uint8Array(steps.length);
  for (const track of watermarks) {
    let last = -Infinity;
    yield* inRanges(track.steps.length, (from, to) => {
      for (let index = from; index < to; index++) {
        const row = track.steps.rowAt(index);
        isChange[row] = Number(steps.watermarkAt(row) !== last);
        last = steps.watermarkAt(row);
      }
    });
  }

  // Each table is in order already, so they only have to be merged.
  const tables = [arrivals, steps, emissions];
  const capacity = arrivals.length + steps.length + emissions.length;
  const [kinds, places] = [new Uint8Array(capacity), new Int32Array(capacity)];
  const next = [0, 0, 0];
  function comesBefore(kind: number, other: number): boolean {
    const a = tables[kind]!;
    const b = tables[other]!;
    const row = next[kind]!;
    const otherRow = next[other]!;
    if (row === a.length || otherRow === b.length) return row < a.length;
    return (
      (a.moment.at(row) - b.moment.at(otherRow) ||
        a.subtask[row]! - b.subtask[otherRow]! ||
        a.event.at(row) - b.event.at(otherRow)) < 0
    );
  }
  let length = 0;
  yield* inRanges(capacity, (from, to) => {
    for (let left = to - from; left > 0; left--) {
      const earlier = comesBefore(1, 0) ? 1 : 0;
      const kind = comesBefore(2, earlier) ? 2 : earlier;
      const place = next[kind]!++;
      if (tables[kind] === steps && !isChange[place]) continue;
      kinds[length] = kind;
      places[length++] = place;
    }
  });

  const idAt = (row: number): number => tables[kinds[row]!]!.idAt(places[row]!);
  const momentAt = (row: number): number => tables[kinds[row]!]!.moment.at(places[row]!);
  return {
    itemAt: (row) => tables[kinds[row]!]!.get(places[row]!)!,
    idAt,
    countUpTo: (moment) => countBelow(length, (row) => momentAt(row) <= moment),
    rowOf({ id, moment }) {
      const row = countBelow(length, (each) => (momentAt(each) - moment || idAt(each) - id) < 0);
      return row < length && idAt(row) === id ? row : -1;
    },
  };
});
