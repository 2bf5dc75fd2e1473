import type { Step } from "../../../engine/steps.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { rowComparator } from "../../expressions/ordering.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow } from "./keyed-cell.ts";
import { OneRowOperator } from "./one-row.ts";
import { StatefulOperator } from "./stateful-operator.ts";

export type RankNode = PlanNodeOf<"Rank">;

function orderOf({ orderBy, inputs }: RankNode): (a: RowData, b: RowData) => number {
  return rowComparator(
    orderBy,
    inputs[0]!.columns.map(({ type }) => type),
  );
}

/** The base class of the top-N operators, which handles the range of ranks and the changes within it. */
export abstract class RankOperator extends StatefulOperator<RankNode> {
  protected readonly compare = orderOf(this.node);
  /** Whether a row's own rank matters. Otherwise only entering and leaving the top N is a change. */
  protected readonly tracksRanks = this.node.numbered || this.node.range.first > 1;
  /** The last rank that is emitted for the current key. */
  protected lastRank = this.node.range.last;
  private readonly limit = this.declareCell<number>({ name: "limit", ttl: this.node.stateTtl, rowsOf: () => [] });

  protected abstract processRow(row: RowData): void;

  protected createStep(): Step {
    const { lastColumn } = this.node.range;
    return (value) => {
      const row = value as RowData;
      // A key's first row sets its limit.
      if (lastColumn !== undefined) this.lastRank = this.limit.get() ?? this.limit.set(Number(row.valueAt(lastColumn)));
      this.processRow(row);
    };
  }

  protected emitRanked(kind: RowKind, row: RowData, rank: number): void {
    if (rank < this.node.range.first || rank > this.lastRank) return;
    if (kind === RowKind.UPDATE_BEFORE && !this.node.changes.updateBefore) return;
    this.emitRow(kind, this.node.numbered ? [...row.values(), rank] : row.values(), this.cause);
  }

  /** A row that ranked too high for the range comes into it when it is pushed down. */
  protected notePushedTo(rank: number, { event }: KeptRow): void {
    if (rank === this.node.range.first) this.settle(event, "released");
  }

  /** Emits the changes that give a rank to another row. */
  protected emitHandover(rank: number, from: RowData, to: RowData): void {
    this.emitRanked(RowKind.UPDATE_BEFORE, from, rank);
    this.emitRanked(RowKind.UPDATE_AFTER, to, rank);
  }

  /** Puts a new row at a rank, and moves each of those that follow it one down, as far as the last rank. */
  protected emitEntry(entrant: KeptRow, entryRank: number, followers: Iterable<KeptRow>): void {
    let carried = entrant;
    let rank = entryRank;
    if (rank <= this.lastRank) {
      for (const follower of followers) {
        this.emitHandover(rank, follower.row, carried.row);
        carried = follower;
        if (++rank > this.lastRank) break;
        this.notePushedTo(rank, carried);
      }
    }
    if (rank <= this.lastRank) this.emitRanked(RowKind.INSERT, carried.row, rank);
    else this.settle(carried.event, "outranked");
  }
}

/** Ranks rows by their arrival, so it only has to count them. */
export class FirstRowsOperator extends RankOperator {
  private readonly count = this.declareCell<number>({ name: "count", ttl: this.node.stateTtl, rowsOf: () => [] });

  protected processRow(row: RowData): void {
    const rank = (this.count.get() ?? 0) + 1;
    if (rank > this.lastRank) return this.settle(this.cause, "outranked");
    this.count.traceValue(this.count.set(rank));
    if (rank < this.node.range.first) this.settle(this.cause, "outranked");
    this.emitRanked(RowKind.INSERT, row, rank);
  }
}

/** Keeps the best row of an input whose rows never move down. */
export class TopRowOperator extends OneRowOperator<RankNode> {
  protected createStep(): Step {
    const compare = orderOf(this.node);
    return (value) => {
      const row = value as RowData;
      const best = this.current.get();
      if (best && compare(row, best.row) >= 0) this.settle(this.cause, "outranked", best.event);
      else this.replace(best, row, "outranked");
    };
  }

  protected override emitRow(kind: RowKind, values: unknown[], cause: number): void {
    super.emitRow(kind, this.node.numbered ? [...values, 1] : values, cause);
  }
}
