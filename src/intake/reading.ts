import { isPlainlyHeader } from "../formats/csv-header.ts";
import { type CsvRow, guessDelimiter, splitRows } from "../formats/csv-rows.ts";
import { usualWidth } from "../formats/csv-widths.ts";
import { isConsoleLine } from "../formats/kafka-console.ts";
import { type FileFormat, formatOfName } from "../formats/parsed-file.ts";
import type { FileOptions } from "../formats/parsers.ts";
import { decodeText } from "../formats/text-decoding.ts";

/** How a file is to be divided into records. */
export interface Reading extends Omit<FileOptions, "skipBadRows"> {
  format: FileFormat;
}

const SAMPLE_LENGTH = 20_000;
/** The share of rows that must have the same width for the file to be a table. */
const TABULAR_SHARE = 0.8;
/** The comma that Java's and Python's loggers put before the milliseconds separates nothing. */
const LOGGER_TIME = /\d\d:\d\d:\d\d,\d{3}[\s\]]/;

/** Fills in the format, and a table's delimiter, where the user has not chosen them. */
export function completeReading(name: string, bytes: Uint8Array, chosen: Partial<Reading>): Reading {
  const whole = decodeText(name, bytes, chosen);
  const start = whole.length > SAMPLE_LENGTH ? whole.slice(0, SAMPLE_LENGTH).replace(/\n.*$/, "") : whole;
  const lines = start.split("\n");
  const { encoding, path, kafkaConsole = chosen.format === undefined && isKafkaConsole(lines), ...ofTable } = chosen;
  if (kafkaConsole) return { format: "jsonl", kafkaConsole, encoding };

  const sample = lines.slice(chosen.skipLines).join("\n");
  const delimiter = chosen.delimiter ?? delimiterOf(name, sample);
  const format = chosen.format ?? jsonFormatOf(name, sample) ?? (delimiter === undefined ? "text" : "csv");
  if (format === "csv") return { ...ofTable, format, delimiter: delimiter ?? guessDelimiter(sample), encoding };
  return { format, encoding, path: format === "json" ? path : undefined };
}

function isKafkaConsole(lines: readonly string[]): boolean {
  const filled = lines.flatMap((line) => line.trim() || []);
  // A table of keys and JSON would have a header, which is not a message.
  const hasHeader = filled[0]?.includes("\t") && !isConsoleLine(filled[0]);
  const messages = filled.filter((line) => isConsoleLine(line) && !line.endsWith("\tnull"));
  return !hasHeader && messages.length > 0 && filled.filter(isConsoleLine).length >= filled.length / 2;
}

function jsonFormatOf(name: string, sample: string): FileFormat | undefined {
  const lines = sample.split("\n").flatMap((line) => line.trim() || []);
  const whole = lines.filter((line) => /^(\{.*\}|\[.*\])$/.test(line) && isJson(line));
  if (whole.length > 1 && whole.length >= lines.length / 2 && lines[0] !== "[") return "jsonl";
  const named = formatOfName(name);
  if (named === "json" || named === "jsonl") return /^[[{]$/.test(lines[0] ?? "") ? "json" : named;
  if (lines.length === 1 && whole.length === 1 && !/\[\s*\{/.test(sample) && sample.trim().startsWith("{"))
    return "jsonl";
  return /^\s*(\{\s*"|\[\s*[[{"])/.test(sample) ? "json" : undefined;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Detects a table's delimiter, or returns undefined if the text is not a table. */
function delimiterOf(name: string, sample: string): string | undefined {
  const shareOfUsual = (rows: readonly CsvRow[]): number => {
    const width = usualWidth(rows);
    const fromTable = rows.slice(rows.findIndex(({ cells }) => cells.length === width));
    return width > 1 ? fromTable.filter(({ cells }) => cells.length === width).length / fromTable.length : 0;
  };
  const delimiter = guessDelimiter(sample);
  const isNamedTable = formatOfName(name) === "csv";
  const { rows } = splitRows(sample, delimiter, 1);
  const isLog = delimiter === "," && !isNamedTable && LOGGER_TIME.test(sample);
  // A log's messages have commas of their own.
  const leastShare = isNamedTable ? Number.MIN_VALUE : delimiter === "," && /\.log$/i.test(name) ? 1 : TABULAR_SHARE;
  const widthOfFirst = rows[0]?.cells.length ?? 0;
  const hasShortRows =
    widthOfFirst > 1 && isPlainlyHeader(rows) && rows.every(({ cells }) => cells.length <= widthOfFirst);
  if (!isLog && (shareOfUsual(rows) >= leastShare || hasShortRows)) return delimiter;

  const spaced = splitRows(sample, " ", 1);
  if (spaced.badRows.length === 0 && shareOfUsual(spaced.rows) === 1 && isPlainlyHeader(spaced.rows)) return " ";
  return isNamedTable ? delimiter : undefined;
}
