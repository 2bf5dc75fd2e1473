import type { Message } from "../messages/message.ts";
import type { BadRows } from "./bad-rows.ts";
import type { Advice, Remark } from "./remark.ts";
import type { StrayColumn } from "./stray-cells.ts";

/** What every reader of a file takes. */
export interface TextOptions {
  /** The file's encoding, such as `"gbk"`, `"windows-1252"` or `"utf-16le"`. It is UTF-8 unless set. */
  encoding?: string;
  /** Leaves out the rows that cannot be read, and lists their lines in the console. Otherwise they are an error. */
  skipBadRows?: boolean;
}

/** How a file is divided into records. */
export type FileFormat = "csv" | "json" | "jsonl" | "text";

/** @internal */
export interface RecordBatch<T> {
  records: T[];
  /** The line on which each record starts, from 1. */
  lines: number[];
}

/** @internal A file that has been checked and counted. Its records are not kept, and are read again from `batches`. */
export interface RecordFile<T> extends Pick<ParsedFile<T>, "remarks" | "strayColumns"> {
  count: number;
  /** Each loop over them starts from the first. */
  batches: Iterable<RecordBatch<T>>;
  badRows: BadRows;
}

/** @internal */
export interface ParsedFile<T> extends RecordBatch<T> {
  /** Describes the reader's own decisions, so that nothing is converted or skipped silently. */
  remarks: Remark[];
  /** The rows that were left out. */
  badRows: BadRow[];
  strayColumns?: StrayColumn[];
}

/** @internal */
export interface BadRow {
  line: number;
  problem: Message;
  /** The option that would make the row readable. */
  advice?: Advice;
}

/** @internal Told now and then how much of the work is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** @internal */
export function formatOfName(name: string): FileFormat {
  if (/\.[ct]sv$/i.test(name)) return "csv";
  if (/\.json$/i.test(name)) return "json";
  return /\.(jsonl|ndjson)$/i.test(name) ? "jsonl" : "text";
}
