import { narrowLong } from "../../../types/checks/basic-values.ts";
import { JavaArray } from "../../runtime/array.ts";
import { addMembers, javaClass } from "../../runtime/declare.ts";
import { javaEnum } from "../../runtime/enum.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";
import { checkLength } from "../lang/limits.ts";
import type { Charset } from "../text/charset.ts";
import { asMethods, copyWith, type Operation } from "../util/declaring.ts";
import { illegalArgument } from "../util/iteration.ts";

javaException("java.nio.BufferOverflowException", "RuntimeException");
javaException("java.nio.BufferUnderflowException", "RuntimeException");

const ORDERS = javaEnum("enum java.nio.ByteOrder", ["BIG_ENDIAN", "LITTLE_ENDIAN"]);

const signed = new Int8Array(8);
const view = new DataView(signed.buffer);

/** A primitive's bytes, with the most significant first. */
export interface Layout {
  size: number;
  encode(value: Long): number[];
  decode(bytes: number[]): Long;
}

function layout(size: number, write: (value: never) => void, read: () => Long): Layout {
  return {
    size,
    encode(value) {
      write(value as never);
      return Array.from(signed.subarray(0, size));
    },
    decode(bytes) {
      signed.set(bytes);
      return read();
    },
  };
}

/** The layout of each type, by the name that it has in method names. */
export const LAYOUTS = {
  Byte: layout(
    1,
    (value) => view.setInt8(0, value),
    () => view.getInt8(0),
  ),
  Short: layout(
    2,
    (value) => view.setInt16(0, value),
    () => view.getInt16(0),
  ),
  Char: layout(
    2,
    (value) => view.setUint16(0, value),
    () => view.getUint16(0),
  ),
  Int: layout(
    4,
    (value) => view.setInt32(0, value),
    () => view.getInt32(0),
  ),
  Long: layout(
    8,
    (value) => view.setBigInt64(0, BigInt(value)),
    () => narrowLong(view.getBigInt64(0)),
  ),
  Float: layout(
    4,
    (value) => view.setFloat32(0, value),
    () => view.getFloat32(0),
  ),
  Double: layout(
    8,
    (value) => view.setFloat64(0, value),
    () => view.getFloat64(0),
  ),
};

class ByteBuffer extends JavaObject {
  position = 0;
  limit: number;
  isLittleEndian = false;

  constructor(readonly array: JavaArray<number>) {
    super();
    this.limit = array.items.length;
  }

  /** Reads bytes at an index. Without an index, it reads at the position and advances it. */
  read(size: number, index?: number): number[] {
    const start = this.claim(size, index, "BufferUnderflowException");
    return this.array.items.slice(start, start + size);
  }

  write(bytes: readonly number[], index?: number): this {
    const start = this.claim(bytes.length, index, "BufferOverflowException");
    bytes.forEach((byte, place) => (this.array.items[start + place] = byte));
    return this;
  }

  ordered(bytes: number[]): number[] {
    return this.isLittleEndian ? bytes.reverse() : bytes;
  }

  moveTo(position: number, limit = this.limit): this {
    const capacity = this.array.items.length;
    if (limit < 0) throw illegalArgument(`newLimit < 0: (${limit} < 0)`);
    if (limit > capacity) throw illegalArgument(`newLimit > capacity: (${limit} > ${capacity})`);
    if (position < 0) throw illegalArgument(`newPosition < 0: (${position} < 0)`);
    if (position > limit) throw illegalArgument(`newPosition > limit: (${position} > ${limit})`);
    return Object.assign(this, { position, limit });
  }

  rest(): number[] {
    return this.array.items.slice(this.position, this.limit);
  }

  override equals(other: unknown): boolean {
    return other instanceof ByteBuffer && other.rest().join() === this.rest().join();
  }

  override hashCode(): number {
    return this.rest().reduceRight((hash, byte) => (Math.imul(31, hash) + byte) | 0, 1);
  }

  override toString(): string {
    return `java.nio.HeapByteBuffer[pos=${this.position} lim=${this.limit} cap=${this.array.items.length}]`;
  }

  private claim(size: number, index: number | undefined, failure: string): number {
    const start = index ?? this.position;
    if (start < 0 || start + size > this.limit)
      throw exception(index === undefined ? failure : "IndexOutOfBoundsException");
    if (index === undefined) this.position += size;
    return start;
  }
}

const operations: Record<string, Operation<ByteBuffer>> = {};
for (const [name, { size, encode, decode }] of Object.entries(LAYOUTS)) {
  const [type, suffix] = [name.toLowerCase(), name === "Byte" ? "" : name];
  const get = (buffer: ByteBuffer, index?: number): Long => decode(buffer.ordered(buffer.read(size, index)));
  const put = (buffer: ByteBuffer, value: Long, index?: number): ByteBuffer =>
    buffer.write(buffer.ordered(encode(value)), index);
  operations[`${type} get${suffix}()`] = operations[`${type} get${suffix}(int)`] = get;
  operations[`ByteBuffer put${suffix}(${type})`] = put;
  operations[`ByteBuffer put${suffix}(int, ${type})`] = (buffer, index: number, value: Long) =>
    put(buffer, value, index);
}

const takeRest = (buffer: ByteBuffer): number[] => buffer.read(buffer.limit - buffer.position);

javaClass("abstract class java.nio.ByteBuffer", ByteBuffer, {
  "static ByteBuffer allocate(int)": (capacity: number) => {
    if (capacity < 0) throw illegalArgument(`capacity < 0: (${capacity} < 0)`);
    return new ByteBuffer(
      new JavaArray(new Array<number>(checkLength(capacity, "ByteBuffer.allocate")).fill(0), "byte"),
    );
  },
  "static ByteBuffer wrap(byte[])": (array: JavaArray<number>) => new ByteBuffer(array),
  "static ByteBuffer wrap(byte[], int, int)": (array: JavaArray<number>, offset: number, length: number) => {
    if (offset < 0 || length < 0 || offset + length > array.items.length) throw exception("IndexOutOfBoundsException");
    return new ByteBuffer(array).moveTo(offset, offset + length);
  },
  ...asMethods<ByteBuffer>({
    ...operations,
    "ByteBuffer put(byte[])": (buffer, { items }: JavaArray<number>) => buffer.write(items),
    "ByteBuffer put(ByteBuffer)": (buffer, other: ByteBuffer) => buffer.write(takeRest(other)),
    "ByteBuffer get(byte[])": (buffer, { items }: JavaArray<number>) => {
      Object.assign(items, buffer.read(items.length));
      return buffer;
    },
    "byte[] array()": ({ array }) => array,
    "int capacity()": ({ array }) => array.items.length,
    "int position()": ({ position }) => position,
    "int limit()": ({ limit }) => limit,
    "int remaining()": ({ position, limit }) => limit - position,
    "boolean hasRemaining()": ({ position, limit }) => position < limit,
    "ByteBuffer position(int)": (buffer, position: number) => buffer.moveTo(position),
    "ByteBuffer limit(int)": (buffer, limit: number) => buffer.moveTo(Math.min(buffer.position, limit), limit),
    "ByteBuffer flip()": (buffer) => buffer.moveTo(0, buffer.position),
    "ByteBuffer rewind()": (buffer) => buffer.moveTo(0),
    "ByteBuffer clear()": (buffer) => buffer.moveTo(0, buffer.array.items.length),
    "ByteBuffer duplicate()": (buffer) => copyWith(buffer, { isLittleEndian: false }),
    "ByteBuffer order(ByteOrder)": (buffer, order: object) =>
      Object.assign(buffer, { isLittleEndian: order !== ORDERS.BIG_ENDIAN }),
  }),
});

/** All that jobs do with one is turn it into a string. */
class CharBuffer extends JavaObject {
  constructor(private readonly text: string) {
    super();
  }

  override toString(): string {
    return this.text;
  }
}

javaClass("abstract class java.nio.CharBuffer", CharBuffer, {});
addMembers<Charset>("java.nio.charset.Charset", {
  "CharBuffer decode(ByteBuffer)"(buffer: ByteBuffer): CharBuffer {
    return new CharBuffer(this.decode(takeRest(buffer)));
  },
});
