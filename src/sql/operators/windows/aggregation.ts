import { copyValue } from "../../../types/values/copy.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { type Accumulator, type Aggregates, compileAggregates } from "../../aggregates/compile.ts";
import type { ExpressionScope } from "../../expressions/expression.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { WindowProperty } from "../../resolve/relation.ts";
import { isInsertOnly } from "../../table.ts";
import type { WindowZone } from "./window-zone.ts";

export type AggregateNode = PlanNodeOf<"WindowAggregate" | "GroupWindowAggregate">;

/** What is kept of a key's rows in one window, or in one slice of windows. */
export interface Group {
  keyValues: unknown[];
  accumulator: Accumulator;
  /** The rows that were added, less those that were retracted. */
  count: number;
}

/** Folds rows into groups, and makes a window's result of those. */
export class Aggregation {
  private readonly aggregates: Aggregates;

  constructor(
    private readonly node: AggregateNode,
    scope: ExpressionScope,
    private readonly zone: WindowZone,
  ) {
    this.aggregates = compileAggregates(node.calls, { retracts: !isInsertOnly(node.inputs[0]!.changes), scope });
  }

  /** An empty group with the row's key. */
  create(row: RowData): Group {
    const keyValues = this.node.keys.map((column) => copyValue(row.valueAt(column)));
    return { keyValues, accumulator: this.aggregates.create(), count: 0 };
  }

  add(group: Group, row: RowData): void {
    const { kind } = row;
    if (kind === RowKind.INSERT || kind === RowKind.UPDATE_AFTER) {
      this.aggregates.add(group.accumulator, row);
      group.count++;
    } else {
      this.aggregates.retract(group.accumulator, row);
      group.count--;
    }
  }

  merge(group: Group, other: Group): Group {
    this.aggregates.merge(group.accumulator, other.accumulator);
    group.count += other.count;
    return group;
  }

  /** Merges one or more groups without changing them. */
  combine(groups: readonly Group[]): Group {
    const first = groups[0]!;
    if (groups.length === 1) return first;
    const empty = { keyValues: first.keyValues, accumulator: this.aggregates.create(), count: 0 };
    return groups.reduce((sum, group) => this.merge(sum, group), empty);
  }

  /** A window whose rows were all retracted has no result. */
  resultOf({ keyValues, accumulator, count }: Group, start: number, end: number): unknown[] | undefined {
    if (count === 0) return undefined;
    const values = keyValues.slice();
    this.aggregates.results(accumulator, values);
    for (const property of this.node.properties) values.push(this.propertyOf(property, start, end));
    return values;
  }

  private propertyOf(property: WindowProperty, start: number, end: number): number | null {
    switch (property) {
      case "start":
        return start;
      case "end":
        return end;
      case "rowtime":
        return this.zone.toEpoch(end - 1);
      case "proctime":
        return null;
    }
  }
}
