import { countBefore } from "../../../engine/state/sorted-times.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { valuesIdentity } from "../../expressions/ordering.ts";
import type { KeptRow } from "./keyed-cell.ts";
import { RankOperator } from "./rank.ts";
import { isSameRow, valuesAt } from "./row-equality.ts";

interface Leader extends KeptRow {
  /** When this row or a row that ties with it was last written. */
  touched: number;
}

interface Leaders {
  /** The rows in the order of their ranks. A row comes after the earlier ones that it ties with. */
  rows: Leader[];
  /** For an updating input, the same rows by key. */
  byKey: Map<string, RowData>;
  /** Flink works on a cached copy, and applies the time to live only when that copy has itself expired. */
  cachedAt: number;
}

/**
 * If the last rank is a column, Flink admits a row that is no better than the worst only while it has fewer than this
 * many rows.
 */
const VARIABLE_LIMIT_SIZE = 100;

/** The top N of an input whose rows are only inserted or move up, so that it need not keep any other row. */
export class RisingRankOperator extends RankOperator {
  private readonly leaders = this.declareCell<Leaders>({
    name: "top rows",
    ttl: this.node.stateTtl,
    rowsOf: ({ rows }) => rows,
  });
  private readonly inputKey = this.node.strategy === "updateFast" ? this.node.inputKey : undefined;

  protected processRow(row: RowData): void {
    const leaders = this.load();
    const previous = this.inputKey && leaders.byKey.get(this.keyOf(row));
    if (previous) this.update(leaders, previous, row);
    else if (this.admits(leaders.rows, row)) this.insert(leaders, row);
    else this.settle(this.cause, "outranked", leaders.rows.at(-1)?.event);
  }

  private load(): Leaders {
    const now = this.context.currentTime();
    const leaders = this.leaders.get() ?? { rows: [], byKey: new Map(), cachedAt: now };
    if (!this.leaders.hasOutlived(leaders.cachedAt)) return leaders;
    // The rows of an updating input are only in the cache until a checkpoint.
    const survives = ({ touched }: Leader): boolean => !this.inputKey && !this.leaders.hasOutlived(touched);
    for (const leader of leaders.rows) if (!survives(leader)) this.discard(this.leaders, leader, "expired");
    return Object.assign(leaders, { rows: leaders.rows.filter(survives), byKey: new Map(), cachedAt: now });
  }

  private admits(rows: readonly Leader[], row: RowData): boolean {
    const worst = rows.at(-1);
    const size =
      this.node.range.lastColumn === undefined ? this.lastRank : Math.min(this.lastRank, VARIABLE_LIMIT_SIZE);
    return rows.length < size || (worst !== undefined && this.compare(row, worst.row) < 0);
  }

  private insert(leaders: Leaders, row: RowData): void {
    const { rows } = leaders;
    const position = this.positionAfterTies(rows, row);
    const entrant = this.place(leaders, position, row);
    if (this.tracksRanks) this.emitEntry(entrant, position + 1, rows.slice(position + 1));
    if (rows.length > this.lastRank) {
      const evicted = rows.pop()!;
      if (this.inputKey) leaders.byKey.delete(this.keyOf(evicted.row));
      this.leaders.traceRemoved(evicted);
      if (!this.tracksRanks) {
        this.settle(evicted.event, "outranked");
        this.emitChange(RowKind.DELETE, evicted.row);
      }
    }
    if (!this.tracksRanks) this.emitChange(RowKind.INSERT, entrant.row);
  }

  private update(leaders: Leaders, previous: RowData, row: RowData): void {
    const { rows } = leaders;
    let from = countBefore(rows.length, (index) => this.compare(rows[index]!.row, previous) < 0);
    while (!isSameRow(rows[from]!.row, row, this.inputKey)) from++;
    this.discard(this.leaders, rows.splice(from, 1)[0]!, "replaced");
    const to = this.compare(row, previous) === 0 ? from : this.positionAfterTies(rows, row);
    this.place(leaders, to, row);
    if (this.tracksRanks) return this.emitMove(rows, previous, from + 1, to + 1);
    this.emitChange(RowKind.UPDATE_BEFORE, previous);
    this.emitChange(RowKind.UPDATE_AFTER, row);
  }

  /** `rows` are already in their new order. A row moves down only if state upstream has expired. */
  private emitMove(rows: readonly Leader[], previous: RowData, oldRank: number, newRank: number): void {
    const rowAt = (rank: number): RowData => rows[rank - 1]!.row;
    if (newRank < oldRank) this.emitRanked(RowKind.UPDATE_BEFORE, rowAt(newRank + 1), newRank);
    this.emitRanked(RowKind.UPDATE_BEFORE, previous, oldRank);
    for (let rank = oldRank; rank < newRank; rank++) {
      this.emitRanked(RowKind.UPDATE_BEFORE, rowAt(rank), rank + 1);
      this.emitRanked(RowKind.UPDATE_AFTER, rowAt(rank), rank);
    }
    this.emitRanked(RowKind.UPDATE_AFTER, rowAt(newRank), newRank);
    for (let rank = newRank + 1; rank <= oldRank; rank++) this.notePushedTo(rank, rows[rank - 1]!);
    for (let rank = newRank + 1; rank < oldRank; rank++) this.emitHandover(rank, rowAt(rank + 1), rowAt(rank));
    if (newRank < oldRank) this.emitRanked(RowKind.UPDATE_AFTER, rowAt(oldRank), oldRank);
  }

  private place(leaders: Leaders, position: number, row: RowData): Leader {
    const { rows } = leaders;
    const leader = { ...this.keep(row), touched: this.context.currentTime() };
    rows.splice(position, 0, leader);
    if (this.inputKey) leaders.byKey.set(this.keyOf(row), leader.row);
    if (this.node.stateTtl > 0) {
      for (let tie = position - 1; tie >= 0 && this.compare(rows[tie]!.row, row) === 0; tie--)
        rows[tie]!.touched = leader.touched;
    }
    this.leaders.set(leaders);
    this.leaders.traceAdded(leader);
    this.holdFor(this.node.stateTtl);
    return leader;
  }

  private positionAfterTies(rows: readonly Leader[], row: RowData): number {
    return countBefore(rows.length, (index) => this.compare(rows[index]!.row, row) <= 0);
  }

  private keyOf(row: RowData): string {
    return valuesIdentity(valuesAt(row, this.inputKey!));
  }
}
