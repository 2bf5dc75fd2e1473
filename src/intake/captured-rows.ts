import { type CapturedRecord, parseCapture } from "../formats/capture.ts";
import type { StandInInfo } from "../trace/job.ts";
import type { Logical } from "../types/model/logical.ts";
import { RowBase } from "../types/rows/row-base.ts";
import { formatTime, standInText } from "./stand-in-rows.ts";

/**
 * Turns what a connector read into the text of a table's file, or returns undefined if it read nothing. A topic must
 * have been read in the format `text`.
 */
export function standInOfCapture(table: StandInInfo, system: string, bytes: Uint8Array): string | undefined {
  const { records, partitions } = parseCapture(table.table, bytes);
  if (records.length === 0) return undefined;
  if (system === "kafka") return linesOfMessages(table, inOrderOfTime(records), partitions > 1).join("");
  const rows = records.map(({ row }) => ({
    fields: Object.fromEntries(
      table.columns.map(({ name, type }) => [name, jsonOf(fieldOf(row, name), type, table.isIso)]),
    ),
    delivery: {},
  }));
  return standInText(table, rows);
}

/** Each partition keeps its own order, and they are merged by their messages' timestamps. */
function inOrderOfTime(records: readonly CapturedRecord[]): CapturedRecord[] {
  const latest = new Map<number, number>();
  const timed = records.map((record) => {
    const time = Math.max(latest.get(record.partition) ?? 0, record.timestamp ?? 0);
    latest.set(record.partition, time);
    return { record, time };
  });
  return timed.sort((a, b) => a.time - b.time).map(({ record }) => record);
}

/** Messages stay as they were written, so that the table's format finds the same mistakes in them. */
function linesOfMessages(table: StandInInfo, records: readonly CapturedRecord[], hasPartitions: boolean): string[] {
  const { syntax, delimiter, hasMessageKeys } = table;
  const oneLine = (text: unknown): string =>
    String(text)
      .replace(/[\t\r\n]+/g, " ")
      .trim();
  const lines = records.flatMap(({ row, partition, timestamp = 0 }) => {
    const [key, value] = [fieldOf(row, "key"), fieldOf(row, "value")];
    if (syntax === "json" && hasMessageKeys)
      return `CreateTime:${timestamp}\tPartition:${partition}\t${oneLine(key)}\t${oneLine(value)}\n`;
    if (value === null) return [];
    if (syntax === "raw") return `${String(value).replace(/[\r\n]+/g, " ")}\n`;
    if (syntax === "csv") return `${[String(value).replace(/\r?\n$/, ""), partition, timestamp].join(delimiter)}\n`;
    const delivery = `${hasPartitions ? `"_partition":${partition},` : ""}"_timestamp":${timestamp}`;
    return `${oneLine(value).replace(/(\{\s*)?\}$/, (_, empty?: string) => `${empty ? "{" : ","}${delivery}}`)}\n`;
  });
  if (syntax !== "csv") return lines;
  const [header] = standInText({ ...table, isPath: false }, []).split("\n");
  return [`${[header, "_partition", "_timestamp"].join(delimiter)}\n`, ...lines];
}

/** Finds a field by name, ignoring case as databases do. */
function fieldOf(row: RowBase, name: string): unknown {
  const names = row.names ?? [];
  const position = names.includes(name)
    ? names.indexOf(name)
    : names.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  return position < 0 ? null : row.valueAt(position);
}

function jsonOf(value: unknown, type: Logical | undefined, isIso: boolean): unknown {
  if (typeof value === "bigint") return String(value);
  const isTimestamp = type?.kind === "TIMESTAMP" || type?.kind === "TIMESTAMP_LTZ";
  if (value instanceof Date) return formatTime(value.getTime(), type ?? { kind: "TIMESTAMP_LTZ", precision: 3 }, isIso);
  if (typeof value === "string" && isTimestamp)
    return (isIso ? value : value.replace("T", " ")) + (type.kind === "TIMESTAMP" ? "" : "Z");
  if (typeof value === "number" && type?.kind === "BOOLEAN") return value !== 0;
  if (Array.isArray(value) && type?.kind === "BYTES")
    return btoa(value.map((byte) => String.fromCharCode(byte & 0xff)).join(""));
  if (Array.isArray(value))
    return value.map((element) => jsonOf(element, type?.kind === "ARRAY" ? type.element : undefined, isIso));
  if (!(value instanceof RowBase)) return value;
  const typeOf = (name: string): Logical | undefined =>
    type?.kind === "ROW" ? type.fields[type.names.indexOf(name)] : type?.kind === "MAP" ? type.value : undefined;
  return Object.fromEntries(
    value.names!.map((name, position) => [name, jsonOf(value.valueAt(position), typeOf(name), isIso)]),
  );
}
