import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { fromUint8Array, toUint8Array } from "js-base64";
import { hexOf } from "../../../jdk/characters.ts";
import { javaTextMessages } from "../../../messages/en/java-text.ts";
import { CodedError } from "../../../messages/message.ts";
import { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { JavaObject } from "../../runtime/object.ts";
import { exception } from "../../runtime/throwable.ts";
import { codeUnits, textOfChars } from "../lang/chars.ts";
import { javaException } from "../lang/exceptions.ts";
import { type Charset, charsetOfLegacyName, signedBytes, UTF_8 } from "./charset.ts";

type Bytes = JavaArray<number>;

const byteArray = (bytes: number[]): Bytes => new JavaArray(bytes, "byte");

function fail(message: string): never {
  throw exception("IllegalArgumentException", message);
}

/** The variant's part of a method name such as `getUrlEncoder`. */
type Variant = "" | "Url" | "Mime";

class Base64Encoder extends JavaObject {
  constructor(
    readonly variant: Variant,
    readonly pads = true,
  ) {
    super();
  }

  encodeToString({ items }: Bytes): string {
    const bare = fromUint8Array(Uint8Array.from(items), this.variant === "Url").replace(/=+$/, "");
    const text = this.pads ? bare.padEnd(4 * Math.ceil(bare.length / 4), "=") : bare;
    return this.variant === "Mime" ? text.replace(/.{76}(?!$)/g, "$&\r\n") : text;
  }
}

class Base64Decoder extends JavaObject {
  constructor(readonly variant: Variant) {
    super();
  }

  decode(given: string): Bytes {
    const text = this.variant === "Mime" ? given.replace(/[^A-Za-z\d+/=]/g, "") : given;
    if (text.length === 1 && this.variant !== "Mime")
      fail("Input byte[] should at least have 2 bytes for base64 bytes");
    const [digits] = (this.variant === "Url" ? /^[\w-]*/ : /^[A-Za-z\d+/]*/).exec(text)!;
    const rest = text.slice(digits.length);
    const padding = "=".repeat(-digits.length & 3);
    if (/^[^=]/.test(rest)) {
      const code = rest.charCodeAt(0);
      fail(`Illegal base64 character ${(code > 255 ? 63 : (code << 24) >> 24).toString(16)}`);
    }
    if (padding.length === 3) fail("Last unit does not have enough valid bits");
    if (rest !== "" && (padding === "" || !rest.startsWith(padding)))
      fail("Input byte array has wrong 4-byte ending unit");
    if (rest.length > padding.length)
      fail(`Input byte array has incorrect ending byte at ${digits.length + padding.length}`);
    return byteArray(signedBytes(toUint8Array(digits)));
  }
}

const coders: Members = {};
for (const variant of ["", "Url", "Mime"] as const) {
  coders[`static Base64.Encoder get${variant}Encoder()`] = () => new Base64Encoder(variant);
  coders[`static Base64.Decoder get${variant}Decoder()`] = () => new Base64Decoder(variant);
}
javaClass("class java.util.Base64", coders);

javaClass("class java.util.Base64.Encoder", Base64Encoder, {
  "String encodeToString(byte[])": "encodeToString",
  "byte[] encode(byte[])"(bytes: Bytes): Bytes {
    return byteArray(codeUnits(this.encodeToString(bytes)));
  },
  "Encoder withoutPadding()"(): Base64Encoder {
    return new Base64Encoder(this.variant, false);
  },
});

javaClass("class java.util.Base64.Decoder", Base64Decoder, {
  "byte[] decode(String)": "decode",
  "byte[] decode(byte[])"({ items }: Bytes): Bytes {
    return this.decode(textOfChars(items.map((byte) => byte & 0xff)));
  },
});

function encodeUrl(text: string, charset = UTF_8): string {
  const escape = (run: string): string => hexOf(Uint8Array.from(charset.encode(run))).replace(/../g, "%$&");
  return text.replace(/[^\w.* -]+/g, (run) => escape(run).toUpperCase()).replaceAll(" ", "+");
}

function decodeUrl(text: string, charset = UTF_8): string {
  const byteOf = ([, pair]: RegExpExecArray): number => {
    if (pair!.length < 2) fail("URLDecoder: Incomplete trailing escape (%) pattern");
    const wrong = pair!.search(/[^\da-f]/i);
    if (wrong < 0) return parseInt(pair!, 16);
    return fail(`URLDecoder: Illegal hex characters in escape (%) pattern - Error at index ${wrong} in: "${pair}"`);
  };
  return text.replace(/\+|(?:%[^]{0,2})+/g, (run) =>
    run === "+" ? " " : charset.decode(Array.from(run.matchAll(/%([^]{0,2})/g), byteOf)),
  );
}

for (const [name, method, convert] of [
  ["URLEncoder", "encode", encodeUrl],
  ["URLDecoder", "decode", decodeUrl],
] as const) {
  javaClass(`class java.net.${name}`, {
    [`static String ${method}(String)`]: convert,
    [`static String ${method}(String, Charset)`]: (text: string, charset: Charset) => convert(text, charset),
    [`static String ${method}(String, String) throws UnsupportedEncodingException`]: (text: string, charset: string) =>
      convert(text, charsetOfLegacyName(charset)),
  });
}

javaException("java.security.GeneralSecurityException", "Exception");
javaException("java.security.NoSuchAlgorithmException", "GeneralSecurityException");

const DIGESTS = new Map(
  Object.entries({ MD5: md5, SHA: sha1, SHA1: sha1, SHA224: sha224, SHA256: sha256, SHA384: sha384, SHA512: sha512 }),
);

export function digestOf(algorithm: string, bytes: readonly number[]): Uint8Array {
  const digest = DIGESTS.get(algorithm.toUpperCase().replace("-", ""));
  if (digest) return digest(Uint8Array.from(bytes));
  if (/^(?:MD2|SHA3-|SHA-512\/)/i.test(algorithm)) throw new CodedError(javaTextMessages.unsupportedDigest(algorithm));
  throw exception("NoSuchAlgorithmException", `${algorithm} MessageDigest not available`);
}

class MessageDigest extends JavaObject {
  input: number[] = [];

  constructor(readonly algorithm: string) {
    super();
    digestOf(algorithm, []);
  }

  update(bytes: readonly number[]): void {
    for (const byte of bytes) this.input.push(byte);
  }

  digest(last?: Bytes): Bytes {
    if (last !== undefined) this.update(last.items);
    return byteArray(signedBytes(digestOf(this.algorithm, this.input.splice(0))));
  }
}

javaClass("abstract class java.security.MessageDigest", MessageDigest, {
  "static MessageDigest getInstance(String) throws NoSuchAlgorithmException": (name: string) => new MessageDigest(name),
  "byte[] digest()": "digest",
  "byte[] digest(byte[])": "digest",
  "void update(byte)"(byte: number): void {
    this.update([byte]);
  },
  "void update(byte[])"({ items }: Bytes): void {
    this.update(items);
  },
  "void update(byte[], int offset, int count)"({ items }: Bytes, offset: number, count: number): void {
    if (items.length - offset < count) fail("Input buffer too short");
    this.update(items.slice(offset, offset + count));
  },
  "void reset()"(): void {
    this.input = [];
  },
  "String getAlgorithm()"(): string {
    return this.algorithm;
  },
});
