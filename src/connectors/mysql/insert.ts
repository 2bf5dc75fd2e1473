import { writeMessages } from "../../messages/en/writes.ts";
import { CodedError } from "../../messages/message.ts";
import type { TargetOf } from "../requests.ts";
import { isDocument, showValue } from "../values.ts";
import { fieldsOf, isAbsent, wholeText, type Write } from "../write.ts";
import { sqlName, tableName } from "./names.ts";

export type SqlValue = string | number | bigint | Uint8Array | null;

export interface SqlRow {
  columns: string[];
  values: SqlValue[];
}

/** A time is written as it reads in UTC. */
function sqlValue(value: unknown): SqlValue {
  if (isAbsent(value)) return null;
  if (value instanceof Date) return value.toISOString().replace("T", " ").slice(0, -1);
  if (typeof value === "number" && !Number.isFinite(value))
    throw new CodedError(writeMessages.noSqlNumber(String(value)));
  if (typeof value === "boolean" || typeof value === "number") return Number(value);
  return value instanceof Uint8Array || typeof value === "bigint" ? value : wholeText(value);
}

export function sqlRow({ columns }: TargetOf<"mysql">, { value }: Write): SqlRow {
  if (columns && !isDocument(value)) {
    const items = Array.isArray(value) ? value : [value];
    if (items.length !== columns.length) throw new CodedError(writeMessages.wrongItemCount(showValue(value), columns));
    return { columns, values: items.map(sqlValue) };
  }
  const fields = new Map(Object.entries(fieldsOf(value, writeMessages.tableWithoutColumns)));
  const names = columns ?? [...fields.keys()];
  const missing = names.find((name) => !fields.has(name));
  if (missing !== undefined) throw new CodedError(writeMessages.missingField(showValue(value), missing));
  return { columns: names, values: names.map((name) => sqlValue(fields.get(name))) };
}

/** A TIMESTAMP column takes a time in the session's zone. */
export const fromUtc = (time: string): string => `CONVERT_TZ(${time}, '+00:00', @@session.time_zone)`;

/** Builds an INSERT for rows that all have the same columns. */
export function insertStatement(
  { table, upsert }: TargetOf<"mysql">,
  sqlRows: readonly SqlRow[],
  isInstant: (column: string) => boolean = () => false,
): string {
  const names = sqlRows[0]!.columns.map(sqlName);
  const instants = sqlRows[0]!.columns.map(isInstant);
  // A long integer is sent as its digits, which a BIT column would take for bytes.
  const placeholder = (value: unknown, place: number): string =>
    instants[place] ? fromUtc("?") : typeof value === "bigint" ? "CAST(? AS DECIMAL(65))" : "?";
  const rows = sqlRows.map(({ values }) => `(${values.map(placeholder).join(", ")})`);
  // MySQL 8 prefers an alias to VALUES(), but MariaDB has none.
  const update = upsert
    ? ` ON DUPLICATE KEY UPDATE ${names.map((name) => `${name} = VALUES(${name})`).join(", ")}`
    : "";
  return `INSERT INTO ${tableName(table)} (${names.join(", ")}) VALUES ${rows.join(", ")}${update}`;
}
