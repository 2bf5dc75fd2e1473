import type { Pane } from "../../../engine/window/pane.ts";
import { EventKind } from "../../../trace/events.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { compileJoinCondition } from "../../expressions/compile.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { Setup } from "../table-operator.ts";
import { type HeldRow, hold } from "./held-row.ts";
import { SingleWindowOperator } from "./single-window-operator.ts";
import { endOf } from "./window-operator.ts";

type JoinNode = PlanNodeOf<"WindowJoin">;
type Sides = [left: HeldRow[], right: HeldRow[]];
/** Two rows that join, or one that has no partner. */
type Pairing = [left: HeldRow | undefined, right: HeldRow | undefined];

/** Keeps the rows of both inputs until their window ends, and joins them then. */
export class WindowJoinOperator extends SingleWindowOperator<JoinNode, Sides> {
  private readonly nulls = this.node.inputs.map(({ columns }) => columns.map(() => null));
  private readonly meetsRest =
    this.node.join.rest && compileJoinCondition(this.node.join.rest, this.nulls[0]!.length, this.expressionScope);
  /** A semi or anti join only asks whether a left row has a partner. */
  private readonly onlyFilters = this.node.join.type === "semi" || this.node.join.type === "anti";

  constructor(setup: Setup<JoinNode>) {
    super(setup, setup.node.windowings);
  }

  protected add(sides: Sides = [[], []], row: RowData, _pane: Pane, input: number): Sides {
    sides[input]!.push(hold(row, this.cause));
    return sides;
  }

  protected fire(sides: Sides, pane: Pane): void {
    const results: Pairing[] = [];
    for (const pairing of this.pair(sides)) {
      if (this.givesResult(pairing)) results.push(pairing);
      else if (this.trace) this.recordNoResult(pane, pairing);
    }
    const firing = this.recordFiring(pane);
    const timestamp = this.firingTime(endOf(pane));
    for (const [left, right] of results) {
      if (left && right) this.trace?.add(EventKind.Match, left.event, right.event);
      else this.recordOutcome((left ?? right)!.event, this.onlyFilters ? "released" : "padded");
      const leftValues = left?.row.values() ?? this.nulls[0]!;
      const values = this.onlyFilters ? leftValues : leftValues.concat(right?.row.values() ?? this.nulls[1]!);
      this.emitRow(RowKind.INSERT, values, firing, timestamp);
    }
  }

  /** Pairs the rows in the order of Flink's results, which follows the left input except in a right join. */
  private pair([lefts, rights]: Sides): Pairing[] {
    const isRightJoin = this.node.join.type === "right";
    const [outers, inners] = isRightJoin ? [rights, lefts] : [lefts, rights];
    const pairingOf = (outer?: HeldRow, inner?: HeldRow): Pairing => (isRightJoin ? [inner, outer] : [outer, inner]);
    const candidates = lefts[0] && this.hasJoinableKey(lefts[0].row) ? inners : [];
    const pairings: Pairing[] = [];
    const matched = new Set<HeldRow>();
    for (const outer of outers) {
      for (const inner of candidates) {
        const pairing = pairingOf(outer, inner);
        if (this.meetsRest && !this.meetsRest(pairing[0]!.row, pairing[1]!.row)) continue;
        pairings.push(pairing);
        matched.add(outer).add(inner);
        if (this.onlyFilters) break;
      }
      if (!matched.has(outer)) pairings.push(pairingOf(outer, undefined));
    }
    if (!this.onlyFilters)
      for (const inner of inners) if (!matched.has(inner)) pairings.push(pairingOf(undefined, inner));
    return pairings;
  }

  /** Rows with null keys meet in one pane, but are only equal under `IS NOT DISTINCT FROM`. */
  private hasJoinableKey(left: RowData): boolean {
    const { leftKeys, matchesNulls } = this.node.join;
    return leftKeys.every((column, place) => matchesNulls[place] || left.valueAt(column) !== null);
  }

  private givesResult([left, right]: Pairing): boolean {
    const { type } = this.node.join;
    if (left && right) return type !== "anti";
    return type === "full" || (left ? type === "left" || type === "anti" : type === "right");
  }

  private recordNoResult(pane: Pane, [left, right]: Pairing): void {
    if (!left || !right) return this.recordExclusion(pane, (left ?? right)!.event, "unmatched");
    this.trace!.add(EventKind.Match, left.event, right.event);
    this.recordExclusion(pane, left.event, "released", right.event);
  }
}
