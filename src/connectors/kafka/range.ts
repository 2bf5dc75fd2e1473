// Which offsets a source's `from` and `to` stand for. Markers of transactions and compacted messages take offsets too.
import { kafkaMessages } from "../../messages/en/kafka.ts";
import { CodedError } from "../../messages/message.ts";
import type { OnNote } from "../capture-text.ts";
import type { QueryOf } from "../requests.ts";
import { type Cursor, EARLIEST, LATEST, type Log } from "./log.ts";

type Query = QueryOf<"kafka">;
type Position = Query["from"];

const RECENT_MESSAGES = 100;

/** What a partition holds. */
interface Extent {
  partition: number;
  first: number;
  /** What can be read ends here, which for a committed read is at the earliest open transaction. */
  end: number;
  highWatermark: number;
}

async function extentsOf(log: Log): Promise<Extent[]> {
  // The offsets are read in this order, so that none can have passed the next one.
  const firsts = await log.offsetsAt(EARLIEST);
  const ends = await log.offsetsAt(LATEST, log.isolation);
  const highWatermarks = log.isolation === "read_committed" ? await log.offsetsAt(LATEST) : ends;
  return firsts.map((first, partition) => ({
    partition,
    first,
    end: ends[partition]!,
    highWatermark: highWatermarks[partition]!,
  }));
}

/** Finds each partition's first message from its start on that is at or after a time, or else the partition's end. */
async function searchFrom(
  log: Log,
  extents: readonly Extent[],
  starts: readonly number[],
  time: number,
): Promise<number[]> {
  const cursors = extents.map(({ partition, end }) => ({ partition, next: starts[partition]!, end }));
  await log.scan(cursors, (cursor, { offset, timestamp }) => {
    if (Number(timestamp) >= time) cursor.end = Number(offset);
  });
  return cursors.map(({ end }) => end);
}

/** The broker's answer only says where to start. It may be a marker, which has the time of its commit. */
async function offsetsAtTime(log: Log, extents: readonly Extent[], time: number): Promise<number[]> {
  const answers = await log.offsetsAt(Math.max(0, Math.ceil(time)));
  // A broker also finds nothing if compaction emptied the batch that had the time. The latest messages show that.
  const doubted = extents.map((extent) => (answers[extent.partition]! < 0 ? extent : { ...extent, first: extent.end }));
  const recent = await searchFrom(log, doubted, await offsetsOfLast(log, doubted, RECENT_MESSAGES), time);
  const starts = extents.map(({ partition, first, end }) =>
    answers[partition]! >= 0 ? answers[partition]! : recent[partition]! < end ? first : end,
  );
  const found = await searchFrom(log, extents, starts, time);
  return extents.map(({ partition, end, highWatermark }) =>
    found[partition]! < end ? found[partition]! : highWatermark,
  );
}

/** Reads back from each end, twice as far each time, until it has seen enough messages. */
async function offsetsOfLast(log: Log, extents: readonly Extent[], count: number): Promise<number[]> {
  const searches = extents.map(({ partition, first, end }) => ({
    partition,
    first,
    start: end - first <= count ? first : end,
    missing: count,
  }));
  for (let span = count; ; span *= 2) {
    const open = searches.filter(({ first, start, missing }) => missing > 0 && start > first);
    if (open.length === 0) return searches.map(({ start }) => start);
    const seen = extents.map((): number[] => []);
    await log.scan(
      open.map(({ partition, first, start }) => ({ partition, next: Math.max(first, start - span), end: start })),
      ({ partition }, { offset }) => seen[partition]!.push(Number(offset)),
    );
    for (const search of open) {
      const offsets = seen[search.partition]!;
      search.start = offsets.at(-search.missing) ?? Math.max(search.first, search.start - span);
      search.missing -= offsets.length;
    }
  }
}

/** The offsets that a position stands for. They may lie outside of what the partitions hold. */
async function offsetsOf(log: Log, extents: readonly Extent[], position: Position): Promise<number[]> {
  if (typeof position === "string") return extents.map(({ first, end }) => (position === "earliest" ? first : end));
  if ("time" in position) return offsetsAtTime(log, extents, position.time);
  if ("last" in position) return offsetsOfLast(log, extents, position.last);
  const { offset } = position;
  if (typeof offset === "number") return extents.map(() => offset);
  return extents.map(({ partition }) => {
    if (offset[partition] === undefined) throw new CodedError(kafkaMessages.noOffset(partition));
    return offset[partition];
  });
}

/** For each partition, whether a position may lie among the messages that were deleted. `offsets` are what it stands for. */
async function mayBeDeleted(
  log: Log,
  extents: readonly Extent[],
  position: Position,
  offsets: readonly number[],
): Promise<boolean[]> {
  if (typeof position === "string") return extents.map(() => false);
  if ("offset" in position)
    return extents.map(({ partition, first }) => offsets[partition]! > 0 && offsets[partition]! <= first);
  // The position counts as deleted unless a message before the time remains, or all of the requested last messages do.
  const missing = extents.map(({ partition, first }) => {
    if (first === 0) return 0;
    return "time" in position ? 1 : offsets[partition]! > first ? 0 : position.last;
  });
  const cursors = extents
    .filter(({ partition }) => missing[partition]! > 0)
    .map(({ partition, first, end }) => ({
      partition,
      next: first,
      end: "time" in position ? Math.min(offsets[partition]!, end) : end,
    }));
  await log.scan(cursors, (cursor) => {
    if (--missing[cursor.partition]! === 0) cursor.end = cursor.next;
  });
  return missing.map((count) => count > 0);
}

const isOffset = (position: Position | undefined): boolean => typeof position === "object" && "offset" in position;

/** Makes a cursor for each partition, and tells `onNote` of each partition that cannot give what was asked for. */
export async function rangeOf(
  log: Log,
  { topic, from, to }: Query,
  onNote: OnNote,
  follows = false,
): Promise<Cursor[]> {
  const extents = await extentsOf(log);
  const starts = await offsetsOf(log, extents, from);
  const ends = await offsetsOf(log, extents, to ?? "latest");
  // "earliest" asks only for what is left, unless the range ends before all of that.
  const mayLack =
    from === "earliest"
      ? await mayBeDeleted(log, extents, to ?? "latest", ends)
      : await mayBeDeleted(log, extents, from, starts);
  return extents.map(({ partition, first, end, highWatermark }) => {
    const [start, stop] = [starts[partition]!, ends[partition]!];
    const within = (offset: number, last: number): number => Math.max(first, Math.min(offset, last));
    if (end < highWatermark && !follows) {
      const held = kafkaMessages.openTransaction(topic, partition, String(end), String(highWatermark - 1));
      // Flink would wait for the transaction, and give other results.
      if (typeof to === "object" && stop > end) throw new CodedError(kafkaMessages.endsInTransaction(held));
      if (typeof to !== "object") onNote(held);
    }
    if (start < Math.min(first, stop)) onNote(kafkaMessages.removed(topic, partition, String(start), String(first)));
    else if (mayLack[partition] && !isOffset(from)) onNote(kafkaMessages.mayBeRemoved(topic, partition, String(first)));
    const furthest = Math.max(start, stop);
    if (furthest > highWatermark)
      onNote(kafkaMessages.pastEnd(topic, partition, String(furthest), String(highWatermark)));
    // If no readable message has the time yet, a message in an open transaction may have it.
    const next = within(start, isOffset(from) ? highWatermark : end);
    return { partition, next, end: follows ? Infinity : within(stop, end) };
  });
}
