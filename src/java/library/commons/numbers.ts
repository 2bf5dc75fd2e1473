import { JavaArray } from "../../runtime/array.ts";
import { boxDouble, boxInt, boxLong } from "../../runtime/boxes.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { addLongs, compareLongs, type Long, MAX_LONG } from "../../runtime/long.ts";
import { JavaObject } from "../../runtime/object.ts";
import { requireNonNull } from "../../runtime/throwable.ts";
import { textOfChars } from "../lang/chars.ts";
import { floatOfBits } from "../lang/float-bits.ts";
import { checkLength } from "../lang/limits.ts";
import * as parsing from "../lang/number-parsing.ts";
import { BigDecimal } from "../math/big-decimal.ts";
import { sharedRandom as random } from "../math/random.ts";
import { illegalArgument } from "../util/iteration.ts";
import { helperClass, LANG_2, LANG_3, nullSafe, statics, type Text } from "./classes.ts";

/** Matches text that could be a Java number literal. */
const CREATABLE = /^[+-]?(?:0x[\da-f]+|0[0-7]+|(?!0\d[^.]*$)(?:\d+l|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?[fd]?))$/i;

const numberUtils: Members = {
  "boolean isDigits(String)": (text: Text) => /^\p{Nd}+$/u.test(text ?? ""),
  "boolean isParsable(String)": (text: Text) => /^-?(?:\p{Nd}*\.)?\p{Nd}+$/u.test(text ?? ""),
  "boolean isCreatable(String)": (text: Text) => CREATABLE.test(text ?? ""),
  "boolean isNumber(String)": (text: Text) => CREATABLE.test(text ?? ""),
  "Integer createInteger(String)": nullSafe((text) => boxInt(parsing.decode(text, 32) as number)),
  "Long createLong(String)": nullSafe((text) => boxLong(parsing.decode(text, 64))),
  "Double createDouble(String)": nullSafe((text) => boxDouble(parsing.parseDouble(text))),
  "BigDecimal createBigDecimal(String)": nullSafe(BigDecimal.parse),
  "int compare(int, int)": compareLongs,
  "int compare(long, long)": compareLongs,
};
for (const name of ["Byte", "Short", "Int", "Long", "Float", "Double"] as const) {
  const type = name.toLowerCase();
  const convert = (text: Text, otherwise: Long = 0): Long =>
    text === null ? otherwise : parsing.unlessMalformed<Long>(() => parsing[`parse${name}`](text), otherwise);
  numberUtils[`${type} to${name}(String)`] = numberUtils[`${type} to${name}(String, ${type})`] = convert;
  for (const [which, sign] of Object.entries({ min: -1, max: 1 })) {
    numberUtils[`${type} ${which}(${type}...)`] = (array: JavaArray<Long> | null) => {
      const { items } = requireNonNull(array, "array");
      if (items.length === 0) throw illegalArgument("Array cannot be empty.");
      return items.reduce((best, each) => (Number.isNaN(each) || compareLongs(each, best) === sign ? each : best));
    };
  }
}
for (const [type, box] of Object.entries({ Integer: boxInt, Long: boxLong, Double: boxDouble }))
  for (const [name, value] of Object.entries({ ZERO: 0, ONE: 1, MINUS_ONE: -1 }))
    numberUtils[`final ${type} ${type.toUpperCase()}_${name}`] = () => box(value);
helperClass("math.NumberUtils", numberUtils);

/** An empty range gives its start. */
function ranged<V extends Long>(draw: (start: V, end: V) => V): (start: V, end: V) => V {
  return (start, end) => {
    if (end < start) throw illegalArgument("Start value must be smaller or equal to end value.");
    if (start < 0) throw illegalArgument("Both range values must be non-negative.");
    return start === end ? start : draw(start, end);
  };
}

const intBetween = ranged<number>((start, end) => start + random.nextInt(end - start));

javaClass(
  `class ${LANG_3}.RandomUtils`,
  statics({
    "boolean nextBoolean()": () => random.nextBoolean(),
    "int nextInt()": () => random.nextInt(2 ** 31 - 1),
    "int nextInt(int, int)": intBetween,
    "long nextLong()": () => random.longBetween(0, MAX_LONG),
    "long nextLong(long, long)": ranged<Long>((start, end) => random.longBetween(start, end)),
    "float nextFloat()": () => random.floatBetween(0, floatOfBits(0x7f7fffff)),
    "float nextFloat(float, float)": ranged<number>((start, end) => random.floatBetween(start, end)),
    "double nextDouble()": () => random.doubleBetween(0, Number.MAX_VALUE),
    "double nextDouble(double, double)": ranged<number>((start, end) => random.doubleBetween(start, end)),
    "byte[] nextBytes(int)": (count: number) => {
      if (count < 0) throw illegalArgument("Count cannot be negative.");
      return new JavaArray(random.bytes(checkLength(count, "RandomUtils.nextBytes")), "byte");
    },
  }),
);

javaClass(
  `class ${LANG_2}.math.RandomUtils`,
  statics({
    "boolean nextBoolean()": () => random.nextBoolean(),
    "int nextInt()": () => random.nextInt(2 ** 31 - 1),
    "int nextInt(int)": (bound: number) => random.nextInt(bound),
    "long nextLong()": () => random.longBetween(0, MAX_LONG),
    "float nextFloat()": () => random.nextFloat(),
    "double nextDouble()": () => random.nextDouble(),
  }),
);

/** Commons Math's generator. Both ends of its ranges are included. */
export class RandomDataGenerator extends JavaObject {}

function drawWhole(least: Long, most: Long): Long {
  if (least >= most) throw illegalArgument(`lower bound (${least}) must be strictly less than upper bound (${most})`);
  return most === MAX_LONG ? random.longBetween(least, most) : random.longBetween(least, addLongs(most, 1));
}

javaClass("class org.apache.commons.math3.random.RandomDataGenerator implements Serializable", RandomDataGenerator, {
  "RandomDataGenerator()": () => new RandomDataGenerator(),
  "int nextInt(int, int)": drawWhole,
  "long nextLong(long, long)": drawWhole,
  "double nextUniform(double, double)": (least: number, most: number) => random.doubleBetween(least, most),
  "double nextGaussian(double mean, double deviation)": (mean: number, deviation: number) =>
    mean + deviation * random.nextGaussian(),
  "String nextHexString(int)": (length: number) => randomText(length, "0123456789abcdef"),
});

function randomText(count: number, alphabet: string): string {
  if (count < 0) throw illegalArgument(`Requested random string length ${count} is less than 0.`);
  if (alphabet === "" && count > 0) throw illegalArgument("The chars array must not be empty");
  const length = checkLength(count, "RandomStringUtils.random");
  return Array.from({ length }, () => alphabet[random.nextInt(alphabet.length)]).join("");
}

const ASCII = textOfChars(Array.from({ length: 95 }, (_, place) => 32 + place));
const ALPHABETS = {
  Alphabetic: ASCII.replace(/[^a-z]/gi, ""),
  Alphanumeric: ASCII.replace(/[^a-z\d]/gi, ""),
  Numeric: ASCII.replace(/\D/g, ""),
  Ascii: ASCII,
  Print: ASCII.slice(0, -1),
  Graph: ASCII.slice(1, -1),
};

const randomTexts: Members = {
  "String random(int, String)": randomText,
  "String random(int, char...)": (count: number, { items }: JavaArray<number>) => randomText(count, textOfChars(items)),
  "String random(int, boolean letters, boolean digits)": (count: number, letters: boolean, digits: boolean) =>
    randomText(count, (letters ? ALPHABETS.Alphabetic : "") + (digits ? ALPHABETS.Numeric : "") || ASCII),
};
for (const [name, alphabet] of Object.entries(ALPHABETS)) {
  randomTexts[`String random${name}(int)`] = (count: number) => randomText(count, alphabet);
  randomTexts[`String random${name}(int, int)`] = (least: number, bound: number) =>
    randomText(intBetween(least, bound), alphabet);
}
helperClass("RandomStringUtils", randomTexts);
