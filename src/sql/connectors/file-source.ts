import { decodedFeed } from "../../engine/sources/decoded-feed.ts";
import { type FeedHost, paceOf } from "../../engine/sources/feed-host.ts";
import { checkRowCount, type Feed, type NamedInput } from "../../engine/sources/feed.ts";
import { FileFeed } from "../../engine/sources/file-feed.ts";
import { ListFeed } from "../../engine/sources/list-feed.ts";
import { PreloadedFeed } from "../../engine/sources/preloaded-feed.ts";
import { Schedule } from "../../engine/sources/schedule.ts";
import { repeatable } from "../../formats/data-file.ts";
import { joinBatches } from "../../formats/parsers.ts";
import { describeRemark, FormatError } from "../../formats/remark.ts";
import { sqlConnectorMessages } from "../../messages/en/sql-connector.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { Connector } from "./connector.ts";
import type { Deliveries, MessageSource } from "./deliveries.ts";
import type { Change } from "./formats/json-messages.ts";
import { metadataReader } from "./metadata.ts";
import { openTableFiles } from "./table-files.ts";
import { orNull, rowMaker, type Scan } from "./table-rows.ts";

const MOST_REMARKS = 10;

/** Reads a table's messages from its files. With `isPreloaded` they are all there before the clock starts. */
export function createFileFeed(
  scan: Scan,
  connector: Connector,
  inputs: readonly NamedInput[],
  host: FeedHost,
  isPreloaded: boolean,
): Feed {
  const { table, isNeeded, settings } = scan;
  const { format } = connector;
  const place = { file: "", line: 0 };
  let remarks = 0;
  const onIgnored = (problem: Message): void => {
    if (++remarks > MOST_REMARKS) return;
    const message = sqlConnectorMessages.ignored(problem, format.prefix, remarks === MOST_REMARKS);
    host.warn(describeRemark(place.file, { line: place.line, message }));
  };
  const { trace, pace: chosenPace } = host.context.settings;
  const pace = connector.path === undefined ? chosenPace : paceOf(host.context);
  const deliveries = openTableFiles(connector, inputs, isNeeded, { onRemark: host.remark, onIgnored }, { pace, trace });
  const { files, count, partitionCount, hasArrivals } = deliveries;
  checkRowCount(count, host.context.settings.maxRows);
  host.setPartitionCount(partitionCount);
  host.describe({
    file: files[0]?.rowFormat,
    hasArrival: hasArrivals,
    ...(pace === "burst" && !hasArrivals && { isBurst: true }),
    ...(host.spec.strategy && { partitions: partitionCount }),
  });

  const makeRow = rowMaker(scan, host.context);
  const metadata = table.columns.flatMap((column, position) => {
    if (column.kind !== "metadata" || !(isNeeded[position] || host.context.settings.trace)) return [];
    const read = metadataReader(column, connector, deliveries, settings.zone);
    return { position, read: isNeeded[position] ? read : orNull(read) };
  });
  function decode(text: string, number: number, line: number): Change[] {
    const file = deliveries.fileOf(number);
    place.file = file.input.name;
    place.line = line;
    try {
      const changes = file.decode(text);
      if (file.fromPath.size > 0)
        for (const { values } of changes) for (const [position, value] of file.fromPath) values[position] = value;
      return changes;
    } catch (error) {
      if (!(error instanceof CodedError)) throw error;
      if (!format.ignoresErrors) throw new FormatError(place.file, { line, message: error.coded });
      onIgnored(error.coded);
      return [];
    }
  }
  // A reader that is given no file or partition finishes at once, and so holds no watermark back.
  // With an idle timeout it waits, or the first pause between rows would let its final watermark through.
  const canIdle = (host.spec.strategy?.rule.idleTimeout ?? (table.watermark ? settings.idleTimeout : 0)) > 0;
  const endsAtOnce = isPreloaded || (host.context.index >= partitionCount && !canIdle);
  return decodedFeed<string>(
    feedOfMessages(deliveries, host, isPreloaded),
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

export function feedOfMessages(deliveries: Deliveries<MessageSource>, host: FeedHost, isPreloaded = false): Feed {
  const batches = repeatable(function* () {
    for (const file of deliveries.files) yield* file.batches;
  });
  if (isPreloaded) return new PreloadedFeed(joinBatches(batches));
  const { count, arrivals, partitions, partitionCount } = deliveries;
  const visit = (visitor: (record: unknown, row: number) => void): void => {
    for (let row = 0; row < count; row++) visitor(undefined, row);
  };
  const schedule = new Schedule(
    { count, visit },
    {
      arrival: (_, row) => arrivals.at(row),
      partitions: partitionCount,
      partition: partitionCount > 1 ? (_, row) => partitions.at(row) : undefined,
    },
  );
  return schedule.isInOrder
    ? new FileFeed(batches, schedule, host.isOwn)
    : new ListFeed(joinBatches(batches), schedule, host.isOwn);
}
