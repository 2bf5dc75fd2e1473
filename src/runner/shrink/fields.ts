// Goes through the values in a row's text, and leaves the rest of that text as it was written.
import { visit } from "jsonc-parser";
import { replaceNaN } from "../../formats/json-lines.ts";
import { consoleLineOf, consoleMessageOf } from "../../formats/kafka-console.ts";
import { type Replacement, spliceAll } from "../../languages/replacements.ts";
import { DELIVERY_FIELDS } from "../../sql/connectors/message-file.ts";

/** A cell, a value in JSON, or a word of a line. */
export interface Field {
  text: string;
  /** The field's column, or its path in JSON. It is empty in a line of text. */
  column: string;
  /** The index of the part, from 0, if the field is part of a longer text. */
  part?: number;
}

/** Returns a field's new text. A number must be replaced by a number. */
export type Replace = (field: Field) => string;

const CLOCK = String.raw`\d\d?:\d\d(?::\d\d)?(?:[.,]\d+(?![\d,]))?Z?`;
const MONTH = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec";
export const TIME = String.raw`\d{1,4}[-/.](?:\d\d?|${MONTH})[-/.]\d{1,4}(?:[T :]${CLOCK})?|${CLOCK}`;
export const ADDRESS = String.raw`\d{1,3}(?:\.\d{1,3}){3}`;
const LETTER = String.raw`[\p{L}\p{N}\p{M}\p{Extended_Pictographic}_]`;
const PART = new RegExp(`(?:${ADDRESS}|${TIME}|\\d+\\.\\d+)(?!${LETTER})|${LETTER}+`, "gu");

/** Whether a field says when or where a message arrives, instead of being part of the message. */
export function isDeliveryField(name: string): boolean {
  return (DELIVERY_FIELDS as readonly string[]).includes(name);
}

/** Outside a table or a topic, a field of such a name may hold anything. */
function isDelivery(name: string, text: string): boolean {
  return isDeliveryField(name) && /^-?\d*$/.test(text);
}

/** Replaces the parts of a text, which are its words, numbers, times and IP addresses. */
export function mapParts(text: string, column: string, replace: Replace): string {
  let part = 0;
  return text.replace(PART, (found) => replace({ text: found, column, part: part++ }));
}

/**
 * Replaces the values in JSON text, or returns undefined if it is not JSON. `columnOf` names a value by its path, or
 * returns undefined for a value that is not data.
 */
export function mapJson(
  json: string,
  replace: Replace,
  columnOf = (path: (string | number)[], text: string): string | undefined =>
    isDelivery(path.join("."), text) ? undefined : path.filter((step) => typeof step === "string").join("."),
): string | undefined {
  const values: (Replacement & { column: string | undefined; isString: boolean })[] = [];
  let isJson = true;
  // A number of the same length keeps every position.
  visit(
    replaceNaN(json, "0.0"),
    {
      onLiteralValue(value, start, length, _line, _character, pathOf) {
        const [end, isString] = [start + length, typeof value === "string"];
        if (isString || (typeof value === "number" && json[start] !== "N"))
          values.push({
            start,
            end,
            text: isString ? value : json.slice(start, end),
            column: columnOf(pathOf(), String(value)),
            isString,
          });
      },
      onError: () => (isJson = false),
    },
    { disallowComments: true },
  );
  if (!isJson) return undefined;
  const changes = values.flatMap(({ start, end, text, column, isString }) => {
    const changed = column === undefined ? text : replace({ text, column });
    return changed === text ? [] : { start, end, text: isString ? JSON.stringify(changed) : changed };
  });
  return spliceAll(json, changes);
}

/** The names of the fields of the JSON that a line ends in. They may be data too, as in a map by user. */
export function jsonNamesIn(line: string): string[] {
  const names: string[] = [];
  const start = line.search(/[[{]/);
  if (start >= 0) visit(line.slice(start), { onObjectProperty: (name) => void names.push(name) });
  return names;
}

/** Replaces the values in a line, which may be JSON, or end in a JSON object as many log lines do. */
export function mapLine(line: string, replace: Replace): string {
  const start = /^\s*[["]/.test(line) ? 0 : line.indexOf("{");
  const json = start < 0 ? undefined : mapJson(line.slice(start), replace);
  return json === undefined ? mapParts(line, "", replace) : mapParts(line.slice(0, start), "", replace) + json;
}

export function mapConsoleLine(line: string, replace: Replace): string {
  const { fields, key, value } = consoleMessageOf(line);
  const offset = fields.get("offset");
  if (offset !== undefined) fields.set("offset", replace({ text: offset, column: "offset" }));
  const newKey = key && (mapJson(key, replace) ?? replace({ text: key, column: "key" }));
  return consoleLineOf({ fields, key: newKey, value: mapLine(value, replace) });
}

/** The cells of the CSV row that a text starts with, as they are written. A quoted one may go on over several lines. */
export function writtenCells(text: string, delimiter: string): string[] {
  const quoted = / *"[^"]*(?:""[^"]*)*" */y;
  const cells: string[] = [];
  for (let start = 0; ;) {
    quoted.lastIndex = start;
    let end = quoted.test(text) ? quoted.lastIndex : start;
    while (end < text.length && text[end] !== "\n" && !text.startsWith(delimiter, end)) end++;
    cells.push(text.slice(start, end));
    if (!text.startsWith(delimiter, end)) return cells;
    start = end + delimiter.length;
  }
}

export function cellText(written: string): string {
  const cell = written.trim();
  return /^".*"$/s.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

export function writeCell(text: string, delimiter: string): string {
  return text.includes(delimiter) || /["\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Replaces the cells of a CSV row. A column with no name is named by position, as `f0`, `f1` and so on. */
export function mapCells(row: string, delimiter: string, names: readonly string[], replace: Replace): string {
  const cells = writtenCells(row, delimiter).map((written, place) => {
    const [text, column] = [cellText(written), names[place] ?? `f${place}`];
    const changed = isDelivery(column, text) ? text : replace({ text, column });
    return changed === text ? written : writeCell(changed, delimiter);
  });
  return cells.join(delimiter);
}
