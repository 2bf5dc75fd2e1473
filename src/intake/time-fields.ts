import { toTimestamp } from "../formats/timestamp.ts";
import { cellAt, type Column, spread } from "./columns.ts";
import { patternsFor } from "./time-patterns.ts";

/** In place of a format: ISO 8601 and its kin, which need none. */
export const ISO = "iso";
export const EPOCH_FORMATS = ["epoch-seconds", "epoch-millis", "epoch-micros", "epoch-nanos"] as const;

/** A time that stands in one column, or in neighbours such as a date, a clock and a zone. */
export interface TimeField {
  /** Indexes of the columns. */
  columns: number[];
  /** The formats that read it equally well. If there are several, only the user can say which is meant. */
  formats: string[];
  /** Its text in some row. */
  example: string;
}

const SAMPLE_ROWS = 300;
const MOST_JOINED = 5;
/** Of the rows. A log has many lines of stack traces. */
const LEAST_READ = 0.25;
/** 2001 and 2039 in epoch seconds. Counts and ids are seldom between these in any unit. */
const [EARLIEST, LATEST] = [1e9, 2.2e9];
export const TIME_NAME = /time|date|stamp|(^|[^a-z])(ts?|at|ms)$|zeit|datum|时间|日期|時間/i;

/** What `toTimestamp` is given for a record. The written pipeline joins columns in the same way. */
export function timeText(record: unknown, columns: readonly Column[]): string | number {
  const cells = columns.map(({ path }) => cellAt(record, path));
  return (cells.length === 1 ? cells[0] : cells.map(String).join(" ")) as string | number;
}

export function timeIn(text: string | number, format: string, zone?: string): number {
  return toTimestamp(text, { format: format === ISO ? undefined : format, zone });
}

export function timeFieldsOf(records: readonly unknown[], columns: readonly Column[]): TimeField[] {
  const sample = spread(records, SAMPLE_ROWS);
  const fields: TimeField[] = [];
  for (let first = 0; first < columns.length; first++) {
    const found: (TimeField & { read: number })[] = [];
    for (let end = first + 1; end <= Math.min(columns.length, first + MOST_JOINED); end++) {
      const joined = columns.slice(first, end);
      if (isFiller(joined[0]!) || isFiller(joined.at(-1)!)) continue;
      const texts = sample.map((record) => timeText(record, joined)).filter((text) => text !== null);
      const best = bestFormats(texts, candidatesFor(texts, joined));
      if (best.read > 0 && best.read >= sample.length * LEAST_READ)
        found.push({ ...best, columns: joined.map((_, offset) => first + offset) });
    }
    // The longest says most, as long as it reads as many rows.
    const field = found.findLast(({ read }) => found.every((other) => read >= other.read));
    if (!field) continue;
    const joined = field.columns.map((index) => columns[index]!);
    const all = (): (string | number)[] => records.map((record) => timeText(record, joined));
    const formats = field.formats.length > 1 ? settle(all(), field.formats) : field.formats;
    fields.push({ columns: field.columns, formats, example: field.example });
    first = field.columns.at(-1)!;
  }
  return fields;
}

/** Such as the dashes that stand for no user in a web server's log. */
function isFiller({ values }: Column): boolean {
  return values?.every((value) => !/[\p{L}\d]/u.test(String(value ?? ""))) ?? false;
}

function candidatesFor(texts: readonly unknown[], [column, ...others]: readonly Column[]): string[] {
  const candidates = new Set<string>();
  const isNamed = TIME_NAME.test(column!.name);
  for (const text of spread(texts, 30).map(String)) {
    const isNumber = /^-?\d+(\.\d+)?$/.test(text);
    if (/^\d{4}[-/.]\d\d?[-/.]\d|^\d{8}T/.test(text)) candidates.add(ISO);
    const patterns =
      isNumber && !isNamed && text.length < 14 ? [] : [true, false].flatMap((pad) => patternsFor(text, pad));
    for (const pattern of patterns) candidates.add(pattern);
    if (!isNumber || others.length > 0 || patterns.length > 0) continue;
    const unit = EPOCH_FORMATS.find((_, power) => +text >= EARLIEST * 1000 ** power && +text < LATEST * 1000 ** power);
    if (unit) candidates.add(unit);
  }
  // Small numbers are a time only by their name, and nothing shows their unit.
  const isCounted = candidates.size === 0 && isNamed && others.length === 0 && column!.types.join() === "number";
  return isCounted ? ["epoch-millis", "epoch-seconds"] : [...candidates];
}

/** Those that read the most texts. Of formats that give the same times, the first stands for all. */
function bestFormats(
  texts: readonly (string | number)[],
  candidates: readonly string[],
): { formats: string[]; read: number; example: string } {
  const readings = candidates.map((format) => {
    const times = texts.map((text) => tryTime(text, format));
    return { format, times, read: times.filter((time) => time !== undefined).length };
  });
  const read = Math.max(0, ...readings.map((reading) => reading.read));
  const best = readings.filter((reading) => reading.read === read);
  const orderOf = (format: string): string => format.replace(/(.)\1+/g, "$1");
  const isSame = (a: (typeof best)[number], b: (typeof best)[number]): boolean =>
    a.times.join() === b.times.join() && (a.format === ISO || orderOf(a.format) === orderOf(b.format));
  const distinct = best.filter((reading, index) => !best.slice(0, index).some((earlier) => isSame(earlier, reading)));
  const example = texts[best[0]?.times.findIndex((time) => time !== undefined) ?? 0];
  return { formats: distinct.map(({ format }) => format), read, example: String(example) };
}

/** One row anywhere in the file, such as the 17th of a month, may show which order is meant. */
function settle(texts: readonly (string | number)[], formats: readonly string[]): string[] {
  if (formats.some((format) => format.startsWith("epoch"))) return [...formats];
  const dates = new Map(texts.map((text) => [String(text).replace(/\d\d?:\d\d(:\d\d([.,]\d+)?)?(?![\d:])/, ""), text]));
  const { formats: left } = bestFormats([...dates.values()], formats);
  const [first] = left;
  const agree = [...dates.values()].every((text) =>
    left.every((each) => tryTime(text, each) === tryTime(text, first!)),
  );
  return agree ? [first!] : left;
}

export function tryTime(text: string | number, format: string, zone?: string): number | undefined {
  try {
    return timeIn(text, format, zone);
  } catch {
    return undefined;
  }
}
