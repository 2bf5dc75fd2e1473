import { changeOf, isRetracting } from "../trace/changelog.ts";
import { operatorOf } from "../trace/events.ts";
import type { Emission, History } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { enrichesRows } from "../trace/table-info.ts";
import type { Trace } from "../trace/trace.ts";

/**
 * Whether an operator comes from a SQL plan. The last operator of a stream that became a table is described as that
 * table's scan.
 */
export function isTableOperator({ table, source }: OperatorInfo): boolean {
  if (table?.operator !== "TableSourceScan") return table !== undefined;
  return table.clauses.length > 0 || source?.standIn !== undefined;
}

/** Whether a SQL operator holds rows or groups from before a savepoint, which its history lacks. */
export function holdsSavedRows({ operator, earlier }: History): boolean {
  const keepsRows = operator.kind === "process" || operator.interval || operator.window?.isIncremental === false;
  return isTableOperator(operator) && Boolean(keepsRows) && (earlier?.arrivals.length ?? 0) > 0;
}

const REWRITING = ["GroupAggregate", "Rank", "SortLimit", "Limit", "OrderedOverAggregate", "SinkMaterializer"];
const KEEPING_ONE_ROW = ["Deduplicate", "ChangelogNormalize"];

/** Whether what an operator emits for a row may be about other rows, or about many. */
export function rewritesRows({ table }: OperatorInfo): boolean {
  return table !== undefined && (REWRITING.includes(table.operator) || table.joinType !== undefined);
}

/** Whether a record that came from a source's row is still that row, instead of a change that the row triggered. */
export function isSourceRow(trace: Trace, record: number): boolean {
  for (let id = record; ;) {
    const operator = trace.job.operators[operatorOf(id)]!;
    let { cause } = trace.item(id) as Emission;
    if (cause?.kind === "match" && enrichesRows(operator.table)) [cause] = cause.pair;
    if (operator.source || cause?.kind !== "arrival") return operator.source !== undefined;
    if (REWRITING.includes(operator.table?.operator ?? "")) return false;
    if (KEEPING_ONE_ROW.includes(operator.table?.operator ?? "") && isRetracting(changeOf(trace, id))) return false;
    id = cause.record;
  }
}

/** Whether an operator is a join whose second input only decides which rows of the first are in the result. */
export function onlyFilters({ table }: OperatorInfo): boolean {
  return table?.joinType === "semi" || table?.joinType === "anti";
}
