import { decodedFeed } from "../../../engine/sources/decoded-feed.ts";
import { type FeedHost, paceOf } from "../../../engine/sources/feed-host.ts";
import {
  checkRowCount,
  type Feed,
  type FeedTarget,
  millisBetweenRows,
  type NamedInput,
} from "../../../engine/sources/feed.ts";
import { PreloadedFeed } from "../../../engine/sources/preloaded-feed.ts";
import { Deliveries } from "../../../sql/connectors/deliveries.ts";
import { feedOfMessages } from "../../../sql/connectors/file-source.ts";
import { namesOfPath } from "../../../sql/connectors/stand-in.ts";
import { withoutOptionAdvice } from "../../../sql/connectors/table-files.ts";
import type { StandInColumn, StandInInfo } from "../../../trace/job.ts";
import type { Records } from "../flink/time/strategies.ts";
import { JavaSource, type TypeSource } from "../flink/wrappers.ts";
import { type LineMessage, openLineFile } from "./line-files.ts";
import { addSource, type SourceRequest } from "./sources.ts";

// Files and topics. No address is contacted, so the lines of both are in files beside the job, as those of SQL's tables are.

export interface DeliveredMessage extends LineMessage {
  /** The path or the topic. */
  place: string;
  line: number;
  partition: number;
  offset: number;
  timestamp: number;
}

export interface LineSource {
  reads: "file" | "topic";
  /** The paths or topics to read. */
  places: readonly string[];
  type: TypeSource;
  isBounded: boolean;
  encoding?: string;
  /** The columns, if the messages are JSON objects. The page can then generate messages. */
  columns?: StandInColumn[];
  /** Whether a subtask that has no partition says that it is idle, as those of `FlinkKafkaConsumer` do. */
  idlesWithoutPartition?: boolean;
  /** Returns a subtask's function from a message to Java records. */
  open(): (message: DeliveredMessage) => unknown[];
}

const TOPIC_EXTENSIONS = ["txt", "jsonl", "json", "csv"];

function standInOf({ reads, columns }: LineSource, place: string): StandInInfo {
  const isTopic = reads === "topic";
  const stem = place.replace(/[/\\:]/g, "_");
  const extensions = new Set([...(columns ? ["jsonl"] : []), ...TOPIC_EXTENSIONS, "*"]);
  return {
    table: place,
    reads,
    names: isTopic ? Array.from(extensions, (extension) => `${stem}.${extension}`) : namesOfPath(place),
    isPath: !isTopic,
    isTopic,
    hasMessageKeys: false,
    syntax: columns ? "json" : "raw",
    includesSchema: false,
    isIso: true,
    delimiter: ",",
    elementDelimiter: ";",
    columns: columns ?? [{ name: "line", type: { kind: "STRING" }, isKey: false }],
    timestampIsTime: false,
    outside: isTopic ? { system: "kafka", subject: place } : undefined,
  };
}

/** A feed whose only arrival signals that nothing will come. */
class IdleFeed extends PreloadedFeed {
  override deliver(target: FeedTarget): void {
    super.deliver({ ...target, onRecord: () => target.onIdle() });
  }
}

function createFeed(
  source: LineSource,
  place: string,
  inputs: readonly NamedInput[],
  host: FeedHost,
  { toEngine }: Records,
): Feed {
  const { context, spec } = host;
  const isTopic = source.reads === "topic";
  const pace = isTopic ? context.settings.pace : paceOf(context);
  const deliveries = withoutOptionAdvice(() => {
    const files = inputs.map((input) => openLineFile(input, isTopic, source.encoding));
    return new Deliveries(files, isTopic, millisBetweenRows(pace));
  });
  const { files, count, partitionCount, hasArrivals, partitions, offsets, timestamps } = deliveries;
  checkRowCount(count, context.settings.maxRows);
  host.setPartitionCount(partitionCount);
  host.describe({
    file: files[0]?.rowFormat,
    hasArrival: hasArrivals,
    ...(pace === "burst" && !hasArrivals && { isBurst: true }),
    ...(spec.strategy && { partitions: partitionCount }),
  });
  const hasPartition = context.index < partitionCount;
  if (!hasPartition && source.idlesWithoutPartition) return new IdleFeed({ records: [undefined] });

  const decode = source.open();
  return decodedFeed<string>(
    feedOfMessages(deliveries, host),
    (text, number, line) => {
      host.setCurrent(text, number, line);
      const message = deliveries.fileOf(number).read(text);
      if (!message) return [];
      const position = {
        partition: partitions.at(number),
        offset: offsets.at(number),
        timestamp: timestamps.at(number),
      };
      return decode({ ...message, place, line, ...position }).map(toEngine);
    },
    // A reader that is given no file or partition finishes at once, and so holds no watermark back.
    { endsAtOnce: !hasPartition, fileOf: (number) => deliveries.fileOf(number).input.name },
    isTopic ? (number) => timestamps.at(number) : undefined,
  );
}

/** Each of several topics or paths has a file of its own, and so a source of its own. One operator then merges them. */
export function addLineSource(request: SourceRequest, source: LineSource): JavaSource {
  const { type, places, isBounded } = source;
  const [first, ...others] = places.map((place) => {
    const standIn = standInOf(source, place);
    return addSource({ ...request, name: places.length > 1 ? place : request.name }, type, (records) => ({
      origin: {
        kind: "table",
        details: { standIn, input: standIn.names[0] },
        createFeed: (inputs: NamedInput[], host: FeedHost) => createFeed(source, place, inputs, host, records),
      },
      options: { bounded: isBounded },
    }));
  });
  if (others.length === 0) return first!;
  const merged = first!.engine.union(...others.map(({ engine }) => engine)).map((record) => record);
  return new JavaSource(request.env, merged.name(request.name), first!.type);
}
