import { doubleText, floatText } from "../../../jdk/float-text.ts";
import { narrowLong } from "../../../types/checks/basic-values.ts";
import * as boxes from "../../runtime/boxes.ts";
import { compareDoubles, floatBits, hashDouble, JavaNumber } from "../../runtime/boxes.ts";
import { classObjectNamed } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { addLongs, compareLongs, hashLong, type Long, MAX_LONG, MIN_LONG, wrapLong } from "../../runtime/long.ts";
import { cast, hashCode } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { doubleBits, doubleOfBits, floatOfBits, hexadecimalText } from "./float-bits.ts";
import {
  decode,
  parseByte,
  parseDouble,
  parseFloat,
  parseInt,
  parseLong,
  parseShort,
  parseUnsigned,
  textInRadix,
  unlessMalformed,
} from "./number-parsing.ts";
import { systemProperty } from "./system.ts";

javaClass("abstract class java.lang.Number implements Serializable", JavaNumber, {
  "Number()"(this: new () => object) {
    return new this();
  },
  "abstract int intValue()": "intValue",
  "abstract long longValue()": "longValue",
  "abstract float floatValue()": "floatValue",
  "abstract double doubleValue()": "doubleValue",
  "short shortValue()": "shortValue",
  "byte byteValue()": "byteValue",
});

interface NumberType<V extends Long> {
  name: string;
  primitive: string;
  bits: number;
  Box: new (value: V) => JavaNumber;
  box(value: V): JavaNumber;
  parse(text: string | null, radix?: number): V;
  /** The part after `parse` in a name such as `parseInt`, if it is not the class's name. */
  parsed?: string;
}

function declareBox<V extends Long>(type: NumberType<V>, more: Members): void {
  const { name, primitive, bits, Box, box, parse, parsed = name } = type;
  const conversions = ["int", "long", "float", "double", "short", "byte"];
  javaClass(`final class java.lang.${name} extends Number implements Comparable<${name}>`, Box, {
    ...Object.fromEntries(conversions.map((to) => [`${to} ${to}Value()`, `${to}Value`])),
    [`${name}(${primitive})`]: (value: V) => new Box(value),
    [`${name}(String)`]: (text: string | null) => new Box(parse(text)),
    [`int compareTo(${name})`]: "compareTo",
    [`static ${name} valueOf(${primitive})`]: box,
    [`static ${name} valueOf(String)`]: (text: string | null) => box(parse(text)),
    [`static ${primitive} parse${parsed}(String)`]: (text: string | null) => parse(text),
    [`static final Class<${name}> TYPE`]: () => classObjectNamed(primitive),
    "static final int SIZE": () => bits,
    "static final int BYTES": () => bits / 8,
    ...more,
  });
}

function declareInteger<V extends Long>(type: NumberType<V>, more: Members = {}): void {
  const { name, primitive, bits, box, parse, parsed = name } = type;
  declareBox(type, {
    [`static final ${primitive} MIN_VALUE`]: () => (bits === 64 ? MIN_LONG : -(2 ** (bits - 1))),
    [`static final ${primitive} MAX_VALUE`]: () => (bits === 64 ? MAX_LONG : 2 ** (bits - 1) - 1),
    [`static ${name} valueOf(String, int radix)`]: (text: string | null, radix: number) => box(parse(text, radix)),
    [`static ${primitive} parse${parsed}(String, int radix)`]: parse,
    [`static ${name} decode(String)`]: (text: string) => box(decode(text, bits) as V),
    [`static String toString(${primitive})`]: (value: V) => String(value),
    [`static int hashCode(${primitive})`]: (value: V) => (bits === 64 ? hashLong(value) : value),
    [`static int compare(${primitive}, ${primitive})`]: bits < 32 ? (a: number, b: number) => a - b : compareLongs,
    ...(bits < 32 && { [`static int toUnsignedInt(${primitive})`]: (value: number) => value & (2 ** bits - 1) }),
    ...(bits < 64 && {
      [`static long toUnsignedLong(${primitive})`]: (value: number) => (value < 0 ? value + 2 ** bits : value),
    }),
    ...more,
  });
}

/** What `Integer` and `Long` have alike. */
function bitMembers(type: "int" | "long", parsed: string, bits: 32 | 64): Members {
  const unsigned = (value: Long): bigint => BigInt.asUintN(bits, BigInt(value));
  const signed = (value: bigint): Long => narrowLong(BigInt.asIntN(bits, value));
  const binary = (value: Long): string => unsigned(value).toString(2).padStart(bits, "0");
  const leadingZeros = (value: Long): number => `${binary(value)}1`.indexOf("1");
  const rotateLeft = (value: Long, distance: number): Long => {
    const by = BigInt(distance & (bits - 1));
    return signed((unsigned(value) << by) | (unsigned(value) >> (BigInt(bits) - by)));
  };
  const reverseIn = (value: Long, pieces: RegExp): Long =>
    signed(BigInt(`0b${binary(value).match(pieces)!.reverse().join("")}`));
  const divisor = (value: Long): bigint => {
    if (value === 0) throw exception("ArithmeticException", "/ by zero");
    return unsigned(value);
  };
  return {
    [`static ${type} max(${type}, ${type})`]: (a: Long, b: Long) => (a >= b ? a : b),
    [`static ${type} min(${type}, ${type})`]: (a: Long, b: Long) => (a <= b ? a : b),
    [`static int signum(${type})`]: (value: Long) => compareLongs(value, 0),
    [`static String toString(${type}, int radix)`]: textInRadix,
    [`static String toBinaryString(${type})`]: (value: Long) => unsigned(value).toString(2),
    [`static String toOctalString(${type})`]: (value: Long) => unsigned(value).toString(8),
    [`static String toHexString(${type})`]: (value: Long) => unsigned(value).toString(16),
    [`static String toUnsignedString(${type})`]: (value: Long) => String(unsigned(value)),
    [`static String toUnsignedString(${type}, int)`]: (value: Long, radix: number) =>
      textInRadix(unsigned(value), radix),
    [`static ${type} parseUnsigned${parsed}(String)`]: (text: string | null) => parseUnsigned(text, 10, bits),
    [`static ${type} parseUnsigned${parsed}(String, int)`]: (text: string | null, radix: number) =>
      parseUnsigned(text, radix, bits),
    [`static int compareUnsigned(${type}, ${type})`]: (a: Long, b: Long) => compareLongs(unsigned(a), unsigned(b)),
    [`static ${type} divideUnsigned(${type}, ${type})`]: (a: Long, b: Long) => signed(unsigned(a) / divisor(b)),
    [`static ${type} remainderUnsigned(${type}, ${type})`]: (a: Long, b: Long) => signed(unsigned(a) % divisor(b)),
    [`static int bitCount(${type})`]: (value: Long) => binary(value).replaceAll("0", "").length,
    [`static int numberOfLeadingZeros(${type})`]: leadingZeros,
    [`static int numberOfTrailingZeros(${type})`]: (value: Long) => bits - 1 - binary(value).lastIndexOf("1"),
    [`static ${type} highestOneBit(${type})`]: (value: Long) => signed(1n << BigInt(bits - 1 - leadingZeros(value))),
    [`static ${type} lowestOneBit(${type})`]: (value: Long) => signed(BigInt(value) & -BigInt(value)),
    [`static ${type} rotateLeft(${type}, int)`]: rotateLeft,
    [`static ${type} rotateRight(${type}, int)`]: (value: Long, distance: number) => rotateLeft(value, -distance),
    [`static ${type} reverse(${type})`]: (value: Long) => reverseIn(value, /./g),
    [`static ${type} reverseBytes(${type})`]: (value: Long) => reverseIn(value, /.{8}/g),
  };
}

declareInteger({ name: "Byte", primitive: "byte", bits: 8, Box: boxes.ByteBox, box: boxes.boxByte, parse: parseByte });
declareInteger({
  name: "Short",
  primitive: "short",
  bits: 16,
  Box: boxes.ShortBox,
  box: boxes.boxShort,
  parse: parseShort,
});

/** Implements `Integer.getInteger` and `Long.getLong`. */
function numericProperty<Box>(name: string | null, bits: number, box: (value: never) => Box): Box | null {
  const text = name && systemProperty(name);
  return text ? unlessMalformed(() => box(decode(text, bits) as never), null) : null;
}

declareInteger(
  {
    name: "Integer",
    parsed: "Int",
    primitive: "int",
    bits: 32,
    Box: boxes.IntegerBox,
    box: boxes.boxInt,
    parse: parseInt,
  },
  {
    ...bitMembers("int", "Int", 32),
    "static int sum(int, int)": (a: number, b: number) => (a + b) | 0,
    "static Integer getInteger(String)": (name: string | null) => numericProperty(name, 32, boxes.boxInt),
    "static Integer getInteger(String, int)": (name: string | null, otherwise: number) =>
      numericProperty(name, 32, boxes.boxInt) ?? boxes.boxInt(otherwise),
  },
);

declareInteger(
  { name: "Long", primitive: "long", bits: 64, Box: boxes.LongBox, box: boxes.boxLong, parse: parseLong },
  {
    ...bitMembers("long", "Long", 64),
    "static long sum(long, long)": addLongs,
    "static Long getLong(String)": (name: string | null) => numericProperty(name, 64, boxes.boxLong),
    "static Long getLong(String, long)": (name: string | null, otherwise: Long) =>
      numericProperty(name, 64, boxes.boxLong) ?? boxes.boxLong(otherwise),
  },
);

function floatingMembers(type: "float" | "double"): Members<boxes.DoubleBox> {
  return {
    [`static final ${type} POSITIVE_INFINITY`]: () => Infinity,
    [`static final ${type} NEGATIVE_INFINITY`]: () => -Infinity,
    [`static final ${type} NaN`]: () => NaN,
    [`static int compare(${type}, ${type})`]: compareDoubles,
    [`static ${type} max(${type}, ${type})`]: (a: number, b: number) => Math.max(a, b),
    [`static ${type} min(${type}, ${type})`]: (a: number, b: number) => Math.min(a, b),
    [`static boolean isNaN(${type})`]: Number.isNaN,
    [`static boolean isFinite(${type})`]: Number.isFinite,
    [`static boolean isInfinite(${type})`]: (value: number) => Math.abs(value) === Infinity,
    "boolean isNaN()"(): boolean {
      return Number.isNaN(this.value);
    },
    "boolean isInfinite()"(): boolean {
      return Math.abs(this.value) === Infinity;
    },
  };
}

declareBox(
  { name: "Double", primitive: "double", bits: 64, Box: boxes.DoubleBox, box: boxes.boxDouble, parse: parseDouble },
  {
    ...floatingMembers("double"),
    "static final double MAX_VALUE": () => Number.MAX_VALUE,
    "static final double MIN_VALUE": () => Number.MIN_VALUE,
    "static final double MIN_NORMAL": () => 2 ** -1022,
    "static final int MAX_EXPONENT": () => 1023,
    "static final int MIN_EXPONENT": () => -1022,
    "static double sum(double, double)": (a: number, b: number) => a + b,
    "static String toString(double)": doubleText,
    "static String toHexString(double)": hexadecimalText,
    "static int hashCode(double)": hashDouble,
    "static long doubleToLongBits(double)": (value: number) => wrapLong(doubleBits(value)),
    "static long doubleToRawLongBits(double)": (value: number) => wrapLong(doubleBits(value)),
    "static double longBitsToDouble(long)": (bits: Long) => doubleOfBits(BigInt(bits)),
  },
);

declareBox(
  { name: "Float", primitive: "float", bits: 32, Box: boxes.FloatBox, box: boxes.boxFloat, parse: parseFloat },
  {
    ...floatingMembers("float"),
    "Float(double)": (value: number) => new boxes.FloatBox(Math.fround(value)),
    "static final float MAX_VALUE": () => floatOfBits(0x7f7fffff),
    "static final float MIN_VALUE": () => 2 ** -149,
    "static final float MIN_NORMAL": () => 2 ** -126,
    "static final int MAX_EXPONENT": () => 127,
    "static final int MIN_EXPONENT": () => -126,
    "static float sum(float, float)": (a: number, b: number) => Math.fround(a + b),
    "static String toString(float)": floatText,
    "static int hashCode(float)": floatBits,
    "static int floatToIntBits(float)": floatBits,
    "static int floatToRawIntBits(float)": floatBits,
    "static float intBitsToFloat(int)": floatOfBits,
  },
);

function parseBoolean(text: string | null): boolean {
  return text?.toLowerCase() === "true";
}

javaClass<boolean>("final class java.lang.Boolean implements Serializable, Comparable<Boolean>", {
  "Boolean(boolean)": (value: boolean) => value,
  "Boolean(String)": parseBoolean,
  "static final Class<Boolean> TYPE": () => classObjectNamed("boolean"),
  "static final Boolean TRUE": () => true,
  "static final Boolean FALSE": () => false,
  "static Boolean valueOf(boolean)": (value: boolean) => value,
  "static Boolean valueOf(String)": parseBoolean,
  "static boolean parseBoolean(String)": parseBoolean,
  "static boolean getBoolean(String)": (name: string | null) => parseBoolean(name && systemProperty(name)),
  "static String toString(boolean)": (value: boolean) => String(value),
  "static int hashCode(boolean)": hashCode,
  "static int compare(boolean, boolean)": (a: boolean, b: boolean) => Number(a) - Number(b),
  "static boolean logicalAnd(boolean, boolean)": (a: boolean, b: boolean) => a && b,
  "static boolean logicalOr(boolean, boolean)": (a: boolean, b: boolean) => a || b,
  "static boolean logicalXor(boolean, boolean)": (a: boolean, b: boolean) => a !== b,
  "boolean booleanValue()"(): boolean {
    return this;
  },
  "boolean equals(Object)"(other: unknown): boolean {
    return this === other;
  },
  "int hashCode()"(): number {
    return hashCode(this);
  },
  "String toString()"(): string {
    return String(this);
  },
  "int compareTo(Boolean)"(other: unknown): number {
    return Number(this) - Number(cast<boolean>(other, "java.lang.Boolean").valueOf());
  },
});
