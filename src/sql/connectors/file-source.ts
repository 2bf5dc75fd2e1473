import type { FeedHost } from "../../engine/sources/feed-host.ts";
import { checkRowCount, type Feed, type NamedInput } from "../../engine/sources/feed.ts";
import { FileFeed } from "../../engine/sources/file-feed.ts";
import { ListFeed } from "../../engine/sources/list-feed.ts";
import { PreloadedFeed } from "../../engine/sources/preloaded-feed.ts";
import { Schedule } from "../../engine/sources/schedule.ts";
import { DataFile, repeatable } from "../../formats/data-file.ts";
import { joinBatches } from "../../formats/parsers.ts";
import { describeRemark, FormatError } from "../../formats/remark.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { StandInInfo } from "../../trace/job.ts";
import { logicalName } from "../../types/logical.ts";
import { RowKind } from "../../types/row-base.ts";
import type { Connector } from "./connector.ts";
import { openCsvFile } from "./csv-file.ts";
import { Deliveries } from "./deliveries.ts";
import type { Change } from "./formats/json-messages.ts";
import { openJsonFile } from "./json-file.ts";
import { firstOf, lineBatches, type MessageFile, type OpenedFile, type Reading } from "./message-file.ts";
import { metadataReader } from "./metadata.ts";
import { feedOfRows, rowMaker, type Scan } from "./table-rows.ts";

const MOST_REMARKS = 10;

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

export function standInOf({ options: { table }, format, path }: Connector): StandInInfo {
  const extensions = format.syntax === "csv" ? ["csv", "jsonl", "json"] : ["jsonl", "json", "csv"];
  const stem = table.name.replace(/[/\\:]/g, "_");
  return {
    table: table.name,
    names: path === undefined ? extensions.map((extension) => `${stem}.${extension}`) : namesOfPath(path),
    format: format.name,
    columns: table.columns.flatMap(({ kind, name, type }) =>
      kind === "physical" ? { name, type: logicalName(type) } : [],
    ),
  };
}

/** Of a path on another machine, only the last part is looked for. */
function namesOfPath(written: string): string[] {
  const path = written.replace(/^file:(\/\/(?=\/))?/i, "").replace(/(?<=.)[/\\]+$/, "");
  const lastPart = path.replace(/^.*[/\\]/, "");
  return /^([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(path) ? [lastPart] : [...new Set([path, lastPart])];
}

/** Reads a table's messages from its files. With `isPreloaded` they are all there before the clock starts. */
export function createFileFeed(
  scan: Scan,
  connector: Connector,
  inputs: readonly NamedInput[],
  host: FeedHost,
  isPreloaded: boolean,
): Feed {
  const { table, isNeeded, settings } = scan;
  const { format, isTopic = false } = connector;
  const fields = table.columns.map(({ name, type, kind }, at) => ({
    name,
    type,
    isRead: kind === "physical" && isNeeded[at]!,
  }));
  const place = { file: "", line: 0 };
  let remarks = 0;
  const onIgnored = (problem: Message): void => {
    if (++remarks > MOST_REMARKS) return;
    const message = sqlConnectorMessages.ignored(problem, format.prefix, remarks === MOST_REMARKS);
    host.warn(describeRemark(place.file, { line: place.line, message }));
  };
  const files = inputs.map((input): OpenedFile => {
    const remark: Reading["remark"] = (message, line) => host.remark(describeRemark(input.name, { line, message }));
    return { input, ...openFile(input, { connector, format, fields, onIgnored, remark }) };
  });
  const deliveries = new Deliveries(files, isTopic);
  const { count, partitionCount, hasArrivals } = deliveries;
  checkRowCount(count, host.context.settings.maxRows);
  host.setPartitionCount(partitionCount);
  host.describe({
    file: files[0]?.rowFormat,
    hasArrival: hasArrivals,
    ...(host.spec.strategy && { partitions: partitionCount }),
  });

  const makeRow = rowMaker(scan, host.context);
  const metadata = table.columns.flatMap((column, position) =>
    column.kind === "metadata" && isNeeded[position]
      ? { position, read: metadataReader(column, connector, deliveries, settings.zone) }
      : [],
  );
  function decode(text: string, number: number, line: number): Change[] {
    const file = deliveries.fileOf(number);
    place.file = file.input.name;
    place.line = line;
    try {
      return file.decode(text);
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      if (!format.ignoresErrors) throw new FormatError(place.file, { line, message: error.coded });
      onIgnored(error.coded);
      return [];
    }
  }
  // A reader that is given no file or partition finishes at once, and so holds no watermark back.
  const endsAtOnce = isPreloaded || host.context.index >= partitionCount;
  return feedOfRows<string>(
    feedOfMessages(files, deliveries, host, isPreloaded),
    (text, number, line) => {
      try {
        return decode(text, number, line).map(({ kind, values, message }) => {
          for (const { position, read } of metadata) values[position] = read(number, message);
          return makeRow(kind, values);
        });
      } catch (error) {
        host.setCurrent(text, number, line);
        throw error;
      }
    },
    { endsAtOnce, fileOf: (number) => deliveries.fileOf(number).input.name },
  );
}

function feedOfMessages(
  files: readonly OpenedFile[],
  deliveries: Deliveries,
  host: FeedHost,
  isPreloaded: boolean,
): Feed {
  const batches = repeatable(function* () {
    for (const file of files) yield* file.batches;
  });
  if (isPreloaded) return new PreloadedFeed(joinBatches(batches));
  const { count, arrivals, partitions, partitionCount, hasArrivals } = deliveries;
  const visit = (visitor: (record: unknown, row: number) => void): void => {
    for (let row = 0; row < count; row++) visitor(undefined, row);
  };
  const schedule = new Schedule(
    { count, visit },
    {
      arrival: hasArrivals ? (_, row) => arrivals.at(row) : undefined,
      partitions: partitionCount,
      partition: partitionCount > 1 ? (_, row) => partitions.at(row) : undefined,
    },
  );
  return schedule.isInOrder
    ? new FileFeed(batches, schedule, host.isOwn)
    : new ListFeed(joinBatches(batches), schedule, host.isOwn);
}

/** A path is read in the table's format. So are stand-in rows, unless their name and their text both say otherwise. */
function openFile({ name, bytes, chunks }: NamedInput, reading: Reading): MessageFile {
  const file = new DataFile(name, chunks ?? bytes);
  const { syntax } = reading.format;
  if (syntax === "raw") return openRawFile(file, reading);
  if (reading.connector.path !== undefined) return (syntax === "csv" ? openCsvFile : openJsonFile)(file, reading);
  const first = firstOf(lineBatches(file))?.text;
  const isNamedCsv = /\.csv$/i.test(name);
  const seemsCsv = first === undefined ? isNamedCsv : !/^\s*[[{]/.test(first);
  const isCsv = syntax === "csv" ? isNamedCsv || seemsCsv : isNamedCsv && seemsCsv;
  return (isCsv ? openCsvFile : openJsonFile)(file, reading);
}

function openRawFile(file: DataFile, { fields }: Reading): MessageFile {
  const encoder = new TextEncoder();
  return {
    rowFormat: { format: "text", options: {} },
    batches: lineBatches(file),
    deliveryOf: () => undefined,
    decode(text) {
      const values = fields.map(({ isRead, type }) =>
        !isRead ? null : type.kind === "BYTES" ? encoder.encode(text) : text,
      );
      return [{ kind: RowKind.INSERT, values }];
    },
  };
}
