import { count, number } from "../../messages/en/grammar.ts";

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const pauses = {
  legend: "paused by alignment",
  column: "paused",
  label: (partition: string): string => `${partition} (paused)`,
  none: "Alignment: no partition is paused.",
  catchingUp: (rows: number): string =>
    `Alignment: no partition is paused, and ${count(rows, "row that was held back is", "rows that were held back are")} still unread.`,
  some: (partitions: string): string => `Paused: ${partitions}.`,
  waitsFor: (slowest: string): string => `Slowest: ${slowest}.`,
  withRows: (partition: string, rows: number): string => `${partition} (${count(rows, "row waits", "rows wait")})`,
  more: (hidden: number): string => `${number(hidden)} more`,
  /** A row's fate in the input table. */
  fate: "held back",
  heldBack: (from: string, to: string): string => `Watermark alignment held it back from ${from} until ${to}.`,
  stillHeld: (from: string): string => `Watermark alignment has held it back since ${from}, so it has not been read.`,
  partitionAhead: (partition: string, at: string, watermark: string, limit: string, drift: string): string =>
    `${capital(partition)} was paused at ${at}, because its watermark ${watermark} was beyond ${limit}. That is the slowest watermark at the group's last update, plus the drift of ${drift}.`,
  subtaskAhead: (partition: string, at: string, watermark: string, limit: string, drift: string): string =>
    `${capital(partition)} was paused at ${at}, because its subtask's watermark ${watermark} was beyond ${limit}. That is the slowest watermark at the group's last update, plus the drift of ${drift}.`,
  backlog: (partition: string, at: string, drift: string): string =>
    `${capital(partition)} was paused at ${at}, in a backlog. The group had set no limit, so it read as far as the drift of ${drift} allows, and waited for the next update.`,
};
