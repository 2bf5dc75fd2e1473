import { type Pauses, Watermark, type WatermarkGenerator, type WatermarkOutput } from "../../time/watermark.ts";
import type { WatermarkStrategy } from "../../time/watermark-strategy.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { TraceRecorder } from "../../trace/recorder.ts";
import type { SubtaskContext } from "../context.ts";
import { CombinedWatermark, type PartialWatermark } from "./combined.ts";
import { timeOf } from "./emitter.ts";
import { CheckedAssigner, createGenerator, type EventTime, quietUntil } from "./event-time.ts";

interface Partition {
  generator: WatermarkGenerator<unknown>;
  part: PartialWatermark;
  /** The output for `onEvent`, which passes a change on at once. */
  immediate: WatermarkOutput;
  /** The output for `onPeriodicEmit`, which holds a change until all partitions have had their tick. */
  deferred: WatermarkOutput;
}

type Activity = Record<"own" | "partitions", boolean>;

/**
 * A generator for each partition that a source's subtask reads. As in Flink, the subtask also has one of its own that
 * sees no records, which is how a subtask with no partition becomes idle. The source is idle when both sides are.
 */
export class PartitionedEventTime implements EventTime {
  readonly assigner: CheckedAssigner;
  private readonly partitions = new Map<number, Partition>();
  private readonly combined = new CombinedWatermark();
  /** Whether each side has emitted since it was last idle. */
  private readonly activity: Activity = { own: false, partitions: false };
  private readonly ownGenerator: WatermarkGenerator<unknown>;
  private readonly ownOutput: WatermarkOutput;
  private readonly partitionsOutput: WatermarkOutput;

  constructor(
    strategy: WatermarkStrategy<unknown>,
    partitions: readonly number[],
    private readonly context: SubtaskContext,
    private readonly trace: TraceRecorder | undefined,
    output: WatermarkOutput,
    /** Returns the pauses of a partition, or of the whole subtask if no partition is given. */
    pausesOf?: (partition?: number) => Pauses,
  ) {
    this.assigner = new CheckedAssigner(strategy, context);
    this.ownGenerator = createGenerator(strategy, context, pausesOf?.());
    this.ownOutput = sideOf(output, this.activity, "own");
    this.partitionsOutput = sideOf(output, this.activity, "partitions");
    for (const partition of partitions) {
      const generator = createGenerator(strategy, context, pausesOf?.(partition));
      this.partitions.set(partition, { generator, ...this.outputsFor(partition) });
    }
  }

  afterRecord(value: unknown, timestamp: number, partition = 0): void {
    const { generator, immediate } = this.partitions.get(partition)!;
    generator.onEvent(value, timestamp, immediate);
    if (this.context.settings.watermarkPerRecord) generator.onPeriodicEmit(immediate);
  }

  tick(): void {
    for (const { generator, deferred } of this.partitions.values()) generator.onPeriodicEmit(deferred);
    this.publish();
    this.ownGenerator.onPeriodicEmit(this.ownOutput);
  }

  quietUntil(): number {
    let until = quietUntil(this.ownGenerator);
    for (const { generator } of this.partitions.values()) until = Math.min(until, quietUntil(generator));
    return until;
  }

  watermarkOf(partition: number): number {
    return this.partitions.get(partition)!.part.watermark;
  }

  /** Gives one partition a tick of its own. */
  emitNow(partition: number): void {
    const { generator, immediate } = this.partitions.get(partition)!;
    this.trace?.add(EventKind.EarlyTick, 0, 0, NONE, partition);
    generator.onPeriodicEmit(immediate);
  }

  /**
   * Removes a finished partition. As with a finished split in Flink, the other partitions' watermark is passed on at
   * the next tick.
   */
  finish(partition: number): void {
    this.combined.removePart(this.partitions.get(partition)!.part);
    this.partitions.delete(partition);
    this.trace?.add(EventKind.PartitionEnd, 0, 0, NONE, partition);
    this.trace?.addWatermark(EventKind.InputWatermark, Infinity, partition);
  }

  private publish(): void {
    if (this.combined.update()) this.partitionsOutput.emitWatermark(new Watermark(this.combined.watermark));
    if (this.combined.idle) this.partitionsOutput.markIdle();
  }

  private outputsFor(partition: number): Omit<Partition, "generator"> {
    const part = this.combined.addPart();
    const setIdle = (idle: boolean): void => {
      if (idle !== part.idle) this.trace?.add(EventKind.InputStatus, Number(idle), 0, NONE, partition);
      part.idle = idle;
    };
    const advance = (watermark: Watermark): boolean => {
      const time = timeOf(watermark);
      setIdle(false);
      if (time <= part.watermark) return false;
      part.watermark = time;
      this.trace?.addWatermark(EventKind.InputWatermark, time, partition);
      return true;
    };
    const setIdleNow = (idle: boolean): void => {
      setIdle(idle);
      this.publish();
    };
    return {
      part,
      deferred: { emitWatermark: advance, markIdle: () => setIdle(true), markActive: () => setIdle(false) },
      immediate: {
        emitWatermark: (watermark) => {
          if (advance(watermark) && part.watermark > this.combined.watermark) this.publish();
        },
        markIdle: () => setIdleNow(true),
        markActive: () => setIdleNow(false),
      },
    };
  }
}

/** One of two views of an output, which is idle only when both say so. Each counts as idle until it first emits. */
function sideOf(output: WatermarkOutput, activity: Activity, side: keyof Activity): WatermarkOutput {
  return {
    emitWatermark(watermark) {
      output.emitWatermark(watermark);
      activity[side] = true;
    },
    markIdle() {
      activity[side] = false;
      if (!activity.own && !activity.partitions) output.markIdle();
    },
    markActive() {
      activity[side] = true;
      output.markActive();
    },
  };
}
