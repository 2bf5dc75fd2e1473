import { asMapType, type Logical } from "../types/model/logical.ts";
import { RowBase, SHORT_KINDS } from "../types/rows/row-base.ts";
import { showText } from "../types/text/show.ts";
import { epochMillis, nanosOfMilli } from "../types/values/timestamps.ts";
import type { TimeStyle } from "./clocks.ts";

// The trace keeps SQL's values without their types, so a timestamp would show as a number.

/**
 * Formats a row much as Flink prints it: `+I[a, 2026-03-01T12:00:10, 2]`. A row that was too large to keep is text
 * already.
 */
export function showSqlRow(row: unknown, types: readonly Logical[]): string {
  if (!(row instanceof RowBase)) return showText(row);
  return `${SHORT_KINDS[row.kind]}[${showSqlValues(row.values(), types)}]`;
}

function showSqlValues(values: readonly unknown[], types: readonly Logical[]): string {
  return values.map((value, position) => showSqlValue(value, types[position])).join(", ");
}

export function showSqlValue(value: unknown, type: Logical | undefined): string {
  if (value === null) return "null";
  switch (type?.kind) {
    case "TIMESTAMP":
      return timestampText(value).replace(/(:\d\d):00$/, "$1");
    case "TIMESTAMP_LTZ":
      return `${timestampText(value)}Z`;
    case "FLOAT":
    case "DOUBLE":
      return String(type.kind === "FLOAT" ? shortestFloat(value as number) : value).replace(/^-?\d+$/, "$&.0");
    case "ROW":
      return showSqlRow(value, type.fields);
    case "ARRAY":
      return `[${(value as unknown[]).map((element) => showSqlValue(element, type.element)).join(", ")}]`;
    case "MAP":
    case "MULTISET": {
      const types = asMapType(type);
      const entries = [...(value as Map<unknown, unknown>)];
      return `{${entries.map(([key, item]) => `${showSqlValue(key, types.key)}=${showSqlValue(item, types.value)}`).join(", ")}}`;
    }
    default:
      return typeof value === "bigint" ? String(value) : showText(value);
  }
}

/**
 * Formats a timestamp in the timeline's style, if it is of the same kind as the event times there and loses no digit.
 */
export function showSqlTime(value: unknown, type: Logical | undefined, style: TimeStyle): string | undefined {
  if (value === null || !style.zone) return undefined;
  const isAlike = type?.kind === (style.zone.name === "" ? "TIMESTAMP" : "TIMESTAMP_LTZ");
  return isAlike && nanosOfMilli(value) === 0 ? style.show(epochMillis(value)) : undefined;
}

function timestampText(timestamp: unknown): string {
  const iso = new Date(epochMillis(timestamp)).toJSON() ?? String(timestamp);
  return `${iso.replace("Z", "")}${String(nanosOfMilli(timestamp)).padStart(6, "0")}`.replace(/\.?(000)+$/, "");
}

function shortestFloat(value: number): number {
  const roundings = [6, 7, 8].map((digits) => Number(value.toPrecision(digits)));
  return roundings.find((rounded) => Math.fround(rounded) === value) ?? Number(value.toPrecision(9));
}
