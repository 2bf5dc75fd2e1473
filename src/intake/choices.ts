import type { TimeField } from "./time-fields.ts";

export interface TimeChoice {
  columns: number[];
  /** The format is undefined until the user has chosen among several possible ones. */
  format: string | undefined;
}

/** What the pipeline for a file is to do. Columns are given by their indexes. */
export interface Choices {
  time: TimeChoice | undefined;
  /** The zone of times that name none, and of the midnight from which windows are counted. */
  zone: string;
  key: number | undefined;
  partition: number | undefined;
  arrival: TimeChoice | undefined;
  /** The window size. If it is undefined, it follows from the span of the times. */
  windowMillis: number | undefined;
  boundMillis: number;
  skipBadRows: boolean;
}

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
export const WINDOW_SIZES = [
  ...[1, 10, 100],
  ...[1, 5, 10, 30].map((count) => count * SECOND),
  ...[1, 5, 15].map((count) => count * MINUTE),
  ...[1, 6].map((count) => count * HOUR),
  ...[1, 7, 30, 365].map((count) => count * DAY),
];

export function choiceOf({ columns, formats }: TimeField): TimeChoice {
  return { columns, format: formats.length === 1 ? formats[0] : undefined };
}

/** A size that gives a few windows for a few rows, and some dozens for many. */
export function windowFor(span: number, rowCount: number): number {
  const windows = Math.min(24, Math.max(4, rowCount / 3));
  return WINDOW_SIZES.find((size) => size * windows >= span && span > 0) ?? (span > 0 ? WINDOW_SIZES.at(-1)! : SECOND);
}
