import type { ResolvedStatement } from "../resolve/relation.ts";
import { convert } from "./convert.ts";
import type { PlanNode } from "./plan-node.ts";
import { pruneColumns } from "./prune-columns.ts";
import { pushFilters } from "./push-filters.ts";
import { shareEqualNodes } from "./share.ts";
import { planSink } from "./sinks.ts";

/** Gives the sink of each of a statement's queries, with the operators that Flink would choose below it. */
export function planStatement({ queries, settings }: ResolvedStatement): PlanNode[] {
  const sinks = queries.map((query) => {
    const relation = pruneColumns(pushFilters(query.relation));
    return planSink(query, convert(relation, settings), settings);
  });
  return shareEqualNodes(sinks);
}
