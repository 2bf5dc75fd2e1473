import { showText } from "../types/show.ts";
import { refuseBadRows } from "./bad-rows.ts";
import type { OnProgress, ParsedFile, TextOptions } from "./parsed-file.ts";
import { decodeText } from "./text-file.ts";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

export function parseJsonLines(
  name: string,
  bytes: Uint8Array,
  options: TextOptions,
  onProgress?: OnProgress,
): ParsedFile<unknown> {
  const parsed: ParsedFile<unknown> = { records: [], lines: [], remarks: [], badRows: [] };
  decodeText(name, bytes, options)
    .split("\n")
    .forEach((untrimmed, index, { length }) => {
      const text = untrimmed.trim();
      if (text !== "") addJsonRecord(parsed, name, text, index + 1);
      onProgress?.(index / length);
    });
  refuseBadRows(name, parsed.badRows, options);
  return parsed;
}

export function addJsonRecord(parsed: ParsedFile<unknown>, name: string, text: string, line: number): void {
  const exact = quoteLongIntegers(text);
  if (exact !== text && parsed.remarks.at(-1)?.endsWith(LONG_INTEGERS) !== true)
    parsed.remarks.push(`${name}, line ${line}: ${LONG_INTEGERS}`);
  try {
    parsed.records.push(JSON.parse(exact));
    parsed.lines.push(line);
  } catch {
    parsed.badRows.push({ line, problem: `this is not one whole JSON value: ${showText(text, 80)}` });
  }
}

const LONG_INTEGERS = "whole numbers with more digits than a number holds are read as text.";

/** `JSON.parse` would round a 19-digit id, and so make different keys equal. */
export function quoteLongIntegers(json: string): string {
  if (!/\d{16}/.test(json)) return json;
  return json.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
  );
}
