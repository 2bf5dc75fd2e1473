import { applyEdits, modify } from "jsonc-parser";
import Papa from "papaparse";
import { openTable } from "../formats/csv-table.ts";
import { DataFile } from "../formats/data-file.ts";
import { findRecords, type JsonList } from "../formats/json.ts";
import { parseFile } from "../formats/parsers.ts";
import type { BadRow } from "../formats/parsed-file.ts";
import { decodeText } from "../formats/text-decoding.ts";
import type { Message } from "../messages/message.ts";
import type { SourceInfo } from "../trace/job.ts";

type FileInfo = NonNullable<SourceInfo["file"]>;

/** The text around a file's rows: its titles and header, or the JSON around its list. */
interface Frame {
  format: FileInfo["format"];
  before: string;
  after: string;
  /** The column names and delimiter of a CSV file. */
  table?: { names: readonly string[]; delimiter: string };
}

/** The result of parsing a row. */
interface ParsedRow {
  line: number;
  cells?: readonly string[];
  problem?: Message;
}

/** This many rows on either side are checked to see whether a JSON field holds numbers. */
const NEARBY_ROWS = 50;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const countLineBreaks = (text: string): number => text.split("\n").length - 1;

/** A data file as the text of each row, bad ones too, so that editing one leaves the others just as they were written. */
export class RowText {
  private constructor(
    private readonly frame: Frame,
    readonly rows: readonly string[],
    /** The parsed rows. The list is empty once the rows have been changed. */
    private readonly parsed: readonly ParsedRow[] = [],
  ) {}

  /** Throws if the file cannot be divided into rows at all. */
  static parse(name: string, bytes: Uint8Array, { format, options }: FileInfo): RowText {
    const text = decodeText(name, bytes, options);
    if (format === "json") return RowText.ofJson(name, text, options);
    const lenient = { ...options, skipBadRows: true };
    if (format === "csv") {
      const { rows, badRows, names, delimiter } = openTable(new DataFile(name, bytes), lenient);
      return RowText.ofLineRanges(text, { format, table: { names, delimiter } }, [...rows].flat(), badRows.listed);
    }
    const { lines, badRows } = parseFile(format, name, bytes, lenient);
    const rows = lines.map((line) => ({ line }));
    return RowText.ofLineRanges(text, { format }, rows, badRows);
  }

  static ofLines(lines: readonly string[]): RowText {
    const parsed = lines.map((_, index) => ({ line: index + 1 }));
    return new RowText({ format: "text", before: "", after: "" }, lines, parsed);
  }

  private static ofLineRanges(
    text: string,
    frame: Pick<Frame, "format" | "table">,
    good: readonly ParsedRow[],
    bad: readonly BadRow[],
  ): RowText {
    const lines = text.split("\n");
    while (lines.at(-1)?.trim() === "") lines.pop();
    const parsed = [...good, ...bad].sort((a, b) => a.line - b.line);
    const rows = parsed.map(({ line }, row) =>
      lines
        .slice(line - 1, (parsed[row + 1]?.line ?? Infinity) - 1)
        .join("\n")
        .replace(/\n+$/, ""),
    );
    const before = lines.slice(0, (parsed[0]?.line ?? Infinity) - 1).map((line) => `${line}\n`);
    return new RowText({ ...frame, before: before.join(""), after: "" }, rows, parsed);
  }

  private static ofJson(name: string, text: string, options: FileInfo["options"]): RowText {
    let list: JsonList;
    try {
      list = findRecords(name, text, options);
    } catch (error) {
      const rows = RowText.ofBrokenJson(name, text, options);
      if (rows) return rows;
      throw error;
    }
    const { elements, inside } = list;
    const rows = elements.map(({ start, end }) => text.slice(start, end).replace(/\n\s*/g, " "));
    const [before, after] = [`${text.slice(0, inside.start) || "["}\n`, text.slice(inside.end) || "]"];
    return new RowText({ format: "json", before, after }, rows, elements);
  }

  /**
   * One mistyped row breaks a whole JSON file. Edits write each row on its own line, so the others can still be told
   * apart.
   */
  private static ofBrokenJson(name: string, text: string, options: FileInfo["options"]): RowText | undefined {
    for (const { 0: lines, index } of text.matchAll(/(?<=\[\n)(?:.*,\n)*.+\n(?=\])/g)) {
      const [before, after] = [text.slice(0, index), text.slice(index + lines.length)];
      const rows = lines.slice(0, -1).split(",\n");
      const problems = rows.map(
        (row) => parseFile("jsonl", name, encode(row), { skipBadRows: true }).badRows[0]?.problem,
      );
      if (!problems.some(Boolean)) continue;
      // This throws if the file is also broken elsewhere.
      if (findRecords(name, `${before}{}${after}`, options).elements[0]?.start !== index) continue;
      const parsed = problems.map((problem, row) => ({ line: countLineBreaks(before) + row + 1, problem }));
      return new RowText({ format: "json", before, after }, rows, parsed);
    }
    return undefined;
  }

  /**
   * Writes a file that reads back as these records, as CSV if possible, or else as JSON Lines. Returns undefined if
   * neither works.
   */
  static fileOf(
    records: readonly unknown[],
    isSame: (read: unknown[]) => boolean,
  ): { extension: string; reader: string; text: string } | undefined {
    const forms = [
      {
        extension: "csv",
        reader: "readCsv",
        write: () => Papa.unparse([...records], { newline: "\n" }),
      },
      {
        extension: "jsonl",
        reader: "readJsonLines",
        write: () => records.map((record) => JSON.stringify(record)).join("\n"),
      },
    ] as const;
    for (const { write, ...form } of forms) {
      try {
        const text = `${write()}\n`;
        const { records: read, remarks } = parseFile(form.extension, "", encode(text), {});
        if (remarks.length === 0 && isSame(read)) return { ...form, text };
      } catch {
        // Not every value can be written in every format.
      }
    }
    return undefined;
  }

  get format(): FileInfo["format"] {
    return this.frame.format;
  }

  /** The names of a CSV file's columns. */
  get columns(): readonly string[] | undefined {
    return this.frame.table?.names;
  }

  /** Whether the columns are only named `f0`, `f1` and so on, because the file has no header. */
  get isNumbered(): boolean {
    return this.columns?.every((name, position) => name === `f${position}`) ?? false;
  }

  get text(): string {
    const { format, before, after } = this.frame;
    const body = this.rows.join(format === "json" ? ",\n" : "\n");
    return before + body + (this.rows.length > 0 ? "\n" : "") + after;
  }

  /** The line of the file on which a row starts, from 1. */
  lineOf(row: number): number {
    return (
      this.parsed[row]?.line ??
      this.rows
        .slice(0, row)
        .reduce((line, text) => line + countLineBreaks(text) + 1, countLineBreaks(this.frame.before) + 1)
    );
  }

  /** The row that starts on a line. `index` tells apart several that do, as in JSON on one line. */
  rowAt({ line, index = 0 }: { line: number; index?: number }): number | undefined {
    const row = this.parsed[index]?.line === line ? index : this.parsed.findIndex((each) => each.line === line);
    return row < 0 ? undefined : row;
  }

  /** Why the reader rejects a row. Such a row has no cells, and is edited whole. */
  problemOf(row: number): Message | undefined {
    return this.parsed[row]?.problem;
  }

  /** The parsed value of a JSON row, or the text of any other row. */
  valueOf(row: number): unknown {
    return this.format === "json" || this.format === "jsonl" ? jsonOf(this.rows[row]!) : this.rows[row];
  }

  withRows(rows: readonly string[]): RowText {
    return new RowText(this.frame, rows);
  }

  moved(from: number, to: number): RowText {
    return this.withRows(this.rows.toSpliced(from, 1).toSpliced(to, 0, this.rows[from]!));
  }

  /** A cell as it is written, or the whole row if no field is given. */
  cell(row: number, field: string | undefined): string {
    if (field === undefined) return this.rows[row]!;
    if (this.columns) return this.parsed[row]?.cells?.[this.columns.indexOf(field)] ?? "";
    const value = (this.valueOf(row) as Record<string, unknown>)[field];
    return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  }

  /** Replaces one cell. The rows must not have changed since they were parsed. */
  withCell(row: number, field: string | undefined, typed: string): RowText {
    return this.withRows(this.rows.with(row, field === undefined ? typed : this.rowWithCell(row, field, typed)));
  }

  private rowWithCell(row: number, field: string, typed: string): string {
    const { table } = this.frame;
    if (table) {
      const cells = table.names.map((name) => (name === field ? typed : this.cell(row, name)));
      return Papa.unparse([cells], { delimiter: table.delimiter });
    }
    const record = this.valueOf(row) as Record<string, unknown>;
    const hasNumber = (text: string): boolean =>
      typeof (jsonOf(text) as typeof record | undefined)?.[field] === "number";
    const isAmongNumbers = this.rows.slice(Math.max(0, row - NEARBY_ROWS), row + NEARBY_ROWS).some(hasNumber);
    // A string stays a string, unless the field holds numbers in nearby rows. Any other value is parsed as JSON if
    // possible.
    const value =
      typeof record[field] === "string" && !isAmongNumbers
        ? typed
        : (jsonOf(typed) ?? (typed === "null" ? null : typed));
    const text = this.rows[row]!;
    return applyEdits(text, modify(text, [Array.isArray(record) ? Number(field) : field], value, {}));
  }
}

function jsonOf(text: string): unknown {
  try {
    return parseFile("jsonl", "", encode(text), {}).records[0];
  } catch {
    return undefined;
  }
}
