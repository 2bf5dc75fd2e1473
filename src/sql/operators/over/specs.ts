import type { TableSpec } from "../../../api/graph.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { TableSettings } from "../../settings.ts";
import { tableSpec } from "../table-operator.ts";
import { OverAggregateOperator } from "./over-aggregate.ts";
import { TemporalSortOperator } from "./temporal-sort.ts";

export function overSpecOf(node: PlanNodeOf<"OverAggregate" | "TemporalSort">, settings: TableSettings): TableSpec {
  if (node.kind === "TemporalSort") return tableSpec(TemporalSortOperator, node, settings, { kind: "process" });
  return tableSpec(OverAggregateOperator, node, settings, { kind: "process" });
}
