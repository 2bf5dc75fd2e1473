import { logicalName } from "../../types/logical.ts";
import { quoteString } from "../syntax/keywords.ts";
import type { Column, TableColumn, TableDefinition } from "../table.ts";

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

const HEADER = ["name", "type", "null", "key", "extras", "watermark"];

function cellsOf({ name, type }: Column, mark = ""): string[] {
  return [name, logicalName({ ...type, notNull: false }) + mark, type.notNull ? "FALSE" : "TRUE"];
}

function extrasOf(column: TableColumn): string {
  if (column.kind === "computed") return "AS …";
  if (column.kind === "physical") return "";
  return `METADATA${column.key === column.name ? "" : ` FROM ${quoteString(column.key)}`}${column.isVirtual ? " VIRTUAL" : ""}`;
}

export function describeTable({ columns, primaryKey, watermark }: TableDefinition): string {
  const key = `PRI(${primaryKey?.map((column) => columns[column]!.name).join(", ")})`;
  const rows = columns.map((column, position) => {
    const isEventTime = watermark?.column === position;
    return [
      ...cellsOf(column, isEventTime ? " *ROWTIME*" : ""),
      primaryKey?.includes(position) ? key : "",
      extrasOf(column),
      isEventTime ? "…" : "",
    ];
  });
  return tabulate(HEADER, rows);
}

export function describeView(columns: readonly Column[]): string {
  return tabulate(
    HEADER,
    columns.map((column) => [...cellsOf(column), "", "", ""]),
  );
}
