import { countBefore } from "../../../engine/state/sorted-times.ts";
import type { Step } from "../../../engine/steps.ts";
import { sqlOperatorMessages } from "../../../messages/en/sql-operator.ts";
import { CodedError } from "../../../messages/message.ts";
import { copyValue } from "../../../types/values/copy.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { type Accumulator, compileAggregates } from "../../aggregates/compile.ts";
import type { AggregateCall } from "../../expressions/expression.ts";
import { rowComparator, valuesIdentity } from "../../expressions/ordering.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow } from "../changelog/keyed-cell.ts";
import { isSameRow } from "../changelog/row-equality.ts";
import { isAddition, StatefulOperator } from "../changelog/stateful-operator.ts";

/** Rows that share a frame: one for `ROWS`, and all that tie for `RANGE`. */
interface Peers {
  rows: KeptRow[];
  /** The aggregate of all rows up to and including these peers. */
  accumulator: Accumulator;
}

/** Flink keeps a count beside each sum, and sends an update when either changes. */
function countsBehind(calls: readonly AggregateCall[]): AggregateCall[] {
  return calls
    .filter(({ name }) => name === "SUM" || name === "AVG")
    .map((call) => ({ ...call, name: "COUNT", type: { kind: "BIGINT", notNull: true } }));
}

/** `OVER` in the order of a plain column. A row may belong anywhere in that order, and updates those that follow it. */
export class OrderedOverOperator extends StatefulOperator<PlanNodeOf<"OrderedOverAggregate">> {
  private readonly partition = this.declareCell<Peers[]>({
    name: "rows",
    ttl: this.node.stateTtl,
    rowsOf: (all) => all.flatMap(({ rows }) => rows),
  });
  private readonly aggregates = compileAggregates([...this.node.calls, ...countsBehind(this.node.calls)], {
    retracts: false,
    scope: this.expressionScope,
    isOver: true,
  });
  private readonly compare = rowComparator(
    [this.node.order],
    this.node.inputs[0]!.columns.map(({ type }) => type),
  );
  private readonly sharesFrames = this.node.unit === "RANGE";
  private readonly hasLag = this.node.calls.some(({ name }) => name === "LAG");

  protected createStep(): Step {
    return (value) => {
      const row = value as RowData;
      const all = this.partition.set(this.partition.get() ?? []);
      if (isAddition(row)) this.add(all, row);
      else this.retract(all, row);
      if (all.length === 0) this.partition.clear();
    };
  }

  private add(all: Peers[], row: RowData): void {
    const kept = this.keep(row);
    this.partition.traceAdded(kept);
    this.holdFor(this.node.stateTtl);
    let position = countBefore(all.length, (index) => this.compare(all[index]!.rows[0]!.row, row) <= 0);
    if (this.sharesFrames && this.ties(all[position - 1], row)) position--;
    else all.splice(position, 0, { rows: [], accumulator: this.aggregates.create() });

    const peers = all[position]!;
    const after = this.accumulated(all[position - 1]?.accumulator, [...peers.rows, kept]);
    if (peers.rows.length > 0) this.update(peers, after);
    peers.accumulator = after;
    peers.rows.push(kept);
    this.emitWith(row.kind, row, after);
    this.updateFrom(all, position + 1, after);
  }

  private retract(all: Peers[], row: RowData): void {
    const isIt = (kept: KeptRow): boolean => isSameRow(kept.row, row);
    let position = countBefore(all.length, (index) => this.compare(all[index]!.rows[0]!.row, row) < 0);
    while (this.ties(all[position], row) && !all[position]!.rows.some(isIt)) position++;
    if (!this.ties(all[position], row)) return this.settle(this.cause, "unchanged");

    const peers = all[position]!;
    const { rows, accumulator: before } = peers;
    const leaver = rows.findLast(isIt)!;
    // Flink leaves every row that equals the retracted one out of the aggregate, though it keeps the other copies.
    const after = this.accumulated(
      all[position - 1]?.accumulator,
      rows.filter((kept) => !isIt(kept)),
    );
    const hasChanged = this.differ(before, after);
    for (const kept of rows) {
      if (kept === leaver) this.emitWith(RowKind.DELETE, row, before);
      else if (hasChanged) this.emitUpdate(kept.row, before, after);
    }
    this.discard(this.partition, leaver, "retracted");
    Object.assign(peers, { rows: rows.filter((kept) => kept !== leaver), accumulator: after });
    if (peers.rows.length === 0) all.splice(position, 1);
    this.updateFrom(all, peers.rows.length === 0 ? position : position + 1, after);
  }

  /**
   * Updates the frames from a position on. It stops at the first unchanged frame, since the later ones are then
   * unchanged too.
   */
  private updateFrom(all: readonly Peers[], start: number, earlier: Accumulator): void {
    let accumulator = earlier;
    for (let position = start; position < all.length; position++) {
      accumulator = this.accumulated(accumulator, all[position]!.rows);
      if (!this.update(all[position]!, accumulator)) return;
    }
  }

  /** Sets the peers' accumulator, and returns whether that changed anything. */
  private update(peers: Peers, after: Accumulator): boolean {
    const before = peers.accumulator;
    peers.accumulator = after;
    if (!this.differ(before, after)) return false;
    for (const { row } of peers.rows) this.emitUpdate(row, before, after);
    return true;
  }

  private accumulated(earlier: Accumulator | undefined, rows: readonly KeptRow[]): Accumulator {
    const accumulator = earlier ? copyValue(earlier) : this.aggregates.create();
    for (const { row } of rows) this.aggregates.add(accumulator, row);
    return accumulator;
  }

  private ties(peers: Peers | undefined, row: RowData): boolean {
    return peers !== undefined && this.compare(peers.rows[0]!.row, row) === 0;
  }

  private differ(before: Accumulator, after: Accumulator): boolean {
    // Flink fails here too, since it cannot compare what LAG keeps.
    if (this.hasLag)
      throw new CodedError(sqlOperatorMessages.lagOutOfOrder(this.node.columns[this.node.order.column]!.name));
    const { partialResults } = this.aggregates;
    return valuesIdentity(partialResults(before)) !== valuesIdentity(partialResults(after));
  }

  /** Flink sends the old row here, whether or not anything downstream needs it. */
  private emitUpdate(row: RowData, before: Accumulator, after: Accumulator): void {
    this.emitWith(RowKind.UPDATE_BEFORE, row, before);
    this.emitWith(RowKind.UPDATE_AFTER, row, after);
  }

  private emitWith(kind: RowKind, row: RowData, accumulator: Accumulator): void {
    const values = row.values();
    this.aggregates.results(accumulator, values);
    this.emitRow(kind, values.slice(0, this.node.columns.length), this.cause);
  }
}
