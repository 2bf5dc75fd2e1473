import { alignmentMessages } from "../../messages/en/alignment.ts";
import type { WatermarkStrategy } from "../../time/watermark-strategy.ts";
import { EventKind, NONE, PAUSE_REASONS, type PauseReason } from "../../trace/events.ts";
import { MovingStamp, OPEN_STEP, type Stamp } from "../../trace/stamp.ts";
import type { Extent } from "../clock.ts";
import { type Feed, type FeedPosition, type FeedTarget, messageTarget, type RowPlace } from "../sources/feed.ts";
import type { SourceOperator } from "../sources/source-operator.ts";
import type { WatermarkEmitter } from "../watermarks/emitter.ts";
import type { EventTime } from "../watermarks/event-time.ts";
import { PartitionedEventTime } from "../watermarks/partitioned.ts";
import { PausedTime } from "./paused-time.ts";
import type { Offset } from "./unread-feed.ts";

interface HeldRow extends Offset {
  /** The row's position among all the rows that its subtask has held. */
  place: number;
  read(target: FeedTarget): void;
  next: HeldRow | undefined;
}

class Partition {
  /** The head of the linked list of this partition's waiting rows. */
  first: HeldRow | undefined = undefined;
  last: HeldRow | undefined = undefined;
  /** Whether reading is paused, because of the partition's watermark or the subtask's. */
  isPaused = false;
  /**
   * A limit that the partition sets itself when a backlog arrives and there is no limit yet. It lasts until the next
   * update.
   */
  ownLimit = Infinity;
  /** When the partition last emitted a record, and that record's timestamp. */
  readAt = NaN;
  timestamp = -Infinity;
  /** When a row last arrived in the partition, and the first timestamp that the partition emitted after that. */
  arrivedAt = NaN;
  firstTimestamp = -Infinity;

  constructor(
    readonly id: number,
    /** Counts only the pauses that the partition's own watermark caused. */
    readonly pausedTime: PausedTime,
  ) {}
}

/** The input of a source subtask that is in an alignment group. */
export interface AlignedInput {
  feed: Feed;
  /** The time at which the feed's next row first arrived, whatever restarts have come since. */
  nextArrival(): number;
  /** When the input would end if nothing were paused. */
  end: Stamp;
  partitions: readonly number[];
  strategy: WatermarkStrategy<unknown>;
  emitter: WatermarkEmitter;
}

/** Holds back the rows of the partitions that are ahead of their group. docs/clock.md has the rules. */
export class AlignedFeed implements Feed {
  readonly extent: Extent | undefined;
  readonly ends: boolean;
  readonly next = new MovingStamp();
  readonly eventTime: EventTime;
  readonly idleTimeout: number;
  private readonly maxDrift: number;
  private readonly generators: PartitionedEventTime;
  /** The partitions that have not finished. */
  private readonly partitions = new Map<number, Partition>();
  /** Counts the time for which the subtask's own watermark is beyond the limit. */
  private readonly pausedTime: PausedTime;
  private readonly arrivals = messageTarget((row, line, partition, read) => this.arrive(row, line, partition, read));
  private target: FeedTarget | undefined = undefined;
  private arrival = 0;
  private limit = Infinity;
  /** The time of the alignment update that the feed has yet to act on. */
  private updateAt = Infinity;
  /** The resumed partition whose row is to be read next. */
  private resumed: Partition | undefined = undefined;
  private heldCount = 0;
  private everHeld = 0;
  /** The last millisecond in which held rows were read, and how many of its steps they took. */
  private readonly caughtUp = { ms: -Infinity, steps: 0 };
  private hasInputEnded = false;

  constructor(
    private readonly source: SourceOperator,
    private readonly input: AlignedInput,
  ) {
    const { context, trace, info } = source;
    ({ extent: this.extent, ends: this.ends } = input.feed);
    this.maxDrift = info.watermarks!.alignment!.maxDrift;
    this.idleTimeout = info.watermarks!.idleTimeout ?? 0;
    this.pausedTime = new PausedTime(context.now);
    for (const id of input.partitions) this.partitions.set(id, new Partition(id, new PausedTime(context.now)));
    const generators = (this.generators = new PartitionedEventTime(
      input.strategy,
      input.partitions,
      context,
      trace,
      input.emitter,
      (id) => (id === undefined ? this.pausedTime : this.partitions.get(id)!.pausedTime),
    ));
    this.eventTime = {
      assigner: generators.assigner,
      afterRecord: (value, timestamp, id = 0) => {
        generators.afterRecord(value, timestamp, id);
        this.afterRecord(this.partitions.get(id)!, timestamp);
      },
      tick: () => {
        generators.tick();
        this.alignAll();
      },
      quietUntil: () => generators.quietUntil(),
    };
    this.updateNext();
  }

  get holdsRows(): boolean {
    return this.heldCount > 0;
  }

  /** When the input ends, as far as is known. */
  get end(): Stamp {
    const { end } = this.input;
    return { ms: this.holdsRows ? Infinity : Math.max(end.ms, this.caughtUp.ms + 1), step: end.step };
  }

  /**
   * The watermark to report to the coordinator. As in Flink, a subtask with no watermark reports nothing, even if it is
   * idle.
   */
  get report(): number | undefined {
    const { watermark } = this.source;
    return watermark === -Infinity ? undefined : this.input.emitter.isIdle ? Infinity : watermark;
  }

  /**
   * Takes the limit from an alignment update. Returns true if the limit pauses or resumes anything, which is then the
   * feed's next work.
   */
  updateLimit(limit: number, now: number): boolean {
    this.limit = limit;
    let changes = this.pausedTime.isPaused !== this.isSubtaskAhead;
    for (const partition of this.partitions.values()) {
      partition.ownLimit = Infinity;
      changes ||= partition.pausedTime.isPaused !== this.isAhead(partition);
    }
    if (!changes) return false;
    this.updateAt = now;
    this.updateNext();
    return true;
  }

  /** Whether the feed already has this limit, so that an update would change nothing. */
  hasLimit(limit: number): boolean {
    for (const { ownLimit } of this.partitions.values()) if (ownLimit < Infinity) return false;
    return limit === this.limit;
  }

  deliver(target: FeedTarget): void {
    const { feed, nextArrival } = this.input;
    this.target = target;
    if (this.updateAt < Infinity) {
      this.updateAt = Infinity;
      this.alignAll();
      // A tick may matter again, since idleness counts on from here.
      this.wakeTicker();
    } else if (this.resumed) {
      this.readHeld(this.resumed);
    } else if (feed.next.ms < Infinity) {
      this.arrival = nextArrival();
      feed.deliver(this.arrivals);
    } else {
      this.hasInputEnded = true;
      for (const partition of this.partitions.values()) this.finishIfRead(partition);
    }
    this.updateNext();
  }

  /** The offsets that a checkpoint saves, from which the paused partitions are read after a restart. */
  offsets(): Offset[] {
    return [...this.partitions.values()].flatMap(({ first }) =>
      first ? { partition: first.partition, ms: first.ms, row: first.row } : [],
    );
  }

  position(): FeedPosition | undefined {
    return this.input.feed.position?.();
  }

  rowAt(stamp: Stamp): RowPlace | undefined {
    return this.input.feed.rowAt?.(stamp);
  }

  fileOf(row: number): string | undefined {
    return this.input.feed.fileOf?.(row);
  }

  warnOfUnread(stop: Stamp): void {
    for (const { id, first } of this.partitions.values()) {
      let count = 0;
      for (let row = first; row; row = row.next) count++;
      if (count > 0) this.source.warn(alignmentMessages.neverRead(count, id, this.source.info.name), stop);
    }
  }

  private get isSubtaskAhead(): boolean {
    return this.source.watermark > this.limit;
  }

  private isAhead({ id, ownLimit }: Partition): boolean {
    return this.generators.watermarkOf(id) > Math.min(this.limit, ownLimit);
  }

  private updateNext(): void {
    const { next, caughtUp, input } = this;
    this.resumed = undefined;
    if (this.updateAt < Infinity) return next.set(this.updateAt, OPEN_STEP);
    const { ms: now } = this.source.context.now;
    if (this.holdsRows) {
      for (const partition of this.partitions.values()) {
        const isFirst = (partition.first?.place ?? Infinity) < (this.resumed?.first!.place ?? Infinity);
        if (isFirst && !partition.isPaused) this.resumed = partition;
      }
    }
    const isEnding = input.feed.next.ms === Infinity && this.holdsRows && !this.hasInputEnded;
    const { ms, step } = this.resumed ? { ms: now, step: 0 } : isEnding ? input.end : input.feed.next;
    // The rows that were held come first in their millisecond.
    next.set(ms, ms === caughtUp.ms ? caughtUp.steps + step : step);
  }

  private arrive(row: number, line: number, id: number, read: HeldRow["read"]): void {
    const { source } = this;
    const partition = this.partitions.get(id)!;
    const { ms } = source.context.now;
    if (partition.arrivedAt !== ms) [partition.arrivedAt, partition.firstTimestamp] = [ms, -Infinity];
    const start = this.limit === Infinity ? partition.firstTimestamp : -Infinity;
    if (this.mayRead(partition, start > -Infinity ? start + this.maxDrift : Infinity)) return read(this.target!);

    const held = { partition: id, ms: this.arrival, row, place: this.everHeld++, read, next: undefined };
    if (partition.first) partition.last!.next = held;
    else partition.first = held;
    partition.last = held;
    this.heldCount++;
    source.trace?.add(EventKind.HeldBack, row, 1, line, id);
  }

  private readHeld(partition: Partition): void {
    const { source, caughtUp } = this;
    const { ms, step } = source.context.now;
    [caughtUp.ms, caughtUp.steps] = [ms, step + 1];
    if (!this.mayRead(partition, Infinity)) return;
    const { row, read, next } = partition.first!;
    partition.first = next;
    this.heldCount--;
    source.trace?.add(EventKind.HeldBack, row, 0, NONE, partition.id);
    read(this.target!);
    if (this.hasInputEnded) this.finishIfRead(partition);
  }

  /**
   * Reading takes no time here, so no tick would stop a backlog. Its generator is therefore asked for the watermark
   * between two rows of one millisecond, once their timestamps are beyond the limit.
   */
  private mayRead(partition: Partition, ownLimit: number): boolean {
    const isBacklog = partition.readAt === this.source.context.now.ms;
    if (!partition.isPaused && isBacklog && partition.timestamp > Math.min(this.limit, ownLimit)) {
      this.generators.emitNow(partition.id);
      if (this.generators.watermarkOf(partition.id) > ownLimit) partition.ownLimit = ownLimit;
      this.align(partition);
    }
    return !partition.isPaused;
  }

  private afterRecord(partition: Partition, timestamp: number): void {
    partition.readAt = this.source.context.now.ms;
    partition.timestamp = timestamp;
    if (partition.firstTimestamp === -Infinity) partition.firstTimestamp = timestamp;
    this.align(partition);
  }

  /** Pauses or resumes partitions after this one's watermark, and so the subtask's, may have moved. */
  private align(partition: Partition): void {
    if (this.pausedTime.isPaused === this.isSubtaskAhead) this.pauseOrResume(partition);
    else this.alignAll();
  }

  private alignAll(): void {
    this.pausedTime.set(this.isSubtaskAhead);
    for (const partition of this.partitions.values()) this.pauseOrResume(partition);
  }

  private pauseOrResume(partition: Partition): void {
    const isAhead = this.isAhead(partition);
    partition.pausedTime.set(isAhead);
    const ownReason = partition.ownLimit < Infinity ? "backlog" : "partition";
    this.setPaused(partition, isAhead ? ownReason : this.pausedTime.isPaused ? "subtask" : undefined);
  }

  private setPaused(partition: Partition, reason: PauseReason | undefined): void {
    if (partition.isPaused === (reason !== undefined)) return;
    partition.isPaused = reason !== undefined;
    const limit = Math.min(this.limit, partition.ownLimit);
    this.source.trace?.add(EventKind.Pause, reason ? PAUSE_REASONS.indexOf(reason) : NONE, limit, NONE, partition.id);
  }

  /** Once the input has ended, a partition that has been read must not hold back those that still wait. */
  private finishIfRead(partition: Partition): void {
    if (partition.first || !this.holdsRows) return;
    this.setPaused(partition, undefined);
    this.partitions.delete(partition.id);
    this.generators.finish(partition.id);
    this.wakeTicker();
  }

  private wakeTicker(): void {
    const { ticker, now } = this.source.context;
    ticker.wakeFrom(now.ms);
  }
}
