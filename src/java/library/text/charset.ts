import { javaHashCode } from "../../../binary/java-hash.ts";
import { byText } from "../../../jdk/by-text.ts";
import { wellFormed } from "../../../jdk/characters.ts";
import { type Encoding, STANDARD_ENCODINGS, standardEncoding } from "../../../jdk/charsets.ts";
import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { javaClass } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { javaException } from "../lang/exceptions.ts";

javaException("java.nio.charset.IllegalCharsetNameException", "IllegalArgumentException");
javaException("java.nio.charset.UnsupportedCharsetException", "IllegalArgumentException");

const encodingOf = byText((name): Encoding => standardEncoding(name)!);

export function signedBytes(bytes: Uint8Array): number[] {
  return Array.from(bytes, (byte) => (byte << 24) >> 24);
}

export class Charset extends JavaObject {
  constructor(readonly name: string) {
    super();
  }

  /** Java's bytes are signed. */
  encode(text: string): number[] {
    return signedBytes(encodingOf(this.name).encode(this.name === "UTF-8" ? wellFormed(text) : text));
  }

  decode(bytes: ArrayLike<number>): string {
    return encodingOf(this.name).decode(Uint8Array.from(bytes));
  }

  override equals(other: unknown): boolean {
    return other instanceof Charset && other.name === this.name;
  }

  override hashCode(): number {
    return javaHashCode(this.name);
  }

  override toString(): string {
    return this.name;
  }
}

const CHARSETS = new Map(STANDARD_ENCODINGS.map(({ name }) => [name, new Charset(name)]));

export const UTF_8 = CHARSETS.get("UTF-8")!;

/** How the names of the other charsets of a JVM begin. Any other name is a mistake there too. */
const OTHER_NAMES = /^(?:gb|big5|euc|iso|windows|cp|ms|ibm|koi8|s(?:hift.)?jis|jis|tis|utf.?32|cesu|latin|mac|x-)/i;

function findCharset(name: string): Charset | undefined {
  const encoding = standardEncoding(name);
  if (!encoding && OTHER_NAMES.test(name))
    throw new CodedError(javaTextMessages.unsupportedCharset(name, [...CHARSETS.keys()].join(", ")));
  return encoding && CHARSETS.get(encoding.name);
}

export function charsetNamed(name: string | null): Charset {
  if (name === null) throw exception("IllegalArgumentException", "Null charset name");
  const charset = findCharset(name);
  if (charset) return charset;
  throw exception(
    /^[a-z\d][\w+:.-]*$/i.test(name) ? "UnsupportedCharsetException" : "IllegalCharsetNameException",
    name,
  );
}

/** Finds a charset for the methods that take its name, which fail with a different exception. */
export function charsetOfLegacyName(name: string): Charset {
  const charset = findCharset(name);
  if (!charset) throw exception("UnsupportedEncodingException", name);
  return charset;
}

function nameOf(this: Charset): string {
  return this.name;
}

javaClass("abstract class java.nio.charset.Charset", Charset, {
  "static Charset forName(String)": charsetNamed,
  "static Charset defaultCharset()": () => UTF_8,
  "static boolean isSupported(String)": (name: string) => findCharset(name) !== undefined,
  "String name()": nameOf,
  "String displayName()": nameOf,
});

const CONSTANTS = Object.fromEntries(
  [...CHARSETS].map(([name, charset]) => [`static final Charset ${name.replaceAll("-", "_")}`, () => charset]),
);

javaClass("final class java.nio.charset.StandardCharsets", CONSTANTS);
