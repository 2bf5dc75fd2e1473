import { fileMessages } from "../messages/en/files.ts";
import { showText } from "../types/text/show.ts";
import { usualWidth } from "./csv-widths.ts";
import type { BadRow } from "./parsed-file.ts";
import type { Remark } from "./remark.ts";

/** A row that is not blank. Its cells are trimmed, except inside quotes. */
export interface CsvRow {
  line: number;
  cells: string[];
}

/** A file's rows, a batch at a time. Each loop over them starts from the first. */
export type RowBatches = Iterable<readonly CsvRow[]>;

export interface SplitText {
  rows: CsvRow[];
  /** The lines with a quote that is never closed. */
  badRows: BadRow[];
  remarks: Remark[];
}

/** On a tie the comma loses, since it also stands inside numbers and prose. */
const DELIMITERS = ["\t", ";", "|", ","];
export const DELIMITER_SAMPLE_LENGTH = 20_000;
/**
 * A quote that is still open this many characters later, on another line, counts as unclosed. That much text has to be
 * buffered.
 */
const LONGEST_QUOTE = 10_000_000;
const MOST_ROWS_IN_A_BATCH = 4096;

/** The delimiter that gives the most rows the same width. */
export function guessDelimiter(text: string): string {
  let best = { delimiter: ",", score: 0 };
  for (const delimiter of DELIMITERS) {
    const { rows } = splitRows(text.slice(0, DELIMITER_SAMPLE_LENGTH), delimiter, 1);
    const width = usualWidth(rows.filter(({ cells }) => cells.length > 1));
    const score = rows.filter(({ cells }) => cells.length === width).length;
    // Some cells of a single column may contain a delimiter, as `red|blue` does. In a real table, either the first
    // row has one, or all rows below the titles do.
    const start = rows.findIndex(({ cells }) => cells.length > 1);
    const isTable = score > 1 && (start === 0 || rows.slice(start).every(({ cells }) => cells.length > 1));
    if (score > best.score && (isTable || usualWidth(rows) > 1)) best = { delimiter, score };
  }
  return best.delimiter;
}

export function firstRows(batches: RowBatches, count: number): CsvRow[] {
  const rows: CsvRow[] = [];
  for (const batch of batches) for (const row of batch) if (rows.push(row) === count) return rows;
  return rows;
}

/** Splits a sample in one go. */
export function splitRows(text: string, delimiter: string, firstLine: number): SplitText {
  const batches = [...splitBatches([text], delimiter, firstLine)];
  return {
    rows: batches.flatMap(({ rows }) => rows),
    badRows: batches.flatMap(({ badRows }) => badRows),
    remarks: batches.flatMap(({ remarks }) => remarks).slice(0, 1),
  };
}

/**
 * Splits text by RFC 4180, in such a way that a misplaced quote spoils no other row. Papa Parse cannot: it reads on to
 * the next quote, and does not say which cells were quoted.
 */
export function* splitBatches(pieces: Iterable<string>, delimiter: string, firstLine: number): Iterable<SplitText> {
  const splitter = new RowSplitter(delimiter, firstLine);
  let pending = "";
  let enough = 0;
  for (const piece of pieces) {
    if ((pending += piece).length <= enough) continue;
    const used = yield* splitter.split(pending.slice(0, pending.lastIndexOf("\n") + 1), false);
    pending = pending.slice(used);
    // Trying a long row again for each piece would be quadratic.
    enough = pending.length * 1.5;
  }
  yield* splitter.split(pending, true);
}

class RowSplitter {
  private text = "";
  private start = 0;
  /** The next position of each of these characters. Each is cached until the scan has passed it. */
  private nextQuote = -1;
  private nextDelimiter = -1;

  constructor(
    private readonly delimiter: string,
    private line: number,
  ) {}

  /**
   * Splits whole lines, and returns how much of the text it used. It leaves a row whose quote may close in later text.
   */
  *split(text: string, isLast: boolean): Generator<SplitText, number> {
    this.text = text;
    this.start = 0;
    this.nextQuote = this.nextDelimiter = -1;
    for (let goesOn = true; goesOn && this.start < text.length;) {
      const batch: SplitText = { rows: [], badRows: [], remarks: [] };
      goesOn = this.fill(batch, isLast);
      yield batch;
    }
    return this.start;
  }

  private fill({ rows, badRows, remarks }: SplitText, isLast: boolean): boolean {
    const { text } = this;
    while (this.start < text.length && rows.length < MOST_ROWS_IN_A_BATCH) {
      const { start, line } = this;
      const lineEnd = endOfLine(text, start);
      if (this.nextQuote < start) this.nextQuote = find(text, '"', start);
      const row: Scan =
        this.nextQuote < lineEnd
          ? scanRow(text, start, this.delimiter)
          : { cells: this.plainCells(start, lineEnd), end: lineEnd };
      if (row === "open" && !isLast) return false;

      let end = lineEnd;
      if (typeof row === "string") badRows.push({ line, problem: fileMessages.unclosedQuote() });
      else {
        end = row.end;
        if (row.cells.some(isFilled)) rows.push({ line, cells: row.cells });
        if (row.partlyQuoted !== undefined && remarks.length === 0)
          remarks.push({ line, message: fileMessages.partlyQuoted(showText(row.partlyQuoted, 80)) });
      }
      for (let at = lineEnd; at < end; at = endOfLine(text, at + 1)) this.line++;
      this.line++;
      this.start = end + 1;
    }
    return true;
  }

  private plainCells(start: number, end: number): string[] {
    const { text, delimiter } = this;
    const cells: string[] = [];
    for (let from = start; from <= end; from = this.nextDelimiter + delimiter.length) {
      if (this.nextDelimiter < from) this.nextDelimiter = find(text, delimiter, from);
      cells.push(text.slice(from, Math.min(this.nextDelimiter, end)).trim());
    }
    return cells;
  }
}

const isFilled = (cell: string): boolean => cell !== "";

interface ScannedRow {
  cells: string[];
  /** The end of its last line. */
  end: number;
  /** A cell such as `"Big" monitor`, which is kept as it is written. */
  partlyQuoted?: string;
}

/** An open quote may yet be closed by text that has not been read. */
type Scan = ScannedRow | "open" | "unclosed";

/** A quote that seems to close in the middle of a cell on a later line is not closed. */
function scanRow(text: string, rowStart: number, delimiter: string): Scan {
  const row: ScannedRow = { cells: [], end: endOfLine(text, rowStart) };
  const lead = delimiter.charCodeAt(0);
  const endOfCell = (from: number): number => {
    while (from < row.end && !(text.charCodeAt(from) === lead && text.startsWith(delimiter, from))) from++;
    return from;
  };
  for (let start = rowStart; start <= row.end;) {
    let end = endOfCell(start);
    const bare = text.slice(start, end).trim();
    if (!bare.startsWith('"')) row.cells.push(bare);
    else {
      const open = text.indexOf('"', start);
      const close = closingQuote(text, open);
      if (close < 0) return text.length - open > LONGEST_QUOTE ? "unclosed" : "open";
      const spansLines = close > row.end;
      if (spansLines && close - open > LONGEST_QUOTE) return "unclosed";
      if (spansLines) row.end = endOfLine(text, close);
      end = endOfCell(close + 1);
      if (text.slice(close + 1, end).trim() === "") row.cells.push(text.slice(open + 1, close).replaceAll('""', '"'));
      else if (spansLines) return "unclosed";
      else row.cells.push((row.partlyQuoted = text.slice(open, end).trim()));
    }
    if (end === row.end) break;
    start = end + delimiter.length;
  }
  return row;
}

/** Returns the position of the next quote that is not doubled, or -1. */
function closingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function endOfLine(text: string, from: number): number {
  return find(text, "\n", from);
}

/** Like `indexOf`, but returns the text's length if the part is not found. */
function find(text: string, part: string, from: number): number {
  const at = text.indexOf(part, from);
  return at < 0 ? text.length : at;
}
