import type * as FileSystem from "node:fs";
import { type InputData, MissingFileError } from "../engine/sources/feed.ts";
import { optionMessages } from "../messages/en/files.ts";
import type { StandInInfo } from "../trace/job.ts";
import type { RunRequest } from "./coordinator.ts";

/** Reads the first file that exists, of those that may stand in for a table. */
export async function readStandIn(
  { table, names, reads }: StandInInfo,
  readInput: RunRequest["readInput"],
): Promise<{ name: string; data: InputData }> {
  for (const name of names) {
    try {
      const found = await readInput({ origin: "table", input: name });
      const files = found.files ?? [{ ...found, name }];
      return { name: name.endsWith(".*") ? files[0]!.name : name, data: { bytes: new Uint8Array(), files } };
    } catch (error) {
      if (!(error instanceof MissingFileError)) throw error;
    }
  }
  throw new MissingFileError(optionMessages.noStandIn(table, names, reads));
}

/**
 * Lists the files at a path, each relative to that path. A file gives "", and a folder gives all files below it, in
 * order. As in Flink, names that start with a dot or an underscore are left out. Returns undefined if nothing is at the
 * path.
 */
export function filesAt(
  fs: Pick<typeof FileSystem, "existsSync" | "statSync" | "readdirSync">,
  path: string,
): string[] | undefined {
  if (!fs.existsSync(path)) return undefined;
  if (!fs.statSync(path).isDirectory()) return [""];
  const names = fs.readdirSync(path).filter((name) => !/^[._]/.test(name));
  return names.sort().flatMap((name) => (filesAt(fs, `${path}/${name}`) ?? []).map((rest) => `/${name}${rest}`));
}
