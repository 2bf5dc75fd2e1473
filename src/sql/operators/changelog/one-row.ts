import type { RowOutcome } from "../../../trace/events.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { PlanNode } from "../../plan/plan-node.ts";
import type { KeptRow } from "./keyed-cell.ts";
import { StatefulOperator } from "./stateful-operator.ts";

/** An operator whose table has one row for each key. */
export abstract class OneRowOperator<Node extends PlanNode & { stateTtl: number }> extends StatefulOperator<Node> {
  protected readonly current = this.declareCell<KeptRow>({
    name: "row",
    ttl: this.node.stateTtl,
    rowsOf: (kept) => [kept],
  });

  /** Stores the current row as its key's row, and emits that change. `outcome` is what becomes of the previous row. */
  protected replace(previous: KeptRow | undefined, row: RowData, outcome: RowOutcome): void {
    const kept = this.store(row);
    if (previous) {
      this.settle(previous.event, outcome);
      this.emitChange(RowKind.UPDATE_BEFORE, previous.row);
    }
    this.emitChange(previous ? RowKind.UPDATE_AFTER : RowKind.INSERT, kept.row);
  }

  private store(row: RowData): KeptRow {
    const kept = this.current.set(this.keep(row));
    this.current.traceValue(kept.row);
    this.holdFor(this.node.stateTtl);
    return kept;
  }
}
