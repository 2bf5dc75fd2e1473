import { closeSync, fstatSync, open } from "node:fs";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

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

/** Gives a descriptor, which all threads can read from. */
export async function openFile(path: string): Promise<number> {
  const fd = await promisify(open)(path, "r").catch((error) => cannotRead(path, error));
  if (!fstatSync(fd).isDirectory()) return fd;
  closeSync(fd);
  return cannotRead(path, { code: "EISDIR" });
}
