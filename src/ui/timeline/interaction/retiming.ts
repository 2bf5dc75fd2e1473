import { rowOriginOf } from "../../../runner/row-origin.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import type { Arrival, History } from "../../../trace/history.ts";
import type { RowText } from "../../../workspace/row-text.ts";
import type { TimeField } from "../../../workspace/time-field.ts";
import { dataOf } from "../../../workspace/workspace.ts";
import { text } from "../../messages/text.ts";
import { actions, store } from "../../page/page.ts";
import { currentDocument } from "../../store/selectors.ts";

/** Moves one record, relative to where it was when the mover was created. All its moves are one undo step. */
export interface RowMover {
  /** Sets the record's time to the nearest multiple of `step` that its row's format can express. */
  toTime(time: number, step: number): void;
  /** Moves the record to the place of the operator's arrival at `row`. */
  toPlaceOf(row: number): void;
}

/** Undefined if the record has no row that can be edited. */
export function rowMover(run: TracedRun, { arrivals }: History, arrival: Arrival): RowMover | undefined {
  const origin = rowOriginOf(run, arrivals, arrival);
  if (!origin) return undefined;
  const { source, input, row, rows, rowOf, fieldOf, eventTimeField } = origin;
  const arrivalOf = ({ moment }: Arrival): number => run.trace.moments.timeOf(moment);
  const dataNow = (): unknown => dataOf(currentDocument(store.getState()), input);
  const gesture = Symbol();
  let written = { text: rows.text, data: dataOf(run.contents, input) as unknown };

  /** This writes all the rows, so it would overwrite any change that something else made to them. */
  function write(edited: RowText, selected: number): void {
    if (edited.text === written.text || dataNow() !== written.data) return;
    actions.setRows(input, edited, selected, gesture);
    written = { text: edited.text, data: dataNow() };
  }
  function retime(field: TimeField | undefined, from: number, to: (grain: number) => number, otherwise: string): void {
    const retimed = field?.retimed(rows.rows[row]!, from, to(field.grain));
    if (retimed === undefined) actions.showNotice(otherwise);
    else write(rows.withRows(rows.rows.with(row, retimed)), row);
  }

  return {
    toTime(time, step) {
      const snapped = (grain: number): number => {
        const unit = Math.max(step, grain);
        const nearest = Math.round(time / unit) * unit;
        // An arrow key's step may be finer than the row's format can express, and still has to move the record.
        return nearest === arrival.timestamp && time !== nearest && step < grain
          ? nearest + Math.sign(time - nearest) * grain
          : nearest;
      };
      retime(eventTimeField(), arrival.timestamp, snapped, text.input.noTimeField);
    },
    toPlaceOf(place) {
      const target = arrivals.get(Math.max(0, Math.min(arrivals.length - 1, place)))!;
      const direction = Math.sign(target.row - arrival.row);
      if (source.hasArrival)
        return retime(
          fieldOf(arrivalOf),
          arrivalOf(arrival),
          (grain) => arrivalOf(target) + direction * grain,
          text.input.noArrivalField,
        );
      // With several sources, the record there may be from another source. The row then takes the place of the last
      // earlier record from its own.
      const passed =
        direction > 0
          ? arrivals.slice(arrival.row, target.row + 1).toReversed()
          : arrivals.slice(target.row, arrival.row + 1);
      const to = passed.map(rowOf).find((each) => each !== undefined)!;
      write(rows.moved(row, to), to);
    },
  };
}
