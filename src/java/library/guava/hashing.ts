import { hexOf } from "../../../jdk/characters.ts";
import type { JavaArray } from "../../runtime/array.ts";
import type { JavaNumber } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import { type Long, wrapLong } from "../../runtime/long.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { codeUnits } from "../lang/chars.ts";
import { type Charset, UTF_8 } from "../text/charset.ts";

export const HASH = "com.google.common.hash";

const unsigned = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint => unsigned(value << bits) | (value >> (64n - bits));
const [C1, C2] = [0x87c37b91114253d5n, 0x4cf5ad432745937fn];

function avalanche(value: bigint): bigint {
  value = unsigned((value ^ (value >> 33n)) * 0xff51afd7ed558ccdn);
  value = unsigned((value ^ (value >> 33n)) * 0xc4ceb9fe1a85ec53n);
  return value ^ (value >> 33n);
}

/** MurmurHash3 for x64, with 128 bits. */
export function murmur128(bytes: readonly number[], seed = 0): [bigint, bigint] {
  const padded = new Uint8Array(16 * Math.ceil(bytes.length / 16));
  padded.set(bytes);
  const view = new DataView(padded.buffer);
  let [low, high] = [unsigned(BigInt(seed)), unsigned(BigInt(seed))];
  for (let at = 0; at < padded.length; at += 16) {
    const isWhole = at + 16 <= bytes.length;
    low ^= unsigned(rotate(unsigned(view.getBigUint64(at, true) * C1), 31n) * C2);
    if (isWhole) low = unsigned((rotate(low, 27n) + high) * 5n + 0x52dce729n);
    high ^= unsigned(rotate(unsigned(view.getBigUint64(at + 8, true) * C2), 33n) * C1);
    if (isWhole) high = unsigned((rotate(high, 31n) + low) * 5n + 0x38495ab5n);
  }
  const length = BigInt(bytes.length);
  low = unsigned((low ^ length) + (high ^ length));
  [low, high] = [avalanche(low), avalanche(unsigned((high ^ length) + low))];
  return [unsigned(low + high), unsigned(low + 2n * high)];
}

const littleEndian = (value: Long, size: number): number[] =>
  Array.from({ length: size }, (_, place) => Number((BigInt(value) >> BigInt(8 * place)) & 0xffn));

/** Implements `PrimitiveSink`. */
export class ByteSink extends JavaObject {
  readonly bytes: number[] = [];

  put(bytes: readonly number[]): this {
    for (const byte of bytes) this.bytes.push(byte);
    return this;
  }
}

const putting = (encode: (...args: never[]) => readonly number[]) =>
  function (this: ByteSink, ...args: never[]): ByteSink {
    return this.put(encode(...args));
  };

const ENCODINGS = {
  int: (value: Long) => littleEndian(value, 4),
  long: (value: Long) => littleEndian(value, 8),
  bytes: ({ items }: JavaArray<number>) => items,
  string: (text: unknown, charset: Charset) => charset.encode(toText(text)),
  chars: (text: unknown) => codeUnits(toText(text)).flatMap((code) => littleEndian(code, 2)),
};

javaClass(`interface ${HASH}.PrimitiveSink`, ByteSink, {
  "PrimitiveSink putInt(int)": putting(ENCODINGS.int),
  "PrimitiveSink putLong(long)": putting(ENCODINGS.long),
  "PrimitiveSink putBytes(byte[])": putting(ENCODINGS.bytes),
  "PrimitiveSink putString(CharSequence, Charset)": putting(ENCODINGS.string),
  "PrimitiveSink putUnencodedChars(CharSequence)": putting(ENCODINGS.chars),
});

export interface Funnel {
  funnel(value: unknown, sink: ByteSink): void;
}

class StandardFunnel extends JavaObject {
  constructor(
    private readonly encoding: keyof typeof ENCODINGS,
    private readonly charset = UTF_8,
  ) {
    super();
  }

  funnel(value: unknown, sink: ByteSink): void {
    const isNumber = this.encoding === "int" || this.encoding === "long";
    sink.put(ENCODINGS[this.encoding]((isNumber ? (value as JavaNumber).longValue() : value) as never, this.charset));
  }
}

javaClass(`interface ${HASH}.Funnel<T> extends Serializable`, { "abstract void funnel(T, PrimitiveSink)": "funnel" });
javaClass(`private class ${HASH}.Funnels.StandardFunnel<T> implements Funnel<T>`, StandardFunnel, {});
javaClass(`final class ${HASH}.Funnels`, {
  "static Funnel<Integer> integerFunnel()": () => new StandardFunnel("int"),
  "static Funnel<Long> longFunnel()": () => new StandardFunnel("long"),
  "static Funnel<byte[]> byteArrayFunnel()": () => new StandardFunnel("bytes"),
  "static Funnel<CharSequence> unencodedCharsFunnel()": () => new StandardFunnel("chars"),
  "static Funnel<CharSequence> stringFunnel(Charset)": (charset: Charset) => new StandardFunnel("string", charset),
});

class HashCode extends JavaObject {
  constructor(readonly halves: [bigint, bigint]) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof HashCode && other.toString() === this.toString();
  }

  override hashCode(): number {
    return Number(BigInt.asIntN(32, this.halves[0]));
  }

  override toString(): string {
    return hexOf(Uint8Array.from(this.halves.flatMap((half) => littleEndian(half, 8))));
  }
}

javaClass(`abstract class ${HASH}.HashCode`, HashCode, {
  "int asInt()": "hashCode",
  "long asLong()"(): Long {
    return wrapLong(this.halves[0]);
  },
});

class Murmur128 extends JavaObject {
  constructor(readonly seed = 0) {
    super();
  }
}

const hashing = (encode: (...args: never[]) => readonly number[]) =>
  function (this: Murmur128, ...args: never[]): HashCode {
    return new HashCode(murmur128(encode(...args), this.seed));
  };

javaClass(`interface ${HASH}.HashFunction extends Serializable`, Murmur128, {
  "HashCode hashInt(int)": hashing(ENCODINGS.int),
  "HashCode hashLong(long)": hashing(ENCODINGS.long),
  "HashCode hashBytes(byte[])": hashing(ENCODINGS.bytes),
  "HashCode hashString(CharSequence, Charset)": hashing(ENCODINGS.string),
  "HashCode hashUnencodedChars(CharSequence)": hashing(ENCODINGS.chars),
});

javaClass(`final class ${HASH}.Hashing`, {
  "static HashFunction murmur3_128()": () => new Murmur128(),
  "static HashFunction murmur3_128(int seed)": (seed: number) => new Murmur128(seed),
});
