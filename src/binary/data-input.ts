import { binaryMessages } from "../messages/en/binary.ts";
import type { Message } from "../messages/message.ts";
import type { ByteNotes, ByteRole } from "./byte-notes.ts";
import { BinarySection, CorruptDataError, MemorySegment } from "./memory-segment.ts";
import { shortString } from "./short-strings.ts";

const TWO_32 = 2 ** 32;
/** `String.fromCharCode` takes code units as arguments, and only a limited number fit on the stack. */
const UNITS_PER_CALL = 4096;
const NO_BYTES = new MemorySegment(new Uint8Array());

/**
 * Reads what `DataOutput` wrote, from segments that may be cut anywhere. Every read is checked, so bad bytes give an
 * error and never a huge allocation.
 */
export class DataInput {
  notes: ByteNotes | undefined = undefined;
  /** The segment that is being read, and the place in it. */
  segment = NO_BYTES;
  offset = 0;
  private readonly following: MemorySegment[] = [];
  /** The position of the current segment's first byte, and of the end of the last. */
  private base = 0;
  private end = 0;
  /** Where the value that `take` found starts. */
  private start = 0;

  constructor(bytes?: Uint8Array) {
    if (bytes) this.append(new MemorySegment(bytes));
  }

  /** How many bytes have been read. */
  get position(): number {
    return this.base + this.offset;
  }

  get remaining(): number {
    return this.end - this.position;
  }

  append(segment: MemorySegment): void {
    this.following.push(segment);
    this.end += segment.size;
  }

  /** Adds a note for the bytes since the last note, if notes are being taken, and returns `meaning`. */
  noted<T>(role: ByteRole, meaning: T): T {
    this.notes?.upTo(this.position, role, meaning);
    return meaning;
  }

  corrupt(problem: Message): CorruptDataError {
    return new CorruptDataError(problem, this.position);
  }

  readByte(): number {
    if (this.offset === this.segment.bytes.length) this.nextSegment(1);
    return this.segment.bytes[this.offset++]!;
  }

  readBoolean(): boolean {
    const byte = this.readByte();
    if (byte > 1) throw this.corrupt(binaryMessages.notABoolean(byte));
    return byte === 1;
  }

  readShort(): number {
    return this.take(2).getInt16(this.start);
  }

  readInt(): number {
    return this.take(4).getInt32(this.start);
  }

  /** Reads a long, which is a `bigint` beyond 2^53. */
  readLong(): number | bigint {
    const view = this.take(8);
    const long = view.getInt32(this.start) * TWO_32 + view.getUint32(this.start + 4);
    return Number.isSafeInteger(long) ? long : view.getBigInt64(this.start);
  }

  readTime(): number {
    const long = this.readLong();
    if (typeof long === "number") return long;
    return long > 0 ? Infinity : -Infinity;
  }

  readFloat(): number {
    return this.take(4).getFloat32(this.start);
  }

  readDouble(): number {
    return this.take(8).getFloat64(this.start);
  }

  readVarint(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.readByte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    throw this.corrupt(binaryMessages.longVarint());
  }

  /** Checks a number of items that follow, each of which takes at least a byte. */
  checkCount(count: number): number {
    if (count >= 0 && count <= this.remaining) return count;
    throw this.corrupt(binaryMessages.cutShort(count, this.remaining));
  }

  readNullableString(role: ByteRole = "text"): string | null {
    const length = this.readVarint() - 1;
    if (role === "text") this.noted("stringLength", length);
    if (length < 0) return null;
    const { view, size } = this.segment;
    const short = this.offset + length <= size ? shortString(view, this.offset, length) : undefined;
    if (short !== undefined) this.offset += length;
    return this.noted(role, short ?? this.readUnits(length));
  }

  private readUnits(length: number): string {
    this.checkCount(length);
    let text = "";
    for (let done = 0; done < length; done += UNITS_PER_CALL) {
      const units = new Array<number>(Math.min(UNITS_PER_CALL, length - done));
      for (let i = 0; i < units.length; i++) units[i] = this.readVarint();
      text += String.fromCharCode(...units);
    }
    return text;
  }

  readString(role?: ByteRole): string {
    const text = this.readNullableString(role);
    if (text === null) throw this.corrupt(binaryMessages.nullString());
    return text;
  }

  /** Takes the next bytes without copying them. */
  readSection(size: number): BinarySection {
    this.checkCount(size);
    if (size > 0 && this.offset === this.segment.size) this.nextSegment(size);
    const [segments, offset] = [[this.segment], this.offset];
    let left = size;
    while (left > this.segment.size - this.offset) {
      left -= this.segment.size - this.offset;
      this.offset = this.segment.size;
      this.nextSegment(left);
      segments.push(this.segment);
    }
    this.offset += left;
    return new BinarySection(segments, offset, size);
  }

  readBytes(count: number): Uint8Array<ArrayBuffer> {
    return this.readSection(count).toBytes();
  }

  private take(size: number): DataView {
    if (this.offset + size > this.segment.bytes.length) {
      this.start = 0;
      return this.readSection(size).view(0, size);
    }
    this.start = this.offset;
    this.offset += size;
    return this.segment.view;
  }

  private nextSegment(wanted: number): void {
    this.checkCount(wanted);
    do {
      this.base += this.segment.size;
      this.segment = this.following.shift()!;
    } while (this.segment.size === 0);
    this.offset = 0;
  }
}
