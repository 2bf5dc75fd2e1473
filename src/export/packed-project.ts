import { strToU8, zipSync } from "fflate";
import type { FlinkProject } from "./flink/project.ts";

const PREVIEW_LINES = 200;
const PREVIEW_CHARACTERS = 40_000;

export interface FilePreview {
  path: string;
  /** Of the whole file, in bytes. */
  size: number;
  text: string;
  isCutShort: boolean;
}

/** A project without the whole text of its files, which can be too much to post to the page. */
export interface PackedProject extends Pick<FlinkProject, "name" | "refusals" | "notes"> {
  /** The job's class or its SQL comes first, and then the rest of `src`. */
  previews: FilePreview[];
  /** Holds one folder, with the project's name. */
  zip: Blob;
}

export function packProject({ name, files, jobPath, refusals, notes }: FlinkProject): PackedProject {
  const entries: Record<string, Uint8Array> = {};
  const paths = Object.keys(files);
  const previews = [...new Set([jobPath, ...paths.filter((path) => path.startsWith("src/")), ...paths])].map(
    (path): FilePreview => {
      const whole = files[path]!;
      const bytes = (entries[`${name}/${path}`] = strToU8(whole));
      const text = /\.(java|sql)$/.test(path) ? whole : startOf(whole);
      return { path, size: bytes.length, text, isCutShort: text.length < whole.trimEnd().length };
    },
  );
  return { name, refusals, notes, previews, zip: new Blob([zipSync(entries)]) };
}

function startOf(text: string): string {
  return text.slice(0, PREVIEW_CHARACTERS).split("\n", PREVIEW_LINES).join("\n");
}
