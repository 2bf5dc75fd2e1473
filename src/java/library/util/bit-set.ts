import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { outOfBounds } from "./list.ts";
import { intStreamOf } from "./streams/pipeline.ts";

class BitSet extends JavaObject {
  /** The bits, in words of 32. */
  words: number[] = [];
  /** The number of 64-bit words that Java would have allocated, which `size` tells. */
  capacity = 1;

  get(index: number): boolean {
    return ((this.words[checked(index) >>> 5] ?? 0) & (1 << index)) !== 0;
  }

  set(index: number, value = true): void {
    if (this.get(index) === value) return;
    this.makeRoom((index >>> 5) + 1);
    this.words[index >>> 5]! ^= 1 << index;
  }

  change(from: number, to: number, next: (old: boolean) => boolean): void {
    if (checked(from, "fromIndex") > checked(to, "toIndex")) throw outOfBounds(`fromIndex: ${from} > toIndex: ${to}`);
    if (to > from && next(false)) this.makeRoom(Math.ceil(to / 32));
    for (let index = from; index < Math.min(to, 32 * this.words.length); index++)
      this.set(index, next(this.get(index)));
  }

  makeRoom(wordCount: number): void {
    if (wordCount > 2 * this.capacity) this.capacity = Math.max(2 * this.capacity, Math.ceil(wordCount / 2));
    while (this.words.length < wordCount) this.words.push(0);
  }

  length(): number {
    const last = this.words.findLastIndex(Boolean);
    return last < 0 ? 0 : 32 * (last + 1) - Math.clz32(this.words[last]!);
  }

  /** The nearest place with that value, or -1. */
  seek(from: number, step: 1 | -1, value: boolean): number {
    if (step > 0 || from !== -1) checked(from, "fromIndex");
    const end = 32 * this.words.length;
    let index = step < 0 && value ? Math.min(from, end) : from;
    while (index >= 0 && this.get(index) !== value) index = index >= end && step > 0 ? -1 : index + step;
    return index;
  }

  indexes(): number[] {
    const found: number[] = [];
    this.words.forEach((word, place) => {
      for (; word !== 0; word &= word - 1) found.push(32 * place + 31 - Math.clz32(word & -word));
    });
    return found;
  }

  override equals(other: unknown): boolean {
    return other instanceof BitSet && other.toString() === this.toString();
  }

  override hashCode(): number {
    let hash = 1234n;
    for (let place = 0; place < this.words.length; place += 2) {
      const word = (BigInt(this.words[place + 1] ?? 0) << 32n) | BigInt(this.words[place]! >>> 0);
      hash ^= word * BigInt(place / 2 + 1);
    }
    return Number(BigInt.asIntN(32, (hash >> 32n) ^ hash));
  }

  override toString(): string {
    return `{${this.indexes().join(", ")}}`;
  }

  override toPlain(): unknown {
    return this.indexes();
  }
}

function checked(index: number, name = "bitIndex"): number {
  if (index < 0) throw outOfBounds(`${name} < 0: ${index}`);
  return index;
}

const combining = (name: string, combine: (own: number, other: number) => number): Members<BitSet> => ({
  [`void ${name}(BitSet)`](other: BitSet): void {
    if (combine(0, 1)) this.makeRoom(Math.ceil(other.length() / 32));
    this.words = this.words.map((word, place) => combine(word, other.words[place] ?? 0));
  },
});

const seeking = (name: string, step: 1 | -1, value: boolean): Members<BitSet> => ({
  [`int ${name}(int)`](from: number): number {
    return this.seek(from, step, value);
  },
});

function setRange(this: BitSet, from: number, to: number, value = true): void {
  this.change(from, to, () => value);
}

javaClass("class java.util.BitSet implements Cloneable, Serializable", BitSet, {
  "BitSet()"() {
    return new this();
  },
  "BitSet(int)"(bits: number) {
    if (bits < 0) throw exception("NegativeArraySizeException", `nbits < 0: ${bits}`);
    return Object.assign(new this(), { capacity: Math.ceil(bits / 64) });
  },
  "boolean get(int)": "get",
  "void set(int)": "set",
  "void set(int, boolean)": "set",
  "void set(int, int)": setRange,
  "void set(int, int, boolean)": setRange,
  "void clear()"(): void {
    this.words = [];
  },
  "void clear(int)"(index: number): void {
    this.set(index, false);
  },
  "void clear(int, int)"(from: number, to: number): void {
    this.change(from, to, () => false);
  },
  "void flip(int)"(index: number): void {
    this.set(index, !this.get(index));
  },
  "void flip(int, int)"(from: number, to: number): void {
    this.change(from, to, (old) => !old);
  },
  ...combining("and", (a, b) => a & b),
  ...combining("or", (a, b) => a | b),
  ...combining("xor", (a, b) => a ^ b),
  ...combining("andNot", (a, b) => a & ~b),
  ...seeking("nextSetBit", 1, true),
  ...seeking("nextClearBit", 1, false),
  ...seeking("previousSetBit", -1, true),
  ...seeking("previousClearBit", -1, false),
  "boolean intersects(BitSet)"(other: BitSet): boolean {
    return this.words.some((word, place) => word & (other.words[place] ?? 0));
  },
  "int cardinality()"(): number {
    return this.indexes().length;
  },
  "int length()": "length",
  "int size()"(): number {
    return 64 * this.capacity;
  },
  "boolean isEmpty()"(): boolean {
    return this.length() === 0;
  },
  "IntStream stream()"(): object {
    return intStreamOf(this.indexes());
  },
  "Object clone()"(): BitSet {
    return Object.assign(new BitSet(), this, { words: [...this.words] });
  },
});
