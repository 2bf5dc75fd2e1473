import type { ResultLine } from "../../engine/outcome.ts";
import type { TableInfo } from "../../trace/table-info.ts";

export function isTimestamp(type: string): boolean {
  return type.startsWith("TIMESTAMP");
}

/** The date that all the timestamps of a result share. Said once, it leaves room for the columns after a window's bounds. */
export function commonDayOf(changes: readonly ResultLine[], table: TableInfo | undefined): string | undefined {
  const positions = table?.columns.flatMap(({ type }, position) => (isTimestamp(type) ? position : [])) ?? [];
  let day: string | undefined;
  for (const position of positions)
    for (const { row } of changes) {
      const cell = row?.cells[position];
      if (!cell?.includes("T")) continue;
      day ??= cell.slice(0, cell.indexOf("T"));
      if (!cell.startsWith(day)) return undefined;
    }
  return day;
}
