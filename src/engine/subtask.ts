import { FormatError } from "../formats/remark.ts";
import { alignmentOf } from "../trace/job.ts";
import {
  AFTER_ALL,
  BEFORE_ALL,
  earlier,
  isBefore,
  LAST_RECORD_STEP,
  LAST_STEP,
  MovingStamp,
  OPEN_STEP,
  type Stamp,
  TICK_STEP,
  TIMER_STEP,
} from "../trace/stamp.ts";
import { quote } from "../types/text/show.ts";
import { ValueError } from "../types/values/value-error.ts";
import type { AlignmentCoordinator, SourceReader } from "./alignment/coordinator.ts";
import type { Chain } from "./chain.ts";
import type { Extent, RunClock } from "./clock.ts";
import type { SubtaskContext } from "./context.ts";
import { RoutingError } from "./exchange/routes.ts";
import type { Operator } from "./operators/operator.ts";
import { TraceLimitError } from "../trace/recorder.ts";
import { InputGate } from "./exchange/input-gate.ts";
import { describeError, type Failure, FatalError, type Subject } from "./outcome.ts";
import type { SubtaskSnapshot } from "./recovery/attempt.ts";
import { Checkpointer } from "./recovery/checkpointer.ts";
import type { SourceFindings } from "./sources/feed-host.ts";
import type { InputData, LiveInput } from "./sources/feed.ts";
import { EndlessOutputError } from "./settings.ts";
import { SourceOperator } from "./sources/source-operator.ts";
import type { InputLoop } from "./steps.ts";

const enum Work {
  Input,
  Timers,
  Tick,
  Checkpoint,
  /** Waits for the sources that are aligned. */
  Alignment,
}

/**
 * Steps one chain of operators through virtual time. It takes whatever has the least stamp: the next input, its timers,
 * its tick or a checkpoint. docs/architecture.md explains why this order is the same on any number of workers, and cannot deadlock.
 */
export class Subtask {
  failure: Failure | undefined = undefined;
  /** The earliest stamp at which the subtask could still do anything. */
  readonly progress = new MovingStamp();
  /** Whether anything has happened since the subtask last had to wait. */
  isRunnable = true;
  /** Whether the subtask has reached the end of its input. */
  hasEnded = false;
  /** The snapshots that have not been reported yet. */
  readonly snapshots: SubtaskSnapshot[] = [];
  private phase: "new" | "running" | "draining" | "done" = "new";
  /** Nothing after this stamp happens: the run's end, or the earliest failure that is known. */
  private limit: Stamp = AFTER_ALL;
  /** Work at or after this time waits for an open pipe. */
  private horizon = Infinity;
  /** Whether the subtask's input had already ended at the checkpoint that this attempt starts from. */
  private readonly hadEnded: boolean;
  private checkpointer: Checkpointer | undefined = undefined;
  private inputLoop: InputLoop | undefined = undefined;
  /** The subtask's entry in the alignment coordinator. Only sources in a job with watermark alignment have one. */
  private readonly reader: SourceReader | undefined;
  private readonly head: Operator;
  private readonly timed: Operator[];

  constructor(
    readonly context: SubtaskContext,
    readonly chain: Chain,
    /** Only a job with watermark alignment has a coordinator. */
    private readonly coordinator?: AlignmentCoordinator,
  ) {
    this.head = chain.operators[0]!;
    this.reader = this.head.info.source && coordinator?.add(this, alignmentOf(this.head.info));
    const ended = context.attempt.restart?.checkpoint?.ended ?? [];
    this.hadEnded = ended.some(({ task, index }) => task === context.task && index === context.index);
    this.timed = chain.operators.filter((operator) => operator.processingTimers);
  }

  get isDone(): boolean {
    return this.phase === "done";
  }

  /** Reads the input of a source subtask, and returns when its records arrive. Other subtasks return undefined. */
  prepare(inputs: ReadonlyMap<string, InputData>): Extent | undefined {
    const { head, context } = this;
    if (!(head instanceof SourceOperator) || this.hadEnded) return undefined;
    try {
      return head.prepare(inputs);
    } catch (error) {
      context.advanceTo(BEFORE_ALL.ms, BEFORE_ALL.step);
      this.fail(error);
      return undefined;
    }
  }

  /** What a source subtask found out about its input. */
  get findings(): SourceFindings | undefined {
    return this.head instanceof SourceOperator ? this.head.findings : undefined;
  }

  follow(input: LiveInput): void {
    if (this.head instanceof SourceOperator) this.head.follow(input);
    this.isRunnable = true;
  }

  haltAfter(stamp: Stamp): void {
    this.limit = earlier(this.limit, stamp);
    this.isRunnable = true;
  }

  /** Works until it has to wait, is done, or is asked to pause. */
  run(clock: RunClock, shouldPause: () => boolean): void {
    const { outputChannels, inputChannels } = this.chain;
    this.isRunnable = false;
    this.horizon = clock.horizon;
    this.limit = earlier(this.limit, { ms: clock.halt, step: LAST_STEP });
    // With alignment the coordinator stops the sources, and they stop the rest as they close.
    if (this.reader) this.coordinator!.follow(clock);
    else if (clock.horizon === Infinity && !this.coordinator)
      this.limit = earlier(this.limit, { ms: clock.stop, step: LAST_RECORD_STEP });
    for (const channel of outputChannels) channel.sendBacklog();

    if (this.phase === "new" || this.phase === "running") {
      let goesOn = false;
      try {
        goesOn = (this.phase === "running" || this.open(clock)) && this.work(shouldPause);
      } catch (error) {
        this.fail(error);
      }
      if (goesOn) for (const channel of outputChannels) channel.flush(this.progress);
      else this.close();
    }

    if (this.phase === "running") return;
    for (const channel of inputChannels) channel.discardWaiting();
    if (outputChannels.filter((channel) => !channel.close(this.limit)).length === 0) this.phase = "done";
  }

  private open(clock: RunClock): boolean {
    const { context, chain, head } = this;
    context.advanceTo(clock.start, OPEN_STEP);
    if (isBefore(this.limit, context.now)) return false;
    if (this.hadEnded) return this.endAgain();
    // This comes first in each log, so that nothing that follows is taken for an effect of the old attempt's last record.
    if (context.attempt.restart?.checkpoint?.isSavepoint === false) {
      for (const operator of chain.operators) operator.recordRestart();
      if (chain.input instanceof InputGate) chain.input.recordRestart();
    }
    this.phase = "running";
    for (const operator of chain.operators.toReversed()) {
      context.active = operator.info.id;
      operator.open();
    }
    if (head instanceof SourceOperator) {
      head.start(clock);
      if (this.reader) this.reader.feed = head.aligned;
    }
    context.ticker.start(
      clock,
      chain.operators.some((operator) => operator.eventTime),
    );
    this.inputLoop = chain.input.createLoop();
    this.checkpointer = new Checkpointer(context, chain, clock, (snapshot) => this.snapshots.push(snapshot));
    return true;
  }

  /**
   * Ends a subtask that had ended before the restart. As in Flink, it runs no functions, and only signals the end
   * downstream.
   */
  private endAgain(): false {
    this.context.advanceTo(this.context.now.ms, 0);
    for (const channel of this.chain.outputChannels) {
      channel.writeWatermark(Infinity);
      channel.writeEnd();
    }
    this.hasEnded = true;
    return false;
  }

  /**
   * Processes inputs, timers, ticks and checkpoints until it has to wait or pause. Returns false once there is nothing
   * left to do.
   */
  private work(shouldPause: () => boolean): boolean {
    const { context, progress, chain } = this;
    const checkpointer = this.checkpointer!;
    for (let isFirst = true; ; isFirst = false) {
      const hasInput = chain.input.poll();
      const work = this.reader ? this.findNextAligned(this.reader) : this.findNext();
      if (isBefore(this.limit, progress)) return false;
      if (work === Work.Alignment || (work === Work.Input && !hasInput) || progress.ms >= this.horizon) return true;
      if (isBefore(context.now, progress) && this.hasBacklog()) return true;
      if (!isFirst && shouldPause()) return (this.isRunnable = true);

      context.advanceTo(progress.ms, progress.step);
      context.active = context.task;
      if (work !== Work.Checkpoint) checkpointer.noteWork();
      if (work === Work.Checkpoint) checkpointer.run();
      else if (work === Work.Timers) this.fireTimers();
      else if (work === Work.Tick) this.tick();
      else if (!this.takeInputs()) return this.finish();
    }
  }

  /**
   * Takes the next input, and further inputs that certainly come before any other work. Returns false at the end of
   * input.
   */
  private takeInputs(): boolean {
    const barrier = this.reader ? this.coordinator!.barrierFor(this.reader).ms : Infinity;
    const horizon = Math.min(this.limit.ms, this.horizon, barrier, this.checkpointer!.next.ms, this.earliestTimer());
    this.context.horizon = this.hasBacklog() ? -Infinity : horizon;
    return this.inputLoop!();
  }

  private earliestTimer(): number {
    let timer = Infinity;
    for (const operator of this.timed) timer = Math.min(timer, operator.processingTimers!.earliest() ?? Infinity);
    return timer;
  }

  /** Sets `progress` to the next work's stamp. At equal stamps, input comes before the subtask's own timers, tick and checkpoint. */
  private findNext(): Work {
    const { progress } = this;
    const { now, ticker } = this.context;
    const { ms, step } = this.chain.input.next;
    let work = Work.Input;
    progress.set(ms, step);

    // A timer for a time already past takes the earliest timer phase that has not passed.
    const timer = Math.max(this.earliestTimer(), now.step > TIMER_STEP ? now.ms + 1 : now.ms);
    if (timer < progress.ms || (timer === progress.ms && TIMER_STEP < progress.step)) {
      progress.set(timer, TIMER_STEP);
      work = Work.Timers;
    }
    if (ticker.next < progress.ms || (ticker.next === progress.ms && TICK_STEP < progress.step)) {
      progress.set(ticker.next, TICK_STEP);
      work = Work.Tick;
    }
    const checkpoint = this.checkpointer!.next;
    if (checkpoint.ms < Infinity && isBefore(checkpoint, progress)) {
      progress.set(checkpoint.ms, checkpoint.step);
      work = Work.Checkpoint;
    }
    return work;
  }

  /**
   * Like `findNext`, for an aligned source. An update may resume a partition, so the subtask promises no progress
   * beyond the next update.
   */
  private findNextAligned(reader: SourceReader): Work {
    const { progress } = this;
    const coordinator = this.coordinator!;
    let work = this.findNext();
    if (isBefore(progress, coordinator.barrierFor(reader))) return work;
    coordinator.arrive(reader, progress);
    work = this.findNext();
    const barrier = coordinator.barrierFor(reader);
    if (isBefore(progress, barrier)) return work;
    progress.set(barrier.ms, barrier.step);
    return Work.Alignment;
  }

  private hasBacklog(): boolean {
    for (const channel of this.chain.outputChannels) if (channel.hasBacklog) return true;
    return false;
  }

  private fireTimers(): void {
    for (const operator of this.timed) {
      this.context.active = operator.info.id;
      operator.processingTimers!.fireUpTo(this.context.now.ms);
    }
  }

  private tick(): void {
    const { context } = this;
    const generating = this.chain.operators.filter((operator) => operator.eventTime);
    context.active = generating[0]!.info.id;
    context.ticker.begin();
    for (const operator of generating) {
      context.active = operator.info.id;
      operator.eventTime!.tick();
      context.ticker.wakeFrom(operator.eventTime!.quietUntil());
    }
  }

  private finish(): false {
    for (const operator of this.chain.operators) {
      this.context.active = operator.info.id;
      operator.finish();
    }
    this.checkpointer!.finish();
    for (const channel of this.chain.outputChannels) channel.writeEnd();
    this.hasEnded = true;
    return false;
  }

  /** Functions are closed after everything else in the run's order, so that a failure discards none of their logs. */
  private close(): void {
    const { context } = this;
    this.phase = "draining";
    if (this.reader) this.coordinator!.leave(this.reader);
    this.progress.set(AFTER_ALL.ms, AFTER_ALL.step);
    context.timeOutsideRun = context.currentTime();
    context.advanceTo(AFTER_ALL.ms, AFTER_ALL.step);
    if (!this.failure) this.checkpointer?.close();
    for (const operator of this.chain.operators.toReversed()) {
      try {
        context.active = operator.info.id;
        operator.close();
      } catch (error) {
        this.fail(error);
      }
    }
  }

  private fail(thrown: unknown): void {
    if (this.failure) return;
    const { context, head } = this;
    const { ms, step } = context.now;
    const active = this.chain.operators.find(({ info }) => info.id === context.active)!;
    const isRouting = thrown instanceof RoutingError;
    const error = isRouting ? thrown.cause : thrown;
    if (error instanceof EndlessOutputError) context.truncateStepLogs();
    const culprit = isRouting ? thrown.target : active.info;
    const { row, file } = head.subject();
    const stray = context.evaluation.plan.graph.strayCells.behind(error);
    const { record, ...state }: Subject = isRouting ? { record: quote(thrown.record) } : active.subject();
    const subject = stray
      ? { row: stray.row, file: placeOf(stray) }
      : { ...state, record, row, file: file ?? placeOf(error) };
    const isRecordAtFault = !stray && error instanceof ValueError && record?.includes(quote(error.value));
    const span = context.evaluation.spanOf?.(error) ?? culprit.table?.clauses[0];
    this.failure = {
      ...subject,
      ms,
      step,
      operator: culprit.id,
      subtask: context.index,
      ...(context.evaluation.describe?.(error) ?? describeError(stray ?? error)),
      ...(isRecordAtFault && { isRecordAtFault }),
      ...(error instanceof TraceLimitError && { isPastTraceLimit: true }),
      ...((error instanceof TraceLimitError || error instanceof FatalError) && { isFatal: true }),
      ...(span && { span }),
      line: span?.line ?? context.lineOf(error) ?? culprit.line,
    };
    this.limit = earlier(this.limit, context.now);
  }
}

/** The line of a data file that a reader rejected. */
function placeOf(error: unknown): Subject["file"] {
  const line = error instanceof FormatError ? error.remark.line : undefined;
  return line === undefined ? undefined : { name: (error as FormatError).file, line };
}
