import { moveBadRows } from "../formats/bad-rows.ts";
import type { BadRow, OnProgress, ParsedFile } from "../formats/parsed-file.ts";
import { fileMessages } from "../messages/en/files.ts";
import { CodedError } from "../messages/message.ts";
import { quote } from "../types/text/show.ts";
import { type Choices, type TimeChoice, windowFor } from "./choices.ts";
import type { Column } from "./columns.ts";
import { timeText, tryTime } from "./time-fields.ts";
import { windowOffset } from "./window-offset.ts";

/** The result of trying some choices on a file. */
export interface Assessment {
  /** How many rows would be read. */
  rowCount: number;
  badRowCount: number;
  /** The first few bad rows. */
  badRows: BadRow[];
  /** The event times of the rows in the preview. */
  eventTimes: (number | undefined)[];
  /** Whether some time names no zone. */
  needsZone: boolean;
  first: number;
  last: number;
  /** How many rows come after one with a later time, and by how much at most. */
  disorder: { rows: number; millis: number };
  isNewestFirst: boolean;
  windowMillis: number;
  /** The offset that makes windows start on the zone's local time, as of the first event time. */
  windowOffsetMillis: number;
  /** Whether the last event time would need another offset, because the clocks change. */
  clocksChange: boolean;
}

export const PREVIEW_ROWS = 50;
const LISTED_BAD_ROWS = 20;

/** Tries the choices on every row, as the pipeline will. */
export function assess(
  parsed: ParsedFile<unknown>,
  columns: readonly Column[],
  choices: Choices,
  onProgress?: OnProgress,
): Assessment {
  const { zone } = choices;
  function readerOf(choice: TimeChoice | undefined): ((record: unknown, zone: string) => number) | undefined {
    if (choice?.format === undefined) return undefined;
    const [joined, format] = [choice.columns.map((index) => columns[index]!), choice.format];
    const name = quote(joined.map((column) => column.name).join(" + "));
    return (record, inZone) => {
      const text = timeText(record, joined);
      const time = tryTime(text, format, inZone);
      if (time !== undefined) return time;
      // The errors of toTimestamp are about code, which the preview does not show.
      throw new CodedError(text === null ? fileMessages.noTime(name) : fileMessages.notInFormat(quote(text), name));
    };
  }
  const [eventTime, arrival] = [readerOf(choices.time), readerOf(choices.arrival)];

  const rows: { time: number; arrival: number }[] = [];
  const { records, badRows } = moveBadRows(parsed, (record, row) => {
    onProgress?.(row / parsed.records.length);
    rows.push({ time: eventTime?.(record, zone) ?? 0, arrival: arrival?.(record, zone) ?? 0 });
  });
  if (arrival) rows.sort((a, b) => a.arrival - b.arrival);

  const disorder = { rows: 0, millis: 0 };
  let [first, last, falls] = [Infinity, -Infinity, 0];
  rows.forEach(({ time }, row) => {
    if (time < last) [disorder.rows, disorder.millis] = [disorder.rows + 1, Math.max(disorder.millis, last - time)];
    if (time < (rows[row - 1]?.time ?? time)) falls++;
    [first, last] = [Math.min(first, time), Math.max(last, time)];
  });

  const { time } = choices;
  const shown = parsed.records.slice(0, PREVIEW_ROWS);
  const timeColumns = time?.columns.map((index) => columns[index]!) ?? [];
  const windowMillis = choices.windowMillis ?? windowFor(last - first, rows.length);
  const windowOffsetMillis = windowOffset(windowMillis, zone, first);
  return {
    rowCount: rows.length,
    badRowCount: badRows.length,
    badRows: badRows.slice(0, LISTED_BAD_ROWS),
    eventTimes: shown.map((record) =>
      time?.format ? tryTime(timeText(record, timeColumns), time.format, zone) : undefined,
    ),
    needsZone: records
      .slice(0, PREVIEW_ROWS)
      .some((record) => [eventTime, arrival].some((read) => read?.(record, "UTC") !== read?.(record, "+01:00"))),
    first,
    last,
    disorder,
    isNewestFirst: rows.length > 3 && falls > rows.length * 0.7,
    windowMillis,
    windowOffsetMillis,
    clocksChange: windowOffset(windowMillis, zone, last) !== windowOffsetMillis,
  };
}
