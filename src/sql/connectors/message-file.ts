import type { NamedInput } from "../../engine/sources/feed.ts";
import { type DataFile, repeatable } from "../../formats/data-file.ts";
import type { RecordBatch } from "../../formats/parsed-file.ts";
import { splitLines } from "../../formats/line-splitter.ts";
import type { Message } from "../../messages/message.ts";
import type { SourceInfo } from "../../trace/job.ts";
import type { Connector } from "./connector.ts";
import type { Tolerance } from "./formats/bad-values.ts";
import type { CsvLayout } from "./formats/csv-values.ts";
import type { Change } from "./formats/json-messages.ts";
import type { Field } from "./formats/json-values.ts";

/** The fields of a message that are no part of its row. */
export const DELIVERY_FIELDS = ["_arrival", "_partition", "_timestamp"] as const;

/** A message's delivery fields, as they were written. */
export type Delivery = Partial<Record<(typeof DELIVERY_FIELDS)[number], unknown>>;

/** What is needed to open a table's file. */
export interface Reading extends Tolerance {
  connector: Connector;
  /** One field for each of the table's columns. */
  fields: readonly (Field & { isInFile: boolean })[];
  remark(message: Message, line?: number): void;
}

/** A file of a table's messages. Each is text until it arrives, and gives its rows only then. */
export interface MessageFile {
  /** How the page divides the file into the same messages. */
  rowFormat: NonNullable<SourceInfo["file"]>;
  batches: Iterable<RecordBatch<string>>;
  /** Where the rows of a CSV file have the table's columns. */
  layout?: CsvLayout;
  /** A message's delivery fields, or undefined if it has none, as most messages do not. */
  deliveryOf(message: string): Delivery | undefined;
  decode(message: string): Change[];
}

export interface OpenedFile extends MessageFile {
  input: NamedInput;
  /** The values that the names of the file's folders give, by column. */
  fromPath: ReadonlyMap<number, unknown>;
}

/** The lines that are not blank. */
export function lineBatches(file: DataFile): Iterable<RecordBatch<string>> {
  return file.rereadable(function* () {
    for (const { firstLine, texts } of splitLines(file.texts({}))) {
      const batch: RecordBatch<string> = { records: [], lines: [] };
      for (let index = 0; index < texts.length; index++) {
        if (texts[index]!.trim() === "") continue;
        batch.records.push(texts[index]!);
        batch.lines.push(firstLine + index);
      }
      yield batch;
    }
  });
}

export function firstOf(batches: Iterable<RecordBatch<string>>): { text: string; line: number } | undefined {
  for (const { records, lines } of batches) if (records.length > 0) return { text: records[0]!, line: lines[0]! };
  return undefined;
}

export function withoutLine(batches: Iterable<RecordBatch<string>>, line: number): Iterable<RecordBatch<string>> {
  return repeatable(function* () {
    for (const batch of batches)
      yield batch.lines[0] === line ? { records: batch.records.slice(1), lines: batch.lines.slice(1) } : batch;
  });
}
