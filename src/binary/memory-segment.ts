import { binaryMessages } from "../messages/en/binary.ts";
import { CodedError, type Message } from "../messages/message.ts";

/** A block of memory of a fixed size. It is the unit in which bytes cross between tasks. */
export class MemorySegment {
  readonly view: DataView;
  readonly size: number;
  /** For the sections that lie in this segment only, of which each binary row is one. */
  readonly alone: readonly MemorySegment[] = [this];

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.size = bytes.length;
  }
}

export class CorruptDataError extends CodedError {
  constructor(problem: Message, position: number) {
    super(binaryMessages.corrupt(position, problem));
  }
}

/** A stretch of bytes that starts in one segment and may run on through others. Nothing is copied to make one. */
export class BinarySection {
  constructor(
    private readonly segments: readonly MemorySegment[],
    /** From the start of the first segment. */
    readonly offset: number,
    readonly size: number,
  ) {}

  static of(bytes: Uint8Array): BinarySection {
    return new BinarySection([new MemorySegment(bytes)], 0, bytes.length);
  }

  /** Whether it keeps more memory alive than its own bytes. */
  get isPartial(): boolean {
    return this.segments.length > 1 || this.segments[0]!.bytes.buffer.byteLength > this.size;
  }

  /** If it lies in one segment, all of that, in which it starts at `offset`. */
  get wholeView(): DataView | undefined {
    const { view, size } = this.segments[0]!;
    return this.offset + this.size <= size ? view : undefined;
  }

  /** How many of its bytes lie in the segment where it starts. */
  get sizeInFirstSegment(): number {
    return Math.min(this.size, this.segments[0]!.size - this.offset);
  }

  /** Offsets and sizes come from the bytes themselves, so each is checked. */
  part(start: number, size: number): BinarySection {
    if (!(start >= 0 && size >= 0 && start + size <= this.size)) {
      throw new CorruptDataError(binaryMessages.pastTheEnd(size, this.size), start);
    }
    let [first, offset] = [0, this.offset + start];
    while (first < this.segments.length - 1 && offset >= this.segments[first]!.size)
      offset -= this.segments[first++]!.size;
    return new BinarySection(first === 0 ? this.segments : this.segments.slice(first), offset, size);
  }

  /** Some of its bytes in one piece: in place if they lie in one segment, and otherwise gathered. */
  view(start: number, size: number): DataView {
    const part = this.part(start, size);
    if (part.sizeInFirstSegment < size) return new DataView(part.toBytes().buffer);
    const { buffer, byteOffset } = part.segments[0]!.bytes;
    return new DataView(buffer, byteOffset + part.offset, size);
  }

  byteAt(position: number): number {
    const isNear = position >= 0 && position < this.sizeInFirstSegment;
    return isNear ? this.segments[0]!.bytes[this.offset + position]! : this.view(position, 1).getUint8(0);
  }

  /** A copy. */
  toBytes(): Uint8Array<ArrayBuffer> {
    if (this.wholeView) return this.segments[0]!.bytes.slice(this.offset, this.offset + this.size);
    const copy = new Uint8Array(this.size);
    for (let [index, offset, done] = [0, this.offset, 0]; done < this.size; index++, offset = 0) {
      const piece = this.segments[index]!.bytes.subarray(offset, offset + this.size - done);
      copy.set(piece, done);
      done += piece.length;
    }
    return copy;
  }
}
