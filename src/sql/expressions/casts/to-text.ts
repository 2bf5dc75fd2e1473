import { asMapType, type Logical } from "../../../types/model/logical.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import type { Timestamp } from "../../../types/values/timestamps.ts";
import { partsOf } from "../types.ts";
import { moveTimestamp } from "../values/calendar.ts";
import { characterCount, sliceCharacters, utf8Text } from "../../../jdk/characters.ts";
import { doubleText, floatText } from "../../../jdk/float-text.ts";
import { sqlDayTimeText, sqlTimestampText, sqlTimeText, sqlYearMonthText } from "../values/time-text.ts";
import { toLocalMillis } from "../../../jdk/time/zones.ts";

type Writer = (value: never) => string;

/** `CAST` to `STRING`, for a value that is not null. */
export function textWriter(type: Logical, zone: string): Writer {
  switch (type.kind) {
    case "BOOLEAN":
      return (value: boolean) => (value ? "TRUE" : "FALSE");
    case "FLOAT":
      return floatText;
    case "DOUBLE":
      return doubleText;
    case "BYTES":
      return utf8Text;
    case "TIME":
      return (time: string) => sqlTimeText(time, type.precision);
    case "TIMESTAMP":
      return (value: Timestamp) => sqlTimestampText(value, type.precision);
    case "TIMESTAMP_LTZ":
      return (value: Timestamp) =>
        sqlTimestampText(
          moveTimestamp(value, (epoch) => toLocalMillis(epoch, zone)),
          type.precision,
        );
    case "INTERVAL_DAY_TIME":
      return (millis) => sqlDayTimeText(Number(millis));
    case "INTERVAL_YEAR_MONTH":
      return sqlYearMonthText;
    case "ARRAY":
    case "MAP":
    case "ROW":
      return compositeWriter(type, zone);
    case "MULTISET":
      return compositeWriter(asMapType(type), zone);
    default:
      return String;
  }
}

function compositeWriter(type: Logical, zone: string): Writer {
  const writers = partsOf(type).map((part) => textWriter(part, zone));
  const writePart = (value: unknown, position: number): string =>
    value === null ? "NULL" : writers[position]!(value as never);
  if (type.kind === "ARRAY")
    return (array: unknown[]) => `[${array.map((element) => writePart(element, 0)).join(", ")}]`;
  if (type.kind === "ROW") return (row: RowData) => `(${row.values().map(writePart).join(", ")})`;
  return (map: Map<unknown, unknown>) => `{${Array.from(map, (entry) => entry.map(writePart).join("=")).join(", ")}}`;
}

/** Cuts text to a `VARCHAR`'s length, and also pads it to a `CHAR`'s. */
export function fitText(text: string, length: number, isFixed: boolean): string {
  const count = characterCount(text);
  if (count > length) return sliceCharacters(text, 0, length);
  return isFixed ? text + " ".repeat(length - count) : text;
}
