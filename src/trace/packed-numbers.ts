// A stream of numbers, each written as its difference from the last one of its series. Most take one byte:
//
//   1000, 1050, 1050, 0.5   →   SHORT 1000,  50,  0,  DOUBLE 0.5

/** First bytes that are not a difference themselves, but say what follows. A double is the number, not a difference. */
const DOUBLE = -128;
const INT = -127;
const SHORT = -126;
const LONGEST_NUMBER_BYTES = 9;

const FIRST_CHUNK_BYTES = 256;
const LARGEST_CHUNK_BYTES = 2 ** 20;

/** The stream is never copied into one piece. No number spans two chunks. */
export type PackedNumbers = Uint8Array<ArrayBuffer>[];

export class NumberWriter {
  private readonly latest: Float64Array;
  private readonly full: PackedNumbers = [];
  private view = new DataView(new ArrayBuffer(FIRST_CHUNK_BYTES));
  private position = 0;
  private lastStart = FIRST_CHUNK_BYTES - LONGEST_NUMBER_BYTES;

  constructor(seriesCount: number) {
    this.latest = new Float64Array(seriesCount);
  }

  get chunks(): PackedNumbers {
    return [...this.full, new Uint8Array(this.view.buffer, 0, this.position)];
  }

  write(series: number, value: number): void {
    const before = this.latest[series]!;
    const difference = (value - before) | 0;
    this.latest[series] = value;
    const isExact = Object.is(before + difference, value);
    if (isExact && difference > SHORT && difference < 128 && this.position <= this.lastStart)
      this.view.setInt8(this.position++, difference);
    else this.writeLong(series, isExact, difference);
  }

  private writeLong(series: number, isExact: boolean, difference: number): void {
    if (this.position > this.lastStart) this.startChunk();
    const { view, position } = this;
    if (!isExact) {
      view.setInt8(position, DOUBLE);
      view.setFloat64(position + 1, this.latest[series]!, true);
      this.position += 9;
    } else if ((difference << 16) >> 16 === difference) {
      view.setInt8(position, SHORT);
      view.setInt16(position + 1, difference, true);
      this.position += 3;
    } else {
      view.setInt8(position, INT);
      view.setInt32(position + 1, difference, true);
      this.position += 5;
    }
  }

  private startChunk(): void {
    const { buffer } = this.view;
    this.full.push(new Uint8Array(buffer, 0, this.position));
    this.view = new DataView(new ArrayBuffer(Math.min(4 * buffer.byteLength, LARGEST_CHUNK_BYTES)));
    this.position = 0;
    this.lastStart = this.view.byteLength - LONGEST_NUMBER_BYTES;
  }
}

const NO_BYTES = new DataView(new ArrayBuffer(0));

/** Must be asked for the same series, in the same order, as they were written. It throws past the end. */
export class NumberReader {
  /** By series, the number that was read last. */
  readonly latest: Float64Array;
  private view = NO_BYTES;
  private position = 0;
  private end = 0;
  private nextChunk = 0;

  constructor(
    private readonly chunks: PackedNumbers,
    seriesCount: number,
  ) {
    this.latest = new Float64Array(seriesCount);
  }

  /** The number is left in `latest`. Returning it would box every one that is not a small integer. */
  read(series: number): void {
    if (this.position === this.end) this.startChunk();
    const first = this.view.getInt8(this.position++);
    if (first > SHORT) this.latest[series]! += first;
    else this.readLong(series, first);
  }

  private readLong(series: number, first: number): void {
    const { view, position, latest } = this;
    if (first === DOUBLE) latest[series] = view.getFloat64(position, true);
    else latest[series]! += first === INT ? view.getInt32(position, true) : view.getInt16(position, true);
    this.position += first === DOUBLE ? 8 : first === INT ? 4 : 2;
  }

  private startChunk(): void {
    const { buffer, byteOffset, length } = this.chunks[this.nextChunk++]!;
    this.view = new DataView(buffer, byteOffset, length);
    this.position = 0;
    this.end = length;
  }
}
