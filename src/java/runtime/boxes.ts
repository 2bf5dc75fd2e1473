import { doubleText, floatText } from "../../jdk/float-text.ts";
import { compareLongs, doubleToInt, doubleToLong, hashLong, type Long, longToFloat, longToInt } from "./long.ts";
import { cast, classOf, JavaObject } from "./object.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** Implements `java.lang.Number`. */
export abstract class JavaNumber extends JavaObject {
  abstract intValue(): number;
  abstract longValue(): Long;
  abstract doubleValue(): number;

  floatValue(): number {
    return Math.fround(this.doubleValue());
  }

  shortValue(): number {
    return (this.intValue() << 16) >> 16;
  }

  byteValue(): number {
    return (this.intValue() << 24) >> 24;
  }
}

/** Each subclass sets its value itself. A constructor that all six shared would be several times slower. */
abstract class NumberBox<V extends Long> extends JavaNumber {
  abstract readonly value: V;

  override equals(other: unknown): boolean {
    return other instanceof this.constructor && Object.is((other as this).value, this.value);
  }

  compareTo(other: unknown): number {
    return this.compareValue(cast<this>(other, classOf(this)).value);
  }

  doubleValue(): number {
    return Number(this.value);
  }

  override toString(): string {
    return String(this.value);
  }

  override toPlain(): unknown {
    return this.value;
  }

  protected compareValue(other: V): number {
    return compareLongs(this.value, other);
  }
}

abstract class SmallIntegerBox extends NumberBox<number> {
  intValue(): number {
    return this.value;
  }

  longValue(): Long {
    return this.value;
  }

  override hashCode(): number {
    return this.value;
  }
}

export class IntegerBox extends SmallIntegerBox {
  constructor(readonly value: number) {
    super();
  }
}

export class ShortBox extends SmallIntegerBox {
  constructor(readonly value: number) {
    super();
  }

  protected override compareValue(other: number): number {
    return this.value - other;
  }
}

export class ByteBox extends SmallIntegerBox {
  constructor(readonly value: number) {
    super();
  }

  protected override compareValue(other: number): number {
    return this.value - other;
  }
}

export class LongBox extends NumberBox<Long> {
  constructor(readonly value: Long) {
    super();
  }

  intValue(): number {
    return longToInt(this.value);
  }

  longValue(): Long {
    return this.value;
  }

  override floatValue(): number {
    return longToFloat(this.value);
  }

  override hashCode(): number {
    return hashLong(this.value);
  }
}

abstract class FloatingBox extends NumberBox<number> {
  intValue(): number {
    return doubleToInt(this.value);
  }

  longValue(): Long {
    return doubleToLong(this.value);
  }

  protected override compareValue(other: number): number {
    return compareDoubles(this.value, other);
  }
}

export class DoubleBox extends FloatingBox {
  constructor(readonly value: number) {
    super();
  }

  override hashCode(): number {
    return hashDouble(this.value);
  }

  override toString(): string {
    return doubleText(this.value);
  }
}

export class FloatBox extends FloatingBox {
  constructor(readonly value: number) {
    super();
  }

  override hashCode(): number {
    return floatBits(this.value);
  }

  override toString(): string {
    return floatText(this.value);
  }
}

export class CharacterBox extends JavaObject {
  constructor(readonly value: number) {
    super();
  }

  override equals(other: unknown): boolean {
    return other instanceof CharacterBox && other.value === this.value;
  }

  override hashCode(): number {
    return this.value;
  }

  compareTo(other: unknown): number {
    return this.value - cast<CharacterBox>(other, classOf(this)).value;
  }

  override toString(): string {
    return String.fromCharCode(this.value);
  }

  override toPlain(): unknown {
    return this.toString();
  }
}

/** Implements `Double.compare`, in which -0 is less than 0, and NaN is greatest. */
export function compareDoubles(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(a) || Object.is(b, -0) ? 1 : -1;
}

export function hashDouble(value: number): number {
  if (Number.isNaN(value)) return 0x7ff80000;
  scratch.setFloat64(0, value);
  return scratch.getInt32(0) ^ scratch.getInt32(4);
}

/** Implements `Float.floatToIntBits`. */
export function floatBits(value: number): number {
  if (Number.isNaN(value)) return 0x7fc00000;
  scratch.setFloat32(0, value);
  return scratch.getInt32(0);
}

/** Java keeps one box for each value from -128 to 127, which is why `==` works on small ones only. */
function cacheOf<Box>(Made: new (value: number) => Box): Box[] {
  return Array.from({ length: 256 }, (_, place) => new Made(place - 128));
}

const INTEGERS = cacheOf(IntegerBox);
const LONGS = cacheOf(LongBox);
const SHORTS = cacheOf(ShortBox);
const BYTES = cacheOf(ByteBox);
const CHARACTERS = cacheOf(CharacterBox);

export function boxInt(value: number): IntegerBox {
  return value >= -128 && value < 128 ? INTEGERS[value + 128]! : new IntegerBox(value);
}

export function boxLong(value: Long): LongBox {
  return typeof value === "number" && value >= -128 && value < 128 ? LONGS[value + 128]! : new LongBox(value);
}

export function boxShort(value: number): ShortBox {
  return value >= -128 && value < 128 ? SHORTS[value + 128]! : new ShortBox(value);
}

export function boxByte(value: number): ByteBox {
  return BYTES[value + 128]!;
}

export function boxChar(value: number): CharacterBox {
  return value < 128 ? CHARACTERS[value + 128]! : new CharacterBox(value);
}

export function boxDouble(value: number): DoubleBox {
  return new DoubleBox(value);
}

export function boxFloat(value: number): FloatBox {
  return new FloatBox(value);
}
