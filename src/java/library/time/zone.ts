import { offsetText } from "../../../jdk/time/format.ts";
import { readClock } from "../../../jdk/time/legacy-clock.ts";
import { isSummerTime, legacyZoneNamed, offsetAt, standardOffset, zoneNamed } from "../../../jdk/time/zones.ts";
import { javaClass } from "../../runtime/declare.ts";
import { perEvaluation } from "../../runtime/evaluation.ts";
import type { Long } from "../../runtime/long.ts";
import { hashCode, JavaObject } from "../../runtime/object.ts";
import { exception, requireNonNull } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";

/** A zone's name in Java, and the one under which its rules are found. */
abstract class NamedZone extends JavaObject {
  constructor(
    readonly id: string,
    readonly rules: string,
  ) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof this.constructor && (other as this).id === this.id;
  }

  override hashCode(): number {
    return hashCode(this.id);
  }

  override toPlain(): unknown {
    return this.id;
  }
}

export class ZoneId extends NamedZone {
  /** The zone's offset at an instant, in seconds. */
  offsetAt(epochMillis: number): number {
    return offsetAt(epochMillis, this.rules) / 1000;
  }

  override toString(): string {
    return this.id;
  }
}

export class ZoneOffset extends ZoneId {
  constructor(readonly seconds: number) {
    super(seconds === 0 ? "Z" : offsetText(seconds, 5), seconds === 0 ? "UTC" : `UTC${offsetText(seconds, 3)}`);
    if (Math.abs(seconds) > 64_800)
      throw exception("DateTimeException", "Zone offset not in valid range: -18:00 to +18:00");
  }

  override offsetAt(): number {
    return this.seconds;
  }

  override hashCode(): number {
    return this.seconds;
  }
}

export class TimeZone extends NamedZone {}

export const UTC = new ZoneOffset(0);

/** The abbreviations that `TimeZone` still takes, and that `Intl` does not know or reads differently. */
const SHORT_IDS = new Map([
  ["CTT", "Asia/Shanghai"],
  ["CST", "America/Chicago"],
  ["PST", "America/Los_Angeles"],
  ["IST", "Asia/Kolkata"],
  ["JST", "Asia/Tokyo"],
  ["BST", "Asia/Dhaka"],
]);

const defaults = perEvaluation(() => ({ zone: new TimeZone("UTC", "UTC") }));

export function defaultTimeZone(): TimeZone {
  return defaults().zone;
}

export function toZoneId({ id }: TimeZone): ZoneId {
  return zoneOf(SHORT_IDS.get(id) ?? id);
}

export function toTimeZone({ id }: ZoneId): TimeZone {
  return timeZoneOf(id === "Z" ? "UTC" : id.replace(/^(UTC?)?(?=[+-])/, "GMT"));
}

export function defaultZone(): ZoneId {
  return toZoneId(defaultTimeZone());
}

function offsetOfHours(hours: number, minutes = 0, seconds = 0): ZoneOffset {
  if (Math.abs(hours) > 18)
    throw exception(
      "DateTimeException",
      `Zone offset hours not in valid range: value ${hours} is not in the range -18 to 18`,
    );
  return new ZoneOffset(hours * 3600 + minutes * 60 + seconds + 0);
}

function offsetOf(id: string): ZoneOffset {
  if (id === "Z") return UTC;
  const parts = /^([+-])(?:(\d)|(\d\d)(?:(:?)(\d\d)(?:\4(\d\d))?)?)$/.exec(id);
  if (!parts) throw exception("DateTimeException", `Invalid ID for ZoneOffset, invalid format: ${id}`);
  const [, sign, digit, hours = digit, , minutes, seconds] = parts;
  const signed = (text = "0"): number => Number(sign + text);
  return offsetOfHours(signed(hours), signed(minutes), signed(seconds));
}

export function zoneOf(id: string): ZoneId {
  if (/^(Z$|[+-])/.test(requireNonNull(id, "zoneId"))) return offsetOf(id);
  const [, prefix, suffix] = /^(UTC?|GMT)([+-].*)$/.exec(id) ?? [];
  if (prefix) {
    const offset = offsetOf(suffix!);
    return new ZoneId(prefix + (offset.seconds === 0 ? "" : offset.id), offset.rules);
  }
  const rules = zoneNamed(id);
  if (rules) return new ZoneId(id, rules);
  if (/^[A-Za-z][\w~/.+-]+$/.test(id)) throw exception("ZoneRulesException", `Unknown time-zone ID: ${id}`);
  throw exception("DateTimeException", `Invalid ID for region-based ZoneId, invalid format: ${id}`);
}

/** Finds a time zone. An unknown name gives GMT. */
export function timeZoneOf(id: string): TimeZone {
  const rules = legacyZoneNamed(SHORT_IDS.get(id) ?? id);
  if (rules === "UTC" && id !== "UTC") return new TimeZone("GMT", "GMT");
  return new TimeZone(/^UTC[+-]/.test(rules) ? rules.replace("UTC", "GMT") : id, rules);
}

function idOf(this: NamedZone): string {
  return this.id;
}

javaException("java.time.zone.ZoneRulesException", "DateTimeException");

javaClass("abstract class java.time.ZoneId implements Serializable", ZoneId, {
  "static ZoneId of(String)": zoneOf,
  "static ZoneId systemDefault()": defaultZone,
  "static ZoneId ofOffset(String, ZoneOffset)": (prefix: string, { id }: ZoneOffset) =>
    zoneOf(prefix && id === "Z" ? prefix : prefix + id),
  "String getId()": idOf,
  "ZoneId normalized()"(): ZoneId {
    return /^(UTC|GMT)/.test(this.rules) ? new ZoneOffset(this.offsetAt(0)) : this;
  },
});

javaClass("final class java.time.ZoneOffset extends ZoneId", ZoneOffset, {
  "static final ZoneOffset UTC": () => UTC,
  "static ZoneOffset of(String)": offsetOf,
  "static ZoneOffset ofHours(int)": offsetOfHours,
  "static ZoneOffset ofHoursMinutes(int, int)": offsetOfHours,
  "static ZoneOffset ofHoursMinutesSeconds(int, int, int)": offsetOfHours,
  "static ZoneOffset ofTotalSeconds(int)": (seconds: number) => new ZoneOffset(seconds),
  "int getTotalSeconds()": "offsetAt",
});

javaClass("abstract class java.util.TimeZone implements Serializable", TimeZone, {
  "static TimeZone getTimeZone(String)": timeZoneOf,
  "static TimeZone getTimeZone(ZoneId)": toTimeZone,
  "static TimeZone getDefault()": defaultTimeZone,
  "static void setDefault(TimeZone)": (zone: TimeZone | null): void => {
    defaults().zone = zone ?? timeZoneOf("UTC");
  },
  "String getID()": idOf,
  "ZoneId toZoneId()"(): ZoneId {
    return toZoneId(this);
  },
  "boolean inDaylightTime(java.util.Date)"(date: { getTime(): Long }): boolean {
    return isSummerTime(Number(date.getTime()), this.rules);
  },
  "int getRawOffset()"(): number {
    return standardOffset(this.rules);
  },
  "int getOffset(long)"(epoch: Long): number {
    return readClock(epoch, this.rules).offset;
  },
});
