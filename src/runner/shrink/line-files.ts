// The kinds of input whose rows are lines, or the elements of a JSON list.
import { applyEdits, modify } from "jsonc-parser";
import { findRecords } from "../../formats/json.ts";
import { consoleLineOf, consoleMessageOf } from "../../formats/kafka-console.ts";
import type { FileOptions } from "../../formats/parsers.ts";
import { cellText, isDeliveryField, mapConsoleLine, mapJson, mapLine, writtenCells } from "./fields.ts";
import type { Read } from "./reads.ts";
import { joinLines, type KeptRow, type RowFile } from "./row-file.ts";

const DELIMITERS = ["\t", "|", ";", ","];
/** The header that a text file gets when it holds arrival times. It contains no user data. */
const TIMED_HEADER = ["line", "_arrival"];

function byLine(lines: readonly string[]): Pick<RowFile, "names" | "holdsArrivals" | "idOf" | "textOf" | "mapFields"> {
  return {
    names: [],
    holdsArrivals: true,
    idOf: ({ line }) => line,
    textOf: ({ line }) => lines[line - 1]!,
    mapFields: mapLine,
  };
}

function jsonOf({ text, read: { arrival } }: KeptRow, withArrival: boolean): string {
  if (!withArrival) return text;
  if (/^\s*\{\s*\}|"_arrival"/.test(text)) return applyEdits(text, modify(text, ["_arrival"], arrival, {}));
  return text.replace(/\s*\}\s*$/, `,"_arrival":${arrival}}`);
}

/** A plain text file. `head` has the lines above the first row, which the job's own reader skips. */
export function textFileOf(lines: readonly string[], head: readonly string[] = []): RowFile {
  return {
    ...byLine(lines),
    names: head,
    write(rows, withArrivals) {
      const texts = [...head, ...rows.map(({ text }) => text)];
      if (!withArrivals) return { text: joinLines(texts) };
      // Any delimiter would be read, but the page shows a line that contains the delimiter as a bad row.
      const delimiter = DELIMITERS.find((each) => !texts.some((text) => text.includes(each))) ?? ",";
      const arrivalAt = (place: number): number => rows[Math.max(0, place - head.length)]?.read.arrival ?? 0;
      const timed = texts.map((text, place) => text + delimiter + arrivalAt(place));
      return { text: joinLines([TIMED_HEADER.join(delimiter), ...timed]) };
    },
  };
}

export function socketOf(lines: readonly string[]): RowFile {
  return { ...textFileOf(lines), idOf: ({ row }) => row, textOf: ({ row }) => lines[row]! };
}

/** A file of lines that the job parses itself, under a header that names `_arrival` or another delivery field. */
export function deliveredLinesOf(lines: readonly string[], head: readonly string[], delimiter: string): RowFile {
  const header = writtenCells(head[0]!, delimiter).map(cellText);
  const lastOwn = header.findLastIndex((name) => !isDeliveryField(name));
  // As the reader does, this counts the fields at the header's end from the end of a line.
  const placeOf = (column: number, cells: readonly string[]): number =>
    column > lastOwn ? Math.max(column - header.length + cells.length, column) : column;
  const deliveredIn = (cells: readonly string[]): number[] =>
    header.flatMap((name, column) => (isDeliveryField(name) ? placeOf(column, cells) : []));
  return {
    ...byLine(lines),
    names: head.slice(head[0] === TIMED_HEADER.join(delimiter) ? 1 : 0).flatMap((line) => {
      const cells = writtenCells(line, delimiter);
      return cells.filter((_, place) => !deliveredIn(cells).includes(place)).map(cellText);
    }),
    mapFields(text, replace) {
      const cells = writtenCells(text, delimiter);
      const delivered = deliveredIn(cells);
      const mapped = cells.map((cell, place) =>
        delivered.includes(place)
          ? cell
          : mapLine(cell, (field) => replace({ ...field, part: place * text.length + (field.part ?? 0) })),
      );
      return mapped.join(delimiter);
    },
    write(rows, withArrivals) {
      const column = header.indexOf("_arrival");
      const isAdded = withArrivals && column < 0;
      const texts = rows.map(({ text, read: { arrival } }) => {
        if (!withArrivals) return text;
        const cells = writtenCells(text, delimiter);
        cells[isAdded ? cells.length : placeOf(column, cells)] = String(arrival);
        return cells.join(delimiter);
      });
      const above = head.map((line, place) => (isAdded ? line + delimiter + (place === 0 ? "_arrival" : "") : line));
      return { text: joinLines([...above, ...texts]) };
    },
  };
}

export function jsonLinesOf(lines: readonly string[]): RowFile {
  return {
    ...byLine(lines),
    write: (rows, withArrivals) => ({ text: joinLines(rows.map((row) => jsonOf(row, withArrivals))) }),
  };
}

/** A file of Kafka console lines. A message's headers are left out, since no reader uses them. */
export function consoleLinesOf(lines: readonly string[]): RowFile {
  function lineOf({ text, read }: KeptRow, withArrival: boolean): string {
    const message = consoleMessageOf(text);
    if (withArrival) message.fields.set("arrival", String(read.arrival));
    return consoleLineOf(message);
  }
  return {
    ...byLine(lines),
    mapFields: mapConsoleLine,
    write: (rows, withArrivals) => ({ text: joinLines(rows.map((row) => lineOf(row, withArrivals))) }),
  };
}

/** A file with a JSON list. Of the surrounding document, only the path to the list is kept. */
export function jsonListOf(name: string, text: string, options: FileOptions): RowFile {
  const { elements } = findRecords(name, text, options);
  const byStart = new Map(elements.map(({ line }, place) => [line, place]));
  // A source does not count the rows that its `check` refuses, so the line is the better guide.
  const idOf = ({ row, line }: Read): number => (byStart.size === elements.length ? byStart.get(line)! : row);
  const path = options.path ? options.path.split(".") : [];
  return {
    names: path,
    holdsArrivals: true,
    idOf,
    textOf(read) {
      const { start, end } = elements[idOf(read)]!;
      return text.slice(start, end).replace(/\n\s*/g, " ");
    },
    mapFields: (row, replace) => mapJson(row, replace) ?? mapLine(row, replace),
    write(rows, withArrivals) {
      const list = `[\n${rows.map((row) => jsonOf(row, withArrivals)).join(",\n")}\n]`;
      return { text: `${path.reduceRight((inner, step) => `{${JSON.stringify(step)}: ${inner}}`, list)}\n` };
    },
  };
}

export function captureOf([header = "", ...rest]: readonly string[]): RowFile {
  const lines = rest.filter((line) => line.trim() !== "");
  const allNames: string[] = [];
  const { type } = JSON.parse(header, (key, value) => {
    if (key === "names") allNames.push(...value);
    return value;
  });
  const names: string[] = type.names ?? [];
  return {
    names: allNames,
    holdsArrivals: false,
    idOf: ({ row }) => row,
    textOf: ({ row }) => lines[row]!,
    mapFields: (text, replace) =>
      mapJson(text, replace, ([field, place]) => (field === "row" ? (names[Number(place)] ?? "") : undefined))!,
    write: (rows) => ({ text: joinLines([header, ...rows.map(({ text }) => text)]) }),
  };
}
