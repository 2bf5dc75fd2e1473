import { javaHashCode } from "../../../binary/java-hash.ts";
import { countBefore } from "../../../engine/state/sorted-times.ts";
import type { Step } from "../../../engine/steps.ts";
import { NONE } from "../../../trace/events.ts";
import { type RowData, RowKind } from "../../../types/rows/row-base.ts";
import { epochMillis } from "../../../types/values/timestamps.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { KeptRow, KeyedCell } from "../changelog/keyed-cell.ts";
import { capacityAfter, FIRST_CAPACITY, inHashOrder } from "./hash-order.ts";
import { JoinOperator, LEFT, opposite, RIGHT, type Side, SIDE_NAMES } from "./join-operator.ts";

interface Waiting extends KeptRow {
  hasJoined: boolean;
}

/** One input's rows of one time. */
interface Bucket {
  time: number;
  /** The number of the bucket's first row. */
  order: number;
  rows: Waiting[];
}

interface Buffer {
  /** The buckets in order of time. */
  buckets: Bucket[];
  capacity: number;
  /** The time of the buffer's only timer. */
  cleanUpAt: number;
}

const hashOf = ({ time }: Bucket): number => javaHashCode(time);

function countUpTo(buckets: readonly Bucket[], time: number): number {
  return countBefore(buckets.length, (index) => buckets[index]!.time <= time);
}

function inFlinksOrder(buckets: Bucket[], { capacity }: Buffer): Bucket[] {
  buckets.sort((a, b) => a.order - b.order);
  return inHashOrder(buckets, capacity, hashOf);
}

/** Pairs rows whose times are within a range of each other, and keeps each only while a partner may still come. */
export class TableIntervalJoinOperator extends JoinOperator<PlanNodeOf<"IntervalJoin">> {
  private readonly isEventTime = this.node.times[LEFT].clock === "event";
  /** Flink treats any event time before 1970 as the start of 1970. Its processing clock never comes near that. */
  private readonly beginning = this.isEventTime ? 0 : -Infinity;
  /** For each side, how much later than its row a partner may be. */
  private readonly reaches = [-this.node.lowerBound, this.node.upperBound] as const;
  /** For each side, the time up to which rows were last removed, under any key. */
  private readonly expiredUpTo = [this.beginning, this.beginning];
  private readonly buffers = [this.declareBuffer(LEFT), this.declareBuffer(RIGHT)] as const;
  private readonly timers = this.declareTimers(this.isEventTime, (time) => {
    this.cleanUp(RIGHT, time);
    this.cleanUp(LEFT, time);
  });

  /** A result can be older than the watermark by as long as a row waits. */
  protected override get watermarkDelay(): number {
    return this.isEventTime && this.hasRange ? Math.max(...this.reaches) : 0;
  }

  private get hasRange(): boolean {
    return this.node.lowerBound <= this.node.upperBound;
  }

  private get clock(): number {
    return this.isEventTime ? Math.max(this.watermark, 0) : this.context.currentTime();
  }

  protected createStep(input: number): Step {
    return (row) => this.processRow(input as Side, { ...this.keep(row as RowData), hasJoined: false });
  }

  private processRow(side: Side, own: Waiting): void {
    if (!this.hasRange) return this.giveUp(RowKind.INSERT, side, own);
    const time = this.isEventTime ? epochMillis(own.row.valueAt(this.node.times[side].column)) : this.clock;
    const otherSide = opposite(side);
    const latest = time + this.reaches[side];
    if (this.expiredUpTo[otherSide]! < latest) this.probe(side, own, time - this.reaches[otherSide], latest);

    if (this.clock < latest) this.store(side, own, time);
    else if (own.hasJoined) this.settle(own.event, "released");
    else if (!this.isOuter(side) && this.isEventTime && time < this.watermark) this.dropLate();
    else this.giveUp(RowKind.INSERT, side, own);
  }

  /** Joins the other side's rows within a range. In the same pass, it removes those whose time is over. */
  private probe(side: Side, own: Waiting, earliest: number, latest: number): void {
    const otherSide = opposite(side);
    const expiredUpTo = this.advanceExpiry(otherSide);
    const buffer = this.buffers[otherSide].get();
    if (!buffer) return;
    const { buckets } = buffer;
    const expired = buckets.splice(0, countUpTo(buckets, expiredUpTo));
    const inRange = buckets.slice(countUpTo(buckets, earliest - 1), countUpTo(buckets, latest));
    const canJoin = !this.hasNullKey(side, own.row);
    for (const { time, rows } of inFlinksOrder([...expired, ...inRange], buffer)) {
      if (canJoin && time >= earliest && time <= latest) for (const other of rows) this.pair(side, own, other);
      if (time <= expiredUpTo) for (const other of rows) this.expire(otherSide, other);
    }
  }

  private pair(side: Side, own: Waiting, other: Waiting): void {
    if (!this.joins(side, own.row, other.row)) return;
    own.hasJoined = other.hasJoined = true;
    this.emitJoined(RowKind.INSERT, side, own.row, other.row, this.match(side, own, other));
  }

  private store(side: Side, own: Waiting, time: number): void {
    const cell = this.buffers[side];
    const buffer =
      cell.get() ?? cell.set({ buckets: [], capacity: FIRST_CAPACITY, cleanUpAt: this.setTimer(side, time) });
    const { buckets } = buffer;
    const position = countUpTo(buckets, time);
    if (buckets[position - 1]?.time === time) buckets[position - 1]!.rows.push(own);
    else {
      const bucket = { time, order: own.number, rows: [own] };
      buckets.splice(position, 0, bucket);
      buffer.capacity = capacityAfter(bucket, buffer.capacity, buckets.length, buckets, hashOf);
    }
    cell.traceAdded(own);
    this.holdUntil(this.endOfWait(side, time), this.isEventTime);
  }

  private cleanUp(side: Side, timer: number): void {
    const buffer = this.buffers[side].get();
    if (buffer?.cleanUpAt !== timer) return;
    const { buckets } = buffer;
    const expired = buckets.splice(0, countUpTo(buckets, this.advanceExpiry(side)));
    for (const { rows } of inFlinksOrder(expired, buffer)) for (const waiting of rows) this.expire(side, waiting);

    const [next] = buckets;
    if (next && next.time > this.beginning) buffer.cleanUpAt = this.setTimer(side, next.time);
    else {
      for (const { event } of buckets.flatMap(({ rows }) => rows)) this.settle(event, "expired");
      this.buffers[side].clear();
    }
  }

  private expire(side: Side, waiting: Waiting): void {
    this.buffers[side].traceRemoved(waiting);
    if (waiting.hasJoined) this.settle(waiting.event, "expired", NONE);
    else this.giveUp(RowKind.INSERT, side, waiting, NONE);
  }

  private advanceExpiry(side: Side): number {
    return (this.expiredUpTo[side] = this.clock - this.reaches[side] - 1);
  }

  private endOfWait(side: Side, time: number): number {
    return time + this.reaches[side] + 1;
  }

  private setTimer(side: Side, time: number): number {
    const end = this.endOfWait(side, time);
    this.timers.register(this.keys!.scope, end);
    return end;
  }

  private declareBuffer(side: Side): KeyedCell<Buffer> {
    const rowsOf = ({ buckets }: Buffer): Waiting[] => buckets.flatMap(({ rows }) => rows);
    return this.declareCell({ name: `${SIDE_NAMES[side]} rows`, ttl: 0, rowsOf });
  }
}
