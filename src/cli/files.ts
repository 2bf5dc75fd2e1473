import { closeSync, createReadStream, fstatSync, open } from "node:fs";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import type { InputData } from "../engine/sources/feed.ts";
import { CHUNK_BYTES } from "../formats/data-file.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

function cannotRead(path: string, error: Partial<NodeJS.ErrnoException>): never {
  throw new Error(`Cannot read ${path}: ${REASONS[error.code ?? ""] ?? error.message}.`, { cause: error });
}

export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => cannotRead(path, error));
}

/**
 * Opens a data file. Only a regular file can be read more than once, so any other is read whole, as is a file that fits
 * in one chunk.
 */
export async function openDataFile(path: string, wholeUpTo = CHUNK_BYTES): Promise<InputData> {
  const descriptor = await openFile(path);
  const stats = fstatSync(descriptor);
  if (stats.isFile() && stats.size > wholeUpTo)
    return { bytes: new Uint8Array(), file: { path, descriptor, size: stats.size } };
  return { bytes: await buffer(createReadStream(path, { fd: descriptor })) };
}

/** Opens a file, and returns a descriptor that all threads can read from. */
export async function openFile(path: string): Promise<number> {
  const fd = await promisify(open)(path, "r").catch((error) => cannotRead(path, error));
  if (!fstatSync(fd).isDirectory()) return fd;
  closeSync(fd);
  return cannotRead(path, { code: "EISDIR" });
}
