// Courses count visitors with a Bloom filter. Its false positives show in their results, so its bits must be Guava's.
import { doubleText } from "../../../jdk/float-text.ts";
import type { JavaArray } from "../../runtime/array.ts";
import type { JavaNumber } from "../../runtime/boxes.ts";
import { javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject, toText } from "../../runtime/object.ts";
import { codeUnits } from "../lang/chars.ts";
import { type Charset, UTF_8 } from "../text/charset.ts";
import { illegalArgument } from "../util/iteration.ts";

const HASH = "com.google.common.hash";

const unsigned = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint => unsigned(value << bits) | (value >> (64n - bits));
const [C1, C2] = [0x87c37b91114253d5n, 0x4cf5ad432745937fn];

function avalanche(value: bigint): bigint {
  value = unsigned((value ^ (value >> 33n)) * 0xff51afd7ed558ccdn);
  value = unsigned((value ^ (value >> 33n)) * 0xc4ceb9fe1a85ec53n);
  return value ^ (value >> 33n);
}

/** MurmurHash3 for x64, with 128 bits. */
function murmur128(bytes: readonly number[]): [bigint, bigint] {
  const padded = new Uint8Array(16 * Math.ceil(bytes.length / 16));
  padded.set(bytes);
  const view = new DataView(padded.buffer);
  let [low, high] = [0n, 0n];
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

/** `PrimitiveSink`. */
class ByteSink extends JavaObject {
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

interface Funnel {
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

class BloomFilter extends JavaObject {
  /** Jobs ask for room for many millions and then add a few, so only the bits that are set are kept. */
  private readonly bits = new Set<number>();
  private readonly size: number;
  private readonly hashCount: number;

  constructor(
    private readonly funnel: Funnel,
    expected: Long,
    errorRate = 0.03,
  ) {
    super();
    if (expected < 0) throw illegalArgument(`Expected insertions (${expected}) must be >= 0`);
    if (!(errorRate > 0 && errorRate < 1))
      throw illegalArgument(
        `False positive probability (${doubleText(errorRate)}) must be ${errorRate > 0 ? "< 1.0" : "> 0.0"}`,
      );
    const count = Number(expected) || 1;
    const wanted = Math.trunc((-count * Math.log(errorRate)) / (Math.LN2 * Math.LN2));
    this.size = 64 * Math.ceil(wanted / 64);
    this.hashCount = Math.max(1, Math.round((wanted / count) * Math.LN2));
  }

  put(value: unknown): boolean {
    const before = this.bits.size;
    for (const bit of this.bitsOf(value)) this.bits.add(bit);
    return this.bits.size > before;
  }

  mightContain(value: unknown): boolean {
    return this.bitsOf(value).every((bit) => this.bits.has(bit));
  }

  approximateElementCount(): number {
    return Math.round((-Math.log1p(-this.bits.size / this.size) * this.size) / this.hashCount);
  }

  private bitsOf(value: unknown): number[] {
    const sink = new ByteSink();
    this.funnel.funnel(value, sink);
    const [start, step] = murmur128(sink.bytes);
    return Array.from({ length: this.hashCount }, (_, place) =>
      Number(BigInt.asUintN(63, start + BigInt(place) * step) % BigInt(this.size)),
    );
  }
}

const create = (funnel: Funnel, expected: Long, errorRate?: number): BloomFilter =>
  new BloomFilter(funnel, expected, errorRate);

javaClass(`final class ${HASH}.BloomFilter<T> implements Serializable`, BloomFilter, {
  "static <T> BloomFilter<T> create(Funnel<? super T>, long)": create,
  "static <T> BloomFilter<T> create(Funnel<? super T>, long, double)": create,
  "boolean put(T)": "put",
  "boolean mightContain(T)": "mightContain",
  "long approximateElementCount()": "approximateElementCount",
});
