import type { JavaArray } from "../../runtime/array.ts";
import { floatBits } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { type Long, MAX_LONG, wrapLong } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { doubleBits, doubleOfBits, floatOfBits } from "../lang/float-bits.ts";
import { doubleStreamOf, intStreamOf, longStreamOf } from "../util/streams/pipeline.ts";

// The generator's 48 bits are kept in two halves, whose products a double holds exactly.
const HALF = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

function check(holds: boolean, problem: string): void {
  if (!holds) throw exception("IllegalArgumentException", problem);
}

const checkRange = (origin: Long, bound: Long): void => check(origin < bound, "bound must be greater than origin");

/** With a seed, this gives the same numbers as Java. Without one, it takes a seed from the run's own random numbers. */
export class Random extends JavaObject {
  private seedHigh = 0;
  private seedLow = 0;
  private spareGaussian: number | null = null;

  constructor(seed: Long = Math.floor(Math.random() * HALF) * HALF + Math.floor(Math.random() * HALF)) {
    super();
    Random.prototype.setSeed.call(this, seed);
  }

  setSeed(seed: Long): void {
    const bits = Number(BigInt.asUintN(48, BigInt(seed)));
    this.seedHigh = Math.floor(bits / HALF) ^ MULTIPLIER_HIGH;
    this.seedLow = (bits % HALF) ^ MULTIPLIER_LOW;
    this.spareGaussian = null;
  }

  next(bits: number): number {
    const low = this.seedLow * MULTIPLIER_LOW + 11;
    this.seedHigh = (this.seedHigh * MULTIPLIER_LOW + this.seedLow * MULTIPLIER_HIGH + Math.floor(low / HALF)) % HALF;
    this.seedLow = low % HALF;
    return (((this.seedHigh << 8) | (this.seedLow >> 16)) >>> (32 - bits)) | 0;
  }

  nextInt(bound?: number): number {
    if (bound === undefined) return this.next(32);
    check(bound > 0, "bound must be positive");
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.next(31)) / 2 ** 31);
    for (;;) {
      const candidate = this.next(31);
      // The last, incomplete run of values would favour the low ones.
      if (candidate - (candidate % bound) + bound <= 2 ** 31) return candidate % bound;
    }
  }

  intBetween(origin: number, bound: number): number {
    return Number(this.between(origin, bound, 32));
  }

  nextLong(): Long {
    return wrapLong((BigInt(this.next(32)) << 32n) + BigInt(this.next(32)));
  }

  longBetween(origin: Long, bound: Long): Long {
    return wrapLong(this.between(origin, bound, 64));
  }

  nextBoolean(): boolean {
    return this.next(1) !== 0;
  }

  nextFloat(): number {
    return this.next(24) / HALF;
  }

  floatBetween(origin: number, bound: number): number {
    checkRange(origin, bound);
    const value = Math.fround(Math.fround(this.nextFloat() * Math.fround(bound - origin)) + origin);
    return value < bound ? value : floatOfBits(floatBits(bound) - 1);
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  doubleBetween(origin: number, bound: number): number {
    checkRange(origin, bound);
    const value = this.nextDouble() * (bound - origin) + origin;
    return value < bound ? value : doubleOfBits(doubleBits(bound) - 1n);
  }

  /** Marsaglia's polar method, which gives two at a time. */
  nextGaussian(): number {
    const spare = this.spareGaussian;
    this.spareGaussian = null;
    while (spare === null) {
      const [x, y] = [2 * this.nextDouble() - 1, 2 * this.nextDouble() - 1];
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(square)) / square);
      this.spareGaussian = y * factor;
      return x * factor;
    }
    return spare;
  }

  bytes(count: number): number[] {
    let word = 0;
    return Array.from({ length: count }, (_, place) => {
      word = place % 4 === 0 ? this.next(32) : word >> 8;
      return (word << 24) >> 24;
    });
  }

  private between(origin: Long, bound: Long, bits: 32 | 64): bigint {
    checkRange(origin, bound);
    const draw = (): bigint => BigInt(bits === 32 ? this.next(32) : this.nextLong());
    const [least, count, limit] = [BigInt(origin), BigInt(bound) - BigInt(origin), 1n << BigInt(bits - 1)];
    if ((count & (count - 1n)) === 0n) return least + (draw() & (count - 1n));
    for (;;) {
      const drawn = draw();
      const candidate = BigInt.asUintN(bits, drawn) >> 1n;
      if (count > limit && drawn >= origin && drawn < bound) return drawn;
      if (count < limit && candidate - (candidate % count) + count <= limit) return least + (candidate % count);
    }
  }
}

function* drawn<T>(count: Long, draw: () => T): Generator<T> {
  for (let made = 0; made < count; made++) yield draw();
}

function streamMembers(
  type: "int" | "long" | "double",
  streamOf: (values: Iterable<never>) => object,
  draw: (random: Random) => Long,
): Members {
  const head = `${type[0]!.toUpperCase()}${type.slice(1)}Stream ${type}s`;
  function stream(this: Random, ...args: Long[]): object {
    const count = args.length % 2 === 1 ? args.shift()! : MAX_LONG;
    const [origin, bound] = args as number[];
    check(count >= 0, "size must be non-negative");
    if (bound !== undefined) checkRange(origin!, bound);
    const next = (): Long => (bound === undefined ? draw(this) : this[`${type}Between`](origin!, bound));
    return streamOf(drawn(count, next) as Iterable<never>);
  }
  const overloads = ["", "long", `${type}, ${type}`, `long, ${type}, ${type}`];
  return Object.fromEntries(overloads.map((parameters) => [`${head}(${parameters})`, stream]));
}

function checkBound(bound: number): number {
  check(bound > 0 && bound < Infinity, "bound must be finite and positive");
  return bound;
}

javaClass("class java.util.Random implements Serializable", Random, {
  ...streamMembers("int", intStreamOf, (random) => random.nextInt()),
  ...streamMembers("long", longStreamOf, (random) => random.nextLong()),
  ...streamMembers("double", doubleStreamOf, (random) => random.nextDouble()),
  "Random()"() {
    return new this();
  },
  "Random(long seed)"(seed: Long) {
    return new this(seed);
  },
  "void setSeed(long)": "setSeed",
  "protected int next(int bits)": "next",
  "boolean nextBoolean()": "nextBoolean",
  "int nextInt()": "nextInt",
  "int nextInt(int bound)"(bound: number): number {
    return Random.prototype.nextInt.call(this, bound);
  },
  "int nextInt(int origin, int bound)": "intBetween",
  "long nextLong()": "nextLong",
  "long nextLong(long bound)"(bound: Long): Long {
    check(bound > 0, "bound must be positive");
    return this.longBetween(0, bound);
  },
  "long nextLong(long origin, long bound)": "longBetween",
  "float nextFloat()": "nextFloat",
  "float nextFloat(float bound)"(bound: number): number {
    return this.floatBetween(0, checkBound(bound));
  },
  "float nextFloat(float origin, float bound)": "floatBetween",
  "double nextDouble()": "nextDouble",
  "double nextDouble(double bound)"(bound: number): number {
    return this.doubleBetween(0, checkBound(bound));
  },
  "double nextDouble(double origin, double bound)": "doubleBetween",
  "double nextGaussian()": "nextGaussian",
  "void nextBytes(byte[])"({ items }: JavaArray<number>): void {
    this.bytes(items.length).forEach((byte, place) => (items[place] = byte));
  },
});

/** This generator has no state, so every subtask draws its own numbers even from a copy. */
class RunRandom extends Random {
  constructor() {
    super(0);
  }

  override next(bits: number): number {
    return Math.floor(Math.random() * 2 ** bits) | 0;
  }
}

class ThreadLocalRandom extends RunRandom {}
class SecureRandom extends RunRandom {}

/** The generator for the library's helpers that are not given one. */
export const sharedRandom: Random = new ThreadLocalRandom();

javaClass("class java.util.concurrent.ThreadLocalRandom extends Random", ThreadLocalRandom, {
  "static ThreadLocalRandom current()": () => sharedRandom,
  "void setSeed(long)"(): never {
    throw exception("UnsupportedOperationException");
  },
});

javaClass("class java.security.SecureRandom extends Random", SecureRandom, {
  "SecureRandom()": () => new SecureRandom(),
  "SecureRandom(byte[] seed)": () => new SecureRandom(),
  "static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException": () => new SecureRandom(),
});
