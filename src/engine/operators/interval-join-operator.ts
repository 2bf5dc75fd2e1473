import type { IntervalJoinSpec, TimeSet } from "../../api/graph.ts";
import type { ProcessJoinContext, ProcessJoinFunction } from "../../functions/process.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import { NO_TIMESTAMP } from "../../time/instant.ts";
import { EventKind, NONE } from "../../trace/events.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { Identity } from "../../types/values/identity.ts";
import type { SubtaskContext } from "../context.ts";
import { KeyScope } from "../state/scope.ts";
import { type Timed, TimeIndex } from "../state/time-index.ts";
import { TimerQueue } from "../state/timer-queue.ts";
import type { Step } from "../steps.ts";
import { Operator } from "./operator.ts";

interface Buffered {
  value: unknown;
  timestamp: number;
  /** The id of the record's `Receive` event in the trace. */
  event: number;
}

/** One input's records of one timestamp. Its `time` is that at which they can no longer find a partner. */
interface Bucket extends Timed<Bucket> {
  /** The bucket's creation order. A record is joined with the other input's buckets in this order. */
  order: number;
  records: Buffered[];
}

class JoinBuffer extends TimeIndex<Bucket> {
  /**
   * The buckets' timestamps, kept only where records are converted. Records are then joined in this set's order
   * instead.
   */
  timestamps: TimeSet | undefined = undefined;
}

class JoinScope extends KeyScope {
  /** For each input, the records that may still find a partner. */
  readonly buffers = [new JoinBuffer(), new JoinBuffer()] as const;
}

function inOrder(buckets: Bucket[]): Bucket[] {
  return buckets.sort((a, b) => a.order - b.order);
}

function inMeetingOrder(buckets: Bucket[], { timestamps }: JoinBuffer): Bucket[] {
  if (!timestamps || buckets.length < 2) return inOrder(buckets);
  const byTimestamp = new Map(buckets.map((bucket) => [bucket.records[0]!.timestamp, bucket]));
  return timestamps.inOrder().flatMap((timestamp) => byTimestamp.get(timestamp) ?? []);
}

function bucketAt(buffer: TimeIndex<Bucket>, expiry: number): Bucket | undefined {
  let bucket = buffer.chainOf(expiry);
  while (bucket && bucket.time !== expiry) bucket = bucket.sibling;
  return bucket;
}

/** Pairs each record with those of the other stream that lie within the interval. */
export class IntervalJoinOperator extends Operator<JoinScope> {
  override readonly eventTimers = new TimerQueue<JoinScope>(true, this, (scope, time, event) => {
    this.beginTimer(scope, time, event);
    for (const buffer of scope.buffers) {
      const bucket = bucketAt(buffer, time);
      if (!bucket) continue;
      buffer.delete(bucket);
      buffer.timestamps?.delete(bucket.records[0]!.timestamp);
    }
    this.endTimer();
  });
  private readonly fn: ProcessJoinFunction<unknown, unknown, unknown>;
  private readonly isolate = this.context.isolator(this.info.id);
  private bucketsSoFar = 0;

  constructor(
    context: SubtaskContext,
    info: OperatorInfo,
    private readonly spec: IntervalJoinSpec,
  ) {
    super(context, info);
    this.fn = this.adopt(spec.fn as ProcessJoinFunction<unknown, unknown, unknown>);
  }

  protected override createScope(key: unknown, identity: Identity): JoinScope {
    return new JoinScope(key, identity);
  }

  protected createStep(input: number): Step {
    return (value, timestamp) => this.processElement(value, timestamp, input);
  }

  protected override saveKey({ buffers }: JoinScope): Buffered[][] {
    return buffers.map((buffer) => inOrder(buffer.filter(() => true)).flatMap(({ records }) => records));
  }

  protected override restoreKey({ buffers }: JoinScope, saved: Buffered[][]): void {
    for (const [input, buffer] of buffers.entries())
      for (const record of saved[input]!) this.store(buffer, this.expiryOf(record.timestamp, input === 0), record);
  }

  private processElement(value: unknown, timestamp: number, input: number): void {
    if (timestamp === NO_TIMESTAMP) {
      throw new CodedError(engineMessages.joinNeedsTimestamps());
    }
    if (timestamp < this.watermark) return this.rejectLate(value, timestamp, input);

    const { scope } = this.keys!;
    const { lowerBound, upperBound } = this.spec;
    const own: Buffered = { value, timestamp, event: this.cause };
    const isLeft = input === 0;
    const first = this.expiryOf(timestamp + (isLeft ? lowerBound : -upperBound), !isLeft);
    const last = this.expiryOf(timestamp + (isLeft ? upperBound : -lowerBound), !isLeft);
    const others = scope.buffers[isLeft ? 1 : 0];
    const partners = others.range(
      first,
      ({ time }) => time >= first && time <= last && time < Infinity,
      ({ time }) => time > last,
    );
    for (const { records } of inMeetingOrder(partners, others))
      for (const other of records) this.match(isLeft ? own : other, isLeft ? other : own);

    const expiry = this.expiryOf(timestamp, isLeft);
    this.store(scope.buffers[isLeft ? 0 : 1], expiry, own);
    this.eventTimers.register(scope, expiry);
  }

  private expiryOf(timestamp: number, isLeft: boolean): number {
    return timestamp + Math.max(0, isLeft ? this.spec.upperBound : -this.spec.lowerBound);
  }

  private store(buffer: JoinBuffer, expiry: number, record: Buffered): void {
    if (bucketAt(buffer, expiry)?.records.push(record)) return;
    if (buffer.size === 0) buffer.timestamps = this.context.evaluation.plan.graph.config.conversion?.createTimeSet();
    buffer.timestamps?.add(record.timestamp);
    buffer.add({ time: expiry, sibling: undefined, order: this.bucketsSoFar++, records: [record] });
  }

  private match(left: Buffered, right: Buffered): void {
    const timestamp = Math.max(left.timestamp, right.timestamp);
    const out = this.collector.begin(timestamp, this.trace?.add(EventKind.Match, left.event, right.event) ?? NONE);
    const ctx: ProcessJoinContext = {
      getLeftTimestamp: () => left.timestamp,
      getRightTimestamp: () => right.timestamp,
      getTimestamp: () => timestamp,
      output: out.collectToSide,
    };
    this.fn.processElement(this.isolate(left.value), this.isolate(right.value), ctx, out);
  }

  private rejectLate(value: unknown, timestamp: number, input: number): void {
    const sideOutput = this.spec.lateOutputs[input];
    this.trace?.add(EventKind.Late, Number(sideOutput !== undefined), 0, NONE, this.cause);
    if (sideOutput !== undefined)
      this.output.emitToSide(sideOutput, this.toRecord(value, input), timestamp, this.cause);
  }
}
