const TWO_32 = 2 ** 32;

/** A growing buffer that writes as Java's `DataOutput` does: big-endian. */
export class DataOutput {
  bytes: Uint8Array<ArrayBuffer>;
  length = 0;
  view: DataView;

  constructor(capacity = 128) {
    this.bytes = new Uint8Array(capacity);
    this.view = new DataView(this.bytes.buffer);
  }

  writeByte(value: number): void {
    this.reserve(1);
    this.bytes[this.length++] = value;
  }

  writeZeros(count: number): void {
    this.reserve(count);
    this.bytes.fill(0, this.length, (this.length += count));
  }

  writeShort(value: number): void {
    this.reserve(2);
    this.view.setInt16(this.length, value);
    this.length += 2;
  }

  writeInt(value: number): void {
    this.reserve(4);
    this.view.setInt32(this.length, value);
    this.length += 4;
  }

  /** Overwrites an int that was written earlier, such as a length that was not yet known. */
  patchInt(position: number, value: number): void {
    this.view.setInt32(position, value);
  }

  writeLong(value: number | bigint): void {
    this.reserve(8);
    const { view, length } = this;
    if (typeof value === "number") {
      view.setInt32(length, Math.floor(value / TWO_32));
      view.setUint32(length + 4, value);
    } else view.setBigInt64(length, value);
    this.length = length + 8;
  }

  /** The infinities stand for `Long.MIN_VALUE` and `Long.MAX_VALUE`. */
  writeTime(time: number): void {
    this.writeLong(Number.isFinite(time) ? time : time > 0 ? 2n ** 63n - 1n : -(2n ** 63n));
  }

  writeFloat(value: number): void {
    this.reserve(4);
    this.view.setFloat32(this.length, value);
    this.length += 4;
  }

  writeDouble(value: number): void {
    this.reserve(8);
    this.view.setFloat64(this.length, value);
    this.length += 8;
  }

  /** Seven bits a byte, lowest first. */
  writeVarint(value: number): void {
    this.reserve(5);
    while (value >= 0x80) {
      this.bytes[this.length++] = value | 0x80;
      value >>>= 7;
    }
    this.bytes[this.length++] = value;
  }

  /** Flink's string: its length + 1, then each UTF-16 unit, all as varints. */
  writeString(text: string): void {
    const count = text.length;
    this.writeVarint(count + 1);
    this.reserve(count);
    const { bytes, length } = this;
    // Most text is ASCII, where a code unit is one byte. Any other text is written a second time.
    let allBits = 0;
    for (let i = 0; i < count; i++) allBits |= bytes[length + i] = text.charCodeAt(i);
    if (allBits < 0x80) this.length = length + count;
    else for (let i = 0; i < count; i++) this.writeVarint(text.charCodeAt(i));
  }

  writeBytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Makes room for this many more bytes. `bytes` and `view` may be new afterwards. */
  reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.grow(count);
  }

  private grow(count: number): void {
    const grown = new Uint8Array(Math.max(this.bytes.length * 2, this.length + count));
    grown.set(this.bytes.subarray(0, this.length));
    this.bytes = grown;
    this.view = new DataView(grown.buffer);
  }
}
