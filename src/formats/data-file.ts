import { BadRows } from "./bad-rows.ts";
import type { OnProgress, TextOptions } from "./parsed-file.ts";
import { ChunkDecoder } from "./text-decoding.ts";

/** Small enough that what is made from a chunk is garbage before the next collection. */
export const CHUNK_BYTES = 2 ** 16;

/** @internal Gives a file's bytes from its start, in chunks of any size, each time that it is called. A chunk is valid until the next. */
export type ChunkSource = () => Iterable<Uint8Array>;

/**
 * @internal What a reader reads. A column's type depends on its last cell too, so a reader goes through the file
 * several times, and holds only a chunk of it at once.
 */
export class DataFile {
  private bytesRead = 0;

  /** `onProgress` is told how much of a held file has been read. It grows by 1 with each pass. */
  constructor(
    readonly name: string,
    private readonly contents: Uint8Array | ChunkSource,
    readonly onProgress?: OnProgress,
  ) {}

  /** Whether all of it is in memory anyway. */
  get isHeld(): boolean {
    return typeof this.contents !== "function";
  }

  /** Its text, in pieces that may end anywhere. */
  *texts(options: TextOptions): Iterable<string> {
    const decoder = new ChunkDecoder(this.name, options);
    for (const chunk of this.chunks()) yield decoder.push(chunk);
    yield decoder.end();
  }

  wholeText(options: TextOptions): string {
    return [...new DataFile(this.name, this.contents).texts(options)].join("");
  }

  /** Something to iterate over again and again. For a held file, it is worked out only once. */
  rereadable<T>(read: () => Iterable<T>): Iterable<T> {
    return this.isHeld ? [...read()] : repeatable(read);
  }

  /** A held file's bad rows are all listed. */
  badRows(): BadRows {
    return new BadRows(this.isHeld);
  }

  private *chunks(): Iterable<Uint8Array> {
    const { contents } = this;
    if (typeof contents === "function") return yield* contents();
    for (let start = 0; start < contents.length; start += CHUNK_BYTES) {
      const chunk = contents.subarray(start, start + CHUNK_BYTES);
      yield chunk;
      this.onProgress?.((this.bytesRead += chunk.length) / contents.length);
    }
  }
}

/** @internal Calls `read` afresh for each loop. */
export function repeatable<T>(read: () => Iterable<T>): Iterable<T> {
  return { [Symbol.iterator]: () => read()[Symbol.iterator]() };
}
