import type { Wait } from "../../explain/waiting.ts";
import type { Arrival, History } from "../../trace/history.ts";
import type { SourceInfo } from "../../trace/job.ts";
import type { RowText } from "../../workspace/row-text.ts";
import { findTimeField, type TimeField } from "../../workspace/time-field.ts";
import { text } from "../messages/text.ts";
import { isEditable, rowsOf, writeRows } from "./rows.ts";
import { type Picture, usePage } from "./store.ts";

/** The row of a file or a socket that a record came from. */
interface Origin {
  operator: number;
  source: SourceInfo;
  row: number;
  rows: RowText;
  /** Finds where each row's text has this time. */
  fieldOf(timeOf: (arrival: Arrival) => number): TimeField | undefined;
}

export function canMove(picture: Picture, { record }: Arrival): boolean {
  const origin = picture.trace.sourceRowOf(record);
  return origin !== undefined && isEditable(picture, picture.trace.job.operators[origin.operator]!.source);
}

function originOf(picture: Picture, arrivals: readonly Arrival[], arrival: Arrival): Origin {
  const { trace } = picture;
  const { operator, row } = trace.sourceRowOf(arrival.record)!;
  const source = trace.job.operators[operator]!.source!;
  const rows = rowsOf(picture, source);
  const fieldOf: Origin["fieldOf"] = (timeOf) =>
    findTimeField(
      arrivals.slice(0, 200).flatMap((each) => {
        const origin = trace.sourceRowOf(each.record);
        return origin?.operator === operator ? { text: rows.rows[origin.row] ?? "", time: timeOf(each) } : [];
      }),
    );
  return { operator, source, row, rows, fieldOf };
}

/** Moves one record from where it was when this was made. However often it is moved, that is one step to undo. */
export interface RowMover {
  /** To the nearest multiple of `step` that its row can spell. */
  toTime(time: number, step: number): void;
  /** To where this record arrives among the operator's. */
  toPlaceOf(row: number): void;
}

export function rowMover(picture: Picture, { arrivals }: History, arrival: Arrival): RowMover {
  const { trace } = picture;
  const { operator, source, row, rows, fieldOf } = originOf(picture, arrivals, arrival);
  const arrivalOf = ({ moment }: Arrival): number => trace.moments.timeOf(moment);
  const gesture = Symbol();
  let written = rows.text;

  function write(edited: RowText, follow: number): void {
    if (edited.text !== written) writeRows(operator, source, edited, follow, gesture);
    written = edited.text;
  }
  function retime(field: TimeField | undefined, from: number, to: (grain: number) => number, otherwise: string): void {
    const retimed = field?.retimed(rows.rows[row]!, from, to(field.grain));
    if (retimed === undefined) usePage.setState({ notice: otherwise });
    else write(rows.withRows(rows.rows.with(row, retimed)), row);
  }

  return {
    toTime(time, step) {
      const snapped = (grain: number): number => {
        const unit = Math.max(step, grain);
        const nearest = Math.round(time / unit) * unit;
        // A key's step may be finer than the row can spell, and still has to move it.
        return nearest === arrival.timestamp && time !== nearest && step < grain
          ? nearest + Math.sign(time - nearest) * grain
          : nearest;
      };
      retime(
        fieldOf(({ timestamp }) => timestamp),
        arrival.timestamp,
        snapped,
        text.input.noTimeField,
      );
    },
    toPlaceOf(place) {
      const target = arrivals[Math.max(0, Math.min(arrivals.length - 1, place))]!;
      const direction = Math.sign(target.row - arrival.row);
      if (source.hasArrival)
        return retime(
          fieldOf(arrivalOf),
          arrivalOf(arrival),
          (grain) => arrivalOf(target) + direction * grain,
          text.input.noArrivalField,
        );
      // With several sources the record there may be another's, so it takes the place of its own source's last before that.
      const passed =
        direction > 0
          ? arrivals.slice(arrival.row, target.row + 1).toReversed()
          : arrivals.slice(target.row, arrival.row + 1);
      const to = passed
        .map(({ record }) => trace.sourceRowOf(record))
        .find((origin) => origin?.operator === operator)!.row;
      write(rows.moved(row, to), to);
    },
  };
}

/** Adds the event that a wait needs: a copy of the input's last row, at the new time. */
export function eventSender(picture: Picture, { blockers }: Wait): { time: number; send(): void } | undefined {
  const [first] = blockers;
  // Which subtask or partition a new row would reach is certain only where there is one.
  const { feeder, event } = first ?? {};
  const last = feeder?.arrivals.at(-1);
  if (
    !feeder ||
    !last ||
    event === undefined ||
    blockers.length > 1 ||
    feeder.partition !== undefined ||
    feeder.operator.parallelism > 1 ||
    !canMove(picture, last)
  )
    return undefined;
  const { operator, source, row, rows, fieldOf } = originOf(picture, feeder.arrivals, last);
  const field =
    source.hasArrival || feeder.leaders.at(-1)!.timestamp >= event ? undefined : fieldOf(({ timestamp }) => timestamp);
  if (!field) return undefined;
  const time = Math.ceil(event / field.grain) * field.grain;
  const added = field.retimed(rows.rows[row] ?? "", last.timestamp, time);
  return added === undefined
    ? undefined
    : { time, send: () => writeRows(operator, source, rows.withRows([...rows.rows, added]), rows.rows.length) };
}
