import type { FunctionOrigin } from "../../api/graph.ts";
import type { SourceContext, SourceFunction } from "../../functions/sources.ts";
import { limitMessages } from "../../messages/en/limits.ts";
import { nonNegativeMillisOf } from "../../time/duration.ts";
import { checkInstant, NO_TIMESTAMP } from "../../time/instant.ts";
import {
  type Checkpoint,
  checkpointAt,
  type CheckpointSchedule,
  checkpointTimeFrom,
} from "../../trace/checkpoint-schedule.ts";
import { AFTER_ALL, isBefore, LAST_STEP, type Stamp } from "../../trace/stamp.ts";
import { copyValue } from "../../types/values/copy.ts";
import type { Extent, RunClock } from "../clock.ts";
import type { SubtaskContext } from "../context.ts";
import { BURST_LIMIT, endlessOutputError } from "../settings.ts";
import { timeOf } from "../watermarks/emitter.ts";
import { checkRowCount, type Feed, type FeedPosition, type FeedTarget } from "./feed.ts";

interface Emission extends Stamp {
  deliver(target: FeedTarget): void;
}

interface FunctionRules extends Pick<FunctionOrigin, "isCutWhenFull" | "isFinite"> {
  /** The time that passes between two records with no sleep between them. */
  gap?: number;
  partition?: number;
  /** Absent for Flink's own generators, which run from 0 in every attempt and then seek to their position. */
  rerun?: Rerun;
}

/** What a source function needs when it is run again from its start in a later attempt. */
export interface Rerun {
  readonly clock: Pick<RunClock, "start" | "halt" | "checkpoints">;
  /** Whether it had returned by the checkpoint that the attempt starts from. */
  hadReturned(): boolean;
  /** Returns a callback that snapshots the function while it sleeps, or undefined if it keeps no state. */
  saveAhead(): ((checkpoint: Checkpoint) => void) | undefined;
}

/** Thrown through the user's `run` to leave it, as an interrupt would in Java. */
const CUT_OFF = Symbol("cut off");

/** How many records are kept of a source that never sleeps. They show what it emits, and are few enough to draw. */
const KEPT_OF_ENDLESS_BURST = 1000;

/** Runs a source function ahead of the job, since the last arrival must be known first, and replays what it emitted. */
export class FunctionFeed implements Feed {
  readonly extent: Extent;
  ends = true;
  /** Whether it was cut off because it kept emitting without sleeping. */
  neverSleeps = false;
  /** Whether it was cut off by a simulated failure or a savepoint. */
  wasHalted = false;
  private readonly emissions: Emission[] = [];
  private index = 0;

  constructor(
    private readonly fn: SourceFunction<unknown>,
    private readonly context: SubtaskContext,
    private readonly rules: FunctionRules = {},
  ) {
    const { rerun } = rules;
    const first = rerun?.clock.start ?? 0;
    context.advanceTo(first, 0);
    if (rerun && first > 0 && first >= context.settings.cutOff) this.ends = rerun.hadReturned();
    try {
      if (this.ends && !rerun?.hadReturned()) fn.run(this.sourceContext());
    } catch (error) {
      // The failure belongs at its own instant, after the records that came before it.
      const { ms, step } = context.now;
      if (error !== CUT_OFF) this.emissions.push({ ms, step, deliver: () => rethrow(error) });
    }
    this.extent = { first, last: context.now.ms, count: this.emissions.length };
  }

  get next(): Stamp {
    return this.emissions[this.index] ?? AFTER_ALL;
  }

  deliver(target: FeedTarget): void {
    this.emissions[this.index++]!.deliver(target);
  }

  position(): FeedPosition | undefined {
    if (this.rules.rerun) return undefined;
    const { ms, step } = this.next;
    return { ms, step, index: this.index };
  }

  seek({ index }: FeedPosition): void {
    this.index = index;
  }

  private keepStartOfBurst(first: number): void {
    const [dropped] = this.emissions.splice(first + KEPT_OF_ENDLESS_BURST);
    for (const line of this.context.takeLines()) if (!dropped || isBefore(line, dropped)) this.context.addLine(line);
  }

  private sourceContext(): SourceContext<unknown> {
    const { context, emissions } = this;
    const { now, settings } = context;
    const { isCutWhenFull, isFinite, gap = 0, partition = 0, rerun } = this.rules;
    const halt = rerun?.clock.halt ?? Infinity;
    const saveAhead = rerun?.saveAhead();
    const cutOff = isFinite ? Infinity : settings.cutOff;
    // Only the page limits rows, and there the user is waiting for the result.
    const longestBurst = Math.min(BURST_LIMIT, settings.maxRows / 10);
    let rows = 0;
    let firstOfInstant = 0;

    const cut = (): never => {
      this.ends = false;
      this.fn.cancel?.();
      throw CUT_OFF;
    };
    const emit = (deliver: Emission["deliver"]): void => {
      if (!this.ends) throw CUT_OFF;
      if (isCutWhenFull) {
        this.neverSleeps = !isFinite && emissions.length - firstOfInstant >= longestBurst;
        if (this.neverSleeps) this.keepStartOfBurst(firstOfInstant);
        // The limit on log lines applies to each record, as it does to each call of another function.
        context.allowLogs(0);
        if (this.neverSleeps || rows > settings.maxRows) cut();
      }
      if (emissions.length - firstOfInstant >= BURST_LIMIT) {
        throw endlessOutputError(limitMessages.recordsWithoutSleep(), limitMessages.sleepInLoop());
      }
      emissions.push({ ms: now.ms, step: now.step, deliver });
    };
    const sleep = (millis: number): void => {
      if (!this.ends) throw CUT_OFF;
      if (millis === 0) return;
      const wake = now.ms + millis;
      firstOfInstant = emissions.length;
      if (saveAhead) takeCheckpoints(rerun!.clock.checkpoints, now.ms, Math.min(wake, cutOff, halt + 1), saveAhead);
      this.wasHalted = halt < Math.min(wake, cutOff);
      if (this.wasHalted) return (context.advanceTo(halt, LAST_STEP), cut());
      context.advanceTo(Math.min(wake, cutOff), 0);
      if (wake >= cutOff) cut();
    };
    const collect = (element: unknown, timestamp: number): void => {
      if (now.step > 0) sleep(gap);
      const [value, row] = [copyValue(element), rows++];
      if (!isCutWhenFull) checkRowCount(rows, settings.maxRows);
      emit((target) => target.onRecord(value, timestamp, row, 0, partition));
      now.step++;
    };

    return {
      collect: (element) => collect(element, NO_TIMESTAMP),
      collectWithTimestamp: (element, timestamp) => collect(element, checkInstant(timestamp, "timestamp")),
      emitWatermark(watermark) {
        const time = timeOf(watermark);
        emit((target) => target.onWatermark(time));
      },
      markAsTemporarilyIdle: () => emit((target) => target.onIdle()),
      sleep: (duration) =>
        sleep(nonNegativeMillisOf(typeof duration === "number" ? Math.round(duration) : duration, "sleep")),
    };
  }
}

function takeCheckpoints(
  schedule: CheckpointSchedule,
  from: number,
  end: number,
  take: (checkpoint: Checkpoint) => void,
): void {
  for (let ms = checkpointTimeFrom(schedule, from); ms < end; ms = checkpointTimeFrom(schedule, ms + 1))
    take(checkpointAt(schedule, ms));
}

function rethrow(error: unknown): never {
  throw error;
}
