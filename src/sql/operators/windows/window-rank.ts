import { countBefore } from "../../../engine/state/sorted-times.ts";
import type { Pane } from "../../../engine/window/pane.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { rowComparator } from "../../expressions/ordering.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { Setup } from "../table-operator.ts";
import { type HeldRow, hold } from "./held-row.ts";
import { timeAt } from "./row-time.ts";
import { SingleWindowOperator } from "./single-window-operator.ts";
import { endOf } from "./window-operator.ts";

type RankNode = PlanNodeOf<"WindowRank">;
type DeduplicateNode = PlanNodeOf<"WindowDeduplicate">;

/** Keeps each window's top rows in their order. Of rows that tie, the one that came first ranks higher. */
export class WindowRankOperator extends SingleWindowOperator<RankNode, HeldRow[]> {
  private readonly compare = rowComparator(
    this.node.orderBy,
    this.node.inputs[0]!.columns.map(({ type }) => type),
  );

  constructor(setup: Setup<RankNode>) {
    super(setup, [setup.node.windowing]);
  }

  protected add(top: HeldRow[] = [], row: RowData, pane: Pane): HeldRow[] {
    const { last } = this.node.range;
    const place = countBefore(top.length, (index) => this.compare(top[index]!.row, row) <= 0);
    if (place >= last) {
      this.recordExclusion(pane, this.cause, "outranked", top.at(-1)?.event);
      return top;
    }
    top.splice(place, 0, hold(row, this.cause));
    if (top.length > last) this.recordExclusion(pane, top.pop()!.event, "outranked", this.cause);
    return top;
  }

  protected fire(top: HeldRow[], pane: Pane): void {
    const { range, numbered } = this.node;
    const skipped = Math.max(0, range.first - 1);
    for (const { event } of top.slice(0, skipped)) this.recordExclusion(pane, event, "outranked");
    const firing = this.recordFiring(pane);
    for (let index = skipped; index < top.length; index++) {
      const { row, event } = top[index]!;
      const values = row.values();
      if (numbered) values.push(index + 1);
      this.recordOutcome(event, "released");
      this.emitRow(RowKind.INSERT, values, firing, this.firingTime(endOf(pane)));
    }
  }
}

/** Keeps each window's first or last row by time. Of rows that tie, it keeps the first or the last to come. */
export class WindowDeduplicateOperator extends SingleWindowOperator<DeduplicateNode, HeldRow> {
  constructor(setup: Setup<DeduplicateNode>) {
    super(setup, [setup.node.windowing]);
  }

  protected add(kept: HeldRow | undefined, row: RowData, pane: Pane): HeldRow {
    const { timeColumn, keepsLast } = this.node;
    if (!kept) return hold(row, this.cause);
    const comesFirst = timeAt(row, timeColumn) < timeAt(kept.row, timeColumn);
    if (comesFirst === keepsLast) {
      this.recordExclusion(pane, this.cause, "duplicate", kept.event);
      return kept;
    }
    this.recordExclusion(pane, kept.event, "duplicate", this.cause);
    return hold(row, this.cause);
  }

  protected fire({ row, event }: HeldRow, pane: Pane): void {
    const firing = this.recordFiring(pane);
    this.recordOutcome(event, "released");
    this.emitRow(RowKind.INSERT, row.values(), firing, this.firingTime(endOf(pane)));
  }
}
