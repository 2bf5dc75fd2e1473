import { BadRows } from "./bad-rows.ts";
import type { OnProgress, TextOptions } from "./parsed-file.ts";
import { ChunkDecoder } from "./text-decoding.ts";

/** Chunks are small, so that the objects made from one are freed by the next garbage collection. */
export const CHUNK_BYTES = 2 ** 16;

/** @internal Gives a file's bytes from its start, in chunks of any size, each time that it is called. A chunk is valid until the next. */
export type ChunkSource = () => Iterable<Uint8Array>;

/**
 * @internal The input of a reader. A column's type depends on all its cells, so a reader goes through the file several
 * times, and holds only one chunk at a time.
 */
export class DataFile {
  private bytesRead = 0;

  /** For a file in memory, `onProgress` is told how much has been read. The figure grows by 1 with each pass. */
  constructor(
    readonly name: string,
    private readonly contents: Uint8Array | ChunkSource,
    readonly onProgress?: OnProgress,
  ) {}

  /** Whether the whole file is in memory. */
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

  /** Returns an iterable that can be read many times. For a file in memory, `read` is called only once. */
  rereadable<T>(read: () => Iterable<T>): Iterable<T> {
    return this.isHeld ? [...read()] : repeatable(read);
  }

  /** Creates a counter of bad rows. For a file in memory, it lists them all. */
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
