import type { TracedRun } from "../../runner/run-result.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { termOf } from "../../trace/summary-term.ts";
import type { TableInfo } from "../../trace/table-info.ts";
import { sqlWords } from "../messages/sql-words.ts";
import type { EdgeLook, LookOptions, NodeLook } from "./looks.ts";

// The edges of a plan all carry rows of a declared type. So the nodes say more, and only the exchanges have bytes.

const words = sqlWords.plan;

export function planNodeLook({ table, source }: OperatorInfo, plain: NodeLook, { isDense }: LookOptions): NodeLook {
  const { summary, changelog, tableName } = table!;
  // Flink's plans have one name for both kinds of OVER.
  const operator = table!.operator === "OrderedOverAggregate" ? "OverAggregate" : table!.operator;
  const time = timeColumnOf(table!);
  const detail = source && tableName ? plain.name : detailOf(table!);
  const timeFact = !time ? words.noTime : words[time.clock === "event" ? "eventTime" : "processingTime"](time.name);
  const opening = plain.name === operator ? "" : `${operator} `;
  const look: NodeLook = {
    ...plain,
    label: (then, records) =>
      [opening + plain.label(then, records), words.describeChangelog[changelog], timeFact].join(words.betweenFacts),
    notes: [summary, ...plain.notes].filter(Boolean),
  };
  // If only one line fits, a table's name, a filter or a window's size says more than the operator's name.
  const isDetailTelling =
    ((source || operator === "Sink") && tableName) || operator === "WindowAggregate" || detail.startsWith("WHERE ");
  if (isDense) return { ...look, title: isDetailTelling ? detail : operator };
  return {
    ...look,
    title: operator,
    detail,
    badge: { text: words.changelog[changelog], isWarning: changelog !== "insert" },
    timeColumn: time && { name: time.name, clock: time.clock! },
  };
}

/** The few most informative words about a node. Its keys are shown on the exchange before it. */
function detailOf(table: TableInfo): string {
  const { operator, tableName, summary, condition, joinType, calls, rank, keyNames } = table;
  if (operator === "Calc" && condition) return `WHERE ${condition}`;
  if (operator === "Expand") return words.groupingSets(Number(termOf(table, "groupingSets")));
  if (operator === "Correlate") return `UNNEST(${termOf(table, "unnest")})`;
  if (operator === "Values") return "VALUES";
  return (
    tableName ||
    (joinType && `${joinType.toUpperCase()} JOIN`) ||
    termOf(table, "window")?.replace(/\((?:[^\d-][^,]*, )+/, "(") ||
    calls?.join(", ") ||
    rank?.orderBy ||
    termOf(table, "select", "fields", "keep") ||
    keyNames?.join(", ") ||
    summary
  );
}

function timeColumnOf({ columns }: TableInfo): TableInfo["columns"][number] | undefined {
  return columns.find(({ clock }) => clock === "event") ?? columns.find(({ clock }) => clock);
}

export function planEdgeLook(
  { job }: TracedRun,
  index: number,
  nodes: readonly NodeLook[],
  { isDense, showsTypes }: LookOptions,
): EdgeLook {
  const { from, to, input, chained, partitioning } = job.edges[index]!;
  if (chained) return { lines: [] };
  const { columns } = job.operators[from]!.table!;
  const positions = partitioning === "hash" ? job.operators[to]!.table!.inputKeys?.[input] : undefined;
  const names = positions && input === 0 ? job.operators[to]!.table!.keyNames : undefined;
  const keys = (names ?? positions?.map((position) => columns[position]!.name))?.join(", ");
  const label = words.exchange(nodes[from]!.name, nodes[to]!.name, keys ? `${partitioning}(${keys})` : partitioning);
  const lines = [{ text: partitioning, isStrong: true }, ...(keys ? [{ text: keys }] : [])];
  return { lines: isDense && !showsTypes ? [] : lines, label };
}
