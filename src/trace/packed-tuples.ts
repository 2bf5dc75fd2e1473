// A stream of tuples, each of a kind and four numbers. A number is expected to move on from the last tuple of its kind by
// the same stride as before, and is written only if it does not. So most tuples take just their first byte:
//
//   first byte   the kind, `IS_MARKED`, and `HAS_SURPRISES`
//   if so        a byte with a bit for each number that was not as expected, and for each of those its new stride

export const TUPLE_SIZE = 4;
export const KIND_BITS = 5;
export const KIND_MASK = (1 << KIND_BITS) - 1;
const IS_MARKED = 1 << KIND_BITS;
const HAS_SURPRISES = 2 << KIND_BITS;

/** A stride's first byte is the stride, unless it is one of these. A double is the number itself, and stops the stride. */
const DOUBLE = -128;
const INT = -127;
const SHORT = -126;
/** Adding this changes no number, whereas adding 0 changes -0. */
const NO_STRIDE = -0;
const LONGEST_TUPLE_BYTES = 2 + 9 * TUPLE_SIZE;

const FIRST_CHUNK_BYTES = 256;
const LARGEST_CHUNK_BYTES = 2 ** 20;

/** The stream is never copied into one piece. No tuple spans two chunks. */
export type PackedTuples = Uint8Array<ArrayBuffer>[];

export class TupleWriter {
  private readonly latest: Float64Array;
  private readonly strides: Float64Array;
  private readonly full: PackedTuples = [];
  private bytes = new Uint8Array(FIRST_CHUNK_BYTES);
  private view = new DataView(this.bytes.buffer);
  private position = 0;
  private lastStart = FIRST_CHUNK_BYTES - LONGEST_TUPLE_BYTES;

  constructor(kindCount: number) {
    this.latest = new Float64Array(kindCount * TUPLE_SIZE);
    this.strides = new Float64Array(kindCount * TUPLE_SIZE);
  }

  get chunks(): PackedTuples {
    return [...this.full, this.bytes.subarray(0, this.position)];
  }

  write(kind: number, isMarked: boolean, a: number, b: number, c: number, d: number): void {
    if (this.position > this.lastStart) this.startChunk();
    const start = this.position;
    const first = kind * TUPLE_SIZE;
    const header = isMarked ? kind | IS_MARKED : kind;
    this.position = start + 2;
    const surprises =
      this.put(first, a) |
      (this.put(first + 1, b) << 1) |
      (this.put(first + 2, c) << 2) |
      (this.put(first + 3, d) << 3);
    if (surprises === 0) {
      this.bytes[start] = header;
      this.position = start + 1;
    } else {
      this.bytes[start] = header | HAS_SURPRISES;
      this.bytes[start + 1] = surprises;
    }
  }

  /** Returns 1 if the number had to be written, and else 0. */
  private put(place: number, value: number): number {
    const before = this.latest[place]!;
    this.latest[place] = value;
    if (Object.is(before + this.strides[place]!, value)) return 0;
    const stride = (value - before) | 0;
    if (Object.is(before + stride, value)) this.writeStride(place, stride);
    else this.writeDouble(place);
    return 1;
  }

  private writeStride(place: number, stride: number): void {
    const { view, position } = this;
    this.strides[place] = stride;
    if (stride > SHORT && stride < 128) {
      view.setInt8(position, stride);
      this.position += 1;
    } else if ((stride << 16) >> 16 === stride) {
      view.setInt8(position, SHORT);
      view.setInt16(position + 1, stride, true);
      this.position += 3;
    } else {
      view.setInt8(position, INT);
      view.setInt32(position + 1, stride, true);
      this.position += 5;
    }
  }

  private writeDouble(place: number): void {
    this.strides[place] = NO_STRIDE;
    this.view.setInt8(this.position, DOUBLE);
    this.view.setFloat64(this.position + 1, this.latest[place]!, true);
    this.position += 9;
  }

  private startChunk(): void {
    this.full.push(this.bytes.subarray(0, this.position));
    this.bytes = new Uint8Array(Math.min(4 * this.bytes.length, LARGEST_CHUNK_BYTES));
    this.view = new DataView(this.bytes.buffer);
    this.position = 0;
    this.lastStart = this.bytes.length - LONGEST_TUPLE_BYTES;
  }
}

const NO_BYTES = new DataView(new ArrayBuffer(0));

/** Stands at one tuple, from the first call of `next`. That throws past the end. */
export class TupleReader {
  kind = 0;
  isMarked = false;
  private first = 0;
  private readonly latest: Float64Array;
  private readonly strides: Float64Array;
  private view = NO_BYTES;
  private position = 0;
  private end = 0;
  private nextChunk = 0;

  constructor(
    private readonly chunks: PackedTuples,
    kindCount: number,
  ) {
    this.latest = new Float64Array(kindCount * TUPLE_SIZE);
    this.strides = new Float64Array(kindCount * TUPLE_SIZE);
  }

  get a(): number {
    return this.latest[this.first]!;
  }

  get b(): number {
    return this.latest[this.first + 1]!;
  }

  /** In an event, the last two numbers are whole. */
  get key(): number {
    return this.latest[this.first + 2]! | 0;
  }

  get ref(): number {
    return this.latest[this.first + 3]! | 0;
  }

  next(): void {
    if (this.position === this.end) this.startChunk();
    const { latest, strides } = this;
    const header = this.view.getUint8(this.position++);
    const first = (this.first = (this.kind = header & KIND_MASK) * TUPLE_SIZE);
    this.isMarked = (header & IS_MARKED) !== 0;
    if (header & HAS_SURPRISES) this.readSurprises();
    latest[first]! += strides[first]!;
    latest[first + 1]! += strides[first + 1]!;
    latest[first + 2]! += strides[first + 2]!;
    latest[first + 3]! += strides[first + 3]!;
  }

  private readSurprises(): void {
    const { view, strides } = this;
    let { position } = this;
    for (let bits = view.getUint8(position++), place = this.first; bits !== 0; bits >>= 1, place++) {
      if ((bits & 1) === 0) continue;
      const byte = view.getInt8(position++);
      if (byte > SHORT) strides[place] = byte;
      else if (byte === SHORT) {
        strides[place] = view.getInt16(position, true);
        position += 2;
      } else if (byte === INT) {
        strides[place] = view.getInt32(position, true);
        position += 4;
      } else {
        strides[place] = NO_STRIDE;
        this.latest[place] = view.getFloat64(position, true);
        position += 8;
      }
    }
    this.position = position;
  }

  private startChunk(): void {
    const { buffer, byteOffset, length } = this.chunks[this.nextChunk++]!;
    this.view = new DataView(buffer, byteOffset, length);
    this.position = 0;
    this.end = length;
  }
}
