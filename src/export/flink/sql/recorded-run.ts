import type { ResultLine } from "../../../engine/outcome.ts";
import type { RunSettings } from "../../../engine/settings.ts";
import type { NamedInput } from "../../../engine/sources/feed.ts";
import type { JobDescription } from "../../../trace/job.ts";

/** All that an SQL project is made from. It can be posted to a worker. */
export interface RecordedSqlRun {
  title: string;
  sql: string;
  settings: Pick<RunSettings, "bounded" | "cutOff" | "wait" | "watermarkPerRecord">;
  job: JobDescription;
  /** Whether the job restarted because it threw an error. No test can replay that. */
  hasRestarted?: boolean;
  /** From a run with the format `jsonl`. */
  results: readonly ResultLine[];
  /** By the name under which a table's rows were found. A folder has several. */
  files: Map<string, NamedInput[]>;
}

export function tableFilesOf(
  { operators }: JobDescription,
  bytesOf: (input: string) => Uint8Array | undefined,
): RecordedSqlRun["files"] {
  const files: RecordedSqlRun["files"] = new Map();
  for (const { source } of operators) {
    const bytes = source?.standIn && bytesOf(source.input!);
    if (bytes) files.set(source.input!, [{ name: source.input!, bytes }]);
  }
  return files;
}
