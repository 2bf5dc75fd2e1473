import type { SourceSpec } from "../../api/graph.ts";
import type { Message } from "../../messages/message.ts";
import { TimeCharacteristic } from "../../time/characteristic.ts";
import { Watermark } from "../../time/watermark.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { AFTER_ALL, type Stamp } from "../../trace/stamp.ts";
import type { Extent, RunClock } from "../clock.ts";
import type { SubtaskContext } from "../context.ts";
import type { RecordOrigin } from "../failure-origin.ts";
import { Operator } from "../operators/operator.ts";
import type { Subject } from "../outcome.ts";
import type { Parts, Stateful } from "../stateful.ts";
import { feedLoop, type InputLoop, reading, type SourceStep, stamping, type Step } from "../steps.ts";
import type { SubtaskInput } from "../subtask-input.ts";
import { WatermarkEmitter } from "../watermarks/emitter.ts";
import { ingestionTime, SingleEventTime } from "../watermarks/event-time.ts";
import { PartitionedEventTime } from "../watermarks/partitioned.ts";
import { createFeed } from "./create-feed.ts";
import type { SourceFindings } from "./feed-host.ts";
import type { Feed, FeedPosition, FeedTarget, InputData, LiveInput } from "./feed.ts";

/** The head of a source's subtask: takes records from a feed at their arrival, stamps them, and ends the input. */
export class SourceOperator extends Operator implements SubtaskInput {
  /** Set by `prepare`. */
  feed: Feed | undefined = undefined;
  findings: SourceFindings | undefined = undefined;
  private end: Stamp = AFTER_ALL;
  private clock: RunClock | undefined = undefined;
  private readonly emitter = new WatermarkEmitter(this);
  private readonly characteristic: TimeCharacteristic;
  private currentRow: number | undefined = undefined;
  private currentLine = 0;
  private partitionCount: number;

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
    this.feed = createFeed(inputs, {
      context,
      info,
      spec,
      isOwn,
      setCurrent: (value, row, line) => this.setCurrent(value, row, line),
      remark: (message) => void (context.index === 0 && this.warn(message)),
      warn: (message) => this.warn(message),
      openFunction: (fn) => {
        const own = this.adopt(fn);
        this.open();
        return own;
      },
      assumeType: (type) => this.output.typers.get(undefined)!.assume(type),
      setPartitionCount: (count) => (this.partitionCount = count),
      describe: (found) => (this.findings = { ...this.findings, ...found }),
    });
    this.clearCurrent();
    return this.feed.extent;
  }

  start(clock: RunClock): void {
    const { context, spec } = this;
    this.clock = clock;
    this.feed!.begin?.(clock.start);
    this.findEnd(clock);

    if (spec.strategy) {
      const own = Array.from({ length: this.partitionCount }, (_, partition) => partition).filter(this.isOwn);
      const strategy = spec.strategyFor?.(context) ?? spec.strategy;
      this.eventTime = new PartitionedEventTime(strategy, own, context, this.trace, this.emitter);
    } else if (this.characteristic === TimeCharacteristic.IngestionTime) {
      this.eventTime = new SingleEventTime(ingestionTime(context, clock.interval), context, this.emitter);
    }
  }

  get next(): Stamp {
    const { next } = this.feed!;
    return next.ms === Infinity ? this.end : next;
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

  override durableParts(): Parts {
    const feed = this.feed!;
    const position: Stateful<FeedPosition> = { snapshot: () => feed.position(), restore: (at) => feed.seek(at) };
    return { position };
  }

  override transientParts(): Parts {
    return { ...super.transientParts(), emitter: this.emitter.stateful() };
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

  private findEnd(clock: RunClock): void {
    const { context, spec, feed } = this;
    const isBounded = !feed!.isEndless && (context.settings.bounded ?? spec.options.bounded ?? feed!.ends);
    if (!isBounded) return;
    const last = feed!.extent?.last ?? clock.start;
    // Where a burst is the rule, it is Flink's own, which is over before the first tick.
    const isPrompt =
      spec.endsPromptly || (this.findings?.isBurst && context.evaluation.plan.graph.config.pace === "burst");
    this.end = { ms: feed!.endsAtOnce ? clock.start : isPrompt ? last + 1 : clock.endAfter(last), step: 0 };
  }

  private originOf(row: number, line: number): RecordOrigin {
    const name = this.feed?.fileOf?.(row) ?? this.info.source!.input;
    return { row: row + 1, file: name !== undefined && line > 0 ? { name, line } : undefined };
  }

  private readonly isOwn = (partition: number): boolean => partition % this.info.parallelism === this.context.index;

  private warn(coded: Message): void {
    const { context, info } = this;
    const { ms, step } = context.now;
    const subtask = context.index;
    context.addLine({ kind: "log", ms, step, operator: info.id, subtask, level: "warn", text: coded.text, coded });
  }
}
