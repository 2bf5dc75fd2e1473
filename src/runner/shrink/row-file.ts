import type { FileOptions } from "../../formats/parsers.ts";
import type { Replace } from "./fields.ts";
import type { Read } from "./reads.ts";

/** A row that is to be written, with its original text or with replaced values. */
export interface KeptRow {
  read: Read;
  text: string;
}

export interface WrittenFile {
  text: string;
  /** The options that the reader needs to read these rows as it did in the full file. */
  options?: FileOptions;
}

/** A file or a socket, out of which some rows can be written as a new one. Titles and rows that were not read are left out. */
export interface RowFile {
  /** The text that is written besides the rows, such as the names of the columns. */
  names: readonly string[];
  /** Whether `write` can put the rows' arrivals into the file. */
  holdsArrivals: boolean;
  /** A row's id, which is the same for all sources that read the file. */
  idOf(read: Read): number;
  textOf(read: Read): string;
  mapFields(text: string, replace: Replace): string;
  write(rows: readonly KeptRow[], withArrivals: boolean): WrittenFile;
}

export function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
