import { formatOfName } from "../../formats/parsed-file.ts";
import { hasPathTo } from "../file-names.ts";
import type { LanguageTools } from "../language.ts";
import { applyEdit } from "./edits.ts";
import { STARTER } from "./starter.ts";
import { startingJob } from "./starting-job.ts";

const TABLE_NAME =
  /\bCREATE\s+(?:TEMPORARY\s+)?TABLE\s+(?:IF\s+NOT\s+EXISTS\s+)?(?:(?:`[^`]+`|[^\s.(`]+)\.)*(?:`([^`]+)`|([^\s.(`]+))/gi;

/** A table reads the file at its path, or else the one that is named after it. */
function namesFile(code: string, name: string): boolean {
  const [, stem] = /^(.+)\.(?:jsonl|json|csv)$/.exec(name) ?? [];
  const tables = Array.from(code.matchAll(TABLE_NAME), ([, quoted, plain]) => quoted ?? plain);
  return hasPathTo(code, name) || (stem !== undefined && tables.includes(stem));
}

function reader(name: string): string {
  const format = formatOfName(name) === "csv" ? "csv" : "json";
  return `WITH ('connector' = 'filesystem', 'path' = '${name.replaceAll("'", "''")}', 'format' = '${format}')`;
}

export const tools: LanguageTools = {
  starter: STARTER,
  applyEdit([main], edit, job) {
    const text = applyEdit(main!.text, edit, job);
    return text === undefined ? undefined : [{ name: main!.name, text }];
  },
  isJob: () => true,
  startingJob,
  readsTables: true,
  namesFile,
  spelling: { output: "SELECT", bound: "WATERMARK FOR ts AS ts - INTERVAL '5' SECOND", reader },
};
