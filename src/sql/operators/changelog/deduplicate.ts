import type { Step } from "../../../engine/steps.ts";
import { GenericRow } from "../../../types/rows/object-array-row.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { epochMillis } from "../../../types/values/timestamps.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow, Traced } from "./keyed-cell.ts";
import { OneRowOperator } from "./one-row.ts";
import { isSameRow } from "./row-equality.ts";
import { StatefulOperator } from "./stateful-operator.ts";

type DeduplicateNode = PlanNodeOf<"Deduplicate">;

/** Passes on each row that is its key's earliest or latest so far by event time. No row is late for it. */
export class EventTimeDeduplicateOperator extends OneRowOperator<DeduplicateNode> {
  protected createStep(): Step {
    const { keepsLast, time } = this.node;
    const timeOf = (row: RowData): number => epochMillis(row.valueAt(time.column));
    return (value) => {
      const row = value as RowData;
      const previous = this.current.get();
      const isEarlier = previous !== undefined && timeOf(row) < timeOf(previous.row);
      if (previous && isEarlier === keepsLast) this.settle(this.cause, "duplicate", previous.event);
      else this.replace(previous, row, "replaced");
    };
  }
}

/** Passes on each row as an update of the one that arrived before it. */
export class LastArrivalOperator extends OneRowOperator<DeduplicateNode> {
  protected createStep(): Step {
    const { stateTtl, inputs } = this.node;
    const compared = inputs[0]!.columns.flatMap(({ clock }, column) => (clock === "processing" ? [] : [column]));
    return (value) => {
      const row = value as RowData;
      const previous = this.current.get();
      // Flink compares the kinds too, and its stored row has the kind with which it was emitted.
      if (stateTtl === 0 && previous?.row.kind === RowKind.INSERT && isSameRow(previous.row, row, compared))
        return this.settle(this.cause, "duplicate", previous.event);
      this.replace(
        previous,
        previous ? new GenericRow(RowKind.UPDATE_AFTER, row.values(), row.rowType) : row,
        "replaced",
      );
    };
  }
}

/** Emits one row for each key, and never updates it. On event time, it waits for the watermark to be sure of that row. */
export class FirstRowOperator extends StatefulOperator<DeduplicateNode> {
  private readonly emitted = this.declareCell<Traced>({
    name: "emitted",
    ttl: this.node.stateTtl,
    rowsOf: (first) => [first],
  });
  private readonly waiting = this.declareCell<KeptRow>({ name: "waiting", ttl: 0, rowsOf: (kept) => [kept] });
  private readonly timers = this.declareTimers(true, () => {
    const { row, event } = this.waiting.get()!;
    this.waiting.clear();
    this.settle(event, "released");
    this.emitFirst(row, event);
  });

  protected createStep(): Step {
    const isEventTime = this.node.time.clock === "event";
    return (value) => {
      const row = value as RowData;
      if (isEventTime && this.timeOf(row) < this.watermark) return this.dropLate();
      const first = this.emitted.get();
      if (first) this.settle(this.cause, "duplicate", first.event);
      else if (isEventTime) this.nominate(row);
      else this.emitFirst(row, this.cause);
    };
  }

  private nominate(row: RowData): void {
    const { scope } = this.keys!;
    const time = this.timeOf(row);
    const previous = this.waiting.get();
    if (previous) {
      if (time >= this.timeOf(previous.row)) return this.settle(this.cause, "duplicate", previous.event);
      this.settle(previous.event, "duplicate");
      this.timers.delete(scope, this.timeOf(previous.row));
    }
    this.timers.register(scope, time);
    this.waiting.traceValue(this.waiting.set(this.keep(row)).row);
    this.holdUntil(time, true);
  }

  private emitFirst(row: RowData, event: number): void {
    this.emitted.set({ event });
    this.emitted.traceValue(true);
    this.emitChange(RowKind.INSERT, row, event);
  }

  private timeOf(row: RowData): number {
    return epochMillis(row.valueAt(this.node.time.column));
  }
}
