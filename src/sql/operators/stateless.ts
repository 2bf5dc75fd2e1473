import type { TableSpec } from "../../api/graph.ts";
import type { Step } from "../../engine/steps.ts";
import { GenericRow } from "../../types/rows/object-array-row.ts";
import { RowData, RowKind } from "../../types/rows/row-base.ts";
import { compileExpression, compileProjection } from "../expressions/compile.ts";
import type { PlanNodeOf } from "../plan/plan-node.ts";
import type { TableSettings } from "../settings.ts";
import { TableOperator, tableSpec } from "./table-operator.ts";

// The operators that look at one row at a time.

class CalcOperator extends TableOperator<PlanNodeOf<"Calc">> {
  protected createStep(): Step {
    const { condition, expressions } = this.node;
    const passes = condition && compileExpression(condition, this.expressionScope);
    const project = compileProjection(expressions, this.expressionScope);
    return (value, timestamp, event) => {
      const row = value as RowData;
      if (!passes || passes(row) === true) this.emitRow(row.kind, project(row), event, timestamp);
    };
  }
}

class ExpandOperator extends TableOperator<PlanNodeOf<"Expand">> {
  protected createStep(): Step {
    const projections = this.node.projections.map((each) => compileProjection(each, this.expressionScope));
    return (value, timestamp, event) => {
      const row = value as RowData;
      for (const project of projections) this.emitRow(row.kind, project(row), event, timestamp);
    };
  }
}

class CorrelateOperator extends TableOperator<PlanNodeOf<"Correlate">> {
  protected createStep(): Step {
    const { collection, condition, isOuter, withOrdinality, columns, inputs } = this.node;
    const evaluate = compileExpression(collection, this.expressionScope);
    const passes = condition && compileExpression(condition, this.expressionScope);
    const padding = columns.slice(inputs[0]!.columns.length).map(() => null);
    const width = padding.length - Number(withOrdinality);
    return (value, timestamp, event) => {
      const row = value as RowData;
      let elements = this.elementsOf(evaluate(row), width);
      if (withOrdinality) elements = elements.map((element, index) => [...element, index + 1]);
      if (passes) elements = elements.filter((element) => passes(GenericRow.of(...element)) === true);
      const own = row.values();
      if (elements.length === 0 && isOuter) this.emitRow(row.kind, [...own, ...padding], event, timestamp);
      for (const element of elements) this.emitRow(row.kind, [...own, ...element], event, timestamp);
    };
  }

  /** The columns that each element gives: a map's key and value, a row's fields, or else the element itself. */
  private elementsOf(collection: unknown, width: number): unknown[][] {
    const { type } = this.node.collection;
    if (collection === null) return [];
    if (type.kind === "MAP") return [...(collection as Map<unknown, unknown>)];
    const elements = Array.isArray(collection)
      ? collection
      : [...(collection as Map<unknown, number>)].flatMap(([element, count]) => Array<unknown>(count).fill(element));
    if (!("element" in type) || type.element.kind !== "ROW") return elements.map((element) => [element]);
    // Flink drops a row that is null. It crashes on one that is to be numbered, which here keeps its place.
    const rows = this.node.withOrdinality ? elements : elements.filter((element) => element !== null);
    return rows.map((element) => (element instanceof RowData ? element.values() : Array(width).fill(null)));
  }
}

class DropUpdateBeforeOperator extends TableOperator<PlanNodeOf<"DropUpdateBefore">> {
  protected createStep(_input: number, emit: Step): Step {
    return (row, timestamp, event) => {
      if ((row as RowData).kind !== RowKind.UPDATE_BEFORE) emit(row, timestamp, event);
    };
  }
}

export function statelessSpecOf(
  node: PlanNodeOf<"Calc" | "Expand" | "Correlate" | "DropUpdateBefore">,
  settings: TableSettings,
): TableSpec {
  switch (node.kind) {
    case "Calc":
      return tableSpec(CalcOperator, node, settings, { kind: node.condition ? "filter" : "map" });
    case "Expand":
      return tableSpec(ExpandOperator, node, settings, { kind: "flatMap" });
    case "Correlate":
      return tableSpec(CorrelateOperator, node, settings, { kind: "flatMap" });
    case "DropUpdateBefore":
      return tableSpec(DropUpdateBeforeOperator, node, settings, { kind: "filter" });
  }
}
