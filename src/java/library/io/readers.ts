import { JavaArray } from "../../runtime/array.ts";
import { addMembers, javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { type Charset, charsetNamed, charsetOfLegacyName, UTF_8 } from "../text/charset.ts";
import type { Properties } from "../util/properties.ts";
import { streamOf } from "../util/streams/pipeline.ts";

// Streams and readers over what is already in memory.

export function byteArray(bytes: ArrayLike<number>): JavaArray<number> {
  return new JavaArray(
    Array.from(bytes, (byte) => (byte << 24) >> 24),
    "byte",
  );
}

export function charsetOf(given: Charset | string | null | undefined): Charset {
  return typeof given === "string" ? charsetOfLegacyName(given) : (given ?? UTF_8);
}

/** Implements `java.io.InputStream`. */
export class ByteStream extends JavaObject {
  private position = 0;

  constructor(private readonly bytes: ArrayLike<number> = []) {
    super();
  }

  available(): number {
    return this.bytes.length - this.position;
  }

  read(): number {
    return this.available() > 0 ? this.bytes[this.position++]! & 0xff : -1;
  }

  readInto(target: JavaArray<number>, offset = 0, length = target.items.length): number {
    if (length > 0 && this.available() === 0) return -1;
    const count = Math.min(length, this.available());
    for (let place = 0; place < count; place++) target.set(offset + place, (this.read() << 24) >> 24);
    return count;
  }

  /** Reads all remaining bytes. */
  rest(): number[] {
    return Array.from({ length: this.available() }, () => (this.read() << 24) >> 24);
  }

  close(): void {}
}

/** Implements `java.io.Reader`. */
export class TextReader extends JavaObject {
  private position = 0;

  constructor(private readonly text = "") {
    super();
  }

  ready(): boolean {
    return this.position < this.text.length;
  }

  read(): number {
    return this.ready() ? this.text.charCodeAt(this.position++) : -1;
  }

  readLine(): string | null {
    if (!this.ready()) return null;
    const line = /([^\r\n]*)(?:\r\n?|\n|$)/y;
    line.lastIndex = this.position;
    const [, text] = line.exec(this.text)!;
    this.position = line.lastIndex;
    return text!;
  }

  *lines(): Generator<string> {
    while (this.ready()) yield this.readLine()!;
  }

  /** Reads all remaining text. */
  rest(): string {
    const rest = this.text.slice(this.position);
    this.position = this.text.length;
    return rest;
  }

  close(): void {}
}

export class BufferedReader extends TextReader {}

/** Implements `java.io.ByteArrayOutputStream`. */
export class ByteSink extends JavaObject {
  readonly bytes: number[] = [];

  write(byte: number): void {
    this.bytes.push((byte << 24) >> 24);
  }

  writeAll({ items }: JavaArray<number>, offset = 0, length = items.length): void {
    for (const byte of items.slice(offset, offset + length)) this.write(byte);
  }

  close(): void {}

  override toString(): string {
    return UTF_8.decode(this.bytes);
  }
}

/** Constructors that differ only in their parameters, and whose objects hold what `contents` gives. */
export function constructorsFrom(name: string, overloads: string[], contents: (...args: never[]) => unknown): Members {
  function create(this: new (contents: unknown) => object, ...args: never[]): object {
    return new this(contents(...args));
  }
  return Object.fromEntries(overloads.map((parameters) => [`${name}(${parameters})`, create]));
}

javaClass("abstract class java.io.InputStream implements Closeable", ByteStream, {
  "int available() throws IOException": "available",
  "int read() throws IOException": "read",
  "int read(byte[]) throws IOException": "readInto",
  "int read(byte[], int, int) throws IOException": "readInto",
  "byte[] readAllBytes() throws IOException"() {
    return byteArray(this.rest());
  },
});
javaClass(
  "class java.io.ByteArrayInputStream extends InputStream",
  constructorsFrom("ByteArrayInputStream", ["byte[]"], ({ items }: JavaArray) => items),
);
javaClass(
  "class java.io.BufferedInputStream extends InputStream",
  constructorsFrom("BufferedInputStream", ["InputStream", "InputStream, int"], (source: ByteStream) => source.rest()),
);

javaClass("abstract class java.io.Reader implements Closeable", TextReader, {
  "boolean ready() throws IOException": "ready",
  "int read() throws IOException": "read",
});
javaClass(
  "class java.io.StringReader extends Reader",
  constructorsFrom("StringReader", ["String"], (text: string | null) => requireNonNull(text)),
);
javaClass(
  "class java.io.InputStreamReader extends Reader",
  constructorsFrom(
    "InputStreamReader",
    ["InputStream", "InputStream, String", "InputStream, Charset"],
    (source: ByteStream | null, charset?: Charset | string) => charsetOf(charset).decode(requireNonNull(source).rest()),
  ),
);
javaClass("class java.io.BufferedReader extends Reader", BufferedReader, {
  ...constructorsFrom("BufferedReader", ["Reader", "Reader, int"], (source: TextReader) => source.rest()),
  "String readLine() throws IOException": "readLine",
  "Stream<String> lines()"() {
    return streamOf(this.lines());
  },
});

javaClass("abstract class java.io.OutputStream implements Closeable", {
  "abstract void write(int) throws IOException": "write",
  "abstract void write(byte[]) throws IOException": "writeAll",
  "abstract void write(byte[], int, int) throws IOException": "writeAll",
  "void flush() throws IOException"() {},
});
javaClass("class java.io.ByteArrayOutputStream extends OutputStream", ByteSink, {
  "ByteArrayOutputStream()"() {
    return new this();
  },
  "byte[] toByteArray()"() {
    return byteArray(this.bytes);
  },
  "int size()"() {
    return this.bytes.length;
  },
});

/** A stream of properties is in Latin-1, whatever its file was saved in. */
export function loadProperties(properties: Properties, stream: ByteStream | null): Properties {
  return properties.load(
    charsetNamed("ISO-8859-1").decode(requireNonNull(stream, "inStream parameter is null").rest()),
  );
}

addMembers<Properties>("java.util.Properties", {
  "void load(InputStream) throws IOException"(stream: ByteStream | null) {
    loadProperties(this, stream);
  },
  "void load(Reader) throws IOException"(reader: TextReader | null) {
    this.load(requireNonNull(reader, "reader parameter is null").rest());
  },
});
