import { LARGEST_NAMED_FILE_MEGABYTES, type NamedFile } from "../engine/settings.ts";
import { MissingFileError } from "../engine/sources/feed.ts";
import type { RunRequest } from "./coordinator.ts";

// Java can open a file at any moment, and a worker cannot wait for one. So the files that it names are read beforehand.

const OPENS_FILES = /(?:FileReader|FileInputStream|Files\.|ResourceAsStream|openStream|fromPropertiesFile|new File\()/;
/** Matches a file name at the end of a string literal, in a packed script where quotes are escaped. */
const FILE_NAME = /(?<![\p{L}\p{N}_./-])[\p{L}\p{N}_./-]{1,200}\.[a-z]\w{0,11}(?=\\?")/giu;
const MOST_NAMES = 200;
const LARGEST = LARGEST_NAMED_FILE_MEGABYTES * 2 ** 20;

async function readNamed(path: string, readInput: RunRequest["readInput"]): Promise<NamedFile> {
  for (const input of new Set([path, path.slice(path.lastIndexOf("/") + 1)])) {
    try {
      const found = await readInput({ origin: "table", input, wholeUpTo: LARGEST });
      const { bytes, file } = found.files?.[0] ?? found;
      return file || bytes.length > LARGEST ? "too large" : bytes;
    } catch (error) {
      if (!(error instanceof MissingFileError)) throw error;
    }
  }
  return "missing";
}

/** The paths of the files that a script may open itself. */
export function namedFilesIn(source: string): string[] {
  const names = OPENS_FILES.test(source) ? new Set(source.match(FILE_NAME)) : [];
  return [...names].filter((name) => !name.endsWith(".java")).slice(0, MOST_NAMES);
}

export async function withNamedFiles(request: RunRequest): Promise<RunRequest> {
  const { source, settings, readInput } = request;
  const names = settings.files ? [] : namedFilesIn(source);
  if (names.length === 0) return request;
  const files = new Map<string, NamedFile>();
  for (const name of names) files.set(name, await readNamed(name, readInput));
  return { ...request, settings: { ...settings, files } };
}
