import Papa from "papaparse";
import { seededRandom } from "../engine/random.ts";
import type { StandInColumn, StandInInfo } from "../trace/job.ts";
import type { Logical } from "../types/model/logical.ts";
import { writeTime } from "../workspace/time-column.ts";
import { type GeneratedEvent, generateEvents, type GeneratorSettings, keyName } from "./generator.ts";
import { TIME_NAME } from "./time-fields.ts";

/** A row as JSON would hold it, with any of `_arrival`, `_partition` and `_timestamp`. */
export interface StandInRow {
  fields: Record<string, unknown>;
  delivery: Record<string, number>;
}

/** Generated rows happen from this noon on. */
const START = Date.UTC(2026, 2, 1, 12);
const KEY_NAME = /(id|key)$/i;
/** The share of rows that have a string that the script looks for. The other rows show what its filter does. */
const SOUGHT_SHARE = 0.8;

/** The text of a table's file, in the table's own format. */
export function standInText(table: StandInInfo, rows: readonly StandInRow[]): string {
  const lines =
    table.syntax === "csv" ? csvLines(table, rows) : table.syntax === "raw" ? rawLines(rows) : jsonLines(table, rows);
  return lines.map((line) => `${line}\n`).join("");
}

function rawLines(rows: readonly StandInRow[]): string[] {
  return rows.map(({ fields }) => String(Object.values(fields)[0]));
}

/** A file that Flink would read itself gets a header only if it needs one. */
function csvLines(
  { columns, isPath, delimiter, elementDelimiter }: StandInInfo,
  rows: readonly StandInRow[],
): string[] {
  const header = [...columns.map(({ name }) => name), ...Object.keys(rows[0]?.delivery ?? {})];
  const cellOf = (value: unknown): unknown =>
    typeof value === "object" && value ? Object.values(value).join(elementDelimiter) : value;
  const cells = rows.map(({ fields, delivery }) => [
    ...columns.map(({ name }) => cellOf(fields[name])),
    ...Object.values(delivery),
  ]);
  const hasHeader = !isPath || header.length > columns.length;
  return [...(hasHeader ? [header] : []), ...cells].map((row) => Papa.unparse([row], { delimiter }));
}

/** In a change log, a row updates the one before it that has the same primary key. */
function jsonLines({ columns, envelope, includesSchema }: StandInInfo, rows: readonly StandInRow[]): string[] {
  const latest = new Map<string, StandInRow["fields"]>();
  return rows.map(({ fields, delivery }) => {
    const key = keyOf(columns, fields);
    const before = key === undefined ? undefined : latest.get(key);
    if (key !== undefined) latest.set(key, fields);
    if (envelope === "canal")
      return JSON.stringify({
        type: before ? "UPDATE" : "INSERT",
        data: [fields],
        old: before && [before],
        ...delivery,
      });
    if (envelope !== "debezium") return JSON.stringify({ ...fields, ...delivery });
    const change = { op: before ? "u" : "c", before: before ?? null, after: fields };
    return JSON.stringify({ ...(includesSchema ? { payload: change } : change), ...delivery });
  });
}

function keyOf(columns: readonly StandInColumn[], fields: StandInRow["fields"]): string | undefined {
  const key = columns.filter(({ isKey }) => isKey);
  return key.length > 0 ? JSON.stringify(key.map(({ name }) => fields[name])) : undefined;
}

/** Formats a time as the table's format writes a value of that type. */
export function formatTime(millis: number, { kind }: Logical, isIso: boolean): string {
  const [date, clock] = new Date(millis).toISOString().slice(0, -1).split("T") as [string, string];
  if (kind === "DATE") return date;
  if (kind === "TIME") return clock.slice(0, 8);
  return `${date}${isIso ? "T" : " "}${clock}${kind === "TIMESTAMP_LTZ" ? "Z" : ""}`;
}

/**
 * Rows for a table's columns. All tables draw their keys from the same few, so that joins find partners.
 * `sought` has, by column, the texts that the code looks for.
 */
export function generateRows(
  table: Pick<StandInInfo, "columns" | "isTopic" | "envelope" | "isIso" | "timestampIsTime">,
  settings: GeneratorSettings,
  sought: ReadonlyMap<string, readonly string[]>,
): StandInRow[] {
  const { columns, isTopic, envelope } = table;
  const { partitions, rate, burst, keys, seed } = settings;
  const random = seededRandom(seed + 1);
  const below = (count: number): number => Math.floor(random() * count);
  const keyColumn = columns.find(({ isKey }) => isKey) ?? columns.find(isKeyLike);

  function valueOf(column: StandInColumn, event: GeneratedEvent): unknown {
    const { name, type, timeFormat } = column;
    const time = START + event.time;
    const part = (partName: string, partType: Logical): unknown =>
      valueOf({ name: partName, type: partType, isKey: false }, event);
    if (timeFormat) return writeTime(time, timeFormat);
    const key = column === keyColumn ? event.keyNumber : below(keys);
    switch (type.kind) {
      case "STRING": {
        const texts = sought.get(name);
        if (!texts) return keyName(key, keys);
        if (column.isKey) return [...new Set(texts)][key] ?? keyName(key, keys);
        return random() < SOUGHT_SHARE ? texts[below(texts.length)] : keyName(key, keys);
      }
      case "BOOLEAN":
        return below(2) === 1;
      case "BYTES":
        return btoa(keyName(key, keys));
      case "DATE":
      case "TIME":
      case "TIMESTAMP":
      case "TIMESTAMP_LTZ":
        return formatTime(time, type, table.isIso);
      case "FLOAT":
      case "DOUBLE":
      case "DECIMAL":
        return column.isKey ? key + 1 : 1 + below(18) / 2;
      case "ARRAY":
        return [part(name, type.element), ...("element" in type.element ? [] : [part(name, type.element)])];
      case "MAP":
      case "MULTISET":
        return { [keyName(key, keys)]: type.kind === "MAP" ? part(name, type.value) : 1 };
      case "ROW":
        return Object.fromEntries(type.names.map((field, position) => [field, part(field, type.fields[position]!)]));
      default:
        if (column.isKey || KEY_NAME.test(name)) return key + 1;
        return type.kind === "BIGINT" && TIME_NAME.test(name) ? time : 1 + below(9);
    }
  }

  const isPartitioned = isTopic && partitions > 1;
  const rows = generateEvents({ ...settings, partitions: isPartitioned ? partitions : 1 }).map((event) => ({
    fields: Object.fromEntries(columns.map((column) => [column.name, valueOf(column, event)])),
    delivery: {
      // Rows come one a second anyway.
      ...((isPartitioned || rate !== 1 || burst > 1) && { _arrival: event.arrival }),
      ...(isPartitioned && { _partition: event.partition }),
      ...(table.timestampIsTime && { _timestamp: START + event.time }),
    },
  }));
  if (isTopic || envelope) return rows;
  // A table that only inserts has one row for each value of its primary key.
  return [...new Map(rows.map((row, index) => [keyOf(columns, row.fields) ?? index, row])).values()];
}

function isKeyLike({ name, type, timeFormat }: StandInColumn): boolean {
  return !timeFormat && (type.kind === "STRING" || KEY_NAME.test(name));
}
