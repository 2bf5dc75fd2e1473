import type { ClassType } from "../../../check/types.ts";
import { caught } from "../../../runtime/catching.ts";
import { classOf, toText } from "../../../runtime/object.ts";
import type { Throwable } from "../../../runtime/throwable.ts";
import { BigDecimal } from "../../math/big-decimal.ts";
import { JavaDate, SqlTime } from "../../time/date.ts";
import { atInstant, type DateTime, dayOf, Instant, nanosOf } from "../../time/date-time.ts";
import { parseIso } from "../../time/parsing.ts";
import { timeZoneOf, UTC, zoneOf } from "../../time/zone.ts";
import { elementOf, type Property } from "../beans.ts";
import {
  formatTime,
  isoText,
  MODERN_CLASSES,
  parseCommonTime,
  parseTimeAs,
  type Time,
  timeAt,
  timeFrom,
} from "../times.ts";
import { type Json, Literal, scalarText } from "../tree.ts";
import { failure } from "./failures.ts";
import { badFormat, mismatch } from "./scalars.ts";

export interface TimeSettings {
  /** The pattern for the legacy date classes. */
  pattern?: string;
  zone: string;
  writesTimestamps: boolean;
  hasTimeModule: boolean;
}

function formatOf(
  settings: TimeSettings,
  isOld: boolean,
  property?: Property,
): { pattern?: string; zone: string; shape?: string } {
  const element = (name: string): string | undefined => property && elementOf(property.annotations, "JsonFormat", name);
  const pattern = element("pattern") ?? (isOld ? settings.pattern : undefined);
  return { pattern, zone: element("timezone") ?? settings.zone, shape: element("shape") };
}

const hasConverter = (annotation: string, property?: Property): boolean =>
  property !== undefined && elementOf(property.annotations, annotation, "using") !== undefined;

function needsModule(className: string): Throwable {
  const advice = 'add Module "com.fasterxml.jackson.datatype:jackson-datatype-jsr310" to enable handling';
  return failure("InvalidDefinition", `Java 8 date/time type \`${className}\` not supported by default: ${advice}`);
}

function timestampOf(time: DateTime): Json {
  if (time.isOnTimeline)
    return new Literal(time.epochNanos === 0n ? "0.0" : new BigDecimal(time.epochNanos, 9).toPlainString());
  const { year, month, day } = time.date;
  const seconds = Math.floor(time.nanos / 1e9);
  const clock = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60, time.nanos % 1e9];
  while (clock.length > 2 && clock.at(-1) === 0) clock.pop();
  const fields = [...(time.has("days") ? [year, month, day] : []), ...(time.has("nanos") ? clock : [])];
  return fields.map((field) => new Literal(String(field)));
}

export function writeTime(time: Time, settings: TimeSettings, property?: Property): Json {
  const { pattern, zone, shape } = formatOf(settings, time instanceof JavaDate, property);
  const isTimestamp = shape?.startsWith("NUMBER") || (settings.writesTimestamps && shape !== "STRING" && !pattern);
  if (time instanceof SqlTime) return toText(time);
  if (time instanceof JavaDate) {
    if (isTimestamp) return new Literal(String(time.getTime()));
    if (pattern) return formatTime(time, pattern, timeZoneOf(zone));
    return formatTime(time, "yyyy-MM-dd'T'HH:mm:ss.SSSXXX", timeZoneOf(zone)).replace(/Z$/, "+00:00");
  }
  if (!settings.hasTimeModule && !hasConverter("JsonSerialize", property)) throw needsModule(classOf(time).name);
  if (isTimestamp) return timestampOf(time);
  if (pattern) return formatTime(time, pattern);
  if (time instanceof Instant || !time.has("nanos")) return toText(time);
  return isoText(
    time,
    time.has("offset") ? "ISO_OFFSET_DATE_TIME" : time.has("days") ? "ISO_LOCAL_DATE_TIME" : "ISO_LOCAL_TIME",
  );
}

function readOldDate(json: Json, type: ClassType, pattern: string | undefined, zone: string): Time | undefined {
  const { name } = type.symbol;
  if (!(typeof json === "string" || (json instanceof Literal && json.isInteger))) throw mismatch(json, type);
  const literal = new Literal(scalarText(json).trim());
  if (pattern && typeof json === "string") return parseTimeAs(name, literal.text, pattern, timeZoneOf(zone));
  if (literal.isInteger) return timeAt(name, literal.toNumber().longValue());
  const time = /[ /]/.test(literal.text) ? undefined : parseCommonTime(literal.text, zoneOf(zone));
  return time && timeFrom(name, time);
}

function readModernTime(json: Json, type: ClassType, pattern: string | undefined): Time | undefined {
  const Kind = MODERN_CLASSES.get(type.symbol.name)!;
  const isOnTimeline = Kind === Instant || Kind.parts.includes("offset");
  if (Array.isArray(json) && !isOnTimeline) {
    const fields = json.map((field) => Number(scalarText(field))) as [number, number, number, number];
    const days = Kind.parts.includes("days") ? dayOf(...(fields.splice(0, 3) as [number, number, number])) : 0;
    return new Kind(days, Kind.parts.includes("nanos") ? nanosOf(...fields) : 0);
  }
  if (json instanceof Literal && isOnTimeline) {
    const { unscaled, scale } = BigDecimal.parse(json.text);
    return atInstant(Kind, new BigDecimal(unscaled, scale - 9).whole, UTC);
  }
  if (typeof json !== "string") throw mismatch(json, type);
  try {
    if (pattern) return parseTimeAs(type.symbol.name, json.trim(), pattern);
    const time = parseIso(Kind, isOnTimeline ? json.trim() : json.trim().replace(/Z$/, ""));
    return isOnTimeline ? atInstant(Kind, time.epochNanos, UTC) : time;
  } catch (error) {
    return void caught(error);
  }
}

export function readTime(json: Json, type: ClassType, settings: TimeSettings, property?: Property): Time | null {
  const isOld = !MODERN_CLASSES.has(type.symbol.name);
  if (!isOld && !settings.hasTimeModule && !hasConverter("JsonDeserialize", property))
    throw needsModule(type.symbol.name);
  if (json === "" || (isOld && json === "null")) return null;
  const { pattern, zone } = formatOf(settings, isOld, property);
  const time = isOld ? readOldDate(json, type, pattern, zone) : readModernTime(json, type, pattern);
  if (!time)
    throw badFormat(scalarText(json), type, pattern ? `expected format "${pattern}"` : "not a valid representation");
  return time;
}
