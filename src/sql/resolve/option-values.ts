import { IANAZone } from "luxon";
import { sqlNameMessages } from "../../messages/en/sql-name.ts";
import { parseDuration } from "../../time/duration-option.ts";
import { SqlError } from "../span.ts";
import type { Option } from "../syntax/ast.ts";

export function readDuration({ key, value, valueSpan }: Option): number {
  const millis = parseDuration(value);
  if (millis === undefined) throw new SqlError(sqlNameMessages.notADuration(key, value), valueSpan);
  return millis;
}

export function readBoolean({ key, value, valueSpan }: Option): boolean {
  if (!/^(true|false)$/i.test(value)) throw new SqlError(sqlNameMessages.notABoolean(key, value), valueSpan);
  return value.toLowerCase() === "true";
}

/** Reads a number from 1 to `most`. In Flink, -1 means that the option is not set. */
export function readCount({ key, value, valueSpan }: Option, most: number): number | undefined {
  if (value === "-1") return undefined;
  if (/^\+?\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
  throw new SqlError(sqlNameMessages.notACount(key, most, value), valueSpan);
}

/** The zone database has these short names. The browser also takes others, such as PST, which Flink refuses. */
const SHORT_ZONE_NAMES = ["UTC", "UCT", "GMT", "CET", "EET", "MET", "WET", "PRC", "ROK", "GB", "NZ"];
const FIXED_OFFSET = /^GMT([+-])(\d\d?|\d\d:?[0-5]\d)$/;

/** The browser takes a zone's name in any case, and Java does not. */
function differsInCase(timeZone: string): boolean {
  const proper = new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  return proper !== timeZone && proper.toLowerCase() === timeZone.toLowerCase();
}

/** The zone's name for Luxon. Flink takes a name of the zone database, or an offset from GMT. */
export function readZone({ value, valueSpan }: Option): string {
  if (value === "default" || value === "UTC") return "UTC";
  const [, sign, digits = ""] = FIXED_OFFSET.exec(value) ?? [];
  const offset = digits.replace(":", "").padStart(2, "0").padEnd(4, "0");
  if (sign && Number(offset) <= 1800) return `UTC${sign}${offset.slice(0, 2)}:${offset.slice(2)}`;
  const isName = value.length <= 3 ? SHORT_ZONE_NAMES.includes(value) : /^[A-Z][\w-]*(\/[A-Z][\w+-]*)*$/.test(value);
  if (isName && IANAZone.isValidZone(value) && !differsInCase(value)) return value;
  throw new SqlError(sqlNameMessages.notAZone(value), valueSpan);
}
