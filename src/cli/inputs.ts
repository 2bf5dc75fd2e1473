import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { RunRequest } from "../runtime/coordinator.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${REASONS[code] ?? message}.`, { cause: error });
  }
}

/** Files are found beside the script. A socket's lines come from the file given for its port, or from standard input. */
export function inputReader(
  script: string,
  socketFiles: Record<string, string>,
  staysOpen: boolean,
): RunRequest["readInput"] {
  let piped: string | undefined;
  return async ({ origin, input }) => {
    if (origin !== "socket") return { bytes: await readBytes(resolve(dirname(script), input)) };
    const port = input.slice(input.lastIndexOf(":") + 1);
    const file = socketFiles[port];
    if (file !== undefined) return { bytes: await readBytes(file), staysOpen };
    if (piped !== undefined)
      throw new Error(`Standard input already feeds ${piped}. Give ${input} its lines with --socket ${port}=FILE.`);
    piped = input;
    if (process.stdin.isTTY) console.error(`Type the lines for ${input}, then press Ctrl-D.`);
    return { bytes: await buffer(process.stdin), staysOpen };
  };
}
