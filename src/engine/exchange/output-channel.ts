import { SegmentedOutput } from "../../binary/segmented-output.ts";
import { beginRecord, endRecord, writeStatus, writeWatermark } from "../../binary/stream-element.ts";
import { NONE } from "../../trace/events.ts";
import { isBefore, MovingStamp, type Stamp } from "../../trace/stamp.ts";
import type { CapturedSegment } from "../../trace/wire.ts";
import type { SubtaskContext } from "../context.ts";
import type { Format } from "../operators/stream-typer.ts";
import type { Capacity } from "./capacity.ts";
import { columnsPerElement, type Segment, type Send } from "./messages.ts";

const MOST_CAPTURED_BYTES = 2 ** 21;

/** Statistics on the data that crossed one channel. */
export interface ChannelTraffic {
  channel: number;
  segments: number;
  bytes: number;
  /** Copies of the channel's first segments, kept only in a traced run. */
  captured: CapturedSegment[];
}

/** The sending end of a channel: serializes elements, cuts them into segments, and sends those as credit allows. */
export class OutputChannel {
  readonly traffic: ChannelTraffic;
  /** The bytes that have not been cut into segments yet. */
  readonly pending: SegmentedOutput;
  private format: Format | undefined = undefined;
  private types: Segment["types"] = [];
  private barriers: number[] = [];
  private readonly stride: number;
  private columns: Float64Array<ArrayBuffer>;
  private columnCount = 0;
  /** Full segments that wait for credit. A subtask never waits within a stamp, so it queues them here. */
  private backlog: Segment[] = [];
  private backlogStart = 0;
  private credits: number;
  private readonly announced = new MovingStamp();
  private hasEnded = false;
  private isClosed = false;

  constructor(
    readonly id: number,
    private readonly context: SubtaskContext,
    private readonly send: Send,
    capacity: Capacity,
  ) {
    this.credits = capacity.credits;
    this.pending = new SegmentedOutput(capacity.segmentBytes);
    this.stride = columnsPerElement(context.settings);
    this.columns = new Float64Array(4 * this.stride);
    this.traffic = { channel: id, segments: 0, bytes: 0, captured: [] };
  }

  get hasBacklog(): boolean {
    return this.backlog.length > 0;
  }

  /** Writes a record's header, and returns where the record starts. The caller writes the value to `pending` next. */
  beginRecord(timestamp: number): number {
    return beginRecord(this.pending, timestamp);
  }

  endRecord(start: number, format: Format, record: number): void {
    endRecord(this.pending, start);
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

  writeBarrier(): void {
    this.endElement(NONE);
    this.barriers.push(this.columnCount / this.stride - 1);
  }

  writeEnd(): void {
    this.endElement(NONE);
    this.hasEnded = true;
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
   * Sends the pending bytes and announces progress, and returns whether that was possible. Without credit the receiver
   * still has segments to read, and will wake the sender by returning them.
   */
  flush(progress: Stamp): boolean {
    this.sendBacklog();
    if (this.hasBacklog) return false;
    if (this.columnCount > 0) {
      if (this.credits === 0) return false;
      this.pending.takeRest((bytes) => this.transmit(this.segmentOf(bytes, progress)));
    } else if (isBefore(this.announced, progress)) {
      this.announced.set(progress.ms, progress.step);
      this.send({ kind: "progress", channel: this.id, ms: progress.ms, step: progress.step });
    }
    return true;
  }

  /**
   * Closes the channel, and returns whether everything has been sent. No new progress is announced until the receiver
   * also knows the limit.
   */
  close(limit: Stamp): boolean {
    if (!this.isClosed && this.flush(this.announced)) {
      this.isClosed = true;
      this.send({ kind: "closed", channel: this.id, limit });
    }
    return this.isClosed;
  }

  private changeFormat(format: Format): void {
    this.types.push({ element: this.columnCount / this.stride - 1, type: format.type });
    this.format = format;
  }

  private endElement(record: number): void {
    if (this.pending.hasFullSegment) this.cutSegments();
    if (this.columnCount === this.columns.length) this.growColumns();
    const { columns, columnCount } = this;
    const { now } = this.context;
    columns[columnCount] = now.ms;
    columns[columnCount + 1] = now.step;
    if (this.stride > 2) columns[columnCount + 2] = record;
    this.columnCount = columnCount + this.stride;
  }

  private cutSegments(): void {
    this.sendBacklog();
    this.pending.takeFullSegments((bytes) => {
      const segment = this.segmentOf(bytes, this.context.now);
      if (this.credits > 0) this.transmit(segment);
      else this.backlog.push({ ...segment, bytes: bytes.slice(), columns: segment.columns.slice() });
    });
    this.context.interrupt();
  }

  private growColumns(): void {
    const grown = new Float64Array(this.columnCount * 2);
    grown.set(this.columns);
    this.columns = grown;
  }

  private segmentOf(bytes: Uint8Array, { ms, step }: Stamp): Segment {
    const { types, barriers } = this;
    const columns = this.columns.subarray(0, this.columnCount);
    [this.columnCount, this.types, this.barriers] = [0, [], []];
    return { kind: "segment", channel: this.id, bytes, columns, endsInput: this.hasEnded, barriers, types, ms, step };
  }

  private transmit(segment: Segment): void {
    this.credits--;
    if (this.context.settings.trace && this.traffic.bytes < MOST_CAPTURED_BYTES)
      this.traffic.captured.push(captureOf(segment, this.stride));
    this.traffic.segments++;
    this.traffic.bytes += segment.bytes.byteLength;
    this.announced.set(segment.ms, segment.step);
    this.send(segment);
  }
}

/** Copies a segment for the byte inspector, leaving out the elements that have no bytes. */
function captureOf({ bytes, columns, endsInput, barriers, types }: Segment, stride: number): CapturedSegment {
  const isBarrier = new Set(barriers);
  const ids = columns.filter((_, column) => column % stride === stride - 1);
  const records = [...ids.filter((_, element) => !isBarrier.has(element))];
  if (endsInput) records.pop();
  const withBytes = (element: number): number => element - barriers.filter((barrier) => barrier < element).length;
  return {
    bytes: bytes.slice().buffer,
    records,
    types: types.map(({ element, type }) => ({ element: withBytes(element), type })),
  };
}
