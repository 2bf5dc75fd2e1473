import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import { fromUint8Array, toUint8Array } from "js-base64";
import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";
import type { Form, Functions } from "../forms.ts";
import { bytes, int, ofKind, optional, orNull, text } from "../parameters.ts";
import { BYTES, STRING } from "../types.ts";
import { hexOf, utf8Bytes, utf8Text } from "../../../jdk/characters.ts";
import { charsetNamed } from "../values/charsets.ts";
import { decodeUrl, encodeUrl, urlPart } from "../values/urls.ts";

type Hash = typeof md5 | typeof sha1 | typeof sha224 | typeof sha256 | typeof sha384 | typeof sha512;

const textOrBytes = ofKind("STRING | BYTES", "STRING", "BYTES");

function bytesOf(value: string | Uint8Array): Uint8Array {
  return typeof value === "string" ? utf8Bytes(value) : value;
}

function hashing(hash: Hash): Form {
  return {
    takes: [textOrBytes],
    returns: { kind: "STRING", length: 2 * hash.outputLen, isFixed: true },
    run: (value: string | Uint8Array) => hexOf(hash(bytesOf(value))),
  };
}

function sha2(value: string | Uint8Array, bits: number): string {
  const hash = [sha224, sha256, sha384, sha512].find(({ outputLen }) => 8 * outputLen === bits);
  if (!hash) throw new CodedError(sqlExpressionMessages.badArgument("SHA2", String(bits), "224, 256, 384, 512"));
  return hexOf(hash(bytesOf(value)));
}

function fromBase64(value: string | Uint8Array): string {
  const encoded = typeof value === "string" ? value : utf8Text(value);
  const [, digits, padding] = /^([A-Za-z\d+/]*)(={0,2})$/.exec(encoded) ?? [];
  if (digits === undefined || digits.length % 4 === 1 || (padding && encoded.length % 4 !== 0))
    throw new CodedError(sqlExpressionMessages.notBase64(quote(encoded)));
  return utf8Text(toUint8Array(digits));
}

/** As in Flink, if the number of digits is odd, the leftover digit counts as 0. */
function unhex(digits: string): Uint8Array | null {
  const even = digits.length % 2 === 0 ? digits : `00${digits.slice(1)}`;
  return /^[\da-f]*$/i.test(digits) ? Uint8Array.from(even.match(/../g) ?? [], (pair) => parseInt(pair, 16)) : null;
}

function parseUrl(address: string, part: string, key?: string): string | null {
  if (key === undefined) return urlPart(address, part);
  const pairs = part === "QUERY" ? urlPart(address, part)?.split("&") : undefined;
  return pairs?.find((pair) => pair.startsWith(`${key}=`))?.slice(key.length + 1) ?? null;
}

export const ENCODINGS: Functions = {
  MD5: hashing(md5),
  SHA1: hashing(sha1),
  SHA224: hashing(sha224),
  SHA256: hashing(sha256),
  SHA384: hashing(sha384),
  SHA512: hashing(sha512),
  SHA2: { takes: [textOrBytes, int], returns: { kind: "STRING", length: 128 }, run: sha2 },
  TO_BASE64: {
    takes: [textOrBytes],
    returns: STRING,
    run: (value: string | Uint8Array) => fromUint8Array(bytesOf(value)),
  },
  FROM_BASE64: { takes: [textOrBytes], returns: STRING, run: fromBase64 },
  UNHEX: { takes: [orNull(text)], returns: BYTES, nulls: "possible", run: unhex },
  ENCODE: {
    takes: [text, text],
    returns: BYTES,
    run: (value: string, charset: string) => charsetNamed(charset, "ENCODE").encode(value),
  },
  DECODE: {
    takes: [bytes, text],
    returns: STRING,
    run: (value: Uint8Array, charset: string) => charsetNamed(charset, "DECODE").decode(value),
  },
  URL_ENCODE: { takes: [orNull(text)], returns: STRING, nulls: "possible", run: encodeUrl },
  URL_DECODE: { takes: [orNull(text)], returns: STRING, nulls: "possible", run: decodeUrl },
  PARSE_URL: { takes: [text, text, optional(text)], returns: STRING, nulls: "possible", run: parseUrl },
};
