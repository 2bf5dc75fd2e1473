import type { TableSpec } from "../../../api/graph.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { TableSettings } from "../../settings.ts";
import { tableSpec } from "../table-operator.ts";
import { OrderedOverOperator } from "./ordered-over.ts";
import { OverAggregateOperator } from "./over-aggregate.ts";
import { TemporalSortOperator } from "./temporal-sort.ts";

type OverNode = PlanNodeOf<"OverAggregate" | "OrderedOverAggregate" | "TemporalSort">;

export function overSpecOf(node: OverNode, settings: TableSettings): TableSpec {
  if (node.kind === "OrderedOverAggregate") return tableSpec(OrderedOverOperator, node, settings, { kind: "process" });
  if (node.kind === "TemporalSort") return tableSpec(TemporalSortOperator, node, settings, { kind: "process" });
  return tableSpec(OverAggregateOperator, node, settings, { kind: "process" });
}
