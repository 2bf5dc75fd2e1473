import type { Pace } from "../../api/graph.ts";
import type { ChunkSource } from "../../formats/data-file.ts";
import { limitMessages } from "../../messages/en/limits.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import { TraceLimitError } from "../../trace/recorder.ts";
import type { Stamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";

/** The contents of a file or a socket, as whoever starts the run supplies them. */
export interface InputData {
  /** Empty for a file that is read in chunks, and for a pipe. */
  bytes: Uint8Array;
  /** For a file that is not held in memory. A function cannot be posted, so each worker makes its `chunks` from this. */
  file?: OpenFile;
  chunks?: ChunkSource;
  /** For a socket that is still connected. */
  staysOpen?: boolean;
  /** For a topic that is followed: when that began, on the wall clock. Its records come as `Arrivals`. */
  liveFrom?: number;
  /** For a socket whose lines come during the run, as `PipedLines`. */
  isPiped?: boolean;
  /** For a table of SQL, in place of the rest: the file that was found for it, or those of its folder. */
  files?: NamedInput[];
}

export type NamedInput = InputData & { name: string };

/** Thrown by `readInput` for a file that does not exist, so that another name can be tried. */
export class MissingFileError extends CodedError {}

/** A file that every thread of the process can read. */
export interface OpenFile {
  path: string;
  descriptor: number;
  size: number;
}

/** What the followed topics have received up to a wall-clock time, as one capture for each. */
export interface Arrivals {
  ms: number;
  captures: Map<string, Uint8Array>;
}

/** Whole lines, joined by their delimiter. A string for each line would take several times the memory while they wait. */
export interface LineBlock {
  firstRow: number;
  text: string;
}

/** The next lines of a socket's source. */
export interface PipedLines {
  source: number;
  blocks: LineBlock[];
  /** How many lines the source has had so far. A problem counts as one more. */
  count: number;
  /** Nothing else happens to the source before this time. It is infinite once the pipe has closed. */
  horizon: number;
  /** Why the rest cannot be read. */
  problem?: Message;
}

/** What comes in while a run is under way. */
export type LiveInput = Arrivals | PipedLines;

export interface FeedTarget {
  /** `row` counts from 0 in the source's own order. `line` is that of its file, or 0. */
  onRecord(value: unknown, timestamp: number, row: number, line: number, partition: number): void;
  onWatermark(watermark: number): void;
  onIdle(): void;
  /** If present, a feed that decodes its rows calls this in place of `onRecord`, and leaves the decoding to `read`. */
  onMessage?(row: number, line: number, partition: number, read: (target: FeedTarget) => void): void;
}

/** Creates a target that gets rows undecoded, so that the caller can decode them later or skip them. */
export function messageTarget(onMessage: NonNullable<FeedTarget["onMessage"]>): FeedTarget {
  return {
    ...NOWHERE,
    onMessage,
    onRecord: (value, timestamp, row, line, partition) =>
      onMessage(row, line, partition, (target) => target.onRecord(value, timestamp, row, line, partition)),
  };
}

/** A record's row, from 0 in its source's own order, and the line of its file, or 0. */
export interface RowPlace {
  row: number;
  line: number;
}

/** Where a feed is between two arrivals, as plain data. Its stamp is that of the next. */
export interface FeedPosition extends Stamp {
  /** The index of the next arrival. Each kind of feed counts in its own way. */
  readonly index: number;
}

/** What arrives at one subtask of a source, and when. */
export interface Feed {
  /** The arrival times of the whole source, and not just of this subtask. Undefined if the source is empty. */
  readonly extent: Extent | undefined;
  /** Whether the source ends, unless its options say otherwise. */
  readonly ends: boolean;
  /** Whether it stays open whatever the options and settings say. */
  readonly isEndless?: boolean;
  /** Whether this subtask has nothing to wait for. If its source is bounded, it then ends as the clock starts. */
  readonly endsAtOnce?: boolean;
  /** The stamp of the next arrival. Infinite once there is none. */
  readonly next: Stamp;
  /** Whether the next arrival is yet to be known. */
  readonly isEmpty?: boolean;
  /** Called with the clock's start time, once all sources have been read. */
  begin?(start: number): void;
  deliver(target: FeedTarget): void;
  /** Finds the record with a stamp again, so that a failure further on can name it. */
  rowAt?(stamp: Stamp): RowPlace | undefined;
  /** The name of a row's file, where the source had several to choose from. */
  fileOf?(row: number): string | undefined;
  /** Takes what a live input has received since the last call. */
  follow?(input: LiveInput): void;
  /** A feed that cannot be rewound has no position. */
  position?(): FeedPosition | undefined;
  /** Moves a new feed to a position that the same subtask had in another attempt. It calls no user function. */
  seek?(position: FeedPosition): void;
  /** Skips all that arrives before a time, including input that has not been read yet. */
  skipBefore?(ms: number): void;
}

const NOWHERE: FeedTarget = { onRecord() {}, onWatermark() {}, onIdle() {} };

/** Skips all that arrives before `ms`. */
export function skipBefore(feed: Feed, ms: number): void {
  if (feed.skipBefore) return feed.skipBefore(ms);
  while (feed.next.ms < ms) feed.deliver(NOWHERE);
}

export const DEFAULT_PACE = 1000;

/** Records arrive one a second, as if typed. */
export function defaultArrival(_record: unknown, index: number): number {
  return index * DEFAULT_PACE;
}

/** The time between two rows that have no arrival time. */
export function millisBetweenRows(pace: Pace | undefined): number {
  return pace === "burst" ? 0 : DEFAULT_PACE;
}

/** The extent of so many records at the default pace. */
export function pacedExtent(count: number): Extent | undefined {
  return count > 0 ? { first: 0, last: (count - 1) * DEFAULT_PACE, count } : undefined;
}

export function checkRowCount(rows: number, maxRows: number): void {
  if (rows <= maxRows) return;
  throw new TraceLimitError(limitMessages.tooManyRecords(maxRows));
}
