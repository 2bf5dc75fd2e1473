import { SegmentedOutput } from "../../binary/segmented-output.ts";
import { writeRecord, writeStatus, writeWatermark } from "../../binary/stream-element.ts";
import { NONE } from "../../trace/events.ts";
import { isBefore, MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { CapturedSegment } from "../../trace/wire.ts";
import type { SubtaskContext } from "../context.ts";
import type { Format } from "../operators/stream-typer.ts";
import { COLUMNS_PER_ELEMENT, END_OF_INPUT, type Segment, type Send } from "./messages.ts";

const MOST_CAPTURED_BYTES = 2 ** 21;

/** What crossed one channel. */
export interface ChannelTraffic {
  channel: number;
  segments: number;
  bytes: number;
  /** With tracing on, copies of its first segments. */
  captured: CapturedSegment[];
}

/** The sending end of a channel: serializes elements, cuts them into segments, and sends those as credit allows. */
export class OutputChannel {
  readonly traffic: ChannelTraffic;
  private readonly pending: SegmentedOutput;
  private format: Format | undefined = undefined;
  private types: Segment["types"] = [];
  private columns = new Float64Array(16 * COLUMNS_PER_ELEMENT);
  private columnCount = 0;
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
    this.pending = new SegmentedOutput(context.settings.segmentBytes);
    this.traffic = { channel: id, segments: 0, bytes: 0, captured: [] };
  }

  get hasBacklog(): boolean {
    return this.backlog.length > 0;
  }

  writeRecord(format: Format, value: unknown, timestamp: number, record: number): void {
    writeRecord(this.pending, format.serializer, value, timestamp);
    this.endElement(record);
    if (format !== this.format) this.changeFormat(format);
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
    if (this.columnCount > 0) {
      if (this.credits === 0) return false;
      this.transmit(this.segmentOf(this.pending.takeRest(), progress));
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

  private changeFormat(format: Format): void {
    this.types.push({ element: this.columnCount / COLUMNS_PER_ELEMENT - 1, type: format.type });
    this.format = format;
  }

  private endElement(record: number): void {
    if (this.pending.hasFullSegment) this.cutSegments();
    if (this.columnCount === this.columns.length) this.growColumns();
    const { columns, columnCount } = this;
    const { now } = this.context;
    columns[columnCount] = now.ms;
    columns[columnCount + 1] = now.step;
    columns[columnCount + 2] = record;
    this.columnCount = columnCount + COLUMNS_PER_ELEMENT;
  }

  private cutSegments(): void {
    for (const bytes of this.pending.takeFullSegments()) this.backlog.push(this.segmentOf(bytes, this.context.now));
    this.sendBacklog();
    this.context.isInterrupted = true;
  }

  private growColumns(): void {
    const grown = new Float64Array(this.columnCount * 2);
    grown.set(this.columns);
    this.columns = grown;
  }

  private segmentOf(bytes: ArrayBuffer, { ms, step }: Stamp): Segment {
    const { types } = this;
    const columns = this.columns.slice(0, this.columnCount).buffer;
    [this.columnCount, this.types] = [0, []];
    return { kind: "segment", channel: this.id, bytes, columns, types, ms, step };
  }

  private transmit(segment: Segment): void {
    this.credits--;
    if (this.context.settings.trace && this.traffic.bytes < MOST_CAPTURED_BYTES)
      this.traffic.captured.push(captureOf(segment));
    this.traffic.segments++;
    this.traffic.bytes += segment.bytes.byteLength;
    this.announced.set(segment.ms, segment.step);
    this.send(segment);
  }
}

function captureOf({ bytes, columns, types }: Segment): CapturedSegment {
  const ids = new Float64Array(columns).filter((_, column) => column % COLUMNS_PER_ELEMENT === COLUMNS_PER_ELEMENT - 1);
  return { bytes: bytes.slice(0), records: [...ids].filter((id) => id !== END_OF_INPUT), types };
}
