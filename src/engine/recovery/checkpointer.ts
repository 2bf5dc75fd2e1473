import { limitMessages } from "../../messages/en/limits.ts";
import { recoveryMessages } from "../../messages/en/recovery.ts";
import { type Checkpoint, checkpointAt, checkpointTimeFrom, checkpointUpTo } from "../../trace/checkpoint-schedule.ts";
import { MOST_DESCRIBED_CHECKPOINTS } from "../../trace/recovery.ts";
import { AFTER_ALL, COMPLETION_STEP, MovingStamp, SNAPSHOT_STEP } from "../../trace/stamp.ts";
import type { Chain } from "../chain.ts";
import type { RunClock } from "../clock.ts";
import type { SubtaskContext } from "../context.ts";
import { describeError, FatalError } from "../outcome.ts";
import type { SubtaskSnapshot } from "./attempt.ts";
import { fieldValuesOf } from "./field-values.ts";

// Serializing a large state after each of a million rows would take hours. So it has a budget, which grows with the
// input. If a snapshot beyond that turns out to be needed, the attempt is run again up to it.
const FREE_BYTES = 4 * 2 ** 20;
const BYTES_PER_STEP = 8;
/** What taking and reporting one costs, however small it is. */
const OVERHEAD_BYTES = 500;

const MOST_CHECKPOINTS_WITHOUT_A_RECORD = 10_000_000;

/** Takes one subtask's snapshots, and sends the barriers that have those downstream take theirs. */
export class Checkpointer {
  /** The stamp of its next snapshot or notification. */
  readonly next = new MovingStamp();
  /** The checkpoint that a rehearsed failure or a savepoint goes back to. */
  private readonly required: number;
  private readonly hasListeners: boolean;
  /** Whether nothing has happened since the last snapshot, which then stands for the later ones too. */
  private isQuiet = false;
  private taken = 0;
  private takenSinceInput = 0;
  private spentBytes = 0;
  private wasSerialized = true;

  /** For a chain whose operators are open. */
  constructor(
    private readonly context: SubtaskContext,
    private readonly chain: Chain,
    private readonly clock: RunClock,
    private readonly report: (snapshot: SubtaskSnapshot) => void,
  ) {
    this.required = checkpointUpTo(clock.checkpoints, clock.halt)?.ms ?? Infinity;
    this.hasListeners = chain.operators.some((operator) => operator.hearsOfCheckpoints);
    this.plan(clock.start);
    report(this.status("opened"));
  }

  /** The subtask is about to take an input, which may be a barrier, or to fire a timer. */
  noteWork(): void {
    this.takenSinceInput = 0;
    if (!this.isQuiet) return;
    const { ms, step } = this.context.now;
    this.isQuiet = false;
    this.plan(step > SNAPSHOT_STEP ? ms + 1 : ms);
  }

  /** The subtask has come to `next`, so every channel has brought its barrier or has been quiet. */
  run(): void {
    const { ms, step } = this.next;
    const checkpoint = checkpointAt(this.clock.checkpoints, ms);
    if (step === COMPLETION_STEP) {
      this.notify(checkpoint);
      return this.plan(ms + 1);
    }
    if (++this.takenSinceInput > MOST_CHECKPOINTS_WITHOUT_A_RECORD)
      throw new FatalError(limitMessages.tooManyCheckpoints(MOST_CHECKPOINTS_WITHOUT_A_RECORD));
    this.prepare(checkpoint);
    for (const channel of this.chain.outputChannels) channel.writeBarrier();
    this.save();
    if (this.hasListeners) return this.next.set(ms, COMPLETION_STEP);
    this.isQuiet = ++this.taken >= MOST_DESCRIBED_CHECKPOINTS;
    if (!this.isQuiet) this.plan(ms + 1);
    else this.next.set(this.required > ms ? this.required : AFTER_ALL.ms, SNAPSHOT_STEP);
  }

  /** As in Flink, a subtask whose input has ended takes part in one more checkpoint, so that its sinks can commit. */
  finish(): void {
    const { ms } = this.context.now;
    const { checkpoints } = this.clock;
    if (checkpoints.interval > 0) {
      const last = { ...checkpointAt(checkpoints, checkpointTimeFrom(checkpoints, ms)), ms };
      this.prepare(last);
      this.notify(last);
    }
    this.report(this.status("ended"));
  }

  /** The explanations compare the functions' fields with those that they opened with. */
  close(): void {
    if (this.context.settings.trace) this.report(this.status("closed"));
  }

  private plan(from: number): void {
    this.next.set(checkpointTimeFrom(this.clock.checkpoints, from), SNAPSHOT_STEP);
  }

  /** Flink goes through a chain from its end, both here and to notify. */
  private prepare(checkpoint: Checkpoint): void {
    for (const operator of this.chain.operators.toReversed()) {
      this.context.active = operator.info.id;
      if (operator.hearsOfCheckpoints) operator.prepareSnapshot(checkpoint);
    }
  }

  private notify(checkpoint: Checkpoint): void {
    for (const operator of this.chain.operators.toReversed()) {
      this.context.active = operator.info.id;
      if (operator.hearsOfCheckpoints) operator.notifyComplete(checkpoint);
    }
  }

  private save(): void {
    const { context } = this;
    const isRequired = context.now.ms === this.required || context.attempt.keepsEverySnapshot;
    const isAffordable = this.spentBytes < FREE_BYTES + context.stepsTaken * BYTES_PER_STEP;
    const snapshot = isRequired || isAffordable ? this.serialize(isRequired) : undefined;
    if (snapshot) this.report(snapshot);
    else if (this.wasSerialized) this.report(this.status("snapshot"));
    this.wasSerialized = snapshot !== undefined;
  }

  /** State that has no bytes ends the run only if something has to be restored from it. */
  private serialize(isRequired: boolean): SubtaskSnapshot | undefined {
    const { context, chain } = this;
    const states: NonNullable<SubtaskSnapshot["states"]> = [];
    const summaries: SubtaskSnapshot["summaries"] = context.settings.trace ? [] : undefined;
    this.spentBytes += OVERHEAD_BYTES;
    for (const operator of chain.operators) {
      context.active = operator.info.id;
      try {
        const saved = operator.snapshot();
        if (!saved) continue;
        states.push([operator.info.id, saved.bytes]);
        summaries?.push(saved.summary!);
        this.spentBytes += saved.bytes.length;
      } catch (error) {
        const { message, coded } = context.evaluation.describe?.(error) ?? describeError(error);
        if (isRequired) throw new FatalError(recoveryMessages.cannotSave(operator.info.name, coded ?? message));
        this.spentBytes = Infinity;
        return undefined;
      }
    }
    return { ...this.status("snapshot"), states, summaries };
  }

  private status(kind: SubtaskSnapshot["kind"]): SubtaskSnapshot {
    const { context, chain } = this;
    const { task, index, now, settings, evaluation } = context;
    const mayRestart = this.clock.halt < Infinity || context.attempt.restart || evaluation.plan.job.restartRule;
    return {
      kind,
      task,
      index,
      ms: now.ms,
      fields:
        settings.trace && (mayRestart || kind === "opened" || kind === "closed")
          ? fieldValuesOf(context, chain)
          : undefined,
    };
  }
}
