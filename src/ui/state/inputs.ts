import type { SourceInfo } from "../../trace/job.ts";
import type { DataFile, PipelineDocument } from "./store.ts";

/** All that a run is made from. */
export interface Inputs {
  document: PipelineDocument;
  files: readonly DataFile[];
}

/** A dropped file has no folder, so a script from a project finds it by its name alone. */
export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1)!;
}

/** The user's own files come before those that belong to the document. */
export function inputBytes(
  { document, files }: Inputs,
  { origin, input }: Pick<SourceInfo, "origin" | "input">,
): Uint8Array | undefined {
  const encode = (content: string): Uint8Array => new TextEncoder().encode(content);
  if (origin === "socket") return encode((document.sockets[input!] ?? []).map((line) => `${line}\n`).join(""));
  const name = baseName(input!);
  return (
    files.find((file) => file.name === name)?.bytes ??
    (Object.hasOwn(document.files, name) ? encode(document.files[name]!) : undefined)
  );
}
