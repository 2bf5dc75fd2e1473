import { fileMessages, optionMessages } from "../messages/en/files.ts";
import { quote } from "../types/text/show.ts";
import type { TextOptions } from "./parsed-file.ts";
import { FormatError } from "./remark.ts";

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const GZIP = [0x1f, 0x8b];
const SIGNATURES = [ZIP, OLD_OFFICE, GZIP];

/** Refuses archives and other binary files, which some encodings would accept as text. */
function refusePackedFile(name: string, bytes: readonly number[]): void {
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  if (!SIGNATURES.some(startsWith)) return;
  const isArchive = startsWith(GZIP) || /\.zip$/i.test(name);
  throw new FormatError(name, { message: isArchive ? fileMessages.archive() : fileMessages.spreadsheet() });
}

export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

/** Turns a file's bytes into text, chunk by chunk, with every kind of line break as `\n`. */
export class ChunkDecoder {
  private decoder: InstanceType<typeof TextDecoder> | undefined = undefined;
  /** The first bytes, while they could be the start of a signature. */
  private head: number[] | undefined = [];
  private isAfterReturn = false;

  constructor(
    private readonly name: string,
    private readonly options: TextOptions,
  ) {}

  push(chunk: Uint8Array): string {
    return this.decode(chunk, true);
  }

  end(chunk: Uint8Array = new Uint8Array()): string {
    return this.decode(chunk, false);
  }

  private decode(chunk: Uint8Array, hasMore: boolean): string {
    const { head } = this;
    if (!head) return this.toText(chunk, hasMore);
    const start = [...head, ...chunk.subarray(0, ZIP.length)];
    refusePackedFile(this.name, start);
    const isUndecided = hasMore && SIGNATURES.some((signature) => start.every((byte, at) => signature[at] === byte));
    this.head = isUndecided ? start : undefined;
    if (isUndecided) return "";
    return (head.length > 0 ? this.toText(Uint8Array.from(head), true) : "") + this.toText(chunk, hasMore);
  }

  private toText(chunk: Uint8Array, stream: boolean): string {
    const { encoding = "utf-8" } = this.options;
    let text: string;
    try {
      text = (this.decoder ??= new TextDecoder(encoding, { fatal: true })).decode(chunk, { stream });
    } catch (error) {
      throw new FormatError(this.name, {
        message:
          error instanceof RangeError
            ? fileMessages.unknownEncoding(quote(encoding))
            : fileMessages.wrongEncoding(encoding.toUpperCase()),
        advice: { option: "encoding", inCode: optionMessages.encoding() },
      });
    }
    const rest = this.isAfterReturn && text.startsWith("\n") ? text.slice(1) : text;
    if (text !== "") this.isAfterReturn = text.endsWith("\r");
    return withPlainBreaks(rest);
  }
}

/** A whole file's text. */
export function decodeText(name: string, bytes: Uint8Array, options: TextOptions): string {
  return new ChunkDecoder(name, options).end(bytes);
}

/** Decodes a file of code. Unlike a data file, it has no option for another encoding. */
export function decodeCode(name: string, bytes: Uint8Array): string {
  try {
    return decodeText(name, bytes, {});
  } catch (error) {
    if (!(error instanceof FormatError && error.remark.advice)) throw error;
    throw new FormatError(name, { message: fileMessages.codeNotUtf8() });
  }
}
