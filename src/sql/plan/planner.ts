import type { ResolvedStatement } from "../resolve/relation.ts";
import { convert } from "./convert.ts";
import { nodesOf } from "./nodes.ts";
import type { PlanNode } from "./plan-node.ts";
import { pruneColumns } from "./prune-columns.ts";
import { pushFilters } from "./push-filters.ts";
import { columnsIn, positionsOf, sortedSet } from "./rewriting.ts";
import { shareEqualNodes } from "./share.ts";
import { planSink } from "./sinks.ts";
import { withoutUnreadOvers } from "./unread-overs.ts";

/** Gives the sink of each of a statement's queries, with the operators that Flink would choose below it. */
export function planStatement({ queries, settings }: ResolvedStatement): PlanNode[] {
  const sinks = queries.map((query) => {
    const relation = pruneColumns(pushFilters(withoutUnreadOvers(query.relation)));
    return planSink(query, convert(relation, settings), settings);
  });
  const plan = shareEqualNodes(sinks);
  markUsedColumns(plan);
  return plan;
}

/** As in Flink, a bad value in a column that nothing reads does not fail the job. */
function markUsedColumns(sinks: readonly PlanNode[]): void {
  for (const node of nodesOf(sinks)) {
    for (const input of node.inputs) {
      if (input.kind !== "TableSourceScan") continue;
      const read = node.kind === "Calc" ? columnsIn(node.condition, ...node.expressions) : positionsOf(input.columns);
      input.used = sortedSet([...(input.used ?? []), ...read]);
    }
  }
}
