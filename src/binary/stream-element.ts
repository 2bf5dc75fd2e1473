import type { DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";
import type { Serializer } from "./serializer.ts";

// Flink's framing of what flows between tasks: a 4-byte length, a tag, then the body.

const enum Tag {
  TimestampedRecord = 0,
  Record = 1,
  Watermark = 2,
  Status = 4,
}

const IDLE = -1;
const ACTIVE = 0;

export interface ElementHandler {
  /** `timestamp` is -Infinity for a record that has none. */
  onRecord(value: unknown, timestamp: number): void;
  onWatermark(watermark: number): void;
  onStatus(idle: boolean): void;
}

export function writeRecord(output: DataOutput, serializer: Serializer, value: unknown, timestamp: number): void {
  const start = output.length;
  output.writeInt(0);
  if (timestamp === -Infinity) {
    output.writeByte(Tag.Record);
  } else {
    output.writeByte(Tag.TimestampedRecord);
    output.writeTime(timestamp);
  }
  try {
    serializer.serialize(value, output);
  } catch (error) {
    // What came before the failure is still sent, and must not end in half a record.
    output.length = start;
    throw error;
  }
  output.patchInt(start, output.length - start - 4);
}

export function writeWatermark(output: DataOutput, watermark: number): void {
  output.writeInt(9);
  output.writeByte(Tag.Watermark);
  output.writeTime(watermark);
}

export function writeStatus(output: DataOutput, idle: boolean): void {
  output.writeInt(5);
  output.writeByte(Tag.Status);
  output.writeInt(idle ? IDLE : ACTIVE);
}

export function readElement(input: DataInput, serializer: Serializer, handler: ElementHandler): void {
  const length = input.noted("frameLength", input.checkCount(input.readInt()));
  const end = input.position + length;
  const tag: Tag = input.noted("elementTag", input.readByte());
  if (tag === Tag.TimestampedRecord || tag === Tag.Record) {
    const timestamp = tag === Tag.Record ? -Infinity : input.noted("timestamp", input.readTime());
    const value = serializer.deserialize(input);
    if (input.position !== end) throw input.corrupt(`a record is not ${length} bytes long`);
    handler.onRecord(value, timestamp);
  } else if (tag === Tag.Watermark) {
    handler.onWatermark(input.noted("watermark", input.readTime()));
  } else if (tag === Tag.Status) {
    handler.onStatus(input.noted("status", input.readInt() === IDLE));
  } else {
    throw input.corrupt(`no element has the tag ${tag}`);
  }
}
