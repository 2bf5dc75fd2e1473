import { type CsvOptions, parseCsv } from "./csv.ts";
import { type JsonOptions, parseJson } from "./json.ts";
import { parseJsonLines } from "./json-lines.ts";
import type { FileFormat, OnProgress, ParsedFile } from "./parsed-file.ts";
import { parseTextFile } from "./text-file.ts";

/** The options of all formats. Each reader takes its own. */
export type FileOptions = CsvOptions & JsonOptions;

type Parser = (name: string, bytes: Uint8Array, options: FileOptions, onProgress?: OnProgress) => ParsedFile<unknown>;

/** @internal */
export const PARSERS: Record<FileFormat, Parser> = {
  csv: parseCsv,
  json: parseJson,
  jsonl: parseJsonLines,
  text: parseTextFile,
};
