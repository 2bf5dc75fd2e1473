import { quote } from "../types/show.ts";
import { FormatError, type ParsedFile, type TextOptions } from "./parsed-file.ts";

/** A file's text, with every kind of line break as `\n`. */
export function decodeText(name: string, bytes: Uint8Array, { encoding = "utf-8" }: TextOptions): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch (error) {
    const problem =
      error instanceof RangeError
        ? `there is no encoding named ${quote(encoding)}.`
        : `this is not ${encoding.toUpperCase()} text. Save it as UTF-8, or name its encoding, as in { encoding: "gbk" }.`;
    throw new FormatError(name, undefined, problem, "encoding");
  }
}

/** As in Flink, a blank line is a record too; but not those that an editor leaves at the end. */
export function parseTextFile(name: string, bytes: Uint8Array, options: TextOptions): ParsedFile<string> {
  const records = decodeText(name, bytes, options).split("\n");
  while (records.at(-1)?.trim() === "") records.pop();
  return { records, lines: records.map((_, index) => index + 1), remarks: [], badRows: [] };
}
