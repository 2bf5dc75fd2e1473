import type { Pane } from "../../../engine/window/pane.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { Setup } from "../table-operator.ts";
import { type AggregateNode, Aggregation, type Group } from "./aggregation.ts";
import { SingleWindowOperator } from "./single-window-operator.ts";
import { endOf, startOf } from "./window-operator.ts";

/** Aggregates tumbling windows, sessions, and windows that are given by the rows' columns. */
export class WindowAggregateOperator extends SingleWindowOperator<AggregateNode, Group> {
  private readonly aggregation = new Aggregation(this.node, this.expressionScope, this.zone);

  constructor(setup: Setup<AggregateNode>) {
    super(setup, [setup.node.windowing]);
  }

  protected override get comparesStarts(): boolean {
    return this.node.windowing.window.kind === "session";
  }

  protected add(known: Group | undefined, row: RowData): Group {
    const group = known ?? this.aggregation.create(row);
    this.aggregation.add(group, row);
    return group;
  }

  protected override merge(group: Group, other: Group): Group {
    return this.aggregation.merge(group, other);
  }

  protected fire(group: Group, pane: Pane): void {
    const firing = this.recordFiring(pane);
    const result = this.aggregation.resultOf(group, startOf(pane), endOf(pane));
    if (result) this.emitRow(RowKind.INSERT, result, firing, this.firingTime(endOf(pane)));
  }
}
