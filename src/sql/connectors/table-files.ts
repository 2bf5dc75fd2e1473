import { DEFAULT_SETTINGS, type RunSettings } from "../../engine/settings.ts";
import { millisBetweenRows, type NamedInput } from "../../engine/sources/feed.ts";
import { DataFile } from "../../formats/data-file.ts";
import { describeRemark, FormatError } from "../../formats/remark.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import type { Message } from "../../messages/message.ts";
import { RowKind } from "../../types/rows/row-base.ts";
import { textReader } from "../expressions/casts/from-text.ts";
import type { Connector } from "./connector.ts";
import { openCsvFile } from "./csv-file.ts";
import { Deliveries } from "./deliveries.ts";
import { openJsonFile } from "./json-file.ts";
import { firstOf, lineBatches, type MessageFile, type OpenedFile, type Reading, withoutLine } from "./message-file.ts";

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Receives the problems that a reader tolerated. */
export interface ReadingListener {
  /** Receives a remark about a whole file, with the file's name in the message. */
  onRemark(message: Message): void;
  /** Receives an ignored error in the message that is being decoded. */
  onIgnored(problem: Message): void;
}

/** Goes through a table's files once, to learn when their messages arrive. `isNeeded` is by column. */
export function openTableFiles(
  connector: Connector,
  inputs: readonly NamedInput[],
  isNeeded: readonly boolean[],
  { onRemark, onIgnored }: ReadingListener,
  settings: Pick<RunSettings, "pace" | "trace"> = DEFAULT_SETTINGS,
): Deliveries {
  const { format, options, isTopic = false } = connector;
  function open(input: NamedInput): OpenedFile {
    const fromPath = valuesInPath(connector, input.name);
    const fields = options.table.columns.map(({ name, type, kind }, position) => {
      const isInFile = kind === "physical" && !fromPath.has(position);
      return { name, type, isInFile, isRead: isInFile && isNeeded[position]!, isShown: isInFile && settings.trace };
    });
    const remark: Reading["remark"] = (message, line) => onRemark(describeRemark(input.name, { line, message }));
    return { input, fromPath, ...openFile(input, { connector, format, fields, onIgnored, remark }) };
  }
  return withoutOptionAdvice(() => new Deliveries(inputs.map(open), isTopic, millisBetweenRows(settings.pace)));
}

/** The readers' advice is about options that only TypeScript has. */
export function withoutOptionAdvice<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FormatError && error.remark.advice)) throw error;
    const { line, message, advice } = error.remark;
    const isEncoding = advice.option === "encoding";
    throw new FormatError(error.file, { line, message: isEncoding ? sqlConnectorMessages.notUtf8() : message });
  }
}

/** The files of a partitioned table are in folders such as `day=2026-03-01`, and do not have those columns themselves. */
function valuesInPath({ path, options }: Connector, name: string): Map<number, unknown> {
  const values = new Map<number, unknown>();
  if (path === undefined) return values;
  const nullName = options.get("partition.default-name")?.value ?? "__DEFAULT_PARTITION__";
  for (const [, key, escaped] of name.matchAll(/\/([^/=]+)=([^/]*)(?=\/)/g)) {
    const position = options.table.columns.findIndex((column) => column.kind === "physical" && column.name === key);
    const type = options.table.columns[position]?.type;
    const text = escaped!.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
    if (type)
      values.set(position, text === nullName ? null : type.kind === "STRING" ? text : textReader(type, "UTC")(text));
  }
  return values;
}

/** A path is read in the table's format. So are stand-in rows, unless their name and their text both say otherwise. */
function openFile({ name, bytes, chunks }: NamedInput, reading: Reading): MessageFile {
  const file = new DataFile(name, chunks ?? bytes);
  const { syntax } = reading.format;
  if (syntax === "raw") return openRawFile(file, reading);
  if (reading.connector.path !== undefined) return (syntax === "csv" ? openCsvFile : openJsonFile)(file, reading);
  const isNamedCsv = /\.csv$/i.test(name);
  if (isNamedCsv === (syntax === "csv")) return (isNamedCsv ? openCsvFile : openJsonFile)(file, reading);
  const first = firstOf(lineBatches(file))?.text;
  const seemsCsv = first === undefined ? isNamedCsv : !/^\s*[[{]/.test(first);
  return (seemsCsv ? openCsvFile : openJsonFile)(file, reading);
}

/** Under the header `line,_arrival`, each line ends in its arrival. */
function openRawFile(file: DataFile, { fields }: Reading): MessageFile {
  const encoder = new TextEncoder();
  const lines = lineBatches(file);
  const first = firstOf(lines);
  const [, delimiter] = /^line([\t|;,])_arrival$/.exec(first?.text ?? "") ?? [];
  const endOf = (line: string): number =>
    delimiter && line.includes(delimiter) ? line.lastIndexOf(delimiter) : line.length;
  return {
    rowFormat: delimiter
      ? { format: "csv", options: { header: true, delimiter, skipLines: 0, skipBadRows: true } }
      : { format: "text", options: {} },
    batches: delimiter ? withoutLine(lines, first!.line) : lines,
    deliveryOf: (line) => (delimiter ? { _arrival: line.slice(endOf(line) + 1).trim() || undefined } : undefined),
    decode(line) {
      const text = line.slice(0, endOf(line));
      const values = fields.map(({ isRead, type }) =>
        !isRead ? null : type.kind === "BYTES" ? encoder.encode(text) : text,
      );
      return [{ kind: RowKind.INSERT, values }];
    },
  };
}
