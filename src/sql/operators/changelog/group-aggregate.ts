import type { Step } from "../../../engine/steps.ts";
import { identityOf } from "../../../types/values/identity.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { type Accumulator, compileAggregates } from "../../aggregates/compile.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import { isInsertOnly } from "../../table.ts";
import { valuesAt } from "./row-equality.ts";
import { isAddition, StatefulOperator } from "./stateful-operator.ts";

interface Group {
  accumulator: Accumulator;
  /** How many rows were added and not retracted. */
  size: number;
  /** The results from which the group's latest output row was made. */
  results: unknown[];
}

/** Flink compares arrays as SQL's `=` does, so one with a null in it never counts as unchanged. */
function areSameResults(before: readonly unknown[], after: readonly unknown[]): boolean {
  return before.every((value, place) => {
    if (Array.isArray(value) && value.includes(null)) return false;
    return value === after[place] || (typeof value === "object" && identityOf(value) === identityOf(after[place]));
  });
}

/** Keeps a result for each key, and updates it with each row that changes it. */
export class GroupAggregateOperator extends StatefulOperator<PlanNodeOf<"GroupAggregate">> {
  private readonly groups = this.declareCell<Group>({ name: "result", ttl: this.node.stateTtl, rowsOf: () => [] });
  private readonly aggregates = compileAggregates(this.node.calls, {
    retracts: !isInsertOnly(this.node.inputs[0]!.changes),
    scope: this.expressionScope,
    monotonicCalls: this.node.monotonicCalls,
    stateTtl: this.node.stateTtl,
  });

  protected createStep(): Step {
    return (row) => this.processRow(row as RowData);
  }

  private processRow(row: RowData): void {
    const group = this.groups.get();
    if (!group) return isAddition(row) ? this.openGroup(row) : this.settle(this.cause, "unchanged");

    if (isAddition(row)) this.aggregates.add(group.accumulator, row);
    else this.aggregates.retract(group.accumulator, row);
    group.size += isAddition(row) ? 1 : -1;
    if (group.size === 0) {
      this.groups.clear();
      return this.emitRow(RowKind.DELETE, this.resultRow(row, group.results), this.cause);
    }

    const before = group.results;
    const after = this.aggregates.partialResults(group.accumulator);
    // With a time to live, even an equal result is sent, so that the state downstream stays alive too.
    if (this.node.stateTtl === 0 && areSameResults(before, after)) return this.settle(this.cause, "unchanged");
    group.results = after;
    if (this.node.changes.updateBefore) this.emitRow(RowKind.UPDATE_BEFORE, this.resultRow(row, before), this.cause);
    this.publish(RowKind.UPDATE_AFTER, row, group);
  }

  private openGroup(row: RowData): void {
    const accumulator = this.aggregates.create();
    this.aggregates.add(accumulator, row);
    this.publish(RowKind.INSERT, row, { accumulator, size: 1, results: this.aggregates.partialResults(accumulator) });
  }

  private publish(kind: RowKind, row: RowData, group: Group): void {
    const values = this.resultRow(row, group.results);
    this.groups.set(group);
    if (this.trace)
      this.groups.traceValue(Object.fromEntries(this.rowType.names.map((name, place) => [name, values[place]])));
    this.emitRow(kind, values, this.cause);
  }

  private resultRow(row: RowData, results: unknown[]): unknown[] {
    const values = valuesAt(row, this.node.keys);
    this.aggregates.finish(results, values);
    return values;
  }
}
