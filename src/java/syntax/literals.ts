import { javaSyntaxMessages } from "../../messages/en/java-syntax.ts";
import type { Span } from "../../messages/span.ts";
import type { Literal } from "./ast.ts";
import { JavaSyntaxError } from "./syntax-error.ts";
import { spanOf, type Token } from "./tokens.ts";

const ESCAPES: ReadonlyMap<string, string> = new Map(
  Object.entries({ b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", s: " ", '"': '"', "'": "'", "\\": "\\", "\n": "" }),
);

const INTEGER = /^(0x[\da-f]+|0b[01]+|\d+)(l?)$/;
const DECIMAL_FLOAT = /^(\d*)\.?(\d*)(?:e([+-]?\d+))?([fd]?)$/;
const HEX_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)p([+-]?\d+)([fd]?)$/;

/** The least int and the least long can only be written with their minus sign. */
export function isLeastInteger({ text }: Token): boolean {
  return /^(?:2147483648|9223372036854775808[lL])$/.test(text.replaceAll("_", ""));
}

export function decodeLiteral(token: Token, minus?: Token): Literal {
  const { kind, text } = token;
  const span = spanOf(minus ?? token, token);
  if (kind === "number") return decodeNumber(token, span, minus !== undefined);
  if (kind === "string") return { kind: "literal", type: "string", value: decodeString(token), span };
  if (kind === "character") return { kind: "literal", type: "char", value: decodeCharacter(token), span };
  if (text === "null") return { kind: "literal", type: "null", value: null, span };
  return { kind: "literal", type: "boolean", value: text === "true", span };
}

function decodeNumber({ text }: Token, span: Span, isNegated: boolean): Literal {
  const plain = text
    .toLowerCase()
    .replace(/^0x/.test(text.toLowerCase()) ? /\B(?<=[\da-f])_+(?=[\da-f])/g : /(?<=\d)_+(?=\d)/g, "");
  const [, digits, suffix] = INTEGER.exec(plain) ?? [];
  if (digits === undefined) return decodeFloat(plain, text, span);

  const isOctal = /^0\d/.test(digits);
  if (isOctal && /[89]/.test(digits)) throw new JavaSyntaxError(javaSyntaxMessages.integerTooLarge(), span);
  const magnitude = BigInt(isOctal ? `0o${digits}` : digits);
  const bits = suffix ? 64 : 32;
  // Only a decimal literal keeps a bit for its sign.
  if (!isNegated && magnitude >> BigInt(digits.startsWith("0") ? bits : bits - 1) !== 0n) {
    const fitsLong = !suffix && magnitude < 2n ** 63n;
    const message = fitsLong ? javaSyntaxMessages.needsLongSuffix(text) : javaSyntaxMessages.integerTooLarge();
    throw new JavaSyntaxError(message, span);
  }
  const value = BigInt.asIntN(bits, magnitude);
  return suffix
    ? { kind: "literal", type: "long", value, span }
    : { kind: "literal", type: "int", value: Number(value), span };
}

function decodeFloat(plain: string, text: string, span: Span): Literal {
  const hex = HEX_FLOAT.exec(plain);
  const [, whole, fraction = "", exponent = "0", suffix] = hex ?? DECIMAL_FLOAT.exec(plain) ?? [];
  if (whole === undefined) throw new JavaSyntaxError(javaSyntaxMessages.malformedNumber(text.slice(0, 40)), span);
  const type = suffix === "f" ? "float" : "double";
  const digits = whole + fraction;
  const value = hex
    ? nearest(BigInt(`0x${digits}`), 2n, Number(exponent) - 4 * fraction.length, type)
    : type === "double"
      ? Number(`${whole}.${fraction}e${exponent}`)
      : nearest(BigInt(digits), 10n, Number(exponent) - fraction.length, type);
  if (value === Infinity) throw new JavaSyntaxError(javaSyntaxMessages.floatTooLarge(), span);
  if (value === 0 && /[^0]/.test(digits)) throw new JavaSyntaxError(javaSyntaxMessages.floatTooSmall(), span);
  return { kind: "literal", type, value, span };
}

/** Rounds `digits × base ^ exponent` once. A float that went through a double would be rounded twice. */
function nearest(digits: bigint, base: bigint, exponent: number, type: "float" | "double"): number {
  const bitsOf = (value: bigint): number => value.toString(2).length;
  if (digits === 0n || exponent < -1100 - bitsOf(digits)) return 0;
  if (exponent > 1100) return Infinity;
  const scale = base ** BigInt(Math.abs(exponent));
  const [top, bottom] = exponent < 0 ? [digits, scale] : [digits * scale, 1n];
  const over = (power: number): [bigint, bigint] =>
    power < 0 ? [top << BigInt(-power), bottom] : [top, bottom << BigInt(power)];

  const [precision, leastPower] = type === "float" ? [24, -149] : [53, -1074];
  const guess = bitsOf(top) - bitsOf(bottom);
  const [above, below] = over(guess);
  const power = Math.max(guess + Number(above >= below) - precision, leastPower);
  const [dividend, divisor] = over(power);
  const [quotient, twiceRest] = [dividend / divisor, (dividend % divisor) * 2n];
  const roundsUp = twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n);
  const value = Number(quotient + BigInt(roundsUp)) * 2 ** power;
  return type === "float" ? Math.fround(value) : value;
}

/** Whether a quoted literal ends with a delimiter that no backslash escapes. */
function isClosed(text: string, delimiter: string): boolean {
  return text.slice(delimiter.length).replace(/\\[^]/g, " ").endsWith(delimiter);
}

function decodeString(token: Token): string {
  if (token.text.startsWith('"""')) return decodeTextBlock(token);
  if (!isClosed(token.text, '"')) throw new JavaSyntaxError(javaSyntaxMessages.unclosedString(), token);
  return unescape(token.text.slice(1, -1), token);
}

function decodeCharacter(token: Token): number {
  const value = isClosed(token.text, "'") ? unescape(token.text.slice(1, -1), token) : undefined;
  if (value === "") throw new JavaSyntaxError(javaSyntaxMessages.emptyCharacter(), token);
  if (value?.length !== 1) throw new JavaSyntaxError(javaSyntaxMessages.unclosedCharacter(), token);
  return value.charCodeAt(0);
}

/** Java's white space leaves out the spaces that do not break. */
const NOT_SPACE = /[\S\u00a0\u2007\u202f\ufeff]/;

function decodeTextBlock(token: Token): string {
  const opening = { ...token, end: token.start + 3 };
  if (!/^"""[ \t\f]*[\r\n]/.test(token.text)) throw new JavaSyntaxError(javaSyntaxMessages.textBlockOpening(), opening);
  if (!isClosed(token.text, '"""')) throw new JavaSyntaxError(javaSyntaxMessages.unclosedTextBlock(), opening);
  const [, ...lines] = token.text.slice(0, -3).split(/\r\n?|\n/);
  const indent = lines.reduce((least, line) => {
    const first = line.search(NOT_SPACE);
    return first < 0 ? least : Math.min(least, first);
  }, lines.at(-1)!.length);
  const stripped = lines.map((line) => {
    let end = line.length;
    while (end > indent && !NOT_SPACE.test(line[end - 1]!)) end--;
    return line.slice(indent, end);
  });
  return unescape(stripped.join("\n"), opening);
}

function unescape(text: string, place: Span): string {
  return text.replace(
    /\\(?:([0-3][0-7]{2}|[0-7]{1,2})|([^]?))/g,
    (escape, octal: string | undefined, letter: string) => {
      const meant = octal === undefined ? ESCAPES.get(letter) : String.fromCharCode(parseInt(octal, 8));
      if (meant !== undefined) return meant;
      const message =
        letter === "u" ? javaSyntaxMessages.illegalUnicodeEscape() : javaSyntaxMessages.illegalEscape(escape);
      throw new JavaSyntaxError(message, place);
    },
  );
}
