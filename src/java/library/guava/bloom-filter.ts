// Courses count visitors with a Bloom filter. Its false positives show in their results, so its bits must be Guava's.
import { doubleText } from "../../../jdk/float-text.ts";
import { javaClass } from "../../runtime/declare.ts";
import type { Long } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { illegalArgument } from "../util/iteration.ts";
import { ByteSink, type Funnel, HASH, murmur128 } from "./hashing.ts";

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
