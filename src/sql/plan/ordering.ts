import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { isTimestamp } from "../expressions/types.ts";
import type { RelationOf } from "../resolve/relation.ts";
import type { TableSettings } from "../settings.ts";
import { SqlError } from "../span.ts";
import { INSERT_ONLY, isInsertOnly } from "../table.ts";
import { requireInserts } from "./changelog.ts";
import { createNode, UPDATES_AND_DELETES, withoutWindows } from "./nodes.ts";
import type { PlanColumn, PlanNode } from "./plan-node.ts";
import { rowsToRank } from "./ranks.ts";
import { timeColumnOf, typedClockOf, whyNoTimeAttribute } from "./time-attributes.ts";

/** Flink takes other functions in the order of a plain column too, but mixes up their state with their results. */
const ORDERED_FUNCTIONS = ["COUNT", "SUM", "AVG", "MIN", "MAX", "ROW_NUMBER", "LAG"];

export function planOver(over: RelationOf<"over">, input: PlanNode, { stateTtl }: TableSettings): PlanNode {
  const { orderBy, frame, calls, span } = over;
  const [order, second] = orderBy;
  if (!order) throw new SqlError(sqlPlanMessages.overNeedsOrder(), span);
  const column = input.columns[order.column]!;
  if (column.clock) requireInserts(input, "OVER", span);
  if (second || order.isDescending) {
    const isRanking = calls.some(({ name }) => name === "ROW_NUMBER");
    const problem = isRanking ? sqlPlanMessages.rankNeedsFilter() : sqlPlanMessages.overInOneOrder(column.name);
    throw new SqlError(problem, (second ?? order).span);
  }
  if (frame.following !== 0 || frame.preceding < 0) throw new SqlError(sqlPlanMessages.frameEndsAtRow(), span);
  // In Flink, `MAX` or `LAG` of a time attribute is a time attribute too.
  const results = calls.map(({ args, type }, position): PlanColumn => {
    const source = isTimestamp(type) ? input.columns[args[0]!] : undefined;
    return { ...over.columns[input.columns.length + position]!, clock: source?.clock, lost: source?.lost };
  });
  const common = {
    inputs: [input],
    columns: [...withoutWindows(input.columns), ...results],
    clauses: [span],
    keys: over.partitionBy,
    calls,
  };
  // Flink's planner fails on a column that has a time attribute's type and is none.
  if (typedClockOf(column)) {
    const time = timeColumnOf(input, order.column, "OVER", order.span);
    return createNode({ ...common, kind: "OverAggregate", time, frame });
  }

  const why = whyNoTimeAttribute(column);
  if (frame.preceding < Infinity) throw new SqlError(sqlPlanMessages.boundedWithoutTime(column.name, why), order.span);
  const unfit = calls.find(({ name, isDistinct }) => isDistinct || !ORDERED_FUNCTIONS.includes(name));
  if (unfit) {
    const name = unfit.isDistinct ? "DISTINCT" : unfit.name;
    throw new SqlError(sqlPlanMessages.overWithoutTime(name, column.name, why), unfit.span);
  }
  const draft = { ...common, kind: "OrderedOverAggregate", order, unit: frame.unit, stateTtl } as const;
  return createNode(draft, UPDATES_AND_DELETES);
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
    return createNode(
      {
        ...common,
        inputs: [rowsToRank(input, orderBy)],
        kind,
        keys: [],
        orderBy,
        range,
        numbered: false,
        strategy,
        stateTtl,
      },
      changes,
    );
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
