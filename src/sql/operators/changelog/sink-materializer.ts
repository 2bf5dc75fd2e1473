import type { Step } from "../../../engine/steps.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow } from "./keyed-cell.ts";
import { isSameRow, smallestKey } from "./row-equality.ts";
import { isAddition, StatefulOperator } from "./stateful-operator.ts";

/**
 * Several of a query's rows may share the sink's key. This operator keeps them all, so that the sink always has the
 * latest.
 */
export class SinkMaterializerOperator extends StatefulOperator<PlanNodeOf<"SinkMaterializer">> {
  private readonly rows = this.declareCell<KeptRow[]>({
    name: "rows",
    ttl: this.node.stateTtl,
    rowsOf: (rows) => rows,
  });
  private readonly upsertKey = smallestKey(this.node.inputs[0]!.upsertKeys.filter((key) => key.length > 0));

  protected createStep(): Step {
    return (value) => {
      const row = value as RowData;
      const rows = this.rows.get() ?? [];
      if (isAddition(row)) this.add(rows, row);
      else this.retract(rows, row);
    };
  }

  private add(rows: KeptRow[], row: RowData): void {
    const kind = rows.length === 0 ? RowKind.INSERT : RowKind.UPDATE_AFTER;
    const position = this.upsertKey ? this.find(rows, row) : -1;
    const kept = this.keep(row);
    if (position >= 0) this.discard(this.rows, rows[position]!, "replaced");
    rows[position >= 0 ? position : rows.length] = kept;
    this.rows.set(rows);
    this.rows.traceAdded(kept);
    this.holdFor(this.node.stateTtl);
    this.emitChange(kind, kept.row);
  }

  private retract(rows: KeptRow[], row: RowData): void {
    const position = this.find(rows, row);
    if (position < 0) return this.settle(this.cause, "unchanged");
    this.discard(this.rows, rows.splice(position, 1)[0]!, "retracted");
    if (rows.length === 0) {
      this.rows.clear();
      return this.emitChange(RowKind.DELETE, row);
    }
    this.rows.set(rows);
    if (position === rows.length) this.emitChange(RowKind.UPDATE_AFTER, rows.at(-1)!.row);
    else this.settle(this.cause, "unchanged");
  }

  private find(rows: readonly KeptRow[], row: RowData): number {
    return rows.findIndex((kept) => isSameRow(kept.row, row, this.upsertKey));
  }
}
