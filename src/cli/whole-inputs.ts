import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { InputData } from "../engine/sources/feed.ts";
import type { SuppliedInput } from "../runtime/coordinator.ts";

function wholeOf({ file, bytes }: InputData): Uint8Array {
  return file ? readFileSync(file.descriptor) : bytes;
}

/** Reads an input into memory, for a project or a workspace that has to hold it. */
export async function readWhole({ pipe, ...data }: SuppliedInput): Promise<InputData> {
  const bytes = pipe ? await buffer(pipe) : wholeOf(data);
  const files = data.files?.map((each) => ({ name: each.name, bytes: wholeOf(each) }));
  return { ...data, file: undefined, bytes, files };
}
