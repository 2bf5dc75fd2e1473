import { binaryMessages } from "../messages/en/binary.ts";
import { CodedError, type Message } from "../messages/message.ts";

/** A block of memory of a fixed size. It is the unit in which bytes cross between tasks. */
export class MemorySegment {
  readonly view: DataView;
  readonly size: number;
  /** A list of just this segment, shared by all sections that lie within it, such as binary rows. */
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

/** A range of bytes that starts in one segment and may run on through others. Nothing is copied to make one. */
export class BinarySection {
  constructor(
    private readonly segments: readonly MemorySegment[],
    /** The section's offset from the start of the first segment. */
    readonly offset: number,
    readonly size: number,
  ) {}

  static of(bytes: Uint8Array): BinarySection {
    return new BinarySection([new MemorySegment(bytes)], 0, bytes.length);
  }

  /** Whether the section keeps more memory alive than its own bytes. */
  get isPartial(): boolean {
    return this.segments.length > 1 || this.segments[0]!.bytes.buffer.byteLength > this.size;
  }

  /** The view of the whole segment, if the section lies in one. The section starts at `offset` in it. */
  get wholeView(): DataView | undefined {
    const { view, size } = this.segments[0]!;
    return this.offset + this.size <= size ? view : undefined;
  }

  /** How many of the section's bytes lie in the segment where it starts. */
  get sizeInFirstSegment(): number {
    return Math.min(this.size, this.segments[0]!.size - this.offset);
  }

  /** Takes a part of the section. Offsets and sizes come from the bytes themselves, so each is checked. */
  part(start: number, size: number): BinarySection {
    if (!(start >= 0 && size >= 0 && start + size <= this.size)) {
      throw new CorruptDataError(binaryMessages.pastTheEnd(size, this.size), start);
    }
    let [first, offset] = [0, this.offset + start];
    while (first < this.segments.length - 1 && offset >= this.segments[first]!.size)
      offset -= this.segments[first++]!.size;
    return new BinarySection(first === 0 ? this.segments : this.segments.slice(first), offset, size);
  }

  /** A contiguous view of some bytes, which are copied only if they span segments. */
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

  /** Copies the section's bytes. */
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
