// A stream of tuples, each of a kind and four numbers. A number is expected to move on from the last tuple of its kind by
// the same stride as before, and is written only if it does not. So most tuples take just their first byte:
//
//   first byte   the kind, `IS_MARKED`, and `HAS_NEW_STRIDES`
//   if so        a byte with a bit for each number that was not as expected, and for each of those its new stride
//
// Every number comes back exactly, but for the sign of a zero.

const TUPLE_SIZE = 4;
const STATE_SIZE = 2 * TUPLE_SIZE;
export const KIND_BITS = 6;
export const KIND_MASK = (1 << KIND_BITS) - 1;
const IS_MARKED = 1 << KIND_BITS;
const HAS_NEW_STRIDES = 2 << KIND_BITS;

/** A stride's first byte is the stride, unless it is one of these. A double is the number itself, and stops the stride. */
const DOUBLE = -128;
const INT = -127;
const SHORT = -126;
const LONGEST_TUPLE_BYTES = 2 + 9 * TUPLE_SIZE;

const FIRST_CHUNK_BYTES = 256;
const LARGEST_CHUNK_BYTES = 2 ** 20;

/** The stream is never copied into one piece. No tuple spans two chunks. */
export type PackedTuples = Uint8Array<ArrayBuffer>[];

export function isSameStream(a: PackedTuples, b: PackedTuples): boolean {
  return a.length === b.length && a.every((chunk, place) => isSameChunk(chunk, b[place]!));
}

function isSameChunk(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** Passing numbers through this array keeps them from being boxed. */
const GIVEN = new Float64Array(TUPLE_SIZE);

export class TupleWriter {
  /** For each kind, the latest numbers and then their strides. */
  private readonly state: Float64Array;
  private readonly full: PackedTuples = [];
  private bytes = new Uint8Array(FIRST_CHUNK_BYTES);
  private view = new DataView(this.bytes.buffer);
  private position = 0;
  private lastStart = FIRST_CHUNK_BYTES - LONGEST_TUPLE_BYTES;

  constructor(kindCount: number) {
    this.state = new Float64Array(kindCount * STATE_SIZE);
  }

  get chunks(): PackedTuples {
    return [...this.full, this.bytes.subarray(0, this.position)];
  }

  write(kind: number, isMarked: boolean, a: number, b: number, c: number, d: number): void {
    if (this.position > this.lastStart) this.startChunk();
    const { state } = this;
    const first = kind * STATE_SIZE;
    const header = isMarked ? kind | IS_MARKED : kind;
    const isExpected =
      state[first]! + state[first + 4]! === a &&
      state[first + 1]! + state[first + 5]! === b &&
      state[first + 2]! + state[first + 6]! === c &&
      state[first + 3]! + state[first + 7]! === d;
    if (isExpected) {
      this.bytes[this.position++] = header;
      state[first] = a;
      state[first + 1] = b;
      state[first + 2] = c;
      state[first + 3] = d;
    } else {
      GIVEN[0] = a;
      GIVEN[1] = b;
      GIVEN[2] = c;
      GIVEN[3] = d;
      this.writeSurprises(header, first);
    }
  }

  private writeSurprises(header: number, first: number): void {
    const { state, position: start } = this;
    let surprises = 0;
    this.position = start + 2;
    for (let index = 0; index < TUPLE_SIZE; index++) {
      const place = first + index;
      const before = state[place]!;
      const value = (state[place] = GIVEN[index]!);
      if (before + state[place + TUPLE_SIZE]! === value) continue;
      surprises |= 1 << index;
      const stride = (value - before) | 0;
      if (before + stride === value) this.writeStride(place, stride);
      else this.writeDouble(place);
    }
    this.bytes[start] = header | HAS_NEW_STRIDES;
    this.bytes[start + 1] = surprises;
  }

  private writeStride(place: number, stride: number): void {
    const { view, position } = this;
    this.state[place + TUPLE_SIZE] = stride;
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
    this.state[place + TUPLE_SIZE] = 0;
    this.view.setInt8(this.position, DOUBLE);
    this.view.setFloat64(this.position + 1, this.state[place]!, true);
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

/** A cursor over packed tuples. Call `next` to move to the first tuple. `next` throws past the end. */
export class TupleReader {
  kind = 0;
  isMarked = false;
  private first = 0;
  private readonly state: Float64Array;
  private view = NO_BYTES;
  private position = 0;
  private end = 0;
  private nextChunk = 0;

  constructor(
    private readonly chunks: PackedTuples,
    kindCount: number,
  ) {
    this.state = new Float64Array(kindCount * STATE_SIZE);
  }

  get a(): number {
    return this.state[this.first]!;
  }

  get b(): number {
    return this.state[this.first + 1]!;
  }

  /** In an event, the last two numbers are whole. */
  get key(): number {
    return this.state[this.first + 2]! | 0;
  }

  get ref(): number {
    return this.state[this.first + 3]! | 0;
  }

  next(): void {
    if (this.position === this.end) this.startChunk();
    const { state } = this;
    const header = this.view.getUint8(this.position++);
    const first = (this.first = (this.kind = header & KIND_MASK) * STATE_SIZE);
    this.isMarked = (header & IS_MARKED) !== 0;
    if (header & HAS_NEW_STRIDES) this.readSurprises();
    state[first]! += state[first + 4]!;
    state[first + 1]! += state[first + 5]!;
    state[first + 2]! += state[first + 6]!;
    state[first + 3]! += state[first + 7]!;
  }

  private readSurprises(): void {
    const { view, state } = this;
    let { position } = this;
    for (let bits = view.getUint8(position++), place = this.first; bits !== 0; bits >>= 1, place++) {
      if ((bits & 1) === 0) continue;
      const byte = view.getInt8(position++);
      if (byte > SHORT) state[place + TUPLE_SIZE] = byte;
      else if (byte === SHORT) {
        state[place + TUPLE_SIZE] = view.getInt16(position, true);
        position += 2;
      } else if (byte === INT) {
        state[place + TUPLE_SIZE] = view.getInt32(position, true);
        position += 4;
      } else {
        state[place + TUPLE_SIZE] = 0;
        this.state[place] = view.getFloat64(position, true);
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
