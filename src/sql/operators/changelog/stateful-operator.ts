import type { KeyScope, ScopeSource } from "../../../engine/state/scope.ts";
import { TimerQueue } from "../../../engine/state/timer-queue.ts";
import { counter, type Parts, type Stateful } from "../../../engine/stateful.ts";
import { EventKind, NONE, ROW_OUTCOMES, type RowOutcome } from "../../../trace/events.ts";
import { copyValue } from "../../../types/values/copy.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { PlanNode } from "../../plan/plan-node.ts";
import { TableOperator } from "../table-operator.ts";
import { type CellDefinition, KeyedCell, type KeptRow, type Traced } from "./keyed-cell.ts";

/** Whether the row adds to its table. Otherwise it retracts a row. */
export function isAddition({ kind }: RowData): boolean {
  return kind === RowKind.INSERT || kind === RowKind.UPDATE_AFTER;
}

/** An operator that keeps rows or results. It saves its cells and timers, and tells the trace what becomes of each row. */
export abstract class StatefulOperator<Node extends PlanNode> extends TableOperator<Node> {
  private keptSoFar = 0;
  private readonly cells: Pick<KeyedCell<unknown>, "save" | "restore" | "saveTtlSince" | "restoreTtlSince">[] = [];

  protected override keyedParts(): Parts {
    const ttlSince: Stateful<(number | undefined)[]> = {
      snapshot: () => this.cells.map((cell) => cell.saveTtlSince()),
      restore: (saved) => this.cells.forEach((cell, place) => cell.restoreTtlSince(saved[place])),
    };
    return {
      ...super.keyedParts(),
      ttlSince,
      numbering: counter(
        () => this.keptSoFar,
        (count) => (this.keptSoFar = count),
      ),
    };
  }

  protected override saveKey(scope: KeyScope): unknown[] {
    return this.cells.map((cell) => cell.save(scope));
  }

  protected override restoreKey(scope: KeyScope, saved: unknown[]): void {
    this.cells.forEach((cell, place) => cell.restore(scope, saved[place]));
  }

  protected declareCell<T>(definition: CellDefinition<T>, source: ScopeSource = this.keys!): KeyedCell<T> {
    const onExpiry = ({ event }: Traced): void => this.settle(event, "expired", NONE);
    const cell = new KeyedCell(this, source, this.cells.length, definition, onExpiry);
    this.cells.push(cell);
    return cell;
  }

  protected declareTimers(isEventTime: boolean, onTimer: (time: number) => void): TimerQueue<KeyScope> {
    const queue = new TimerQueue<KeyScope>(isEventTime, this, (scope, time, event) => {
      this.beginTimer(scope, time, event);
      onTimer(time);
      this.endTimer();
    });
    this[isEventTime ? "eventTimers" : "processingTimers"] = queue;
    return queue;
  }

  /** A copy of the current row that can be kept in state. */
  protected keep(row: RowData): KeptRow {
    return { row: copyValue(row), event: this.cause, number: ++this.keptSoFar };
  }

  /** Emits a change of the row, unless it is an `UPDATE_BEFORE` that nothing downstream needs. */
  protected emitChange(kind: RowKind, row: RowData, cause = this.cause): void {
    if (kind !== RowKind.UPDATE_BEFORE || this.node.changes.updateBefore) this.emitRow(kind, row.values(), cause);
  }

  /** Records in the trace that the current row waits for a time. */
  protected holdUntil(time: number, isEventTime: boolean): void {
    this.trace?.add(EventKind.Hold, time, Number(isEventTime), NONE, this.cause);
  }

  /** Records in the trace that the current row is kept for a time to live, where 0 means for ever. */
  protected holdFor(ttl: number): void {
    if (this.trace) this.holdUntil(ttl > 0 ? this.context.currentTime() + ttl : Infinity, false);
  }

  /**
   * Records what became of a row, by default because of the current row. Both rows are given by their `Receive` events.
   */
  protected settle(event: number, outcome: RowOutcome, by?: number): void {
    if (!this.trace || event === NONE) return;
    const other = by ?? (this.currentTimer === undefined && this.cause !== event ? this.cause : NONE);
    this.trace.add(EventKind.Settle, ROW_OUTCOMES.indexOf(outcome), other, NONE, event);
  }

  /** Notes that a row has left a cell, and why. */
  protected discard(cell: Pick<KeyedCell<unknown>, "traceRemoved">, kept: KeptRow, outcome: RowOutcome): void {
    this.settle(kept.event, outcome, outcome === "expired" ? NONE : undefined);
    cell.traceRemoved(kept);
  }

  protected dropLate(): void {
    this.trace?.add(EventKind.Late, 0, 0, NONE, this.cause);
  }
}
