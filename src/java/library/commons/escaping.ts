import { fromUint8Array, toUint8Array } from "js-base64";
import { hexOf } from "../../../jdk/characters.ts";
import { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { codeUnits, textOfChars } from "../lang/chars.ts";
import { signedBytes, UTF_8 } from "../text/charset.ts";
import { digestOf } from "../text/encodings.ts";
import { helperClass, nullSafe, statics } from "./classes.ts";

const CONTROLS: Record<string, string> = { b: "\b", n: "\n", t: "\t", f: "\f", r: "\r" };

function escapeJava(text: string): string {
  return text.replace(/["\\]|[^ -\x7f]/g, (each) => {
    if ('"\\'.includes(each)) return `\\${each}`;
    const letter = Object.keys(CONTROLS).find((key) => CONTROLS[key] === each);
    return `\\${letter ?? `u${each.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`}`;
  });
}

export function escapeJson(text: string): string {
  return escapeJava(text).replaceAll("/", "\\/");
}

function unescapeJava(text: string): string {
  return text.replace(
    /\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|([^]?))/g,
    (_, hex?: string, octal?: string, other = "") =>
      hex || octal ? String.fromCharCode(parseInt(hex ?? octal!, hex ? 16 : 8)) : (CONTROLS[other] ?? other),
  );
}

const ESCAPES: Members = {
  "String escapeJava(String)": nullSafe(escapeJava),
  "String unescapeJava(String)": nullSafe(unescapeJava),
  "String escapeJson(String)": nullSafe(escapeJson),
  "String unescapeJson(String)": nullSafe(unescapeJava),
  "String escapeCsv(String)": nullSafe((text) => (/[,"\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)),
};

helperClass("StringEscapeUtils", ESCAPES, {
  "String escapeSql(String)": nullSafe((text) => text.replaceAll("'", "''")),
});
javaClass("class org.apache.commons.text.StringEscapeUtils", statics(ESCAPES));

type Bytes = JavaArray<number>;

const digests: Members = {};
for (const name of ["md5", "sha1", "sha256", "sha512"]) {
  digests[`String ${name}Hex(String)`] = (text: string) => hexOf(digestOf(name, UTF_8.encode(text)));
  digests[`String ${name}Hex(byte[])`] = ({ items }: Bytes) => hexOf(digestOf(name, items));
}
javaClass("class org.apache.commons.codec.digest.DigestUtils", statics(digests));

javaClass("class org.apache.commons.codec.binary.Hex", {
  "static String encodeHexString(byte[])": ({ items }: Bytes) => hexOf(Uint8Array.from(items)),
});

const toBase64 = ({ items }: Bytes): string => fromUint8Array(Uint8Array.from(items));

/** Decodes Base64, skipping any characters that are not Base64. */
function fromBase64(text: string): Bytes {
  const digits = text.split("=")[0]!.replace(/[^\w+/-]/g, "");
  return new JavaArray(signedBytes(toUint8Array(digits.length % 4 === 1 ? digits.slice(0, -1) : digits)), "byte");
}

javaClass("class org.apache.commons.codec.binary.Base64", {
  "static String encodeBase64String(byte[])": (bytes: Bytes | null) => bytes && toBase64(bytes),
  "static byte[] encodeBase64(byte[])": (bytes: Bytes | null) =>
    bytes && new JavaArray(codeUnits(toBase64(bytes)), "byte"),
  "static byte[] decodeBase64(String)": nullSafe(fromBase64),
  "static byte[] decodeBase64(byte[])": (bytes: Bytes | null) => bytes && fromBase64(textOfChars(bytes.items)),
});
