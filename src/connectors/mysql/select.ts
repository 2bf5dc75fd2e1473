import type { Physical } from "../../types/physical.ts";
import type { QueryOf } from "../requests.ts";
import { sqlName } from "./names.ts";

/** Before any split narrows it. */
export function selectStatement({ table, query, columns, where }: QueryOf<"mysql">): string {
  // On lines of their own, so that a comment ends with them.
  const source = table === undefined ? `(\n${query!.replace(/[;\s]+$/, "")}\n) AS result` : sqlName(table);
  return `SELECT ${columns?.map(sqlName).join(", ") ?? "*"} FROM ${source}${where ? ` WHERE (\n${where}\n)` : ""}`;
}

/** All of a source in one statement, for a reader with no splits. */
export function exportedSelect(query: QueryOf<"mysql">, _type: Physical): string {
  if (query.splitBy) return `${selectStatement(query)} ORDER BY ${sqlName(query.splitBy)}`;
  // As a subquery it would lose its own ORDER BY.
  return query.query !== undefined && !query.columns && !query.where ? query.query : selectStatement(query);
}
