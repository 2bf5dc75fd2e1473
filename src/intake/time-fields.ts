import { toTimestamp } from "../formats/timestamp.ts";
import { cellAt, type Column, spread } from "./columns.ts";
import { patternsFor } from "./time-patterns.ts";

/** The format name for ISO 8601 and similar times, which need no pattern. */
export const ISO = "iso";
export const EPOCH_FORMATS = ["epoch-seconds", "epoch-millis", "epoch-micros", "epoch-nanos"] as const;

/** A time that stands in one column, or in neighbours such as a date, a clock and a zone. */
export interface TimeField {
  /** The indexes of the columns. */
  columns: number[];
  /** The formats that read the field equally well. If there are several, only the user can say which is meant. */
  formats: string[];
  /** The field's text in one of the rows. */
  example: string;
  /** The share of the rows that have the field, from 0 to 1. */
  coverage: number;
  /** Whether some rows have 0 as a placeholder for the time. */
  hasPlaceholders: boolean;
  /** Whether the values are small numbers, which may count something other than time. */
  isCounter: boolean;
}

const NUMBER = /^-?\d+(\.\d+)?$/;
const SAMPLE_ROWS = 300;
const MOST_JOINED = 5;
/** The least share of rows that a format must read. It is low, since a log has many lines of stack traces. */
const LEAST_READ = 0.25;
/** The least share of row pairs in which the later number is greater. With random numbers, it is one half. */
const LEAST_RISING = 0.6;
/** 2001 and 2039 in epoch seconds. Counts and ids are seldom between these in any unit. */
const [EARLIEST, LATEST] = [1e9, 2.2e9];
/** The formats to offer for small numbers, whose unit cannot be detected. */
const COUNTER_FORMATS = ["epoch-millis", "epoch-seconds"];
export const TIME_NAME = /time|date|stamp|(^|[^a-z])(ts?|at|ms)$|zeit|datum|时间|日期|時間/i;
const TIME_PART_NAME = /year|month|day|clock|zone|offset|jahr|monat|tag|[年月日]/i;

/** What `toTimestamp` is given for a record. The written pipeline joins columns in the same way. */
export function timeText(record: unknown, columns: readonly Column[]): string | number {
  const cells = columns.map(({ path }) => cellAt(record, path));
  return (cells.length === 1 ? cells[0] : cells.join(" ")) as string | number;
}

export function timeFieldsOf(records: readonly unknown[], columns: readonly Column[]): TimeField[] {
  const sample = spread(records, SAMPLE_ROWS);
  const columnsAt = (indexes: readonly number[]): Column[] => indexes.map((index) => columns[index]!);
  const fieldAt = (indexes: number[]): TimeField | undefined => fieldIn(sample, indexes, columnsAt(indexes));

  const fields: TimeField[] = [];
  for (let first = 0; first < columns.length; first++) {
    const neighbours = [...columns.keys()].slice(first, first + MOST_JOINED);
    const found = neighbours.flatMap((_, last) => fieldAt(neighbours.slice(0, last + 1)) ?? []);
    // The longest field is the most precise, so it wins if it reads as many rows.
    const field = found.findLast(({ coverage }) => found.every((other) => coverage >= other.coverage));
    if (!field) continue;
    fields.push(field);
    first = field.columns.at(-1)!;
  }

  const isClock = ({ formats }: TimeField): boolean => /^h+:m/i.test(formats[0]!) && !/[dy]/.test(formats[0]!);
  const isDate = ({ example, isCounter }: TimeField): boolean => !isCounter && /^[^:]{6,10}$/.test(example);
  const [date, clock] = [fields.find(isDate), fields.find(isClock)];
  const apart = date && clock && fieldAt([...date.columns, ...clock.columns]);
  if (apart) fields.unshift(apart);
  if (fields.length === 0) fields.push(...risingNumbers(sample, columns));

  return fields.map((field) => {
    if (field.formats.length === 1) return field;
    const joined = columnsAt(field.columns);
    const texts = records.map((record) => timeText(record, joined));
    return { ...field, formats: settle(texts, field.formats) };
  });
}

function fieldIn(sample: readonly unknown[], indexes: number[], joined: readonly Column[]): TimeField | undefined {
  if (isFiller(joined[0]!) || isFiller(joined.at(-1)!)) return undefined;
  if (joined.length > 1 && joined.some(isOtherNumber)) return undefined;
  const texts = sample.map((record) => timeText(record, joined)).filter((text) => text !== null);
  const candidates = candidatesFor(texts, joined);
  const isCounter =
    candidates.length === 0 && joined.length === 1 && TIME_NAME.test(joined[0]!.name) && isMostlyNumbers(texts);
  const { formats, read, example } = bestFormats(texts, isCounter ? COUNTER_FORMATS : candidates);
  if (read === 0 || read < sample.length * LEAST_READ) return undefined;
  // Small numbers may well start at 0.
  const hasPlaceholders = isCounter ? texts.every((text) => text === 0) : texts.includes(0);
  return { columns: indexes, formats, example, coverage: read / sample.length, hasPlaceholders, isCounter };
}

function isMostlyNumbers(texts: readonly unknown[]): boolean {
  return texts.filter((text) => NUMBER.test(String(text))).length > texts.length / 2;
}

/** Where columns have no names, as in `u1, /home, 1000`, whole numbers that mostly rise may be a time. The greatest are taken. */
function risingNumbers(sample: readonly unknown[], columns: readonly Column[]): TimeField[] {
  const fields = columns.flatMap((column, index) => {
    if (column.hasFractions || !isUnnamed(column)) return [];
    const numbers = sample
      .map((record) => String(cellAt(record, column.path)))
      .filter((text) => /^\d+$/.test(text))
      .map(Number);
    const rises = numbers.flatMap((number, row) => numbers.slice(row + 1).map((later) => later > number));
    if (numbers.length <= sample.length / 2 || rises.filter(Boolean).length < rises.length * LEAST_RISING) return [];
    const coverage = numbers.length / sample.length;
    const example = String(Math.max(...numbers));
    return { columns: [index], formats: COUNTER_FORMATS, example, coverage, hasPlaceholders: false, isCounter: true };
  });
  return fields.sort((a, b) => Number(b.example) - Number(a.example)).slice(0, 1);
}

/**
 * Whether a column is a number whose name shows that it is not part of a time. `LineId` beside `03-17 16:13` would pass
 * for the year.
 */
function isOtherNumber(column: Column): boolean {
  const { name, types } = column;
  return types.join() === "number" && !isUnnamed(column) && !TIME_NAME.test(name) && !TIME_PART_NAME.test(name);
}

/** A word of a line, a place in a list, or a column of a table that has no header. */
function isUnnamed({ name, path }: Column): boolean {
  return typeof path[0] === "number" || /^f\d+$/.test(name);
}

/** Whether a column has only punctuation, such as the dashes that stand for no user in a web server's log. */
function isFiller({ values }: Column): boolean {
  return values?.every((value) => !/[\p{L}\d]/u.test(String(value ?? ""))) ?? false;
}

function candidatesFor(texts: readonly unknown[], [column, ...others]: readonly Column[]): string[] {
  const candidates = new Set<string>();
  const isNamed = TIME_NAME.test(column!.name);
  for (const text of spread(texts, 30).map(String)) {
    const isNumber = NUMBER.test(text);
    if (/^\d{4}[-/.]\d\d?[-/.]\d|^\d{8}T/.test(text)) candidates.add(ISO);
    const patterns =
      isNumber && !isNamed && text.length < 14 ? [] : [true, false].flatMap((pad) => patternsFor(text, pad));
    for (const pattern of patterns) candidates.add(pattern);
    if (!isNumber || others.length > 0 || patterns.length > 0) continue;
    const unit = EPOCH_FORMATS.find((_, power) => +text >= EARLIEST * 1000 ** power && +text < LATEST * 1000 ** power);
    if (unit) candidates.add(unit);
  }
  return [...candidates];
}

/** The formats that read the most texts. If several give the same times, only the first is kept. */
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

/**
 * Narrows down the formats. One row anywhere in the file, such as the 17th of a month, may show which order is meant.
 */
function settle(texts: readonly (string | number)[], formats: readonly string[]): string[] {
  if (formats.some((format) => format.startsWith("epoch"))) return [...formats];
  const dates = new Map(
    texts.map((text) => [
      String(text).replace(/\d\d?:\d\d(:\d\d([.,]\d+)?)?(?![\d:])|(?<=\d{6}\D)[\d:]{5,}$/, ""),
      text,
    ]),
  );
  const { formats: left } = bestFormats([...dates.values()], formats);
  const [first] = left;
  const agree = [...dates.values()].every((text) =>
    left.every((each) => tryTime(text, each) === tryTime(text, first!)),
  );
  return agree ? [first!] : left;
}

/** A spreadsheet counts days from 1900, and saves that count where a cell is not formatted as a date. */
export function mayCountDays({ example, isCounter }: TimeField): boolean {
  return isCounter && /^[345]\d{4}(\.\d+)?$/.test(example);
}

export function tryTime(text: string | number, format: string, zone?: string): number | undefined {
  try {
    return toTimestamp(text, { format: format === ISO ? undefined : format, zone });
  } catch {
    return undefined;
  }
}
