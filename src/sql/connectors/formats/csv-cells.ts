import { splitLines } from "../../../formats/line-splitter.ts";
import type { RecordBatch } from "../../../formats/parsed-file.ts";
import { fileMessages } from "../../../messages/en/files.ts";
import { sqlConnectorMessages } from "../../../messages/en/sql-connector.ts";
import { CodedError } from "../../../messages/message.ts";
import type { CsvDialect } from "./format.ts";

// Flink's CSV keeps the spaces around a cell, and has a quote and an escape of the table's choice. The reader of
// `src/formats` trims, and forgives what Flink refuses.

const ESCAPES: Record<string, string> = { 0: "\0", n: "\n", r: "\r", t: "\t" };
/** A quote that is still open this many lines on is taken to be a mistake. */
const MOST_LINES_IN_A_ROW = 1000;

/** The text of each row. A row goes on over further lines while a quote is open. */
export function* csvRowTexts(pieces: Iterable<string>, dialect: CsvDialect): Iterable<RecordBatch<string>> {
  const { quote, allowsComments } = dialect;
  const isOpen = (text: string): boolean =>
    quote !== undefined && text.includes(quote) && scan(text, dialect) === "open";
  let open: { text: string; line: number } | undefined;
  for (const { firstLine, texts } of splitLines(pieces)) {
    const batch: RecordBatch<string> = { records: [], lines: [] };
    for (let index = 0; index < texts.length; index++) {
      const own = texts[index]!;
      if (!open && (own.trim() === "" || (allowsComments && own.trimStart().startsWith("#")))) continue;
      const text = open ? `${open.text}\n${own}` : own;
      const line = open?.line ?? firstLine + index;
      const goesOn = (open && !own.includes(quote!)) || isOpen(text);
      open = goesOn && firstLine + index - line < MOST_LINES_IN_A_ROW ? { text, line } : undefined;
      if (open) continue;
      batch.records.push(text);
      batch.lines.push(line);
    }
    yield batch;
  }
  if (open) yield { records: [open.text], lines: [open.line] };
}

export function csvCells(text: string, dialect: CsvDialect): string[] {
  const { quote, escape, delimiter } = dialect;
  if (!(quote && text.includes(quote)) && !(escape && text.includes(escape))) return text.split(delimiter);
  const cells = scan(text, dialect);
  if (typeof cells !== "string") return cells;
  throw new CodedError(cells === "open" ? fileMessages.unclosedQuote() : sqlConnectorMessages.textAfterQuote());
}

function scan(text: string, { quote, escape, delimiter }: CsvDialect): string[] | "open" | "textAfterQuote" {
  const cells: string[] = [];
  for (let at = 0; at <= text.length; at++) {
    const isQuoted = quote !== undefined && text[at] === quote;
    const closer = isQuoted ? quote : delimiter;
    let cell = "";
    let start = isQuoted ? ++at : at;
    for (; at < text.length; at++) {
      const isDoubled = isQuoted && text[at] === quote && text[at + 1] === quote;
      if (!isDoubled && text[at] === closer) break;
      if (!isDoubled && text[at] !== escape) continue;
      const escaped = text[at + 1] ?? "";
      cell += text.slice(start, at) + (ESCAPES[escaped] ?? escaped);
      start = ++at + 1;
    }
    cells.push(cell + text.slice(start, at));
    if (!isQuoted) continue;
    if (at >= text.length) return "open";
    for (at++; at < text.length && text[at] !== delimiter; at++) if (text[at]! > " ") return "textAfterQuote";
  }
  return cells;
}
