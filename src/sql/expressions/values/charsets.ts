import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/show.ts";
import { utf8Bytes, utf8Text } from "../../../jdk/characters.ts";

interface Charset {
  encode(text: string): Uint8Array;
  decode(bytes: Uint8Array): string;
}

/** A character beyond the limit is written as a question mark. */
function singleByte(limit: number): Charset {
  return {
    encode: (text) => Uint8Array.from(text, (each) => (each.charCodeAt(0) < limit ? each : "?").charCodeAt(0)),
    decode: (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte < limit ? byte : 0xfffd)).join(""),
  };
}

function utf16(order: "be" | "le"): Charset {
  return {
    encode(text) {
      const bytes = new DataView(new ArrayBuffer(2 * text.length));
      for (let index = 0; index < text.length; index++)
        bytes.setUint16(2 * index, text.charCodeAt(index), order === "le");
      return new Uint8Array(bytes.buffer);
    },
    decode: (bytes) => new TextDecoder(`utf-16${order}`, { ignoreBOM: true }).decode(bytes),
  };
}

/** Those that Flink documents. */
const CHARSETS = new Map<string, Charset>([
  ["US-ASCII", singleByte(128)],
  ["ISO-8859-1", singleByte(256)],
  ["UTF-8", { encode: utf8Bytes, decode: utf8Text }],
  ["UTF-16BE", utf16("be")],
  ["UTF-16LE", utf16("le")],
  [
    "UTF-16",
    {
      encode: (text) => utf16("be").encode(text && `\ufeff${text}`),
      decode: (bytes) =>
        utf16(bytes[0] === 0xff && bytes[1] === 0xfe ? "le" : "be")
          .decode(bytes)
          .replace(/^\ufeff/, ""),
    },
  ],
]);

const ALIASES: Record<string, string> = { UTF8: "UTF-8", UTF16: "UTF-16", ASCII: "US-ASCII", LATIN1: "ISO-8859-1" };

export function charsetNamed(name: string, functionName: string): Charset {
  const charset = CHARSETS.get(ALIASES[name.toUpperCase()] ?? name.toUpperCase());
  if (charset) return charset;
  throw new CodedError(sqlExpressionMessages.badArgument(functionName, quote(name), [...CHARSETS.keys()].join(", ")));
}
