import { toNumber } from "../../formats/csv-numbers.ts";
import { openTable } from "../../formats/csv-table.ts";
import { DataFile } from "../../formats/data-file.ts";
import { type FileOptions, parseFile } from "../../formats/parsers.ts";
import type { StandInInfo } from "../../trace/job.ts";
import { cellText, mapCells, writeCell, writtenCells } from "./fields.ts";
import type { Read } from "./reads.ts";
import { joinLines, type KeptRow, type RowFile } from "./row-file.ts";

/** The CSV reader detects the titles, the header and the delimiter within fewer lines than this. */
const SAMPLE_LINES = 5000;
const MOST_LINES_IN_A_ROW = 1000;
/**
 * With more rows than this, the reader is given every option, since finding the necessary ones takes several passes.
 */
const MOST_ROWS_TRIED = 200;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

function rowAt(lines: readonly string[], line: number, delimiter: string): string {
  const first = lines[line - 1]!;
  if (!first.includes('"')) return first;
  const isOpen = writtenCells(first, delimiter).some((cell) => /^ *"[^"]*(?:""[^"]*)*$/.test(cell));
  return isOpen
    ? writtenCells(lines.slice(line - 1, line + MOST_LINES_IN_A_ROW).join("\n"), delimiter).join(delimiter)
    : first;
}

/**
 * A file that `readCsv` reads, which infers its shape and its types. `valueOf` returns the record that it read from a
 * row.
 */
export function csvFileOf(lines: readonly string[], given: FileOptions, valueOf: (read: Read) => unknown): RowFile {
  const sample = encode(joinLines(lines.slice(0, SAMPLE_LINES + (given.skipLines ?? 0))));
  const lenient = { ...given, encoding: undefined, skipBadRows: true };
  const { names, hasHeader, delimiter } = openTable(new DataFile("", sample), lenient);
  const header = hasHeader ? [names.map((name) => writeCell(name, delimiter)).join(delimiter)] : [];
  const textOf = ({ line }: Read): string => rowAt(lines, line, delimiter);

  function typesOf(rows: readonly KeptRow[]): FileOptions {
    const types = new Map<string, "number" | "text">();
    let decimal: FileOptions["decimal"] = ".";
    for (const { read } of rows.slice(0, MOST_ROWS_TRIED)) {
      const record = (valueOf(read) ?? {}) as Record<string, unknown>;
      for (const [place, cell] of writtenCells(textOf(read), delimiter).map(cellText).entries()) {
        const name = names[place] ?? `f${place}`;
        const value = Object.hasOwn(record, name) ? record[name] : undefined;
        if (cell === "" || value === undefined) continue;
        // A cell that became null is a marker of a missing number.
        types.set(name, typeof value === "string" ? "text" : "number");
        if (typeof value === "number" && toNumber(cell, ".") !== value) decimal = ",";
      }
    }
    return { decimal: given.decimal ?? decimal, columnTypes: { ...Object.fromEntries(types), ...given.columnTypes } };
  }

  return {
    names: hasHeader ? names : [],
    holdsArrivals: false,
    idOf: ({ line }) => line,
    textOf,
    mapFields: (text, replace) => mapCells(text, delimiter, names, replace),
    write(rows) {
      const text = joinLines([...header, ...rows.map((row) => row.text)]);
      const all = { header: hasHeader, delimiter, skipLines: 0, ...typesOf(rows) };
      return { text, options: rows.length > MOST_ROWS_TRIED ? all : neededOptions(text, lenient, all) };
    },
  };
}

/** Keeps only the options without which the text would be read differently. */
function neededOptions(text: string, given: FileOptions, all: FileOptions): FileOptions {
  const bytes = encode(text);
  function readingWith(options: FileOptions): string | undefined {
    try {
      return JSON.stringify(parseFile("csv", "", bytes, { ...given, ...options, skipBadRows: false }).records);
    } catch {
      return undefined;
    }
  }
  const wanted = readingWith(all);
  if (readingWith({}) === wanted) return {};
  let needed = all;
  for (const name of Object.keys(all) as (keyof FileOptions)[]) {
    const { [name]: _dropped, ...fewer } = needed;
    if (readingWith(fewer) === wanted) needed = fewer;
  }
  for (const column of Object.keys(needed.columnTypes ?? {})) {
    const { [column]: _dropped, ...columnTypes } = needed.columnTypes!;
    if (!given.columnTypes?.[column] && readingWith({ ...needed, columnTypes }) === wanted)
      needed = { ...needed, columnTypes };
  }
  return needed;
}

/**
 * The CSV file of an SQL table, whose types are declared. Its rows can give their arrival times only if it has a
 * header.
 */
export function tableFileOf(lines: readonly string[], options: FileOptions, { columns }: StandInInfo): RowFile {
  const delimiter = options.delimiter!;
  const declared = columns.map(({ name }) => name);
  const headerLine = lines.findIndex((line) => line.trim() !== "" && !line.trimStart().startsWith("#")) + 1;
  const header = options.header ? rowAt(lines, headerLine, delimiter) : undefined;
  const written = header === undefined ? declared : writtenCells(header, delimiter).map(cellText);
  // A column that the header names differently is read by position, but only as long as there is no `_arrival` column.
  const isInOrder =
    written.length === declared.length &&
    written.every((name, place) => name === declared[place] || !(declared.includes(name) || name.startsWith("_")));
  const names = isInOrder ? declared : written;
  const column = names.includes("_arrival") ? names.indexOf("_arrival") : names.length;

  function withArrival({ text, read }: KeptRow): string {
    const cells = writtenCells(text, delimiter);
    while (cells.length <= column) cells.push("");
    return cells.with(column, String(read.arrival)).join(delimiter);
  }
  return {
    names: header === undefined ? [] : written,
    holdsArrivals: true,
    idOf: ({ line }) => line,
    textOf: ({ line }) => rowAt(lines, line, delimiter),
    mapFields: (text, replace) => mapCells(text, delimiter, names, replace),
    write(rows, withArrivals) {
      if (!withArrivals)
        return { text: joinLines([...(header === undefined ? [] : [header]), ...rows.map(({ text }) => text)]) };
      const cells = names.toSpliced(column, 1, "_arrival").map((name) => writeCell(name, delimiter));
      return { text: joinLines([cells.join(delimiter), ...rows.map(withArrival)]) };
    },
  };
}
