import { EventKind, NONE } from "../../../trace/events.ts";
import type { RowData, RowKind } from "../../../types/rows/row-base.ts";
import { compileJoinCondition } from "../../expressions/compile.ts";
import type { JoinCondition, PlanNode } from "../../plan/plan-node.ts";
import type { KeptRow } from "../changelog/keyed-cell.ts";
import { StatefulOperator } from "../changelog/stateful-operator.ts";

/** An input of a join, by its number. */
export type Side = 0 | 1;
export const LEFT = 0;
export const RIGHT = 1;
export const SIDE_NAMES = ["left", "right"] as const;

export function opposite(side: Side): Side {
  return side === LEFT ? RIGHT : LEFT;
}

/** A row, and the `Receive` event that brought it. */
export type Received = Pick<KeptRow, "row" | "event">;

/** What all joins have in common: their condition, and how they emit a pair or a padded row. */
export abstract class JoinOperator<Node extends PlanNode & { join: JoinCondition }> extends StatefulOperator<Node> {
  private readonly paddings = this.node.inputs.map(({ columns }) => columns.map(() => null));
  private readonly rest =
    this.node.join.rest && compileJoinCondition(this.node.join.rest, this.paddings[LEFT]!.length, this.expressionScope);

  /** Whether a row of this side is emitted even if it finds no partner. */
  protected isOuter(side: Side): boolean {
    const { type } = this.node.join;
    return type === "full" || type === SIDE_NAMES[side];
  }

  /** Rows with a null key share their state like any others, but do not join. */
  protected hasNullKey(side: Side, row: RowData): boolean {
    const { leftKeys, rightKeys, matchesNulls } = this.node.join;
    return (side === LEFT ? leftKeys : rightKeys).some(
      (key, place) => !matchesNulls[place] && row.valueAt(key) === null,
    );
  }

  /** Whether the rest of the condition holds for a row of this side and one of the other, whose keys are equal. */
  protected joins(side: Side, row: RowData, other: RowData): boolean {
    return !this.rest || (side === LEFT ? this.rest(row, other) : this.rest(other, row));
  }

  /** Notes a pair in the trace, and returns the cause of what follows from it. */
  protected match(side: Side, own: Received, other: Received): number {
    if (!this.trace || own.event === NONE || other.event === NONE) return this.cause;
    const [left, right] = side === LEFT ? [own, other] : [other, own];
    return this.trace.add(EventKind.Match, left.event, right.event);
  }

  /** Emits a row of this side with one of the other, or else with nulls. */
  protected emitJoined(kind: RowKind, side: Side, row: RowData, other: RowData | undefined, cause: number): void {
    const [own, others] = [row.values(), other?.values() ?? this.paddings[opposite(side)]!];
    this.emitRow(kind, side === LEFT ? [...own, ...others] : [...others, ...own], cause);
  }

  /** Emits a row that will find no partner if its side is outer, and drops it otherwise. */
  protected giveUp(kind: RowKind, side: Side, { row, event }: Received, by?: number): void {
    this.settle(event, this.isOuter(side) ? "padded" : "unmatched", by);
    if (this.isOuter(side)) this.emitJoined(kind, side, row, undefined, event);
  }
}
