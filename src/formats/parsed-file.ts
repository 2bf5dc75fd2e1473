/** How a file's bytes become text. */
export interface TextOptions {
  /** The file's encoding, such as `"gbk"`, `"windows-1252"` or `"utf-16le"`. It is UTF-8 unless set. */
  encoding?: string;
}

/** @internal */
export interface ParsedFile<T> {
  records: T[];
  /** The line on which each record starts, from 1. */
  lines: number[];
  /** What the reader decided for itself, so that nothing is converted or skipped silently. */
  remarks: string[];
}

/** @internal A mistake in a data file. */
export class FormatError extends Error {
  override name = "FormatError";

  constructor(file: string, line: number | undefined, problem: string) {
    super(`${file}${line === undefined ? "" : `, line ${line}`}: ${problem}`);
  }
}

/** @internal */
export function formatOfName(name: string): "csv" | "jsonl" | "text" {
  if (/\.[ct]sv$/i.test(name)) return "csv";
  return /\.(jsonl|ndjson)$/i.test(name) ? "jsonl" : "text";
}
