import type { Pane } from "../../../engine/window/pane.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import type { Group } from "./aggregation.ts";
import { type Slice, type SlicedKey, SlicingOperator } from "./slicing-operator.ts";
import { endOf, startOf } from "./window-operator.ts";

/**
 * Aggregates hopping and cumulating windows, each of which fires once. A slice sets a timer for its first window only,
 * and each window sets that of the next, so a row costs the same however many windows it has.
 */
export class SlicedAggregateOperator extends SlicingOperator {
  protected processRow(key: SlicedKey, row: RowData, time: number): void {
    if (this.trace) this.recordWindows(key, time);
    const slice = key.slices.at(this.alignment.sliceEnd(time));
    if (!slice) return this.addToNewSlice(key, row, time);
    this.aggregation.add(slice.group, row);
    // If the watermark has started over, a slice may exist although its first windows have fired.
    if (this.context.attempt.restart && !this.hasWatermarkPassed(this.alignment.lastEnd(time)))
      this.awaitWindow(key, this.firstEndToCome(time));
  }

  protected onTimer(pane: Pane): void {
    const key = pane.owner as SlicedKey;
    const [start, end] = [startOf(pane), endOf(pane)];
    const own = key.slicesWithin(start, end);
    const slices = this.alignment.cumulates ? [this.foldIntoFirst(key, own, start)] : own;
    const firing = this.recordFiring(pane);
    const result = this.aggregation.resultOf(this.combine(slices), start, end);
    if (result) this.emitRow(RowKind.INSERT, result, firing, this.firingTime(end));
    this.closePane(pane);
    if (this.expireSlices(key, slices, end)) this.awaitWindow(key, end + this.alignment.stride);
  }

  /** A row is late only when its last window has fired. Until then it counts in those that are still to come. */
  private addToNewSlice(key: SlicedKey, row: RowData, time: number): void {
    const { alignment } = this;
    const [firstEnd, lastEnd] = [alignment.firstEnd(time), alignment.lastEnd(time)];
    if (firstEnd > lastEnd) return;
    if (this.hasWatermarkPassed(lastEnd)) return this.recordLate();
    const end = this.firstEndToCome(time);
    const isFolded = alignment.cumulates && end > firstEnd;
    this.addToSlice(key, alignment.sliceEnd(isFolded ? alignment.startOf(end) : time), row);
    this.awaitWindow(key, end);
  }

  private firstEndToCome(time: number): number {
    let end = this.alignment.firstEnd(time);
    while (this.hasWatermarkPassed(end)) end += this.alignment.stride;
    return end;
  }

  private awaitWindow(key: SlicedKey, end: number): void {
    this.timers.register(this.openPane(key, this.alignment.startOf(end), end), this.firingTime(end));
  }

  /** The slices of cumulating windows that have fired are kept as one, in the place of the first. */
  private foldIntoFirst(key: SlicedKey, [first, ...others]: Slice[], start: number): Slice {
    for (const other of others) {
      this.aggregation.merge(first!.group, other.group);
      key.slices.delete(other);
    }
    key.slices.retime(first!, this.alignment.sliceEnd(start));
    return first!;
  }

  /** `LISTAGG` shows the order: Flink's `HOP` merges from the latest slice, and its older windows from the earliest. */
  private combine(slices: readonly Slice[]): Group {
    const groups = slices.map(({ group }) => group);
    return this.aggregation.combine(this.node.kind === "WindowAggregate" ? groups.reverse() : groups);
  }

  /** The trace has each window from its first row on. Those that open here get their timers as all others do. */
  private recordWindows(key: SlicedKey, time: number): void {
    for (const end of this.alignment.endsAt(time)) {
      const start = this.alignment.startOf(end);
      if (this.hasWatermarkPassed(end)) this.recordMiss(start, end);
      else this.recordAdd(this.openPane(key, start, end));
    }
  }
}
