import { optionMessages } from "../messages/en/files.ts";
import { CodedError } from "../messages/message.ts";
import type { DurationLike } from "../time/duration.ts";
import type { Watermark } from "../time/watermark.ts";
import { quote } from "../types/text/show.ts";
import type { Untyped } from "../types/values/value.ts";
import type { FileFormat, TextOptions } from "../formats/parsed-file.ts";
import type { FileOptions } from "../formats/parsers.ts";
import { AbstractRichFunction } from "./rich.ts";

/**
 * When a source's records arrive, and whether it ends. Flink has no such options: there, the real input decides both.
 */
export interface SourceOptions<T> {
  /**
   * When a record arrives on the virtual clock, in milliseconds. By default they come one a second, as if typed.
   * Records are replayed in arrival order.
   */
  arrival?: (record: T, index: number) => number;
  /** With `false` the input stays open, like a live topic: no final watermark comes to fire the last windows. */
  bounded?: boolean;
}

/** How a source reads a file. */
export interface FileSourceOptions<T> extends SourceOptions<T>, TextOptions {
  /** Called for each row as the file is read. If it throws, that is a bad row: an error, or left out by `skipBadRows`. */
  check?: (record: T) => unknown;
}

/** How a `PartitionedSource` spreads its records. */
export interface PartitionOptions<T> extends SourceOptions<T> {
  /** How many partitions there are, empty ones included. */
  partitions: number;
  /** The partition of a record, counting from 0. By default they take turns. */
  partition?: (record: T, index: number) => number;
}

/** How a `PartitionedSource` reads a file. */
export interface PartitionedFileOptions<T> extends PartitionOptions<T>, FileSourceOptions<T>, FileOptions {
  /** By default `.csv` and `.tsv` are CSV, `.json` is JSON, `.jsonl` and `.ndjson` are JSON Lines, and the rest is text. */
  format?: FileFormat;
}

const MOST_PARTITIONS = 10_000;

/** Records in partitions, read like a Kafka topic: partition i by subtask i % parallelism, each with its own watermark. */
export class PartitionedSource<T> {
  /** Holds the record type for the compiler, and nothing at run time. */
  declare protected readonly recordType?: T;

  /** @internal */
  readonly records: readonly T[] | string;
  /** @internal */
  readonly options: PartitionedFileOptions<T>;

  private constructor(records: readonly T[] | string, options: PartitionedFileOptions<T>) {
    this.records = records;
    this.options = options;
  }

  /** A topic that holds the rows of the file with this name. Read it with `env.fromSource`. */
  static of<T = Untyped>(file: string, options: PartitionedFileOptions<T>): PartitionedSource<T>;
  /** A topic that holds these records. Read it with `env.fromSource`. */
  static of<T>(records: readonly T[], options: PartitionOptions<T>): PartitionedSource<T>;
  static of<T>(records: readonly T[] | string, options: PartitionedFileOptions<T>): PartitionedSource<T> {
    if (typeof records !== "string" && !Array.isArray(records)) {
      throw new CodedError(optionMessages.badRecords(quote(records)));
    }
    const partitions = options?.partitions;
    if (!Number.isInteger(partitions) || partitions < 1 || partitions > MOST_PARTITIONS) {
      throw new CodedError(optionMessages.badPartitions(MOST_PARTITIONS, quote(partitions)));
    }
    return new PartitionedSource(typeof records === "string" ? records : [...records], options);
  }
}

/** What a source function emits through. */
export interface SourceContext<T> {
  /** Emits a record with no timestamp. */
  collect(element: T): void;
  /** Emits a record with its event time. */
  collectWithTimestamp(element: T, timestamp: number): void;
  /** Emits a watermark. */
  emitWatermark(watermark: Watermark): void;
  /** Tells the operators downstream not to wait for this source until it next emits. */
  markAsTemporarilyIdle(): void;
  /** Moves the virtual clock on, in place of Java's `Thread.sleep`. It returns at once. */
  sleep(duration: DurationLike): void;
}

/** Produces records with code. It starts at 0 on the virtual clock. */
export interface SourceFunction<T> {
  /** Emits the records. If it never returns, it is cut off at a set time and the input stays open. */
  run(ctx: SourceContext<T>): void;
  /** Called when the source is cut off. */
  cancel?(): void;
}

/** A `SourceFunction` with a life cycle and a runtime context. */
export abstract class RichSourceFunction<T> extends AbstractRichFunction implements SourceFunction<T> {
  abstract run(ctx: SourceContext<T>): void;

  /** Called when the source is cut off. */
  cancel(): void {}
}

/** A source function that runs once in each subtask. */
export abstract class RichParallelSourceFunction<T> extends RichSourceFunction<T> {}

/** A source function that runs once in each subtask. Extend it, as Java would implement it. */
export abstract class ParallelSourceFunction<T> implements SourceFunction<T> {
  abstract run(ctx: SourceContext<T>): void;

  /** Called when the source is cut off. */
  cancel(): void {}
}
