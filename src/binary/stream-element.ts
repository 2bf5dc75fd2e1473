import { binaryMessages } from "../messages/en/binary.ts";
import type { DataInput } from "./data-input.ts";
import type { DataOutput } from "./data-output.ts";
import type { Serializer } from "./serializer.ts";

// Flink's framing of what flows between tasks: a 4-byte length, a tag, then the body.

const TIMESTAMPED_RECORD = 0;
const RECORD = 1;
const WATERMARK = 2;
const STATUS = 4;

/** The size of the length and the tag, and below, of those with a timestamp. */
const SHORTEST_HEAD = 5;
const LONGEST_HEAD = 13;
const TWO_32 = 2 ** 32;
const IDLE = -1;
const ACTIVE = 0;

export interface ElementHandler {
  /** `timestamp` is -Infinity for a record that has none. */
  onRecord(value: unknown, timestamp: number): void;
  onWatermark(watermark: number): void;
  onStatus(idle: boolean): void;
}

/** Writes what comes before a record's value. Returns where the record starts, for `endRecord`. */
export function beginRecord(output: DataOutput, timestamp: number): number {
  const start = output.length;
  writeHead(output, timestamp === -Infinity ? RECORD : TIMESTAMPED_RECORD, timestamp);
  if (timestamp === -Infinity) output.length = start + SHORTEST_HEAD;
  return start;
}

export function endRecord(output: DataOutput, start: number): void {
  output.patchInt(start, output.length - start - 4);
}

export function writeWatermark(output: DataOutput, watermark: number): void {
  const start = output.length;
  writeHead(output, WATERMARK, watermark);
  endRecord(output, start);
}

export function writeStatus(output: DataOutput, idle: boolean): void {
  output.writeInt(5);
  output.writeByte(STATUS);
  output.writeInt(idle ? IDLE : ACTIVE);
}

/**
 * Writes an element's header, leaving room for the length. The infinities stand for `Long.MIN_VALUE` and
 * `Long.MAX_VALUE`.
 */
function writeHead(output: DataOutput, tag: number, time: number): void {
  output.reserve(LONGEST_HEAD);
  const { view, length: start } = output;
  view.setUint8(start + 4, tag);
  const isFinite = Math.abs(time) < Infinity;
  view.setInt32(start + 5, isFinite ? Math.floor(time / TWO_32) : time > 0 ? 0x7fffffff : -0x80000000);
  view.setUint32(start + 9, time === Infinity ? 0xffffffff : time);
  output.length = start + LONGEST_HEAD;
}

export function readElement(input: DataInput, serializer: Serializer, handler: ElementHandler): void {
  const length = input.noted("frameLength", input.checkCount(input.readInt()));
  const end = input.position + length;
  const tag = input.noted("elementTag", input.readByte());
  if (tag === TIMESTAMPED_RECORD || tag === RECORD) {
    const timestamp = tag === RECORD ? -Infinity : input.noted("timestamp", input.readTime());
    const value = serializer.deserialize(input);
    if (input.position !== end) throw input.corrupt(binaryMessages.wrongRecordLength(length));
    handler.onRecord(value, timestamp);
  } else if (tag === WATERMARK) {
    handler.onWatermark(input.noted("watermark", input.readTime()));
  } else if (tag === STATUS) {
    handler.onStatus(input.noted("status", input.readInt() === IDLE));
  } else {
    throw input.corrupt(binaryMessages.unknownElementTag(tag));
  }
}

/**
 * If the next element of a channel's bytes is a record that lies in one segment, moves to its value and returns its
 * timestamp. Otherwise returns NaN.
 */
export function openRecord(input: DataInput): number {
  const { offset } = input;
  const { view, size } = input.segment;
  if (offset + LONGEST_HEAD > size || offset + 4 + view.getInt32(offset) > size) return NaN;
  const tag = view.getUint8(offset + 4);
  const timestamp = tag === RECORD ? -Infinity : timeAt(view, offset);
  if (tag > RECORD || timestamp > Number.MAX_SAFE_INTEGER) return NaN;
  input.offset = offset + (tag === RECORD ? SHORTEST_HEAD : LONGEST_HEAD);
  return timestamp;
}

/**
 * Like `readElement`, for a channel's own bytes. It is faster on watermarks, of which a wide exchange has very many.
 */
export function receiveElement(input: DataInput, serializer: Serializer, handler: ElementHandler): void {
  const { offset } = input;
  const { view, size } = input.segment;
  const watermark =
    offset + LONGEST_HEAD <= size && view.getUint8(offset + 4) === WATERMARK ? timeAt(view, offset) : NaN;
  if (!Number.isSafeInteger(watermark)) return readElement(input, serializer, handler);
  input.offset = offset + LONGEST_HEAD;
  handler.onWatermark(watermark);
}

function timeAt(view: DataView, start: number): number {
  return view.getInt32(start + 5) * TWO_32 + view.getUint32(start + 9);
}
