import { type JSONPath, printParseErrorCode, visit } from "jsonc-parser";
import { fileMessages, optionMessages } from "../messages/en/files.ts";
import { quote, showText } from "../types/text/show.ts";
import type { DataFile } from "./data-file.ts";
import { addJsonRecord, replaceNaN, surveyJson } from "./json-lines.ts";
import type { OnProgress, ParsedFile, RecordFile, TextOptions } from "./parsed-file.ts";
import { FormatError } from "./remark.ts";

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
  /** The range between its brackets. */
  inside: { start: number; end: number };
}

const DEEPEST = 500;

/** @internal A JSON document is held whole, since which list it means is known only at its end. */
export function openJson(file: DataFile, options: JsonOptions): RecordFile<unknown> {
  const text = file.wholeText(options);
  const { path, elements } = findRecords(file.name, text, options, file.onProgress);
  const remarks = path === (options.path ?? "") ? [] : [{ message: fileMessages.chosenList(quote(path)) }];
  const parsed: ParsedFile<unknown> = { records: [], lines: [], remarks, badRows: [] };
  for (const { start, end, line } of elements) addJsonRecord(parsed, text.slice(start, end), line);
  return surveyJson(file, options, [parsed]);
}

/** @internal The list that `path` names; else the file itself if it is a list; else its only list of objects. */
export function findRecords(name: string, text: string, { path }: JsonOptions, onProgress?: OnProgress): JsonList {
  // The replacement has the same length, so that positions in the text stay valid.
  const lists = listsIn(name, replaceNaN(text, "0.0"), onProgress);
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
  if (lists.size === 0) throw new FormatError(name, { message: fileMessages.noList() });
  const paths = candidates.slice(0, 5).map(quote);
  throw new FormatError(name, {
    message: path === undefined ? fileMessages.severalLists(paths) : fileMessages.noSuchList(quote(path), paths),
    advice: { option: "path", inCode: optionMessages.path(paths) },
  });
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
    if (++depth > DEEPEST) throw new FormatError(name, { line: lineIndex + 1, message: fileMessages.tooDeep(DEEPEST) });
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
      onError(code, start, length, lineIndex, column) {
        const message = hasEnded
          ? fileMessages.moreJson()
          : fileMessages.notJson(
              column + 1,
              printParseErrorCode(code),
              showText(text.slice(start, start + length), 20),
            );
        throw new FormatError(name, { line: lineIndex + 1, message });
      },
    },
    { allowEmptyContent: true, allowTrailingComma: true },
  );
  return lists;
}
