import { decodeCode } from "../../formats/text-decoding.ts";
import { LIMITS } from "../../runner/limits.ts";
import { text } from "../messages/text.ts";

const MEBIBYTE = 2 ** 20;

/** The file's name, with its folders if it came in one. */
export function pathOf({ webkitRelativePath, name }: File): string {
  return webkitRelativePath || name;
}

export async function codeIn(file: File): Promise<string> {
  return decodeCode(file.name, await bytesOf(file, LIMITS.editableBytes));
}

export async function bytesOf(file: File, mostBytes: number, statedLimit = mostBytes): Promise<Uint8Array> {
  if (file.size > mostBytes) throw new Error(text.files.tooLarge(statedLimit / MEBIBYTE));
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Error(text.files.unreadable, { cause });
  });
  return new Uint8Array(buffer);
}
