import type { Pane } from "../../../engine/window/pane.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { valuesIdentity } from "../../expressions/ordering.ts";
import { emitStrategyOf } from "./emit-strategy.ts";
import { type SlicedKey, SlicingOperator } from "./slicing-operator.ts";
import { endOf, startOf } from "./window-operator.ts";

/** A pane's contents. Its rows are in the slices. */
interface Progress {
  /** The result that was last emitted. */
  emitted: unknown[] | undefined;
  /** Whether the watermark has fired the window. A window that opens after its end is never fired by it. */
  hasFired: boolean;
  /** When the window fires next, keyed by the delay. Early and late firing share an entry if their delays are equal. */
  periodicTimes: Map<number, number>;
}

/** Aggregates the older tumbling and hopping windows when they fire early or late, and so update their results. */
export class UpdatingAggregateOperator extends SlicingOperator {
  private readonly strategy = emitStrategyOf(this.node, this.settings)!;

  protected processRow(key: SlicedKey, row: RowData, time: number): void {
    const { alignment } = this;
    const ends = alignment.endsAt(time);
    if (ends.length === 0) return;
    const isLate = this.hasExpired(alignment.lastEnd(time));
    if (!isLate) this.addToSlice(key, alignment.sliceEnd(time), row);
    for (const end of ends) {
      if (this.hasExpired(end)) this.recordMiss(alignment.startOf(end), end);
      else this.enter(this.openPane(key, alignment.startOf(end), end));
    }
    if (isLate) this.recordLate();
  }

  protected onTimer(pane: Pane, time: number, isEventTime: boolean): void {
    const progress = pane.contents as Progress;
    const end = endOf(pane);
    const isOwnClock = isEventTime === this.isEventTime;
    if (isOwnClock && time === this.firingTime(end)) {
      progress.hasFired = true;
      this.fire(pane, progress);
    } else if (!isEventTime) {
      const delay = this.delayOf(progress);
      if (delay && progress.periodicTimes.get(delay) === time) {
        this.fireAgainAt(pane, progress, delay, time + delay);
        this.fire(pane, progress);
      }
    }
    if (isOwnClock && time === this.expiryTime(end)) this.expire(pane, progress);
  }

  private enter(pane: Pane): void {
    const end = endOf(pane);
    const progress = (pane.contents ??= { emitted: undefined, hasFired: false, periodicTimes: new Map() }) as Progress;
    this.recordAdd(pane);
    const hasEnded = this.hasWatermarkPassed(end);
    if (!hasEnded) this.timers.register(pane, this.firingTime(end));
    const delay = hasEnded && !progress.hasFired ? 0 : this.delayOf(progress);
    if (delay === 0) this.fire(pane, progress);
    else if (delay && !progress.periodicTimes.has(delay))
      this.fireAgainAt(pane, progress, delay, this.context.currentTime() + delay);
    this.timers.register(pane, this.expiryTime(end));
  }

  private delayOf({ hasFired }: Progress): number | undefined {
    return hasFired ? this.strategy.lateDelay : this.strategy.earlyDelay;
  }

  private fireAgainAt(pane: Pane, progress: Progress, delay: number, time: number): void {
    progress.periodicTimes.set(delay, time);
    this.processingTimers.register(pane, time);
  }

  private fire(pane: Pane, progress: Progress): void {
    const [start, end] = [startOf(pane), endOf(pane)];
    const groups = (pane.owner as SlicedKey).slicesWithin(start, end).map(({ group }) => group);
    const before = progress.emitted;
    const after = this.aggregation.resultOf(this.aggregation.combine(groups), start, end);
    const firing = this.recordFiring(pane);
    if (before && after && valuesIdentity(before) === valuesIdentity(after)) return;
    const timestamp = this.firingTime(end);
    if (before) this.emitRow(after ? RowKind.UPDATE_BEFORE : RowKind.DELETE, before, firing, timestamp);
    if (after) this.emitRow(before ? RowKind.UPDATE_AFTER : RowKind.INSERT, after, firing, timestamp);
    progress.emitted = after;
  }

  /** Late rows that are still waiting for their delay are in no result, as in Flink. */
  private expire(pane: Pane, { periodicTimes }: Progress): void {
    const key = pane.owner as SlicedKey;
    for (const time of periodicTimes.values()) this.processingTimers.delete(pane, time);
    this.expireSlices(key, key.slicesWithin(startOf(pane), endOf(pane)), endOf(pane));
    this.closePane(pane);
  }

  private expiryTime(end: number): number {
    return this.firingTime(end + this.strategy.allowedLateness);
  }

  private hasExpired(end: number): boolean {
    return this.hasWatermarkPassed(end + this.strategy.allowedLateness);
  }
}
