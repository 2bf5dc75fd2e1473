import { parseFile } from "../../formats/parsers.ts";
import { exportMessages } from "../../messages/en/export.ts";
import { CodedError } from "../../messages/message.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { DataFile } from "../java/request.ts";
import { fileStemOf } from "./names.ts";
import type { RecordedRun } from "./recorded-run.ts";
import { sourceEventsOf, type SourceRecord } from "./source-events.ts";

const EXTENSIONS = { csv: "csv", json: "jsonl", jsonl: "jsonl", text: "txt" };

/** Each file source's records as a plain file, so that Java needs none of the reader's options and guesses. */
export function dataFilesOf(run: RecordedRun): (DataFile & { text: string })[] {
  const textAt = new Map<string, string>();
  return run.job.operators.flatMap((operator) => {
    const { input: name, file } = operator.source ?? {};
    if (name === undefined || !file) return [];
    const records = recordsOf(operator, run);
    const text = serialize(records, file.format);
    // Some file systems ignore case.
    const stem = fileStemOf(name).toLowerCase();
    let path = `${stem}.${EXTENSIONS[file.format]}`;
    for (let copy = 2; (textAt.get(path) ?? text) !== text; copy++) path = `${stem}-${copy}.${EXTENSIONS[file.format]}`;
    textAt.set(path, text);
    return { name, path, line: operator.line, format: file.format, records, text };
  });
}

function recordsOf(operator: OperatorInfo, { logs, files }: RecordedRun): unknown[] {
  const events = sourceEventsOf(operator, logs);
  const rows: Pick<SourceRecord, "row" | "line" | "json">[] = events.filter((event) => event.kind === "record");
  const unread = new Map(events.flatMap((event) => (event.kind === "held" ? [[event.row, event.line] as const] : [])));
  for (const { row } of rows) unread.delete(row);
  for (const [row, line] of unread) rows.push({ row, line, json: () => undefined });
  const texts = rows.sort((a, b) => a.row - b.row).map((row) => row.json());
  if (texts.every((text) => text !== undefined)) return texts.map((text): unknown => JSON.parse(text));

  // The trace cuts large records short, and has no value for a row that alignment left unread.
  // Rows that failed the script's check are in the file, and not in the trace.
  const { input, file } = operator.source!;
  const { records, lines } = parseFile(file!.format, input!, files.get(input!)!, file!.options);
  if (records.length === rows.length) return records;
  const byLine = new Map(lines.map((line, place) => [line, records[place]]));
  if (byLine.size === records.length) return rows.map(({ line }) => byLine.get(line));
  throw new CodedError(exportMessages.largeSkippedRecords(input!));
}

function serialize(records: readonly unknown[], format: DataFile["format"]): string {
  const lines =
    format === "csv"
      ? csvLines(records)
      : records.map((record) => (format === "text" ? record : JSON.stringify(record)));
  return lines.map((line) => `${line}\n`).join("");
}

function csvLines(records: readonly unknown[]): string[] {
  // A declared row with no names is a list, whose fields Flink calls f0, f1 and so on.
  const rows = records.map((record) =>
    Array.isArray(record)
      ? Object.fromEntries(record.map((cell, place) => [`f${place}`, cell]))
      : (record as Record<string, unknown>),
  );
  if (rows.length === 0) return [];
  const names = Object.keys(rows[0]!);
  return [names, ...rows.map((row) => names.map((name) => row[name]))].map((cells) => cells.map(csvCell).join(","));
}

/** Null is nothing at all, and the empty string is a pair of quotes. */
function csvCell(cell: unknown): string {
  if (cell === null) return "";
  const text = String(cell);
  return /^$|^[\0- ]|[\0- ]$|[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
