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

// Serializing a large state after each of a million rows would take hours, so serializing has a budget that grows with
// the input. If a skipped snapshot turns out to be needed, the attempt is run again up to it.
const FREE_BYTES = 4 * 2 ** 20;
const BYTES_PER_STEP = 8;
/** The fixed cost of taking and reporting a snapshot, however small it is. */
const OVERHEAD_BYTES = 500;

const MOST_CHECKPOINTS_WITHOUT_A_RECORD = 10_000_000;

/** Takes one subtask's snapshots, and sends the barriers that make downstream subtasks take theirs. */
export class Checkpointer {
  /** The stamp of the subtask's next snapshot or notification. */
  readonly next = new MovingStamp();
  /** The time of the checkpoint that a rehearsed failure or a savepoint restores from. */
  private readonly required: number;
  private readonly hasListeners: boolean;
  /** Whether nothing has happened since the last snapshot, which then stands for the later ones too. */
  private isQuiet = false;
  private taken = 0;
  private takenSinceInput = 0;
  private spentBytes = 0;
  private wasSerialized = true;

  /** The chain's operators must already be open. */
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

  /** Notes that the subtask is about to fire a timer or take an input, which may be a barrier. */
  noteWork(): void {
    this.takenSinceInput = 0;
    if (!this.isQuiet) return;
    const { ms, step } = this.context.now;
    this.isQuiet = false;
    this.plan(step > SNAPSHOT_STEP ? ms + 1 : ms);
  }

  /**
   * Takes the snapshot or sends the notification at `next`. By then every channel has delivered its barrier or has been
   * quiet.
   */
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

  /**
   * Reports the final status in a traced run, so that explanations can compare the functions' fields with their initial
   * values.
   */
  close(): void {
    if (this.context.settings.trace) this.report(this.status("closed"));
  }

  private plan(from: number): void {
    this.next.set(checkpointTimeFrom(this.clock.checkpoints, from), SNAPSHOT_STEP);
  }

  /** Prepares the operators for a snapshot. Flink goes through a chain from its end, both here and when it notifies. */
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

  /** Serializes the chain's state. State that cannot be serialized ends the run only if it is needed for a restore. */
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
