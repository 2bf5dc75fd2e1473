import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import type { RelationOf } from "../resolve/relation.ts";
import type { TableSettings } from "../settings.ts";
import { SqlError } from "../span.ts";
import { INSERT_ONLY, isInsertOnly } from "../table.ts";
import { requireInserts } from "./changelog.ts";
import { createNode, UPDATES_AND_DELETES, withoutWindows } from "./nodes.ts";
import type { PlanNode } from "./plan-node.ts";
import { sortedSet } from "./rewriting.ts";
import { timeColumnOf, whyNoTimeAttribute } from "./time-attributes.ts";

export function planOver(over: RelationOf<"over">, input: PlanNode): PlanNode {
  const { orderBy, frame, calls, span } = over;
  const [order, second] = orderBy;
  if (!order) throw new SqlError(sqlPlanMessages.overNeedsOrder(), span);
  const column = input.columns[order.column]!;
  if (!column.clock) {
    const isRanking = calls.some(({ name }) => name === "ROW_NUMBER");
    const problem = isRanking
      ? sqlPlanMessages.rankNeedsFilter()
      : sqlPlanMessages.overWithoutTime(column.name, whyNoTimeAttribute(column));
    throw new SqlError(problem, order.span);
  }
  requireInserts(input, "OVER", span);
  if (second || order.isDescending)
    throw new SqlError(sqlPlanMessages.overInTimeOrder(column.name), (second ?? order).span);
  if (frame.following !== 0 || frame.preceding < 0) throw new SqlError(sqlPlanMessages.frameEndsAtRow(), span);
  const unframed = calls.find(({ name }) => ["LAG", "RANK", "DENSE_RANK"].includes(name));
  if (unframed && frame.preceding < Infinity)
    throw new SqlError(sqlPlanMessages.takesNoFrame(unframed.name), unframed.span);
  return createNode({
    kind: "OverAggregate",
    inputs: [input],
    columns: [...withoutWindows(input.columns), ...over.columns.slice(input.columns.length)],
    clauses: [span],
    keys: sortedSet(over.partitionBy),
    time: timeColumnOf(input, order.column, "OVER", order.span),
    frame,
    calls,
  });
}

export function planSort(sort: RelationOf<"sort">, input: PlanNode, { stateTtl }: TableSettings): PlanNode {
  const { keys: orderBy, limit, offset, span } = sort;
  const common = { inputs: [input], columns: withoutWindows(input.columns), clauses: [span] };
  if (limit === 0) return createNode({ ...common, kind: "Values", inputs: [], rows: [] });
  if (limit !== undefined) {
    const isAppended = isInsertOnly(input.changes);
    const kind = orderBy.length === 0 ? "Limit" : "SortLimit";
    const range = { first: offset + 1, last: offset + limit };
    const strategy = isAppended ? "appendFast" : "retract";
    const changes = kind === "Limit" && isAppended ? INSERT_ONLY : UPDATES_AND_DELETES;
    return createNode({ ...common, kind, keys: [], orderBy, range, numbered: false, strategy, stateTtl }, changes);
  }
  const [first, ...others] = orderBy;
  if (offset > 0) throw new SqlError(sqlPlanMessages.offsetNeedsLimit(), span);
  if (!first) return input;
  const column = input.columns[first.column]!;
  if (!column.clock || first.isDescending) {
    const why = column.lost ? whyNoTimeAttribute(column) : sqlPlanMessages.addLimit();
    throw new SqlError(sqlPlanMessages.sortsOnlyByTime(why), first.span);
  }
  requireInserts(input, "ORDER BY", span);
  const time = timeColumnOf(input, first.column, "ORDER BY", first.span);
  return createNode({ ...common, kind: "TemporalSort", keys: [], time, orderBy: others });
}
