import type { Step } from "../../../engine/steps.ts";
import { EventKind, NONE } from "../../../trace/events.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { compileAggregates } from "../../aggregates/compile.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import { type HeldRow, hold } from "../windows/held-row.ts";
import { timeOrEpochAt } from "../windows/row-time.ts";
import { FrameMover, type RunningFrame } from "./frames.ts";
import { type WaitingKey, WaitingOperator } from "./waiting-operator.ts";

interface Partition {
  frame: RunningFrame;
  /**
   * The time of the partition's latest timer in event time, or of its latest row in processing time. Flink starts that
   * at 0.
   */
  lastTime: number;
  /** When the partition is cleared, unless more rows come. */
  cleanupTime: number;
}

type OverKey = WaitingKey<Partition>;

/** State is kept for up to this multiple of what is needed, so that not every row has to set a timer. */
const RETENTION_SLACK = 1.5;

/** Gives each row the aggregates of its frame, which ends with it or, for `RANGE`, with the rows of its time. */
export class OverAggregateOperator extends WaitingOperator<PlanNodeOf<"OverAggregate">, Partition> {
  private readonly isBounded = this.node.frame.preceding < Infinity;
  /** A bounded range frame eventually drops all its rows, so it needs no time to live. */
  private readonly isBoundedRange = this.isBounded && this.node.frame.unit === "RANGE";
  private readonly aggregates = compileAggregates(this.node.calls, {
    retracts: this.isBounded,
    scope: this.expressionScope,
    isOver: true,
  });
  private readonly mover = new FrameMover(this.node.frame, this.aggregates);

  protected createStep(): Step {
    const keys = this.keys!;
    if (this.isEventTime) return (row) => this.waitForWatermark(keys.current!, row as RowData);
    if (this.isBoundedRange) return (row) => this.waitForNextMillisecond(keys.current!, row as RowData);
    return (row, timestamp) => this.emitAtOnce(keys.current!, row as RowData, timestamp);
  }

  protected onTimer(key: OverKey, time: number, isEventTime: boolean): void {
    const partition = this.partitionOf(key);
    if (this.isBoundedRange) {
      if (partition.cleanupTime <= time) return this.forget(key);
      this.release(partition, this.takeWaiting(key, time), time);
    } else if (isEventTime) {
      this.release(partition, this.takeWaiting(key, time), time);
      this.prolongLife(key);
    } else if (key.waiting.size > 0) {
      this.prolongLife(key);
    } else {
      this.forget(key);
    }
  }

  /** A bounded frame takes a row behind the watermark, as long as no later row of its partition has been emitted. */
  private waitForWatermark(key: OverKey, row: RowData): void {
    if (!this.isBoundedRange) this.prolongLife(key);
    const time = timeOrEpochAt(row, this.node.time.column);
    if (time <= (this.isBounded ? (key.state?.lastTime ?? 0) : this.watermark)) return this.recordLate();
    this.waitFor(key, time, row);
    if (this.isBoundedRange) this.keepRange(key, time);
  }

  private waitForNextMillisecond(key: OverKey, row: RowData): void {
    const now = this.context.currentTime();
    this.waitFor(key, now + 1, row);
    this.keepRange(key, now);
  }

  private emitAtOnce(key: OverKey, row: RowData, timestamp: number): void {
    const now = this.context.currentTime();
    const { stateTtl } = this.settings;
    // Flink gives an unbounded frame's state an exact time to live, where the others go by a timer.
    if (!this.isBounded && stateTtl > 0 && key.state && key.state.lastTime + stateTtl <= now)
      key.state.frame = this.mover.create();
    this.prolongLife(key);
    const partition = this.partitionOf(key);
    const held = this.isBounded ? hold(row, this.cause) : { row, event: this.cause };
    partition.lastTime = now;
    this.mover.add(partition.frame, held, now);
    this.emit(partition.frame, held, timestamp);
  }

  private release(partition: Partition, rows: readonly HeldRow[], time: number): void {
    const { frame } = partition;
    const sharesFrame = this.node.frame.unit === "RANGE";
    if (sharesFrame) for (const held of rows) this.mover.add(frame, held, time);
    for (const held of rows) {
      if (!sharesFrame) this.mover.add(frame, held, time);
      this.recordOutcome(held.event, "released");
      this.emit(frame, held);
    }
    partition.lastTime = time;
  }

  private emit({ accumulator, firstEvent, size }: RunningFrame, { row, event }: HeldRow, timestamp?: number): void {
    const values = row.values();
    this.aggregates.results(accumulator, values);
    this.trace?.add(EventKind.Frame, firstEvent, size, NONE, event);
    this.emitRow(row.kind, values, event, timestamp);
  }

  private partitionOf(key: OverKey): Partition {
    return (key.state ??= { frame: this.mover.create(), lastTime: 0, cleanupTime: -Infinity });
  }

  /** As in Flink, the timer that this one replaces still fires, and rows up to its time are late from then on. */
  private keepRange(key: OverKey, time: number): void {
    const partition = this.partitionOf(key);
    const { preceding } = this.node.frame;
    if (partition.cleanupTime > time + preceding) return;
    partition.cleanupTime = time + Math.floor(preceding * RETENTION_SLACK) + 1;
    this.timers.register(key, partition.cleanupTime);
  }

  private prolongLife(key: OverKey): void {
    const { stateTtl } = this.settings;
    // Flink treats 1 ms as no time to live here.
    if (stateTtl <= 1) return;
    const partition = this.partitionOf(key);
    const now = this.context.currentTime();
    if (partition.cleanupTime >= now + stateTtl) return;
    this.processingTimers.delete(key, partition.cleanupTime);
    partition.cleanupTime = now + Math.floor(stateTtl * RETENTION_SLACK);
    this.processingTimers.register(key, partition.cleanupTime);
  }

  private forget(key: OverKey): void {
    for (const rows of key.waiting.values()) for (const { event } of rows) this.recordOutcome(event, "expired");
    key.waiting.clear();
    key.state = undefined;
  }
}
