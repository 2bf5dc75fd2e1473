import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { type InputData, MissingFileError } from "../engine/sources/feed.ts";
import { optionMessages } from "../messages/en/files.ts";
import type { RunRequest } from "../runtime/coordinator.ts";
import { filesAt } from "../runtime/stand-ins.ts";
import { matchingName } from "../trace/job.ts";
import { fromFile } from "../workspace/format.ts";
import { inputBytes, type Workspace } from "../workspace/workspace.ts";
import { openDataFile } from "./files.ts";
import type { Pipes } from "./pipes.ts";

const NO_BYTES = new Uint8Array();

/** Files are found beside the script. A socket's lines come from the file given for its port, or from standard input. */
export function inputReader(
  script: string,
  socketFiles: Record<string, string>,
  staysOpen: boolean,
  pipes: Pipes,
): RunRequest["readInput"] {
  let piped: string | undefined;
  return async ({ origin, input, wholeUpTo }) => {
    if (origin === "table") return openTableFiles(dirname(script), input, wholeUpTo);
    if (origin !== "socket") return openDataFile(resolve(dirname(script), input));
    const port = portOf(input);
    const file = socketFiles[port];
    if (file !== undefined) return { bytes: NO_BYTES, pipe: await pipes.read(file), staysOpen };
    if (piped !== undefined)
      throw new Error(`Standard input already feeds ${piped}. Give ${input} its lines with --socket ${port}=FILE.`);
    piped = input;
    if (process.stdin.isTTY) console.error(`Type the lines for ${input}, then press Ctrl-D.`);
    return { bytes: NO_BYTES, pipe: await pipes.read(), staysOpen };
  };
}

async function openTableFiles(folder: string, wanted: string, wholeUpTo?: number): Promise<InputData> {
  const path = (wanted.endsWith(".*") && matchingName(wanted, fs.readdirSync(folder))) || wanted;
  const found = filesAt(fs, resolve(folder, path));
  if (!found) throw new MissingFileError(optionMessages.noSuchFile(path));
  const files = [];
  for (const rest of found)
    files.push({ name: path + rest, ...(await openDataFile(resolve(folder, path + rest), wholeUpTo)) });
  return { bytes: NO_BYTES, files };
}

export function openWorkspace(path: string, bytes: Uint8Array): Workspace {
  try {
    return fromFile(bytes);
  } catch (error) {
    throw new Error(`${path} could not be opened: ${(error as Error).message}`, { cause: error });
  }
}

/** A workspace reads its own files, and its sockets stay open, as in the page. */
export function workspaceReader(
  workspace: Workspace,
  socketFiles: Record<string, string>,
  pipes: Pipes,
): RunRequest["readInput"] {
  return async (source) => {
    const staysOpen = source.origin === "socket";
    const file = staysOpen ? socketFiles[portOf(source.input)] : undefined;
    if (file !== undefined) return { bytes: NO_BYTES, pipe: await pipes.read(file), staysOpen };
    const bytes = inputBytes(workspace, source);
    if (!bytes && source.origin === "table") throw new MissingFileError(optionMessages.noSuchFile(source.input));
    if (!bytes) throw new Error(`The workspace has no file named ${source.input}.`);
    return { bytes, staysOpen };
  };
}

function portOf(address: string): string {
  return address.slice(address.lastIndexOf(":") + 1);
}
