import { sqlOperatorMessages } from "../../../messages/en/sql-operator.ts";
import { CodedError } from "../../../messages/message.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { KeptRow } from "./keyed-cell.ts";
import { RankOperator } from "./rank.ts";
import { isSameRow } from "./row-equality.ts";
import { findOrInsert, itemsOf, remove, type SortedBlocks } from "./sorted-blocks.ts";
import { isAddition } from "./stateful-operator.ts";

/** The rows that are equal in the order. */
interface Tie {
  /** A row that is or was among the tied rows. */
  sample: RowData;
  rows: KeptRow[];
  /**
   * How many ranks the tied rows take. Flink keeps this apart from the rows, so the two differ once the rows have
   * expired, or a row was retracted that was not there.
   */
  count: number;
  touched: number;
}

/** Where a tie stands: how many ranks come before it, and which ties come after it. */
interface Standing {
  before: number;
  later: Iterable<Tie>;
}

/** The top N of an input that may retract any row, so that all rows have to be kept. */
export class RetractingRankOperator extends RankOperator {
  private readonly ties = this.declareCell<SortedBlocks<Tie>>({
    name: "rows",
    ttl: this.node.stateTtl,
    rowsOf: (ties) => ties.flat().flatMap(({ rows }) => rows),
  });
  /** The ties that the current row may have left empty. */
  private readonly emptied = new Set<Tie>();

  protected processRow(row: RowData): void {
    const ties = this.ties.set(this.ties.get() ?? []);
    const kept = this.keep(row);
    const tie = findOrInsert(
      ties,
      ({ sample }) => this.compare(sample, kept.row),
      () => ({ sample: kept.row, rows: [], count: 0, touched: 0 }),
    );
    this.dropIfExpired(tie);
    tie.touched = this.context.currentTime();
    if (isAddition(row)) this.add(ties, tie, kept);
    else this.retract(ties, tie, kept.row);

    for (const { sample, rows, count } of this.emptied)
      if (count === 0 && rows.length === 0) remove(ties, (each) => this.compare(each.sample, sample));
    this.emptied.clear();
    if (ties.length === 0) this.ties.clear();
  }

  private add(ties: SortedBlocks<Tie>, tie: Tie, kept: KeptRow): void {
    tie.count++;
    tie.rows.push(kept);
    this.ties.traceAdded(kept);
    this.holdFor(this.node.stateTtl);

    const { before, later } = this.standingOf(ties, tie);
    const rank = before + tie.count;
    if (this.tracksRanks) return this.emitEntry(kept, rank, this.rowsOf([], later));
    if (rank > this.lastRank) return this.settle(kept.event, "outranked");
    const demoted = this.rowAfter(this.withRows(later), this.lastRank - rank);
    if (demoted) {
      this.settle(demoted.event, "outranked");
      this.emitChange(RowKind.DELETE, demoted.row);
    }
    this.emitChange(RowKind.INSERT, kept.row);
  }

  private retract(ties: SortedBlocks<Tie>, tie: Tie, row: RowData): void {
    const { before, later } = this.standingOf(ties, tie);
    const wasRanked = tie.count > 0;
    tie.count = tie.rows.length === 0 && before < this.lastRank ? 0 : Math.max(0, tie.count - 1);
    this.emptied.add(tie);
    const index = tie.rows.findIndex((kept) => isSameRow(kept.row, row));
    if (index >= 0) this.discard(this.ties, tie.rows.splice(index, 1)[0]!, "retracted");

    const rank = before + index + 1;
    if (index < 0 || !wasRanked || rank > this.lastRank) return this.settle(this.cause, "unchanged");
    const peers = tie.rows.slice(index, index + this.lastRank - rank + 1);
    if (this.tracksRanks) return this.emitExit(row, rank, this.rowsOf(peers, later));
    this.emitChange(RowKind.DELETE, row);
    const promoted = peers[this.lastRank - rank] ?? this.rowAfter(later, this.lastRank - rank - peers.length);
    if (promoted) {
      this.settle(promoted.event, "released");
      this.emitChange(RowKind.INSERT, promoted.row);
    }
  }

  /** Takes a row from its rank, and moves each of those that follow it one up, as far as the last rank. */
  private emitExit(leaver: RowData, exitRank: number, followers: Iterable<KeptRow>): void {
    let holder = leaver;
    let rank = exitRank;
    for (const follower of followers) {
      if (rank === this.lastRank) this.settle(follower.event, "released");
      this.emitHandover(rank, holder, follower.row);
      holder = follower.row;
      if (++rank > this.lastRank) return;
    }
    this.emitRanked(RowKind.DELETE, holder, rank);
  }

  /** Finds where a tie stands. It stops counting beyond the last rank. */
  private standingOf(ties: SortedBlocks<Tie>, tie: Tie): Standing {
    const later = itemsOf(ties);
    let before = 0;
    for (let next = later.next(); next.value !== tie && before <= this.lastRank; next = later.next())
      before += next.value!.count;
    return { before, later };
  }

  /** The row that comes after a number of ranks of these ties. */
  private rowAfter(ties: Iterable<Tie>, ranks: number): KeptRow | undefined {
    let left = ranks;
    for (const tie of ties) {
      if (left >= tie.count) left -= tie.count;
      else if (this.hasRows(tie)) {
        if (left >= tie.rows.length) throw new CodedError(sqlOperatorMessages.rankLostRows());
        return tie.rows[left];
      }
    }
    return undefined;
  }

  private *rowsOf(first: readonly KeptRow[], ties: Iterable<Tie>): Generator<KeptRow, void> {
    yield* first;
    for (const { rows } of this.withRows(ties)) yield* rows;
  }

  private *withRows(ties: Iterable<Tie>): Generator<Tie, void> {
    for (const tie of ties) if (tie.count > 0 && this.hasRows(tie)) yield tie;
  }

  /** A tie whose rows turn out to be gone gives up its ranks. */
  private hasRows(tie: Tie): boolean {
    this.dropIfExpired(tie);
    if (tie.rows.length > 0) return true;
    tie.count = 0;
    this.emptied.add(tie);
    return false;
  }

  private dropIfExpired(tie: Tie): void {
    if (!this.ties.hasOutlived(tie.touched)) return;
    for (const kept of tie.rows.splice(0)) this.discard(this.ties, kept, "expired");
  }
}
