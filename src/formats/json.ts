import { type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../types/show.ts";
import { refuseBadRows } from "./bad-rows.ts";
import { addJsonRecord } from "./json-lines.ts";
import { FormatError, type OnProgress, type ParsedFile, type TextOptions } from "./parsed-file.ts";
import { decodeText } from "./text-file.ts";

/** How to read a JSON file. */
export interface JsonOptions extends TextOptions {
  /** Where the list of records is, such as `"hits.hits"`, if the file is an object with several lists. */
  path?: string;
}

/** @internal Where a list's element stands in the text. */
export interface JsonElement {
  start: number;
  end: number;
  line: number;
}

/** @internal */
export interface JsonList {
  path: string;
  elements: JsonElement[];
  /** Between its brackets. */
  inside: { start: number; end: number };
}

const DEEPEST = 500;

/** @internal */
export function parseJson(
  name: string,
  bytes: Uint8Array,
  options: JsonOptions,
  onProgress?: OnProgress,
): ParsedFile<unknown> {
  const text = decodeText(name, bytes, options);
  const { path, elements } = findRecords(name, text, options, onProgress);
  const remarks = path === (options.path ?? "") ? [] : [`${name}: the records are those of the list ${quote(path)}.`];
  const parsed: ParsedFile<unknown> = { records: [], lines: [], remarks, badRows: [] };
  for (const { start, end, line } of elements) addJsonRecord(parsed, name, text.slice(start, end), line);
  refuseBadRows(name, parsed.badRows, options);
  return parsed;
}

/** @internal The list that `path` names; else the file itself if it is a list; else its only list of objects. */
export function findRecords(name: string, text: string, { path }: JsonOptions, onProgress?: OnProgress): JsonList {
  const lists = listsIn(name, text, onProgress);
  const ofObjects = [...lists].flatMap(
    ([
      place,
      {
        elements: [first],
      },
    ]) => (first && text[first.start] === "{" ? place : []),
  );
  const candidates = ofObjects.length > 0 ? ofObjects : [...lists.keys()];
  const chosen = path ?? (candidates.length === 1 ? candidates[0] : undefined);
  if (chosen !== undefined && lists.has(chosen)) return lists.get(chosen)!;
  if (text.trim() === "") return { path: "", elements: [], inside: { start: 0, end: text.length } };
  if (lists.size === 0) throw new FormatError(name, undefined, "there is no list of records in it.");
  const problem = path === undefined ? "it has several lists" : `it has no list ${quote(path)}`;
  const choices = candidates.slice(0, 5).map((place) => `{ path: ${JSON.stringify(place)} }`);
  throw new FormatError(name, undefined, `${problem}. Pass ${choices.join(" or ")}.`, "path");
}

/** The lists that are in no other list, by their dotted paths. */
function listsIn(name: string, text: string, onProgress?: OnProgress): Map<string, JsonList> {
  const lists = new Map<string, JsonList>();
  let list: (JsonList & { depth: number }) | undefined;
  let depth = 0;
  let hasEnded = false;

  function begin(start: number, length: number, lineIndex: number): void {
    if (depth === list?.depth) {
      list.elements.push({ start, end: start + length, line: lineIndex + 1 });
      onProgress?.(start / text.length);
    }
    if (++depth > DEEPEST) throw new FormatError(name, lineIndex + 1, `it is nested more than ${DEEPEST} deep.`);
  }
  function end(start: number, length: number): void {
    if (--depth === list?.depth) list.elements.at(-1)!.end = start + length;
    else if (list && depth < list.depth) {
      list.inside.end = start;
      list = undefined;
    }
    hasEnded = depth === 0;
  }
  function beginList(start: number, length: number, lineIndex: number, _column: number, pathOf: () => JSONPath): void {
    begin(start, length, lineIndex);
    if (list) return;
    list = { path: pathOf().join("."), elements: [], inside: { start: start + length, end: text.length }, depth };
    lists.set(list.path, list);
  }
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: beginList,
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue(_value, start, length, lineIndex) {
        begin(start, length, lineIndex);
        end(start, length);
      },
      onError(code, _start, _length, lineIndex, column) {
        const what = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
        const problem = hasEnded
          ? "more follows the first JSON value. If each line is a value, read it as JSON Lines."
          : `this is not JSON, at character ${column + 1}: ${what.toLowerCase()}.`;
        throw new FormatError(name, lineIndex + 1, problem);
      },
    },
    { allowEmptyContent: true, allowTrailingComma: true },
  );
  return lists;
}
