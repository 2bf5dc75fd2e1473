// Dates and times without a zone are ISO text in records. They keep nanoseconds, which a Date or Luxon would not.

export interface TimeOfDay {
  hour: number;
  minute: number;
  second: number;
  nano: number;
}

export const DAY_MILLIS = 86_400_000;

/** Days since 1970, or undefined if there is no such date. */
export function parseLocalDate(text: unknown): number | undefined {
  if (typeof text !== "string" || !/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const days = Date.parse(text) / DAY_MILLIS;
  return localDateText(days) === text ? days : undefined;
}

/** Undefined outside the years 0 to 9999. */
export function localDateText(days: number): string | undefined {
  const date = new Date(days * DAY_MILLIS);
  return date.getUTCFullYear() >= 0 && date.getUTCFullYear() <= 9999 ? date.toISOString().slice(0, 10) : undefined;
}

export function parseLocalTime(text: unknown): TimeOfDay | undefined {
  const [, hour, minute, second = "0", fraction = ""] =
    (typeof text === "string" && /^([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?$/.exec(text)) || [];
  return hour
    ? { hour: Number(hour), minute: Number(minute), second: Number(second), nano: Number(fraction.padEnd(9, "0")) }
    : undefined;
}

export function localTimeText({ hour, minute, second, nano }: TimeOfDay): string {
  const fraction = String(nano)
    .padStart(9, "0")
    .replace(/(000)+$/, "");
  return [hour, minute, second].map((part) => String(part).padStart(2, "0")).join(":") + (fraction && `.${fraction}`);
}

export function millisOfDay({ hour, minute, second, nano }: TimeOfDay): number {
  return ((hour * 60 + minute) * 60 + second) * 1000 + Math.floor(nano / 1e6);
}

export function timeOfDayAt(millis: number): TimeOfDay {
  const seconds = Math.floor(millis / 1000);
  return {
    hour: Math.floor(seconds / 3600),
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
    nano: (millis % 1000) * 1e6,
  };
}

/** Parses ISO text, or reads a `Date` or milliseconds in UTC. */
export function parseLocalDateTime(value: unknown): { days: number; time: TimeOfDay } | undefined {
  const millis = value instanceof Date ? value.getTime() : value;
  if (Number.isSafeInteger(millis)) {
    const days = Math.floor((millis as number) / DAY_MILLIS);
    return localDateText(days) ? { days, time: timeOfDayAt((millis as number) - days * DAY_MILLIS) } : undefined;
  }
  if (typeof value !== "string" || !/^.{10}[T ]/.test(value)) return undefined;
  const [days, time] = [parseLocalDate(value.slice(0, 10)), parseLocalTime(value.slice(11))];
  return days !== undefined && time ? { days, time } : undefined;
}
