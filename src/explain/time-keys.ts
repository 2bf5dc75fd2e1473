import { NONE } from "../trace/events.ts";
import type { History } from "../trace/history.ts";
import type { WindowInfo } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { isOpaque } from "../types/values/objects.ts";
import { RowBase } from "../types/rows/row-base.ts";
import { showValue } from "../types/text/show.ts";
import { DAY } from "./clocks.ts";
import { upstreamOf } from "./upstream.ts";

// This file finds the key fields that are times. A number counts as a time only if it tracks the timestamps of its
// records.

type Clock = "event" | "processing";
/** A key's field, and the timestamp of a record that has it. */
type Sample = [value: number, timestamp: number];

const MOST_SAMPLES = 500;
const SECOND = 1000;
/** This time is in 1973. Counts do not get as high, and an id that does would not track the timestamps. */
const DATES_FROM = 1e11;
/** A record may be keyed by the start of its month. */
const FURTHEST_FROM_RECORD = 32 * DAY;

/** A key that has no fields counts as one. */
export function fieldsOf(key: unknown): readonly unknown[] {
  if (typeof key !== "object" || key === null) return [key];
  if (Array.isArray(key)) return key;
  return key instanceof RowBase ? key.values() : isOpaque(key) ? [key] : Object.values(key);
}

export function timeOf(field: unknown): number | undefined {
  const number = typeof field === "bigint" ? Number(field) : field;
  return Number.isSafeInteger(number) ? (number as number) : undefined;
}

const known = new WeakMap<History, Map<number, Clock>>();

/** The places of the key's fields that are times, each with its clock. */
export function timeFieldsOf(history: History, trace: Trace): Map<number, Clock> {
  return known.get(history) ?? known.set(history, findTimeFields(history, trace)).get(history)!;
}

function findTimeFields({ operator, arrivals, keys }: History, { job }: Trace): Map<number, Clock> {
  const rows: number[] = [];
  for (let row = 0; row < arrivals.length; row += Math.ceil(arrivals.length / MOST_SAMPLES))
    if (arrivals.key[row] !== NONE && Number.isFinite(arrivals.timestamp[row])) rows.push(row);
  const fields = rows.map((row) => fieldsOf(keys[arrivals.key[row]!]!.value));
  const windows = upstreamOf(job, operator.id).flatMap(({ window }) => window ?? []);
  const clocks = new Map<number, Clock>();
  for (const place of fields[0]?.keys() ?? []) {
    const samples = rows.map((row, index): Sample => [timeOf(fields[index]![place]) ?? NaN, arrivals.timestamp[row]!]);
    const window = windows.find((each) => isBoundOf(each, samples));
    if (window) clocks.set(place, window.eventTime ? "event" : "processing");
    else if (isDate(samples)) clocks.set(place, "event");
  }
  return clocks;
}

/** A window's result has its last millisecond as a timestamp. */
function isBoundOf({ shape }: WindowInfo, samples: readonly Sample[]): boolean {
  if (shape.kind === "count" || shape.kind === "global") return false;
  // A constant 0 or 1 is more likely meant to gather all records.
  if (samples.every(([value]) => Math.abs(value) < SECOND)) return false;
  const offsets = "size" in shape ? [1, 0, 1 - shape.size] : [1, 0];
  return offsets.some((offset) => samples.every(([value, timestamp]) => value === timestamp + offset));
}

/** Whether each value is its record's timestamp, or a whole second near it, such as the start of its hour. */
function isDate(samples: readonly Sample[]): boolean {
  if (
    !samples.every(([value, timestamp]) => value >= DATES_FROM && Math.abs(value - timestamp) <= FURTHEST_FROM_RECORD)
  )
    return false;
  return samples.every(([value, timestamp]) => value === timestamp) || samples.every(([value]) => value % SECOND === 0);
}

/** Formats a key as `showValue` does, but with these texts in place of some fields. */
export function showWithTimes(key: unknown, times: ReadonlyMap<number, string>): string {
  if (typeof key !== "object") return times.get(0)!;
  const fields = fieldsOf(key).map((field, place) => times.get(place) ?? showValue(field));
  if (Array.isArray(key) || key instanceof RowBase) return `[${fields.join(", ")}]`;
  return `{ ${Object.keys(key!)
    .map((name, place) => `${name}: ${fields[place]}`)
    .join(", ")} }`;
}
