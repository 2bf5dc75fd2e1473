import type { Step } from "../../../engine/steps.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { rowComparator } from "../../expressions/ordering.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import { timeOrEpochAt } from "../windows/row-time.ts";
import { type WaitingKey, WaitingOperator } from "./waiting-operator.ts";

/** A key's state is the latest time whose rows have been emitted. */
type SortKey = WaitingKey<number>;

/** Orders rows by time, and those of one time by the other keys. */
export class TemporalSortOperator extends WaitingOperator<PlanNodeOf<"TemporalSort">, number> {
  private readonly compare = rowComparator(
    this.node.orderBy,
    this.node.columns.map(({ type }) => type),
  );

  protected createStep(): Step {
    const keys = this.keys!;
    if (this.isEventTime) return (row) => this.waitForWatermark(keys.current!, row as RowData);
    if (this.node.orderBy.length > 0)
      return (row) => this.waitFor(keys.current!, this.context.currentTime() + 1, row as RowData);
    return (value, timestamp, event) => {
      const row = value as RowData;
      this.emitRow(row.kind, row.values(), event, timestamp);
    };
  }

  protected onTimer(key: SortKey, time: number): void {
    for (const { row, event } of this.takeWaiting(key, time).sort((a, b) => this.compare(a.row, b.row))) {
      this.recordOutcome(event, "released");
      this.emitRow(row.kind, row.values(), event);
    }
    key.state = time;
  }

  /** A row behind the watermark is only late if it would come out of order. */
  private waitForWatermark(key: SortKey, row: RowData): void {
    const time = timeOrEpochAt(row, this.node.time.column);
    if (time > (key.state ?? -Infinity)) this.waitFor(key, time, row);
    else this.recordLate();
  }
}
