import { fileMessages } from "../messages/en/files.ts";
import { showText } from "../types/text/show.ts";
import type { DataFile } from "./data-file.ts";
import { FieldTallies } from "./json-fields.ts";
import { CONSOLE_SUMMARY, consoleLineAsJson, isConsoleLine } from "./kafka-console.ts";
import { splitLines } from "./line-splitter.ts";
import type { ParsedFile, RecordFile, TextOptions } from "./parsed-file.ts";
import type { Remark } from "./remark.ts";

/** How to read a file with a JSON value on each line. */
export interface JsonLinesOptions extends TextOptions {
  /**
   * Whether `kafka-console-consumer` wrote the file, with `CreateTime:…` or the like before each message. A record is then
   * `{ timestamp, partition, offset, key, value }`, with the parts that were printed.
   */
  kafkaConsole?: boolean;
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const STRING_OR_NAN = /"[^"\\]*(?:\\.[^"\\]*)*"|\bNaN\b/g;
/** V8 matches this several times faster than the same pattern with `{16}`. */
const SIXTEEN_DIGITS = new RegExp("\\d".repeat(16));
const LONG_INTEGERS = fileMessages.longIntegers();
const NAN_AS_NULL = fileMessages.readAs("NaN", "null");

/** @internal */
export function openJsonLines(file: DataFile, options: JsonLinesOptions): RecordFile<unknown> {
  const { kafkaConsole } = options;
  const batches = file.rereadable(function* () {
    for (const { firstLine, texts } of splitLines(file.texts(options))) {
      const parsed: ParsedFile<unknown> = { records: [], lines: [], remarks: [], badRows: [] };
      texts.forEach((untrimmed, index) => {
        // A message with an empty value ends in its tab.
        const text = untrimmed.trim() + (kafkaConsole && /[^\s}]\t$/.test(untrimmed) ? "\t" : "");
        if (text !== "") (kafkaConsole ? addConsoleRecord : addJsonRecord)(parsed, text, firstLine + index);
      });
      yield parsed;
    }
  });
  return surveyJson(
    file,
    options,
    batches,
    kafkaConsole ? (record) => (record as { value?: unknown }).value : undefined,
  );
}

/**
 * @internal Collects the remarks and bad rows of a file's batches. `holderOf` returns the part of a record that has its
 * fields.
 */
export function surveyJson(
  file: DataFile,
  options: TextOptions,
  batches: Iterable<ParsedFile<unknown>>,
  holderOf = (record: unknown): unknown => record,
): RecordFile<unknown> {
  const surveyed: RecordFile<unknown> = { count: 0, batches, remarks: [], badRows: file.badRows() };
  const fields = new FieldTallies(holderOf);
  for (const { records, remarks, badRows } of batches) {
    surveyed.count += records.length;
    for (const remark of remarks) remarkOnce(surveyed.remarks, remark);
    for (const row of badRows) surveyed.badRows.add(row);
    for (const record of records) fields.add(record);
  }
  surveyed.badRows.refuse(file.name, options);
  return { ...surveyed, strayColumns: fields.strayColumns(file.name, batches) };
}

function addConsoleRecord(parsed: ParsedFile<unknown>, text: string, line: number): void {
  if (isConsoleLine(text)) addJsonRecord(parsed, consoleLineAsJson(text), line, text.split("\t").at(-1));
  else if (!CONSOLE_SUMMARY.test(text))
    parsed.badRows.push({ line, problem: fileMessages.notConsoleLine(showText(text, 80)) });
}

/** @internal `written` is what the file has, if that is not the JSON itself. */
export function addJsonRecord(parsed: ParsedFile<unknown>, text: string, line: number, written = text): void {
  const exact = quoteLongIntegers(text);
  const valid = replaceNaN(exact, "null");
  if (exact !== text) remarkOnce(parsed.remarks, { line, message: LONG_INTEGERS });
  if (valid !== exact) remarkOnce(parsed.remarks, { line, message: NAN_AS_NULL });
  try {
    parsed.records.push(JSON.parse(valid));
    parsed.lines.push(line);
  } catch {
    const problem = /^[[{]$/.test(text)
      ? fileMessages.spreadJson()
      : fileMessages.notOneJsonValue(showText(written, 80));
    parsed.badRows.push({ line, problem });
  }
}

function remarkOnce(remarks: Remark[], remark: Remark): void {
  if (!remarks.some(({ message }) => message === remark.message)) remarks.push(remark);
}

/** @internal Python writes `NaN` for a missing number, although JSON has no such word. */
export function replaceNaN(json: string, replacement: string): string {
  return json.includes("NaN") ? json.replace(STRING_OR_NAN, (token) => (token === "NaN" ? replacement : token)) : json;
}

/** @internal `JSON.parse` would round a 19-digit id, and so make different keys equal. */
export function quoteLongIntegers(json: string): string {
  return SIXTEEN_DIGITS.test(json) ? quoteNumbers(json, isLongInteger) : json;
}

/** @internal */
export const isLongInteger = (token: string): boolean => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));

/** @internal Puts quotes around the numbers that `isWanted` picks. */
export function quoteNumbers(json: string, isWanted: (token: string) => boolean): string {
  return json.replace(STRING_OR_NUMBER, (token) => (token[0] !== '"' && isWanted(token) ? `"${token}"` : token));
}
