import { type DataFile, repeatable } from "./data-file.ts";
import { splitLines } from "./line-splitter.ts";
import type { RecordFile, TextOptions } from "./parsed-file.ts";
import { decodeText } from "./text-decoding.ts";

/** @internal As in Flink, a blank line is a record too; but not those that an editor leaves at the end. */
export function openTextFile(file: DataFile, options: TextOptions): RecordFile<string> {
  const pieces = file.rereadable(() => splitLines(file.texts(options)));
  let count = 0;
  for (const { firstLine, texts } of pieces) {
    const last = texts.findLastIndex((text) => text.trim() !== "");
    if (last >= 0) count = firstLine + last;
  }
  const batches = repeatable(function* () {
    for (const { firstLine, texts } of pieces) {
      if (firstLine > count) return;
      const records = texts.slice(0, count - firstLine + 1);
      yield { records, lines: records.map((_, index) => firstLine + index) };
    }
  });
  return { count, batches, remarks: [], badRows: file.badRows() };
}

/** @internal Splits what a socket sent into its records. A delimiter at the very end starts no further record. */
export function parseSocketText(name: string, bytes: Uint8Array, delimiter: string): string[] {
  const records = decodeText(name, bytes, {}).split(delimiter);
  if (records.at(-1) === "") records.pop();
  return records;
}
