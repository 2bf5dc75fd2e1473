import { DateTime } from "luxon";
import type { StandInColumn, StandInInfo } from "../trace/job.ts";
import type { RowText } from "./row-text.ts";
import type { TimeField } from "./time-field.ts";

// A SQL table says which column its event time is computed from, and that column's format.

const MILLIS_IN: Record<string, number> = { "epoch-seconds": 1000, "epoch-millis": 1, "epoch-micros": 0.001 };
const IN_UTC = { zone: "UTC", locale: "en-US" };

/**
 * Converts a Java time pattern for Luxon. They differ only in the offset, and in fractions that do not have three
 * digits.
 */
function luxonPattern(pattern: string): string {
  return pattern.replace(/'[^']*'|X+|S+/g, (token) => {
    if (token.startsWith("S"))
      return token.length < 3 ? "u".repeat(4 - token.length) : `SSS'${"0".repeat(token.length - 3)}'`.replace("''", "");
    return token.startsWith("X") ? "'Z'" : token;
  });
}

export function writeTime(millis: number, format: string): number | string {
  const unit = MILLIS_IN[format];
  if (unit !== undefined) return unit < 1 ? Math.round(millis / unit) : Math.floor(millis / unit);
  return DateTime.fromMillis(millis, IN_UTC).toFormat(luxonPattern(format));
}

function readTime(text: string, format: string): number {
  const unit = MILLIS_IN[format];
  if (unit !== undefined) return /^-?\d+$/.test(text) ? Number(text) * unit : NaN;
  return DateTime.fromFormat(text, luxonPattern(format), IN_UTC).toMillis();
}

/** How a cell's time is read and written. */
interface CellTime {
  grain: number;
  read(cell: string): number;
  write(time: number, old: string): string;
}

/** A `TIMESTAMP` keeps its separator, its Z, and its fraction if it had one. */
const TIMESTAMP: CellTime = {
  grain: 1,
  read: (cell) => Date.parse(`${cell.trim().replace(" ", "T").replace(/Z$/, "")}Z`),
  write(time, old) {
    const text = new Date(time)
      .toISOString()
      .slice(0, -1)
      .replace("T", old.includes("T") ? "T" : " ");
    return (old.includes(".") ? text : text.replace(".000", "")) + (old.endsWith("Z") ? "Z" : "");
  },
};

function cellTimeOf({ type, timeFormat: format }: StandInColumn, cell: string): CellTime | undefined {
  if (type.kind.startsWith("TIMESTAMP")) return TIMESTAMP;
  if (format === undefined) return undefined;
  const grain = Math.max(1, MILLIS_IN[format] ?? (/SSS/.test(format) ? 1 : /s/.test(format) ? 1000 : 60_000));
  const own: CellTime = {
    grain,
    read: (text) => readTime(text, format),
    write: (time) => String(writeTime(time, format)),
  };
  // Text that the table edits before it reads it is most often an ISO time.
  return Number.isNaN(own.read(cell)) && type.kind === "STRING" ? TIMESTAMP : own;
}

/**
 * Finds a table's time column. An edit shifts the cell by as much as the event time is to move, since the table may
 * round the time or convert its zone.
 */
export function timeColumnOf({ columns, envelope }: StandInInfo, rows: RowText, sample: number): TimeField | undefined {
  const [column, second] = columns.filter(({ isTime }) => isTime);
  if (!column || second || envelope || rows.format === "text" || rows.problemOf(sample)) return undefined;
  const name = rows.isNumbered ? `f${columns.indexOf(column)}` : column.name;
  const cell = rows.cell(sample, name);
  const spelling = cellTimeOf(column, cell);
  if (!spelling || Number.isNaN(spelling.read(cell))) return undefined;
  return {
    grain: spelling.grain,
    retimed(text, from, to) {
      const row = rows.rows.indexOf(text);
      const old = rows.cell(row, name);
      const time = spelling.read(old) + to - from;
      return Number.isNaN(time) ? undefined : rows.withCell(row, name, spelling.write(time, old)).rows[row];
    },
  };
}
