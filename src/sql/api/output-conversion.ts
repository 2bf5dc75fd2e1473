import type { GraphBuilder } from "../../api/graph-builder.ts";
import type { GraphNode, TableSpec, Tap } from "../../api/graph.ts";
import type { Step } from "../../engine/steps.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { toPhysical } from "../../types/model/conversions.ts";
import type { Row } from "../../types/rows/row.ts";
import type { RowData } from "../../types/rows/row-base.ts";
import { rowTypeOf, type Setup, TableOperator } from "../operators/table-operator.ts";
import { timeAt } from "../operators/windows/row-time.ts";
import type { PlanNode } from "../plan/plan-node.ts";
import type { TableSettings } from "../settings.ts";
import { toExternal } from "./values.ts";

/** Makes `Row`s of a query's rows. As in Flink, a record has a timestamp only if the query has a column of event time. */
class OutputConversionOperator extends TableOperator<PlanNode> {
  constructor(
    setup: Setup<PlanNode>,
    private readonly convert: (row: Row) => unknown,
  ) {
    super(setup);
  }

  protected createStep(_input: number, emit: Step): Step {
    const timeColumn = this.node.columns.findIndex(({ clock }) => clock === "event");
    return (row, _timestamp, event) => {
      emit(
        this.convert(toExternal(this.rowType, row) as Row),
        timeColumn < 0 ? NO_TIMESTAMP : timeAt(row as RowData, timeColumn),
        event,
      );
    };
  }
}

/** Adds the operator that takes a plan's rows, from these taps, out to a stream. */
export function addOutputConversion(
  builder: GraphBuilder,
  sink: PlanNode,
  taps: readonly Tap[],
  settings: TableSettings,
  convert: (row: Row) => unknown = (row) => row,
): GraphNode {
  const spec: TableSpec = {
    kind: "table",
    details: { kind: "map" },
    create: (context, info) => new OutputConversionOperator({ context, info, node: sink, settings }, convert),
  };
  const node = builder.add("TableToDataStream", spec, [{ taps }]);
  node.line = sink.clauses[0]?.within?.line;
  node.parallelism = taps[0]!.node.parallelism;
  node.declared = toPhysical(rowTypeOf(sink.columns));
  return node;
}
