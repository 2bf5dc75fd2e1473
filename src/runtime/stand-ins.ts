import { type InputData, MissingFileError } from "../engine/sources/feed.ts";
import { optionMessages } from "../messages/en/files.ts";
import type { StandInInfo } from "../trace/job.ts";
import type { RunRequest } from "./coordinator.ts";

/** Reads the first of a table's files that is there. */
export async function readStandIn(
  { table, names }: StandInInfo,
  readInput: RunRequest["readInput"],
): Promise<{ name: string; data: InputData }> {
  for (const name of names) {
    try {
      const found = await readInput({ origin: "table", input: name });
      return { name, data: { bytes: new Uint8Array(), files: found.files ?? [{ ...found, name }] } };
    } catch (error) {
      if (!(error instanceof MissingFileError)) throw error;
    }
  }
  throw new MissingFileError(optionMessages.noStandIn(table, names));
}
