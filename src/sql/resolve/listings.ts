import { logicalName } from "../../types/model/logical.ts";
import { convert } from "../plan/convert.ts";
import { expressionText } from "../plan/expression-text.ts";
import type { PlanColumn } from "../plan/plan-node.ts";
import { pruneColumns } from "../plan/prune-columns.ts";
import { pushFilters } from "../plan/push-filters.ts";
import { columnsOfTable } from "../plan/time-attributes.ts";
import { DEFAULT_TABLE_SETTINGS } from "../settings.ts";
import { SqlError } from "../span.ts";
import { quoteString } from "../syntax/keywords.ts";
import type { TableDefinition } from "../table.ts";
import type { Relation } from "./relation.ts";

// What DESCRIBE and SHOW print, laid out as Flink's client does.

export function tabulate(header: readonly string[], rows: readonly string[][]): string {
  if (rows.length === 0) return "Empty set";
  const widths = header.map((title, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), title.length),
  );
  const rule = `+${widths.map((width) => "-".repeat(width + 2)).join("+")}+`;
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, column) => cell.padStart(widths[column]!)).join(" | ")} |`;
  return [
    rule,
    line(header),
    rule,
    ...rows.map(line),
    rule,
    `${rows.length} ${rows.length === 1 ? "row" : "rows"} in set`,
  ].join("\n");
}

const CLOCK_MARKS = { event: " *ROWTIME*", processing: " *PROCTIME*" };

/** For each column, the mark of a time attribute. Only a plan can tell whether a query keeps one. */
function marksOf(relation: Relation): string[] {
  let columns: readonly PlanColumn[] = relation.columns;
  try {
    columns =
      relation.kind === "scan"
        ? columnsOfTable(relation.table)
        : convert(pruneColumns(pushFilters(relation)), DEFAULT_TABLE_SETTINGS).columns;
  } catch (error) {
    // A view may only have a plan inside another query, as one that numbers rows does.
    if (!(error instanceof SqlError)) throw error;
  }
  return columns.map(({ clock }) => (clock ? CLOCK_MARKS[clock] : ""));
}

function extrasOf(table: TableDefinition | undefined, position: number): string {
  const column = table?.columns[position];
  if (column?.kind === "computed") return `AS ${expressionText(column.expression, table!.columns)}`;
  if (column?.kind !== "metadata") return "";
  return `METADATA${column.key === column.name ? "" : ` FROM ${quoteString(column.key)}`}${column.isVirtual ? " VIRTUAL" : ""}`;
}

export function describe(relation: Relation): string {
  const table = relation.kind === "scan" ? relation.table : undefined;
  const { primaryKey = [], watermark } = table ?? {};
  const key = `PRI(${primaryKey.map((column) => relation.columns[column]!.name).join(", ")})`;
  const marks = marksOf(relation);
  const rows = (table ?? relation).columns.map(({ name, type }, position) => [
    name,
    logicalName({ ...type, notNull: false }) + marks[position]!,
    type.notNull ? "FALSE" : "TRUE",
    primaryKey.includes(position) ? key : "",
    extrasOf(table, position),
    watermark?.column === position ? expressionText(watermark.expression, relation.columns) : "",
  ]);
  return tabulate(["name", "type", "null", "key", "extras", "watermark"], rows);
}

/** Formats a schema as `Table.printSchema()` does. */
export function schemaText(relation: Relation): string {
  const { columns } = relation;
  const table = relation.kind === "scan" ? relation.table : undefined;
  const { primaryKey, watermark } = table ?? {};
  const nameAt = (position: number): string => `\`${columns[position]!.name.replaceAll("`", "``")}\``;
  const marks = marksOf(relation);
  const lines = columns.map(({ type }, position) =>
    `${nameAt(position)} ${logicalName(type)}${marks[position]!} ${extrasOf(table, position)}`.trimEnd(),
  );
  if (watermark) {
    const { column, expression } = watermark;
    lines.push(
      `WATERMARK FOR ${nameAt(column)}: ${logicalName(expression.type)} AS ${expressionText(expression, columns)}`,
    );
  }
  if (primaryKey) lines.push(`PRIMARY KEY (${primaryKey.map(nameAt).join(", ")}) NOT ENFORCED`);
  return `(\n${lines.map((line) => `  ${line}`).join(",\n")}\n)`;
}
