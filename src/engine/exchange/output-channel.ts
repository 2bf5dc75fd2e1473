import { DataOutput } from "../../binary/data-output.ts";
import { writeRecord, writeStatus, writeWatermark } from "../../binary/stream-element.ts";
import { NONE } from "../../trace/events.ts";
import { isBefore, MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { SubtaskContext } from "../context.ts";
import { END_OF_INPUT, type Segment, type Send } from "./messages.ts";

/** What crossed one channel. */
export interface ChannelTraffic {
  channel: number;
  segments: number;
  bytes: number;
}

/** The sending end of a channel: serializes elements, cuts them into segments, and sends those as credit allows. */
export class OutputChannel {
  readonly traffic: ChannelTraffic;
  private readonly pending = new DataOutput();
  private columns: number[] = [];
  /** Full segments that wait for credit. A subtask never waits within a stamp, so it queues them here. */
  private backlog: Segment[] = [];
  private backlogStart = 0;
  private credits: number;
  private readonly announced = new MovingStamp();
  private isClosed = false;

  constructor(
    readonly id: number,
    private readonly context: SubtaskContext,
    private readonly send: Send,
  ) {
    this.credits = context.settings.credits;
    this.traffic = { channel: id, segments: 0, bytes: 0 };
  }

  get hasBacklog(): boolean {
    return this.backlog.length > 0;
  }

  writeRecord(value: unknown, timestamp: number, record: number): void {
    writeRecord(this.pending, this.context.serializer, value, timestamp);
    this.endElement(record);
  }

  writeWatermark(watermark: number): void {
    writeWatermark(this.pending, watermark);
    this.endElement(NONE);
  }

  writeStatus(idle: boolean): void {
    writeStatus(this.pending, idle);
    this.endElement(NONE);
  }

  writeEnd(): void {
    this.endElement(END_OF_INPUT);
  }

  addCredit(): void {
    this.credits++;
  }

  sendBacklog(): void {
    while (this.credits > 0 && this.backlogStart < this.backlog.length)
      this.transmit(this.backlog[this.backlogStart++]!);
    if (this.backlogStart > 0 && this.backlogStart === this.backlog.length) [this.backlog, this.backlogStart] = [[], 0];
  }

  /**
   * Sends what it has and announces progress, and says whether that was possible. Without credit the receiver still has
   * segments to read, and will wake the sender by returning them.
   */
  flush(progress: Stamp): boolean {
    this.sendBacklog();
    if (this.hasBacklog) return false;
    if (this.columns.length > 0) {
      if (this.credits === 0) return false;
      this.transmit(this.cut(0, this.pending.length, progress));
      this.pending.length = 0;
    } else if (isBefore(this.announced, progress)) {
      this.announced.set(progress.ms, progress.step);
      this.send({ kind: "progress", channel: this.id, ms: progress.ms, step: progress.step });
    }
    return true;
  }

  /** Says whether everything has been sent. It announces no new progress until the receiver also knows the limit. */
  close(limit: Stamp): boolean {
    if (!this.isClosed && this.flush(this.announced)) {
      this.isClosed = true;
      this.send({ kind: "closed", channel: this.id, limit });
    }
    return this.isClosed;
  }

  private endElement(record: number): void {
    const { now, settings } = this.context;
    const size = settings.segmentBytes;
    let start = 0;
    for (; this.pending.length - start > size; start += size) this.backlog.push(this.cut(start, start + size, now));
    this.columns.push(now.ms, now.step, record);
    if (start === 0) return;
    this.pending.discard(start);
    this.sendBacklog();
  }

  private cut(start: number, end: number, { ms, step }: Stamp): Segment {
    const columns = new Float64Array(this.columns).buffer;
    this.columns = [];
    return { kind: "segment", channel: this.id, bytes: this.pending.bytes.buffer.slice(start, end), columns, ms, step };
  }

  private transmit(segment: Segment): void {
    this.credits--;
    this.traffic.segments++;
    this.traffic.bytes += segment.bytes.byteLength;
    this.announced.set(segment.ms, segment.step);
    this.send(segment);
  }
}
