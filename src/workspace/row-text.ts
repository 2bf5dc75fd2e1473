import Papa from "papaparse";
import { parseCsv, readTable } from "../formats/csv.ts";
import { readRows } from "../formats/csv-rows.ts";
import { findRecords } from "../formats/json.ts";
import { parseJsonLines } from "../formats/json-lines.ts";
import { decodeText, parseTextFile } from "../formats/text-file.ts";
import type { SourceInfo } from "../trace/job.ts";

type FileInfo = NonNullable<SourceInfo["file"]>;

const NO_TABLE = { names: [], delimiter: "," };

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

/** A data file as the text of each row, so that editing one leaves the others just as they were written. */
export class RowText {
  private constructor(
    private readonly format: FileInfo["format"],
    /** Puts rows back among the rest of the file: its titles and header, or the JSON around them. */
    private readonly framed: (rows: readonly string[]) => string,
    readonly rows: readonly string[],
    private readonly table: { names: readonly string[]; delimiter: string },
  ) {}

  static parse(name: string, bytes: Uint8Array, { format, options }: FileInfo): RowText {
    const text = decodeText(name, bytes, options);
    if (format === "json") return RowText.ofJson(name, text, options);
    const lines = text.trimEnd().split("\n");
    const table = format === "csv" ? readTable(name, bytes, options) : undefined;
    const starts =
      table?.rows.map(({ line }) => line) ??
      (format === "jsonl" ? parseJsonLines : parseTextFile)(name, bytes, options).lines;
    const rows = starts.map((start, row) =>
      lines
        .slice(start - 1, (starts[row + 1] ?? Infinity) - 1)
        .join("\n")
        .replace(/\n+$/, ""),
    );
    const head = lines
      .slice(0, (starts[0] ?? Infinity) - 1)
      .filter((line, index) => line !== "" || index < lines.length - 1);
    const framed = (edited: readonly string[]): string => [...head, ...edited].map((line) => `${line}\n`).join("");
    return new RowText(format, framed, rows, table ?? NO_TABLE);
  }

  private static ofJson(name: string, text: string, options: FileInfo["options"]): RowText {
    const { elements, inside } = findRecords(name, text, options);
    const rows = elements.map(({ start, end }) => text.slice(start, end).replace(/\n\s*/g, " "));
    const framed = (edited: readonly string[]): string =>
      `${text.slice(0, inside.start) || "["}\n${edited.join(",\n")}\n${text.slice(inside.end) || "]"}`;
    return new RowText("json", framed, rows, NO_TABLE);
  }

  /** A file that reads back as these records: CSV if one can, else JSON Lines. Undefined if neither would. */
  static fileOf(
    records: readonly unknown[],
    isSame: (read: unknown[]) => boolean,
  ): { extension: string; reader: string; text: string } | undefined {
    const forms = [
      {
        extension: "csv",
        reader: "readCsv",
        write: () => Papa.unparse([...records], { newline: "\n" }),
        parse: parseCsv,
      },
      {
        extension: "jsonl",
        reader: "readJsonLines",
        write: () => records.map((record) => JSON.stringify(record)).join("\n"),
        parse: parseJsonLines,
      },
    ];
    for (const { write, parse, ...form } of forms) {
      try {
        const text = `${write()}\n`;
        const { records: read, remarks } = parse("", encode(text), {});
        if (remarks.length === 0 && isSame(read)) return { ...form, text };
      } catch {
        // Not every value has a spelling in every form.
      }
    }
    return undefined;
  }

  get text(): string {
    return this.framed(this.rows);
  }

  withRows(rows: readonly string[]): RowText {
    return new RowText(this.format, this.framed, rows, this.table);
  }

  moved(from: number, to: number): RowText {
    return this.withRows(this.rows.toSpliced(from, 1).toSpliced(to, 0, this.rows[from]!));
  }

  /** A cell as it is written. Without a field, the whole row. */
  cell(row: number, field: string | undefined): string {
    const text = this.rows[row]!;
    if (field === undefined || this.format === "text") return text;
    if (this.format === "csv") return this.cellsOf(text)[this.table.names.indexOf(field)] ?? "";
    const value = (jsonOf(text) as Record<string, unknown>)[field];
    return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  }

  withCell(row: number, field: string | undefined, typed: string): RowText {
    const text = this.rows[row]!;
    if (field === undefined || this.format === "text") return this.withRows(this.rows.with(row, typed));
    if (this.format === "csv") {
      const cells = this.cellsOf(text).with(this.table.names.indexOf(field), typed);
      return this.withRows(this.rows.with(row, Papa.unparse([cells], { delimiter: this.table.delimiter })));
    }
    const record = jsonOf(text) as Record<string, unknown>;
    // Text stays text, whatever it looks like. Anything else is read as JSON if it is that.
    const value = typeof record[field] === "string" ? typed : (jsonOf(typed) ?? (typed === "null" ? null : typed));
    return this.withRows(
      this.rows.with(
        row,
        JSON.stringify(Array.isArray(record) ? record.with(Number(field), value) : { ...record, [field]: value }),
      ),
    );
  }

  private cellsOf(text: string): string[] {
    return readRows("", text, this.table.delimiter, 1)[0]?.cells ?? [];
  }
}

function jsonOf(text: string): unknown {
  try {
    return parseJsonLines("", encode(text), {}).records[0];
  } catch {
    return undefined;
  }
}
