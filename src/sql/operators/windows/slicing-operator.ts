import { type Timed, TimeIndex } from "../../../engine/state/time-index.ts";
import type { Step } from "../../../engine/steps.ts";
import { WindowedKey } from "../../../engine/window/pane.ts";
import type { Identity } from "../../../types/values/identity.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import type { Windowing } from "../../plan/plan-node.ts";
import type { Setup } from "../table-operator.ts";
import { type AggregateNode, Aggregation, type Group } from "./aggregation.ts";
import { type AlignedDefinition, Alignment } from "./alignment.ts";
import { WindowOperator } from "./window-operator.ts";

/** A slice of time. Its `time` is its end. */
export interface Slice extends Timed<Slice> {
  group: Group;
}

export class SlicedKey extends WindowedKey {
  readonly slices = new TimeIndex<Slice>();

  override get isEmpty(): boolean {
    return this.slices.size === 0 && super.isEmpty;
  }

  addSlice(end: number, group: Group): Slice {
    const slice = { time: end, sibling: undefined, group };
    this.slices.add(slice);
    return slice;
  }

  /** The slices within a window, from the earliest to the latest. */
  slicesWithin(start: number, end: number): Slice[] {
    const found = this.slices.range(
      start + 1,
      ({ time }) => time > start && time <= end,
      ({ time }) => time >= end,
    );
    return found.sort((a, b) => a.time - b.time);
  }
}

/** Aggregates windows that overlap. A row is added to one slice, and a window's result is merged from its slices. */
export abstract class SlicingOperator extends WindowOperator<AggregateNode, SlicedKey> {
  protected readonly aggregation = new Aggregation(this.node, this.expressionScope, this.zone);
  protected readonly alignment = new Alignment(this.node.windowing.window as AlignedDefinition);

  constructor(setup: Setup<AggregateNode>) {
    super(setup, setup.node.windowing);
  }

  protected abstract processRow(key: SlicedKey, row: RowData, time: number): void;

  protected createStep(): Step {
    const { timeColumn } = this.node.windowing as Extract<Windowing, { kind: "assigned" }>;
    const keys = this.keys!;
    return (row) => this.processRow(keys.current!, row as RowData, this.localTimeOf(row as RowData, timeColumn));
  }

  protected override createScope(key: unknown, identity: Identity): SlicedKey {
    return new SlicedKey(key, identity);
  }

  protected override saveKey(key: SlicedKey): unknown {
    return [super.saveKey(key), key.slicesWithin(-Infinity, Infinity).map(({ time, group }) => [time, group])];
  }

  protected override restoreKey(key: SlicedKey, [cells, slices]: [unknown, [end: number, Group][]]): void {
    super.restoreKey(key, cells);
    for (const [end, group] of slices) key.addSlice(end, group);
  }

  protected addToSlice(key: SlicedKey, sliceEnd: number, row: RowData): void {
    const slice = key.slices.at(sliceEnd) ?? key.addSlice(sliceEnd, this.aggregation.create(row));
    this.aggregation.add(slice.group, row);
  }

  /** Removes those of a window's slices that no later window has, and returns whether any are left. */
  protected expireSlices(key: SlicedKey, slices: readonly Slice[], end: number): boolean {
    const nextStart = this.alignment.startOf(end + this.alignment.stride);
    for (const slice of slices) {
      if (slice.time > nextStart) return true;
      key.slices.delete(slice);
    }
    return false;
  }
}
