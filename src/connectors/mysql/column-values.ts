// Converts each value to the form that its column stores unchanged.
import { mySqlMessages } from "../../messages/en/mysql.ts";
import { CodedError } from "../../messages/message.ts";
import type { SqlValue } from "./insert.ts";

const NUMERIC = /^((tiny|small|medium|big)?int|decimal|float|double|bit|year)\b/;
const TEMPORAL = /^(date|datetime|timestamp|time)\b(?:\((\d)\))?/;
const ZONED = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(\.\d+)? ?(?:Z|([+-]\d\d):?(\d\d)?)$/;
const CHOICE_OF_NUMBERS = /^(enum|set)\(.*'\d+'/;
/**
 * A server reads a number as the digits of a date, so it would take some epoch milliseconds for a date in the second
 * century.
 */
const EPOCH_MILLIS = /^\d{13}$/;

export const isTimestamp = (columnType: string): boolean => columnType.startsWith("timestamp");

/** MariaDB takes no zone in a time, and MySQL only some. A day that does not exist is left for the server to refuse. */
function inUtc(text: string): string {
  const [, day, clock, fraction = "", hours = "+00", minutes = "00"] = ZONED.exec(text) ?? [];
  const time = new Date(`${day}T${clock}${hours}:${minutes}`);
  if (Number.isNaN(time.getTime()) || !new Date(day!).toISOString().startsWith(day!)) return text;
  return `${time.toISOString().slice(0, 19).replace("T", " ")}${fraction}`;
}

/** Converts a value for a column. `columnType` is the type as SHOW COLUMNS gives it. */
export function valueFor(column: string, columnType: string, value: SqlValue): SqlValue {
  const temporal = TEMPORAL.exec(columnType);
  if (temporal && EPOCH_MILLIS.test(String(value)))
    throw new CodedError(mySqlMessages.millisForTime(String(value), column));
  // MySQL would round 23:59:59.999 into the next day.
  if (temporal && typeof value === "string")
    return inUtc(value.trim()).replace(/(?<=:\d\d?|\d{6})\.\d+$/, (fraction) =>
      temporal[2] ? fraction.slice(0, Number(temporal[2]) + 1) : "",
    );
  // A server treats a number that is not one of the allowed values as an index into them.
  if (/^(enum|set)\(/.test(columnType) && !(value instanceof Uint8Array) && /^\d+$/.test(String(value))) {
    if (columnType.includes(`'${value}'`)) return String(value);
    if (CHOICE_OF_NUMBERS.test(columnType)) throw new CodedError(mySqlMessages.notAChoice(String(value), column));
    return value;
  }
  // The server would write a large number with an exponent.
  return typeof value === "number" && !temporal && !NUMERIC.test(columnType) ? String(value) : value;
}
