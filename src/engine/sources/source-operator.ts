import type { SourceSpec } from "../../api/graph.ts";
import { alignmentMessages } from "../../messages/en/alignment.ts";
import { TimeCharacteristic } from "../../time/characteristic.ts";
import { Watermark } from "../../time/watermark.ts";
import type { Checkpoint } from "../../trace/checkpoint-schedule.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import { alignmentOf, type OperatorInfo } from "../../trace/job.ts";
import { AFTER_ALL, COMPLETION_STEP, OPEN_STEP, SNAPSHOT_STEP, type Stamp } from "../../trace/stamp.ts";
import { AlignedFeed } from "../alignment/aligned-feed.ts";
import { firstArrivalOf, type Offset, unreadFeed } from "../alignment/unread-feed.ts";
import { type Extent, RunClock } from "../clock.ts";
import type { SubtaskContext } from "../context.ts";
import type { RecordOrigin } from "../failure-origin.ts";
import { Operator } from "../operators/operator.ts";
import type { Subject } from "../outcome.ts";
import type { AttemptPlan } from "../recovery/attempt.ts";
import { type OperatorSnapshot, savedStatesOf } from "../recovery/saved-state.ts";
import type { Parts, Stateful } from "../stateful.ts";
import { feedLoop, type InputLoop, reading, type SourceStep, stamping, type Step } from "../steps.ts";
import type { SubtaskInput } from "../subtask-input.ts";
import { WatermarkEmitter } from "../watermarks/emitter.ts";
import { ingestionTime, SingleEventTime } from "../watermarks/event-time.ts";
import { PartitionedEventTime } from "../watermarks/partitioned.ts";
import { backlogFeed } from "./backlog-feed.ts";
import { createFeed } from "./create-feed.ts";
import type { FeedHost, SourceFindings } from "./feed-host.ts";
import { type Feed, type FeedPosition, type FeedTarget, type InputData, type LiveInput, skipBefore } from "./feed.ts";

/**
 * The first operator of a source's subtask. It takes records from a feed as they arrive, gives them timestamps, and
 * ends the input.
 */
export class SourceOperator extends Operator implements SubtaskInput {
  /** Set by `prepare`. */
  feed: Feed | undefined = undefined;
  findings: SourceFindings | undefined = undefined;
  /** Set by `start` for a source in an alignment group. It is then also the feed. */
  aligned: AlignedFeed | undefined = undefined;
  private end: Stamp = AFTER_ALL;
  private clock: RunClock | undefined = undefined;
  private readonly emitter = new WatermarkEmitter(this);
  private readonly characteristic: TimeCharacteristic;
  private currentRow: number | undefined = undefined;
  private currentLine = 0;
  private partitionCount: number;
  /** The feed's position at the checkpoint that the attempt starts from. */
  private restoredPosition: FeedPosition | "returned" | undefined = undefined;
  /** The snapshots that a source function took while it ran ahead of the job, by the checkpoint's time. */
  private readonly savedAhead = new Map<number, OperatorSnapshot | undefined>();

  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly spec: SourceSpec,
  ) {
    super(context, info);
    this.characteristic = context.evaluation.plan.graph.config.timeCharacteristic;
    this.partitionCount = spec.options.partitions ?? 1;
  }

  /** Reads the source, before the clock starts, and says when its records arrive. */
  prepare(inputs: ReadonlyMap<string, InputData>): Extent | undefined {
    const { context, info, spec, isOwn } = this;
    const { restart } = context.attempt;
    const host: FeedHost = {
      context,
      info,
      spec,
      isOwn,
      setCurrent: (value, row, line) => this.setCurrent(value, row, line),
      remark: (message) => void (context.index === 0 && this.warn(message)),
      warn: (message) => this.warn(message),
      openFunction: (fn) => {
        const own = this.adopt(fn);
        if (restart) context.advanceTo(restart.ms, OPEN_STEP);
        this.open();
        return own;
      },
      rerun: {
        clock: new RunClock([], context.evaluation.plan.job, 0, context.attempt),
        hadReturned: () => this.hadEnded || this.restoredPosition === "returned",
        saveAhead: () => (this.hearsOfCheckpoints ? (checkpoint) => this.saveAhead(checkpoint) : undefined),
      },
      assumeType: (type) => this.output.typers.get(undefined)!.assume(type),
      setPartitionCount: (count) => (this.partitionCount = count),
      describe: (found) => (this.findings = { ...this.findings, ...found }),
    };
    // What a function does to its state as it runs ahead would be out of order in the trace.
    this.feed = this.trace?.unrecorded(() => createFeed(inputs, host)) ?? createFeed(inputs, host);
    if (restart) context.moveLines(restart.backlogFrom, { ms: restart.ms, step: OPEN_STEP });
    this.clearCurrent();
    return this.feed.extent;
  }

  start(clock: RunClock): void {
    const { context, spec, emitter } = this;
    const arriving = this.feed!;
    this.clock = clock;
    if (spec.ignoresAlignment) this.remarkOnce(alignmentMessages.onlyInSources());
    if (context.attempt.restart) this.resume(context.attempt.restart);
    else this.feed!.begin?.(clock.start);
    this.findEnd(clock);

    if (spec.strategy) {
      const partitions = this.ownPartitions;
      const strategy = spec.strategyFor?.(context) ?? spec.strategy;
      if (alignmentOf(this.info)) {
        const nextArrival = (): number => arriving.next.ms;
        const input = { feed: this.feed!, nextArrival, end: this.end, partitions, strategy, emitter };
        this.feed = this.aligned = new AlignedFeed(this, input);
      }
      this.eventTime =
        this.aligned?.eventTime ?? new PartitionedEventTime(strategy, partitions, context, this.trace, emitter);
    } else if (this.characteristic === TimeCharacteristic.IngestionTime) {
      this.eventTime = new SingleEventTime(ingestionTime(context, clock.interval), context, this.emitter);
    }
  }

  get next(): Stamp {
    const { next } = this.feed!;
    return next.ms === Infinity ? (this.aligned?.end ?? this.end) : next;
  }

  poll(): boolean {
    return !this.feed!.isEmpty;
  }

  follow(input: LiveInput): void {
    this.feed?.follow?.(input);
    if (this.clock) this.findEnd(this.clock);
  }

  createLoop(): InputLoop {
    const { context, emitter } = this;
    const hasEventTime = this.characteristic === TimeCharacteristic.EventTime;
    const target: FeedTarget = {
      onRecord: this.specialize(reading)(this, hasEventTime, this.createStep(0, this.output.link())),
      onWatermark(watermark) {
        if (hasEventTime) emitter.emitWatermark(new Watermark(watermark));
      },
      onIdle: () => emitter.markIdle(),
    };
    return this.specialize(feedLoop)(context, this.feed!, target, () => this.processWatermark(Infinity));
  }

  override recordRestart(): void {
    super.recordRestart();
    for (const partition of this.spec.strategy ? this.ownPartitions : [])
      this.trace?.add(EventKind.InputWatermark, -Infinity, 0, NONE, partition);
  }

  override prepareSnapshot(checkpoint: Checkpoint): void {
    if (!this.savedAhead.has(checkpoint.ms)) super.prepareSnapshot(checkpoint);
  }

  override notifyComplete(checkpoint: Checkpoint): void {
    if (!this.savedAhead.delete(checkpoint.ms)) super.notifyComplete(checkpoint);
  }

  override snapshot(): OperatorSnapshot | undefined {
    return this.savedAhead.get(this.context.now.ms) ?? super.snapshot();
  }

  protected override ownParts(): Parts {
    const position: Stateful<typeof this.restoredPosition> = {
      snapshot: () => {
        const { feed } = this;
        const isOver = feed?.ends && this.spec.origin.kind === "function" && feed.extent!.last <= this.context.now.ms;
        return feed?.position?.() ?? (isOver ? "returned" : undefined);
      },
      restore: (at) => (this.restoredPosition = at),
    };
    // `resume` reads the offsets of all the old subtasks, since partitions may have moved.
    const offsets = this.aligned && { snapshot: () => this.aligned!.offsets(), restore() {} };
    return this.spec.origin.kind === "socket" ? {} : { position, offsets };
  }

  override subject(): Subject {
    if (this.currentRow === undefined) return {};
    return { ...super.subject(), ...this.originOf(this.currentRow, this.currentLine) };
  }

  originAt(stamp: Stamp): RecordOrigin | undefined {
    const found = this.feed?.rowAt?.(stamp);
    return found && this.originOf(found.row, found.line);
  }

  /** Returns the trace event of a record's reading. */
  recordRead(row: number, line: number, partition: number): number {
    return this.trace?.add(EventKind.Read, row, line, NONE, partition) ?? NONE;
  }

  setCurrent(value: unknown, row: number, line: number): void {
    this.currentRecord = value;
    this.currentRow = row;
    this.currentLine = line;
  }

  protected createStep(_input: number, emit: Step): SourceStep {
    const { context, eventTime, emitter } = this;
    const step: SourceStep = eventTime ? this.specialize(stamping)(context, eventTime, emit) : emit;
    if (this.spec.origin.kind !== "function") return step;
    return (value, timestamp, event, partition) => {
      emitter.markActive();
      step(value, timestamp, event, partition);
    };
  }

  protected override clearCurrent(): void {
    super.clearCurrent();
    this.currentRow = undefined;
  }

  private get ownPartitions(): number[] {
    return Array.from({ length: this.partitionCount }, (_, partition) => partition).filter(this.isOwn);
  }

  /**
   * Whether all its subtasks had ended by the savepoint. After an ordinary restart, an ended subtask is not prepared at
   * all.
   */
  private get hadEnded(): boolean {
    return this.context.attempt.restart?.checkpoint?.states.get(this.info.id)?.every((bytes) => !bytes) ?? false;
  }

  private saveAhead(checkpoint: Checkpoint): void {
    const { context } = this;
    context.advanceTo(checkpoint.ms, SNAPSHOT_STEP);
    super.prepareSnapshot(checkpoint);
    this.savedAhead.set(checkpoint.ms, super.snapshot());
    context.advanceTo(checkpoint.ms, COMPLETION_STEP);
    super.notifyComplete(checkpoint);
  }

  /** Moves the feed to its position at the checkpoint. All that has arrived since then is delivered at once. */
  private resume({ ms, backlogFrom, checkpoint }: NonNullable<AttemptPlan["restart"]>): void {
    const { context, restoredPosition: position } = this;
    const feed = this.feed!;
    if (this.spec.origin.kind === "socket") return skipBefore(feed, ms);
    if (this.spec.origin.kind === "function" && !this.spec.origin.isReplayable) return;
    const isRestored = checkpoint?.states.has(this.info.id);
    feed.begin?.(isRestored ? checkpoint!.ms : ms);
    const offsets = savedStatesOf(context, this.info).flatMap((saved) => (saved?.[1].offsets ?? []) as Offset[]);
    if (offsets.length > 0) {
      this.feed = backlogFeed(unreadFeed(feed, offsets, backlogFrom), firstArrivalOf(offsets), ms);
      return;
    }
    // A resumed job may distribute its rows differently, but it has read exactly those that arrived by the savepoint.
    if (isRestored && checkpoint!.isSavepoint) context.unlogged(() => skipBefore(feed, backlogFrom));
    else if (typeof position === "object") feed.seek!(position);
    this.feed = backlogFeed(feed, isRestored ? backlogFrom : Math.min(backlogFrom, feed.extent?.first ?? ms), ms);
  }

  private findEnd(clock: RunClock): void {
    const { context, spec, feed } = this;
    const isBounded = !feed!.isEndless && (context.settings.bounded ?? spec.options.bounded ?? feed!.ends);
    if (!isBounded) return;
    const last = Math.max(feed!.extent?.last ?? -Infinity, clock.start);
    // If the job's own default pace is a burst, it ends before the first tick, as it would in Flink.
    const isPrompt =
      spec.endsPromptly || (this.findings?.isBurst && context.evaluation.plan.graph.config.pace === "burst");
    this.end = { ms: feed!.endsAtOnce ? clock.start : isPrompt ? last + 1 : clock.endAfter(last), step: 0 };
  }

  private originOf(row: number, line: number): RecordOrigin {
    const name = this.feed?.fileOf?.(row) ?? this.info.source!.input;
    return { row: row + 1, file: name !== undefined && line > 0 ? { name, line } : undefined };
  }

  private readonly isOwn = (partition: number): boolean => partition % this.info.parallelism === this.context.index;
}
