import type { TableSpec } from "../../../api/graph.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { TableSettings } from "../../settings.ts";
import { isInsertOnly } from "../../table.ts";
import { type Setup, tableSpec } from "../table-operator.ts";
import { EventTimeDeduplicateOperator, FirstRowOperator, LastArrivalOperator } from "./deduplicate.ts";
import { GroupAggregateOperator } from "./group-aggregate.ts";
import { ChangelogNormalizeOperator } from "./normalize.ts";
import { FirstRowsOperator, type RankNode, TopRowOperator } from "./rank.ts";
import { RetractingRankOperator } from "./retracting-rank.ts";
import { RisingRankOperator } from "./rising-rank.ts";
import { SinkMaterializerOperator } from "./sink-materializer.ts";

type ChangelogNode = PlanNodeOf<"GroupAggregate" | "Deduplicate" | "Rank" | "ChangelogNormalize" | "SinkMaterializer">;
type DeduplicateNode = PlanNodeOf<"Deduplicate">;

function deduplicateOperatorOf(node: DeduplicateNode): new (setup: Setup<DeduplicateNode>) => unknown {
  if (node.time.clock === "processing") return node.keepsLast ? LastArrivalOperator : FirstRowOperator;
  return isInsertOnly(node.changes) ? FirstRowOperator : EventTimeDeduplicateOperator;
}

function rankOperatorOf({ strategy, orderBy, range, inputs }: RankNode): new (setup: Setup<RankNode>) => unknown {
  if (strategy === "retract") return RetractingRankOperator;
  const [first, ...others] = orderBy;
  const isByArrival =
    first && others.length === 0 && !first.isDescending && inputs[0]!.columns[first.column]!.clock === "processing";
  if (strategy === "appendFast" && isByArrival) return FirstRowsOperator;
  return range.first === 1 && range.last === 1 && range.lastColumn === undefined ? TopRowOperator : RisingRankOperator;
}

export function changelogSpecOf(node: ChangelogNode, settings: TableSettings): TableSpec {
  const details = { kind: "process" } as const;
  switch (node.kind) {
    case "GroupAggregate":
      return tableSpec(GroupAggregateOperator, node, settings, details);
    case "Deduplicate":
      return tableSpec(deduplicateOperatorOf(node), node, settings, details);
    case "Rank":
    case "SortLimit":
    case "Limit":
      return tableSpec(rankOperatorOf(node), node, settings, details);
    case "ChangelogNormalize":
      return tableSpec(ChangelogNormalizeOperator, node, settings, details);
    case "SinkMaterializer":
      return tableSpec(SinkMaterializerOperator, node, settings, details);
  }
}
