import { CHARACTER_PROPERTIES, characterClass, type CharacterTest } from "../../../jdk/regex/character-classes.ts";
import { boxChar, CharacterBox } from "../../runtime/boxes.ts";
import { classObjectNamed } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { charArray, digitOf, isCodePoint, lowerCaseOf, textOfCodePoint, upperCaseOf } from "./chars.ts";

/** Most programs use few of these, so each is made when it is first called. */
function lazyClass(source: string): CharacterTest {
  let test: CharacterTest | undefined;
  return (code) => (test ??= characterClass(source))(code);
}

const isHighSurrogate = (code: number): boolean => code >= 0xd800 && code <= 0xdbff;
const isLowSurrogate = (code: number): boolean => code >= 0xdc00 && code <= 0xdfff;

/** A `char` widens to the `int` that the tests take. */
const tests: Members = Object.fromEntries(
  Object.entries(CHARACTER_PROPERTIES).map(([name, source]) => [`static boolean is${name}(int)`, lazyClass(source)]),
);

javaClass("final class java.lang.Character implements Serializable, Comparable<Character>", CharacterBox, {
  ...tests,
  "Character(char)": (code: number) => new CharacterBox(code),
  "char charValue()"(): number {
    return this.value;
  },
  "int compareTo(Character)": "compareTo",
  "static final char MIN_VALUE": () => 0,
  "static final char MAX_VALUE": () => 0xffff,
  "static final int MIN_RADIX": () => 2,
  "static final int MAX_RADIX": () => 36,
  "static final int MAX_CODE_POINT": () => 0x10ffff,
  "static final Class<Character> TYPE": () => classObjectNamed("char"),
  "static final int SIZE": () => 16,
  "static final int BYTES": () => 2,
  "static Character valueOf(char)": boxChar,
  "static int hashCode(char)": (code: number) => code,
  "static int compare(char, char)": (a: number, b: number) => a - b,
  "static String toString(char)": textOfCodePoint,
  "static String toString(int)": textOfCodePoint,
  "static char[] toChars(int)": (code: number) => charArray(textOfCodePoint(code)),
  "static char toUpperCase(char)": upperCaseOf,
  "static int toUpperCase(int)": upperCaseOf,
  "static char toLowerCase(char)": lowerCaseOf,
  "static int toLowerCase(int)": lowerCaseOf,
  "static int digit(int, int radix)": digitOf,
  "static int getNumericValue(int)": (code: number) => digitOf(code, 36),
  "static char forDigit(int, int radix)": (digit: number, radix: number) =>
    digit >= 0 && digit < radix && radix >= 2 && radix <= 36 ? digit.toString(radix).charCodeAt(0) : 0,
  "static int charCount(int)": (code: number) => (code > 0xffff ? 2 : 1),
  "static boolean isValidCodePoint(int)": isCodePoint,
  "static boolean isBmpCodePoint(int)": (code: number) => code >>> 16 === 0,
  "static boolean isSupplementaryCodePoint(int)": (code: number) => code > 0xffff && isCodePoint(code),
  "static boolean isHighSurrogate(char)": isHighSurrogate,
  "static boolean isLowSurrogate(char)": isLowSurrogate,
  "static boolean isSurrogate(char)": (code: number) => isHighSurrogate(code) || isLowSurrogate(code),
  "static boolean isSurrogatePair(char, char)": (high: number, low: number) =>
    isHighSurrogate(high) && isLowSurrogate(low),
  "static int toCodePoint(char, char)": (high: number, low: number) => ((high - 0xd800) << 10) + low - 0xdc00 + 0x10000,
});
