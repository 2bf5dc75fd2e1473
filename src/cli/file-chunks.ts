import { readSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { OpenFile } from "../engine/sources/feed.ts";
import { CHUNK_BYTES, type ChunkSource } from "../formats/data-file.ts";

/** Every pass gets the bytes that the first one did, or an error. What is appended after the file was opened is left out. */
export function fileChunks({ path, descriptor, size }: OpenFile): ChunkSource {
  const checksums: number[] = [];
  return function* () {
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (let index = 0, start = 0; start < size; index++, start += CHUNK_BYTES) {
      const chunk = buffer.subarray(0, Math.min(CHUNK_BYTES, size - start));
      let filled = 0;
      for (let count = 1; count > 0 && filled < chunk.length; filled += count)
        count = readSync(descriptor, chunk, filled, chunk.length - filled, start + filled);
      const checksum = crc32(chunk);
      if (filled < chunk.length || checksum !== (checksums[index] ??= checksum))
        throw new Error(`${path} was changed while it was being read.`);
      yield chunk;
    }
  };
}
