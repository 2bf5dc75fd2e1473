import type { JavaArray } from "../../runtime/array.ts";
import { javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { codeUnits, textOfChars } from "../lang/chars.ts";
import { javaException } from "../lang/exceptions.ts";
import { asMethods, type Operation } from "../util/declaring.ts";
import { LAYOUTS } from "./byte-buffer.ts";
import { byteArray, type ByteSink, type ByteStream, constructorsFrom } from "./readers.ts";

// What hand-written serialization schemas use.

javaException("java.io.UTFDataFormatException", "IOException");

class DataOutput extends JavaObject {
  constructor(private readonly target: ByteSink) {
    super();
  }

  write(byte: number): void {
    this.target.write(byte);
  }

  writeAll(bytes: JavaArray<number>, offset = 0, length = bytes.items.length): void {
    this.target.writeAll(bytes, offset, length);
  }

  close(): void {
    this.target.close();
  }
}

function take(input: ByteStream, size: number): number[] {
  const bytes = byteArray(new Uint8Array(size));
  if (size > 0 && input.readInto(bytes) < size) throw exception("EOFException");
  return bytes.items;
}

/** Java's modified UTF-8 encodes each half of a surrogate pair by itself, and has no zero bytes. */
function encodeUnit(unit: number): number[] {
  if (unit > 0 && unit < 0x80) return [unit];
  const last = 0x80 | (unit & 0x3f);
  return unit < 0x800 ? [0xc0 | (unit >> 6), last] : [0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), last];
}

function decodeUnits(bytes: readonly number[]): string {
  const units: number[] = [];
  for (const byte of bytes) {
    if ((byte & 0xc0) === 0x80) units.push((units.pop()! << 6) | (byte & 0x3f));
    else units.push(byte >= 0 ? byte : byte & (byte & 0x20 ? 0x0f : 0x1f));
  }
  return textOfChars(units);
}

const writing: Record<string, Operation<DataOutput>> = {};
const reading: Record<string, Operation<ByteStream>> = {};
for (const [name, { size, encode, decode }] of Object.entries(LAYOUTS)) {
  const type = name.toLowerCase();
  writing[`void write${name}(${size < 4 ? "int" : type}) throws IOException`] = (output, value: Long) =>
    output.writeAll(byteArray(encode(value)));
  reading[`${type} read${name}() throws IOException`] = (input) => decode(take(input, size));
}

javaClass("class java.io.DataOutputStream extends OutputStream", DataOutput, {
  ...constructorsFrom("DataOutputStream", ["OutputStream"], (target: ByteSink) => target),
  ...asMethods<DataOutput>({
    ...writing,
    "void writeBoolean(boolean) throws IOException": (output, value: boolean) => output.write(Number(value)),
    "void writeUTF(String) throws IOException": (output, text: string) => {
      const bytes = codeUnits(text).flatMap(encodeUnit);
      if (bytes.length > 0xffff)
        throw exception("UTFDataFormatException", `encoded string too long: ${bytes.length} bytes`);
      output.writeAll(byteArray([...LAYOUTS.Char.encode(bytes.length), ...bytes]));
    },
  }),
});

javaClass("class java.io.DataInputStream extends InputStream", {
  ...constructorsFrom("DataInputStream", ["InputStream"], (source: ByteStream) => source.rest()),
  ...asMethods<ByteStream>({
    ...reading,
    "boolean readBoolean() throws IOException": (input) => take(input, 1)[0] !== 0,
    "String readUTF() throws IOException": (input) =>
      decodeUnits(take(input, Number(LAYOUTS.Char.decode(take(input, 2))))),
    "void readFully(byte[]) throws IOException": (input, { items }: JavaArray) =>
      void Object.assign(items, take(input, items.length)),
  }),
});
