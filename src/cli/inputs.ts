import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import type { RunRequest } from "../runtime/coordinator.ts";
import { fromFile } from "../workspace/format.ts";
import { inputBytes, type Workspace } from "../workspace/workspace.ts";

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
    const port = portOf(input);
    const file = socketFiles[port];
    if (file !== undefined) return { bytes: await readBytes(file), staysOpen };
    if (piped !== undefined)
      throw new Error(`Standard input already feeds ${piped}. Give ${input} its lines with --socket ${port}=FILE.`);
    piped = input;
    if (process.stdin.isTTY) console.error(`Type the lines for ${input}, then press Ctrl-D.`);
    return { bytes: await buffer(process.stdin), staysOpen };
  };
}

export function openWorkspace(path: string, bytes: Uint8Array): Workspace {
  try {
    return fromFile(bytes);
  } catch (error) {
    throw new Error(`${path} could not be opened: ${(error as Error).message}`, { cause: error });
  }
}

/** A workspace reads its own files, and its sockets stay open, as in the page. */
export function workspaceReader(workspace: Workspace, socketFiles: Record<string, string>): RunRequest["readInput"] {
  return async (source) => {
    const staysOpen = source.origin === "socket";
    const file = staysOpen ? socketFiles[portOf(source.input)] : undefined;
    const bytes = file === undefined ? inputBytes(workspace, source) : await readBytes(file);
    if (!bytes) throw new Error(`The workspace has no file named ${source.input}.`);
    return { bytes, staysOpen };
  };
}

function portOf(address: string): string {
  return address.slice(address.lastIndexOf(":") + 1);
}
