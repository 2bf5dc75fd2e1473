import { nodesOf } from "../../../sql/plan/nodes.ts";
import type { PlanNode } from "../../../sql/plan/plan-node.ts";
import { isInsertOnly } from "../../../sql/table.ts";

/** As `Comparison.java` describes them. */
export type Comparison = "IN_ORDER" | "PER_INSTANT" | "TABLE_PER_INSTANT" | "FINAL_TABLE";

/**
 * These operators emit in an unspecified order: by timers, or from a map whose order depends on the state backend and
 * on which columns Flink keeps.
 */
const IN_OPEN_ORDER: PlanNode["kind"][] = [
  "WindowTableFunction",
  "WindowAggregate",
  "GroupWindowAggregate",
  "WindowRank",
  "WindowDeduplicate",
  "WindowJoin",
  "OverAggregate",
  "Join",
  "IntervalJoin",
  "TemporalJoin",
];
const ROW_BY_ROW: PlanNode["kind"][] = [
  "Calc",
  "Correlate",
  "Expand",
  "Union",
  "DropUpdateBefore",
  "LookupJoin",
  "Sink",
];

/** Returns the strictest comparison that holds on Flink for the rows of these sinks, which all write to one table. */
export function comparisonOf(sinks: readonly PlanNode[], isParallel: boolean): Comparison {
  const nodes = nodesOf(sinks);
  // The playground gives those rows one a second, and Flink all at once.
  if (nodes.some(({ kind }) => kind === "Values")) return "FINAL_TABLE";
  const isUnordered = new Set<PlanNode>();
  let dependsOnOrder = false;
  for (const node of nodes) {
    const getsAnyOrder =
      isParallel ||
      sinks.length > 1 ||
      hasRacingInputs(node) ||
      mayGetSpareUpdates(node) ||
      node.inputs.some((input) => isUnordered.has(input));
    if (getsAnyOrder || leavesOrderOpen(node)) isUnordered.add(node);
    dependsOnOrder ||=
      getsAnyOrder && node.inputs.length > 0 && !ROW_BY_ROW.includes(node.kind) && !isInsertOnly(node.changes);
  }
  return dependsOnOrder ? "TABLE_PER_INSTANT" : isUnordered.size > 0 ? "PER_INSTANT" : "IN_ORDER";
}

function leavesOrderOpen(node: PlanNode): boolean {
  if (node.kind === "Deduplicate") return node.time.clock === "event" && isInsertOnly(node.changes);
  return IN_OPEN_ORDER.includes(node.kind);
}

/** Flink keeps some columns that nothing reads, such as an inner rank, and sends updates that change only those. */
function mayGetSpareUpdates({ kind, inputs }: PlanNode): boolean {
  const below = nodesOf(inputs).map((node) => node.kind);
  return (
    (!ROW_BY_ROW.includes(kind) && below.includes("ChangelogNormalize")) || (kind === "Rank" && below.includes("Rank"))
  );
}

/** Whether one row of a table can reach the operator by two paths at once. */
function hasRacingInputs({ inputs }: PlanNode): boolean {
  const tables = inputs.flatMap((input) => [
    ...new Set(nodesOf([input]).flatMap((node) => (node.kind === "TableSourceScan" ? node.table.name : []))),
  ]);
  return new Set(tables).size < tables.length;
}
