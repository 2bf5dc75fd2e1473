import type { ResultLine } from "../../engine/outcome.ts";
import type { TableInfo } from "../../trace/table-info.ts";

/** A date that all timestamps share. Showing it once leaves room for the columns after a window's bounds. */
export interface CommonDate {
  unit: "day" | "year";
  text: string;
}

export function isTimestamp(type: string): boolean {
  return type.startsWith("TIMESTAMP");
}

/** The day that all the timestamps of a result share, or else their year. */
export function commonDateOf(changes: readonly ResultLine[], table: TableInfo | undefined): CommonDate | undefined {
  const positions = table?.columns.flatMap(({ type }, position) => (isTimestamp(type) ? position : [])) ?? [];
  let common: CommonDate | undefined;
  for (const position of positions)
    for (const { row } of changes) {
      const cell = row?.cells[position];
      if (!cell?.includes("T")) continue;
      common ??= { unit: "day", text: cell.slice(0, cell.indexOf("T")) };
      if (common.unit === "day" && !cell.startsWith(common.text))
        common = { unit: "year", text: common.text.slice(0, -"-01-01".length) };
      if (!cell.startsWith(common.text)) return undefined;
    }
  return common;
}

export function withoutDate(timestamp: string, { text }: CommonDate): string {
  return timestamp.startsWith(text) ? timestamp.slice(text.length + 1).replace("T", " ") : timestamp;
}
