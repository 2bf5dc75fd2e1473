import type { CsvOptions } from "./csv-options.ts";
import { openCsv } from "./csv.ts";
import { DataFile } from "./data-file.ts";
import { type JsonOptions, openJson } from "./json.ts";
import { type JsonLinesOptions, openJsonLines } from "./json-lines.ts";
import type { FileFormat, OnProgress, ParsedFile, RecordBatch, RecordFile } from "./parsed-file.ts";
import { openTextFile } from "./text-file.ts";

/** The options of all formats. Each reader takes its own. */
export type FileOptions = CsvOptions & JsonOptions & JsonLinesOptions;

/** @internal Each reader checks the whole file, and throws for its mistakes, before it returns any record. */
export const READERS: Record<FileFormat, (file: DataFile, options: FileOptions) => RecordFile<unknown>> = {
  csv: openCsv,
  json: openJson,
  jsonl: openJsonLines,
  text: openTextFile,
};

/** @internal Reads all records of a file that is in memory. */
export function parseFile(
  format: FileFormat,
  name: string,
  bytes: Uint8Array,
  options: FileOptions,
  onProgress?: OnProgress,
): ParsedFile<unknown> {
  const usualPasses = format === "csv" ? 3 : 1;
  const file = new DataFile(name, bytes, (passes) => onProgress?.(Math.min(1, passes / usualPasses)));
  const { batches, remarks, badRows, strayColumns } = READERS[format](file, options);
  return { ...joinBatches(batches), remarks, badRows: badRows.listed, strayColumns };
}

/** @internal */
export function joinBatches<T>(batches: Iterable<RecordBatch<T>>): RecordBatch<T> {
  const all: RecordBatch<T> = { records: [], lines: [] };
  for (const { records, lines } of batches) {
    for (const record of records) all.records.push(record);
    for (const line of lines) all.lines.push(line);
  }
  return all;
}

const OPTION_NAMES = Object.keys({
  encoding: true,
  skipBadRows: true,
  header: true,
  delimiter: true,
  decimal: true,
  skipLines: true,
  fillShortRows: true,
  columnTypes: true,
  path: true,
  kafkaConsole: true,
} satisfies Record<keyof FileOptions, true>);

/** @internal Keeps only the options that readers take. Unlike a source's other options, these are plain data. */
export function readingOptions(all: FileOptions): FileOptions {
  return Object.fromEntries(Object.entries(all).filter(([name]) => OPTION_NAMES.includes(name)));
}
