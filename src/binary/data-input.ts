const TWO_32 = 2 ** 32;
/** `String.fromCharCode` takes its units as arguments, of which only so many fit on the stack. */
const UNITS_PER_CALL = 4096;

export class CorruptDataError extends Error {
  constructor(problem: string, position: number) {
    super(`Corrupt data at byte ${position}: ${problem}.`);
  }
}

/** Reads what `DataOutput` wrote. Every read is checked, so bad bytes give an error and never a huge allocation. */
export class DataInput {
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    public position = 0,
  ) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  readByte(): number {
    return this.bytes[this.take(1)]!;
  }

  readInt(): number {
    return this.view.getInt32(this.take(4));
  }

  readTime(): number {
    const high = this.readInt();
    const low = this.readInt();
    if (high === 0x7fffffff && low === -1) return Infinity;
    if (high === -0x80000000 && low === 0) return -Infinity;
    return high * TWO_32 + (low >>> 0);
  }

  readDouble(): number {
    return this.view.getFloat64(this.take(8));
  }

  readVarint(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.readByte();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    throw new CorruptDataError("a varint runs past five bytes", this.position);
  }

  /** The number of items that follow, each of which takes at least a byte. */
  readCount(): number {
    const count = this.readVarint();
    this.require(count);
    return count;
  }

  readString(): string {
    const length = this.readVarint() - 1;
    if (length < 0) throw new CorruptDataError("a string is null", this.position);
    this.require(length);
    let text = "";
    for (let done = 0; done < length; done += UNITS_PER_CALL) {
      const units = new Array<number>(Math.min(UNITS_PER_CALL, length - done));
      for (let i = 0; i < units.length; i++) units[i] = this.readVarint();
      text += String.fromCharCode(...units);
    }
    return text;
  }

  readBytes(count: number): Uint8Array<ArrayBuffer> {
    const start = this.take(count);
    return this.bytes.slice(start, start + count);
  }

  private take(count: number): number {
    this.require(count);
    const start = this.position;
    this.position += count;
    return start;
  }

  private require(count: number): void {
    if (!(this.position >= 0 && this.position + count <= this.bytes.length)) {
      throw new CorruptDataError(`${count} more bytes were expected`, this.position);
    }
  }
}
