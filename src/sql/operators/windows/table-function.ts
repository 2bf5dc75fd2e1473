import { counter, type Parts } from "../../../engine/stateful.ts";
import type { Step } from "../../../engine/steps.ts";
import type { Pane } from "../../../engine/window/pane.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import type { PlanNodeOf, Windowing } from "../../plan/plan-node.ts";
import { type Setup, TableOperator } from "../table-operator.ts";
import { type AlignedDefinition, Alignment } from "./alignment.ts";
import { type HeldRow, hold } from "./held-row.ts";
import { timeAt } from "./row-time.ts";
import { SingleWindowOperator } from "./single-window-operator.ts";
import { endOf, startOf } from "./window-operator.ts";
import { type WindowZone, windowZoneOf } from "./window-zone.ts";

type FunctionNode = PlanNodeOf<"WindowTableFunction">;

export function windowingOf({ window, time: { column, clock, isLocalZoned } }: FunctionNode): Windowing {
  return { kind: "assigned", window, timeColumn: column, clock, isLocalZoned };
}

function withWindow(row: RowData, start: number, end: number, zone: WindowZone): unknown[] {
  const values = row.values();
  values.push(start, end, zone.toEpoch(end - 1));
  return values;
}

/** Passes a row on at once, for each of its windows. It knows nothing of lateness. */
export class AlignedFunctionOperator extends TableOperator<FunctionNode> {
  protected createStep(): Step {
    const { column, clock, isLocalZoned } = this.node.time;
    const alignment = new Alignment(this.node.window as AlignedDefinition);
    const zone = windowZoneOf(isLocalZoned, this.settings.zone);
    return (value, timestamp, event) => {
      const row = value as RowData;
      if (clock === "event" && row.valueAt(column) === null) return;
      const time = clock === "event" ? timeAt(row, column) : this.context.currentTime();
      for (const end of alignment.endsAt(zone.toLocal(time)))
        this.emitRow(row.kind, withWindow(row, alignment.startOf(end), end, zone), event, timestamp);
    };
  }
}

interface SessionRow extends HeldRow {
  /** The row's position among the operator's rows. */
  order: number;
}

/** Keeps a session's rows until its bounds are known, and then passes them on in the order in which they came. */
export class SessionFunctionOperator extends SingleWindowOperator<FunctionNode, SessionRow[]> {
  private rowsSoFar = 0;

  constructor(setup: Setup<FunctionNode>) {
    super(setup, [windowingOf(setup.node)]);
  }

  protected override keyedParts(): Parts {
    return {
      ...super.keyedParts(),
      numbering: counter(
        () => this.rowsSoFar,
        (count) => (this.rowsSoFar = count),
      ),
    };
  }

  protected add(rows: SessionRow[] = [], row: RowData): SessionRow[] {
    rows.push({ ...hold(row, this.cause), order: this.rowsSoFar++ });
    return rows;
  }

  protected override merge(rows: SessionRow[], others: SessionRow[]): SessionRow[] {
    const [longer, shorter] = rows.length < others.length ? [others, rows] : [rows, others];
    for (const row of shorter) longer.push(row);
    return longer;
  }

  protected fire(rows: SessionRow[], pane: Pane): void {
    const [start, end] = [startOf(pane), endOf(pane)];
    const firing = this.recordFiring(pane);
    for (const { row, event } of rows.sort((a, b) => a.order - b.order)) {
      this.recordOutcome(event, "released");
      this.emitRow(row.kind, withWindow(row, start, end, this.zone), firing, this.firingTime(end));
    }
  }
}
