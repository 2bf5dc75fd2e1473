import type { Step } from "../../../engine/steps.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow } from "../changelog/keyed-cell.ts";
import { isAddition } from "../changelog/stateful-operator.ts";
import { JoinOperator, LEFT, opposite, RIGHT, type Side, SIDE_NAMES } from "./join-operator.ts";
import { type Entries, type Entry, JoinSide, rowsOfEntries } from "./join-side.ts";

/** Keeps every row of both inputs, and updates its result for each row that is added or retracted. */
abstract class UnboundedJoinOperator extends JoinOperator<PlanNodeOf<"Join">> {
  protected readonly sides = [this.createSide(LEFT), this.createSide(RIGHT)] as const;

  /** Emits the changes that a row brings about, given the other side's rows that it joins. */
  protected abstract emitChanges(side: Side, own: KeptRow, partners: Entry[]): void;

  protected createStep(input: number): Step {
    const side = input as Side;
    return (value) => {
      const own = this.keep(value as RowData);
      const { row } = own;
      const others = this.sides[opposite(side)];
      const partners = this.hasNullKey(side, row) ? [] : others.select((other) => this.joins(side, row, other));
      if (isAddition(row)) {
        const count = partners.reduce((sum, { copies }) => sum + copies.length, 0);
        this.sides[side].add(own, count);
        this.holdFor(this.node.stateTtls[side]);
      } else this.sides[side].retract(row);
      this.emitChanges(side, own, partners);
    };
  }

  /**
   * Adds the current row to an entry's partner count, or subtracts it. Returns whether it is the first partner added or
   * the last removed.
   */
  protected recount(side: Side, entry: Entry, row: RowData): boolean {
    const before = entry.partners;
    this.sides[side].setPartners(entry, before + (isAddition(row) ? 1 : -1));
    return before === (isAddition(row) ? 0 : 1);
  }

  private createSide(side: Side): JoinSide {
    const { inputs, join, stateTtls } = this.node;
    const name = `${SIDE_NAMES[side]} rows`;
    const cell = this.declareCell<Entries>({ name, ttl: stateTtls[side], rowsOf: rowsOfEntries });
    return new JoinSide(
      inputs[side]!,
      side === LEFT ? join.leftKeys : join.rightKeys,
      cell,
      () => this.context.currentTime(),
      (kept, outcome) => this.discard(cell, kept, outcome),
    );
  }
}

/** An inner or outer join. An outer row is padded at once, and the padded row is retracted when a partner comes. */
export class RegularJoinOperator extends UnboundedJoinOperator {
  protected emitChanges(side: Side, own: KeptRow, partners: Entry[]): void {
    const { row } = own;
    const adds = isAddition(row);
    if (partners.length === 0) {
      if (adds && this.isOuter(side)) this.giveUp(RowKind.INSERT, side, own);
      else if (this.isOuter(side)) this.emitJoined(RowKind.DELETE, side, row, undefined, own.event);
      else if (!adds) this.settle(own.event, "unchanged");
      return;
    }

    const otherSide = opposite(side);
    const kind = this.kindOfPairs(side, row);
    for (const entry of partners) {
      const changesPadding = this.isOuter(otherSide) && this.recount(otherSide, entry, row);
      for (const other of entry.copies) {
        const cause = this.match(side, own, other);
        if (changesPadding && adds) this.emitJoined(RowKind.DELETE, otherSide, other.row, undefined, cause);
        this.emitJoined(kind, side, row, other.row, cause);
        if (changesPadding && !adds) {
          this.settle(other.event, "padded");
          this.emitJoined(RowKind.INSERT, otherSide, other.row, undefined, cause);
        }
      }
    }
  }

  /** Padded rows may come between the halves of an update, so an outer join mostly gives deletes and inserts instead. */
  private kindOfPairs(side: Side, row: RowData): RowKind {
    if (isAddition(row)) return this.node.join.type === "inner" ? row.kind : RowKind.INSERT;
    return this.isOuter(side) ? RowKind.DELETE : row.kind;
  }
}

/** Gives the left rows that have a partner, as for `IN` and `EXISTS`, or else those that have none. */
export class SemiJoinOperator extends UnboundedJoinOperator {
  private readonly isAnti = this.node.join.type === "anti";

  protected emitChanges(side: Side, own: KeptRow, partners: Entry[]): void {
    const { row } = own;
    if (side === LEFT) {
      const partner = partners[0]?.copies[0];
      const cause = partner ? this.match(LEFT, own, partner) : own.event;
      if (this.isAnti === !partner) this.emitRow(row.kind, row.values(), cause);
      else if (!isAddition(row)) this.settle(own.event, "unchanged");
      return;
    }

    const antiKind = isAddition(row) ? RowKind.DELETE : RowKind.INSERT;
    const changed = partners.filter((entry) => this.recount(LEFT, entry, row)).flatMap(({ copies }) => copies);
    for (const left of changed)
      this.emitRow(this.isAnti ? antiKind : row.kind, left.row.values(), this.match(RIGHT, own, left));
    if (changed.length === 0 && !isAddition(row)) this.settle(own.event, "unchanged");
  }
}
