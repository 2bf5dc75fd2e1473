import { utf8Bytes, utf8Text } from "./characters.ts";

export interface Encoding {
  name: string;
  encode(text: string): Uint8Array;
  decode(bytes: Uint8Array): string;
}

/** A character beyond the limit is written as a question mark. */
function singleByte(name: string, limit: number): Encoding {
  return {
    name,
    encode: (text) => Uint8Array.from(text, (each) => (each.charCodeAt(0) < limit ? each : "?").charCodeAt(0)),
    decode: (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte < limit ? byte : 0xfffd)).join(""),
  };
}

function utf16(order: "BE" | "LE"): Encoding {
  return {
    name: `UTF-16${order}`,
    encode(text) {
      const bytes = new DataView(new ArrayBuffer(2 * text.length));
      for (let index = 0; index < text.length; index++)
        bytes.setUint16(2 * index, text.charCodeAt(index), order === "LE");
      return new Uint8Array(bytes.buffer);
    },
    decode: (bytes) => new TextDecoder(`utf-16${order}`, { ignoreBOM: true }).decode(bytes),
  };
}

/** The charsets that every JVM has, and that Flink documents. */
export const STANDARD_ENCODINGS: readonly Encoding[] = [
  singleByte("US-ASCII", 128),
  singleByte("ISO-8859-1", 256),
  { name: "UTF-8", encode: utf8Bytes, decode: utf8Text },
  utf16("BE"),
  utf16("LE"),
  {
    name: "UTF-16",
    encode: (text) => utf16("BE").encode(text && `\ufeff${text}`),
    decode: (bytes) =>
      utf16(bytes[0] === 0xff && bytes[1] === 0xfe ? "LE" : "BE")
        .decode(bytes)
        .replace(/^\ufeff/, ""),
  },
];

const ALIASES = new Map([
  ["UTF8", "UTF-8"],
  ["UTF16", "UTF-16"],
  ["UTF_16", "UTF-16"],
  ["UNICODE", "UTF-16"],
  ["ASCII", "US-ASCII"],
  ...["LATIN1", "ISO8859-1", "ISO8859_1", "ISO_8859_1", "ISO_8859-1"].map((name) => [name, "ISO-8859-1"] as const),
]);

export function standardEncoding(name: string): Encoding | undefined {
  const wanted = ALIASES.get(name.toUpperCase()) ?? name.toUpperCase();
  return STANDARD_ENCODINGS.find((encoding) => encoding.name === wanted);
}
