import { fromUint8Array } from "js-base64";
import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { asMapType, type Logical } from "../../../types/model/logical.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import type { Timestamp } from "../../../types/values/timestamps.ts";
import { isApproximate, isInterval, isTimestamp, partsOf } from "../types.ts";
import { bigDecimalText } from "../../../jdk/decimals.ts";
import { decimalOf, decimalOfDouble } from "../values/decimals.ts";
import { sqlTimestampText } from "../values/time-text.ts";
import { type Json, RawJson } from "./json-text.ts";

/** Flink writes no dates, times of day or intervals, and only maps whose keys are text. */
export function canBeJson(type: Logical): boolean {
  if (type.kind === "DATE" || type.kind === "TIME" || isInterval(type)) return false;
  if ((type.kind === "MAP" || type.kind === "MULTISET") && asMapType(type).key.kind !== "STRING") return false;
  return partsOf(type).every(canBeJson);
}

export function jsonKey(key: unknown): string {
  if (key === null) throw new CodedError(sqlExpressionMessages.nullJsonKey());
  return key as string;
}

export function toJson(value: unknown, type: Logical): Json {
  if (value === null) return null;
  if (isApproximate(type))
    return Number.isFinite(value) ? new RawJson(bigDecimalText(decimalOfDouble(value as number))) : String(value);
  if (isTimestamp(type)) {
    const local = sqlTimestampText(value as Timestamp, 9)
      .replace(" ", "T")
      .replace(/\.?0*$/, "");
    return type.kind === "TIMESTAMP" ? local : `${local}Z`;
  }
  switch (type.kind) {
    case "STRING":
    case "BOOLEAN":
      return value as Json;
    case "DECIMAL":
      return new RawJson(bigDecimalText(decimalOf(value as string)));
    case "BYTES":
      return fromUint8Array(value as Uint8Array);
    case "ARRAY":
      return (value as unknown[]).map((element) => toJson(element, type.element));
    case "ROW":
      return new Map(
        type.fields.map((field, place) => [type.names[place]!, toJson((value as RowData).valueAt(place), field)]),
      );
    case "MAP":
    case "MULTISET":
      return new Map(
        Array.from(value as Map<unknown, unknown>, ([key, item]) => [
          jsonKey(key),
          toJson(item, asMapType(type).value),
        ]),
      );
    default:
      return new RawJson(String(value));
  }
}
