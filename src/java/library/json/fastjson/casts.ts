// Fastjson turns nearly any value into the type that is asked for: "12" into 12, 1 into true, and "" into null.
import { boxChar, boxDouble, boxFloat, boxInt, boxLong, JavaNumber } from "../../../runtime/boxes.ts";
import { toText } from "../../../runtime/object.ts";
import { exception, type Throwable } from "../../../runtime/throwable.ts";
import { parseDouble, parseFloat, parseInt, parseLong, unlessMalformed } from "../../lang/number-parsing.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { BigInteger } from "../../math/big-integer.ts";
import { JavaDate } from "../../time/date.ts";
import type { DateTime } from "../../time/date-time.ts";
import { numberAs, type NumberKind, type ScalarKind } from "../binder.ts";
import { MODERN_CLASSES, parseCommonTime, type Time, timeAt, timeFrom } from "../times.ts";
import { PACKAGES, type Version } from "./containers.ts";

export function jsonException(version: Version, message: string, cause?: Throwable): Throwable {
  return exception(`${PACKAGES[version]}.JSONException`, message, cause);
}

const cannotCast = (version: Version, value: unknown, type: string): Throwable =>
  jsonException(version, `can not cast to ${type}, value : ${toText(value)}`);

/** Fastjson 1 reads a short fraction of a second as a count of milliseconds. */
function parseTime(version: Version, text: string): DateTime | undefined {
  const padded = version === 1 ? text.replace(/(?<=:\d\d\.)\d\d?(?!\d)/, (digits) => digits.padStart(3, "0")) : text;
  return parseCommonTime(padded);
}

function parseNumber(version: Version, text: string, kind: NumberKind): JavaNumber {
  if (kind === "double") return boxDouble(parseDouble(text));
  if (kind === "float") return boxFloat(parseFloat(text));
  if (kind === "BigDecimal" || (version === 2 && /^[+-]?\d*\.\d+$/.test(text))) return BigDecimal.parse(text);
  if (kind === "BigInteger") return BigInteger.parse(text);
  if (kind !== "long") return boxInt(parseInt(text.replace(/\.0*$/, "")));
  if (version === 2) return boxLong(parseLong(text));
  const long = unlessMalformed(() => parseLong(text), undefined) ?? parseTime(version, text)?.toEpochMilli();
  if (long === undefined) throw cannotCast(version, text, kind);
  return boxLong(long);
}

function castToBoolean(version: Version, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  if (value instanceof JavaNumber) return value.intValue() === 1;
  if (typeof value === "string" && version === 2) return /^(true|1)$/i.test(value);
  if (typeof value === "string" && /^(true|false|[01ytfn])$/i.test(value)) return /^[t1y]/i.test(value);
  throw cannotCast(version, value, "boolean");
}

/** Casts a scalar to a boxed value or null. */
export function castScalar(version: Version, value: unknown, kind: ScalarKind): unknown {
  if (value === null) return null;
  if (kind === "String") return toText(value);
  if (kind === "char") {
    if (version === 1 && (typeof value !== "string" || value.length > 1)) throw cannotCast(version, value, kind);
    return value === "" ? null : boxChar(toText(value).charCodeAt(0));
  }
  if (value === "" || value === "null" || value === "NULL") return null;
  if (kind === "boolean") return castToBoolean(version, value);
  if (value instanceof JavaNumber) return numberAs(kind, value);
  if (typeof value === "string")
    return numberAs(kind, parseNumber(version, version === 1 ? value.replaceAll(",", "") : value, kind));
  if (version === 1 && kind === "BigDecimal") return BigDecimal.parse(toText(value));
  if (typeof value === "boolean") return numberAs(kind, boxInt(Number(value)));
  throw cannotCast(version, value, kind);
}

export function castTime(version: Version, value: unknown, className: string): Time | null {
  if (value === null || value === "" || (value === "null" && version === 2)) return null;
  if (value instanceof JavaNumber) return timeAt(className, value.longValue());
  if (value instanceof JavaDate) return timeAt(className, value.getTime());
  if (typeof value !== "string") throw cannotCast(version, value, "Date");
  const text = className === "java.time.LocalTime" && !value.includes("-") ? `1970-01-01T${value}` : value;
  const time = parseTime(version, text);
  if (time) return timeFrom(className, time);
  if (version === 1 && MODERN_CLASSES.has(className) && value.length < 10) throw cannotCast(version, value, className);
  return timeAt(className, parseLong(value));
}
