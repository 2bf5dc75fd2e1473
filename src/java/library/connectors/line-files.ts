import type { NamedInput } from "../../../engine/sources/feed.ts";
import { guessDelimiter } from "../../../formats/csv-rows.ts";
import { DataFile } from "../../../formats/data-file.ts";
import { CONSOLE_SUMMARY, consoleMessageOf, isConsoleLine } from "../../../formats/kafka-console.ts";
import { openTextFile } from "../../../formats/text-file.ts";
import type { MessageSource } from "../../../sql/connectors/deliveries.ts";
import {
  type Delivery,
  DELIVERY_FIELDS,
  firstOf,
  lineBatches,
  type MessageFile,
  withoutLine,
} from "../../../sql/connectors/message-file.ts";

/** A line, without the fields that say when and where it arrives. */
export interface LineMessage {
  value: string | null;
  key?: string | null;
  delivery?: Delivery;
}

/** A file with a message on each line. */
export interface LineFile extends MessageSource, Pick<MessageFile, "rowFormat"> {
  /** Reads a line's message, or returns undefined if the line has none. */
  read(line: string): LineMessage | undefined;
}

const isDeliveryField = (name: string): name is keyof Delivery => (DELIVERY_FIELDS as readonly string[]).includes(name);

/** A topic has no blank messages, and may be given as `kafka-console-consumer` printed it. */
export function openLineFile(input: NamedInput, isTopic: boolean, encoding?: string): LineFile {
  const file = new DataFile(input.name, input.chunks ?? input.bytes);
  const batches = isTopic ? lineBatches(file) : openTextFile(file, { encoding }).batches;
  const { text: first = "", line = 0 } = firstOf(batches) ?? {};
  const opened = (read: LineFile["read"], rowFormat: LineFile["rowFormat"], messages = batches): LineFile => ({
    input,
    batches: messages,
    read,
    rowFormat,
    deliveryOf: (text) => read(text)?.delivery,
  });

  if (isTopic && isConsoleLine(first))
    return opened(readConsoleLine, { format: "jsonl", options: { skipBadRows: true, kafkaConsole: true } });
  if (first.trimStart().startsWith("{"))
    return opened(readJsonLine, { format: "jsonl", options: { skipBadRows: true, encoding } });
  const delimiter = guessDelimiter(first);
  const header = first.split(delimiter).map((name) => name.trim().replace(/^"(.*)"$/, "$1"));
  if (!header.some(isDeliveryField)) return opened(readJsonLine, { format: "text", options: { encoding } });
  const options = { header: true, delimiter, skipLines: 0, skipBadRows: true, encoding };
  return opened(csvLineReader(header, delimiter), { format: "csv", options }, withoutLine(batches, line));
}

function readConsoleLine(line: string): LineMessage | undefined {
  if (CONSOLE_SUMMARY.test(line)) return undefined;
  const { key, value, fields } = consoleMessageOf(line);
  const orNull = (text: string | undefined): string | null => (text === undefined || text === "null" ? null : text);
  const delivery = {
    _arrival: orNull(fields.get("arrival")),
    _partition: orNull(fields.get("partition")),
    _timestamp: orNull(fields.get("timestamp")),
  };
  return { key: orNull(key), value: orNull(value), delivery };
}

/** The rest of the line stays as it was written, since the job parses it itself. */
function readJsonLine(line: string): LineMessage {
  const [, inside] = (/"_(?:arrival|partition|timestamp)"/.test(line) && /^\s*\{(.*)\}\s*$/.exec(line)) || [];
  if (inside === undefined) return { value: line };
  const delivery: Delivery = {};
  const members = splitOutside(inside, /"(?:[^"\\]|\\.)*"|[{}[\],]/g, ",").filter((member) => {
    const [, name = "", value] = /^\s*"(\w+)"\s*:\s*"?(.*?)"?\s*$/.exec(member) ?? [];
    if (isDeliveryField(name)) delivery[name] = value === "null" ? null : value;
    return !isDeliveryField(name);
  });
  return { value: `{${members.join().trim()}}`, delivery };
}

/** Fields at the header's end are counted from a line's end, so that a message may have any number of cells. */
function csvLineReader(header: readonly string[], delimiter: string): LineFile["read"] {
  const lastOwn = header.findLastIndex((name) => !isDeliveryField(name));
  const tokens = new RegExp(`"[^"]*"|\\u{${delimiter.codePointAt(0)!.toString(16)}}`, "gu");
  return (line) => {
    if (line.trim() === "") return undefined;
    const cells: (string | undefined)[] = splitOutside(line, tokens, delimiter);
    const delivery: Delivery = {};
    header.forEach((name, column) => {
      if (!isDeliveryField(name)) return;
      const place = column > lastOwn ? Math.max(column - header.length + cells.length, column) : column;
      delivery[name] = cells[place]?.trim() || undefined;
      if (place < cells.length) cells[place] = undefined;
    });
    return { value: cells.filter((cell) => cell !== undefined).join(delimiter), delivery };
  };
}

/** Splits at the separators among the tokens that are outside any brackets. */
function splitOutside(text: string, tokens: RegExp, separator: string): string[] {
  const parts: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") depth--;
    else if (token === separator && depth === 0) {
      parts.push(text.slice(start, index));
      start = index + separator.length;
    }
  }
  return [...parts, text.slice(start)];
}
