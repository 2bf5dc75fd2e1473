import type { ResultLine } from "../../engine/outcome.ts";
import { isJavaProgram } from "../../runtime/java-script.ts";
import { namedFilesIn } from "../../runtime/named-files.ts";
import type { TraceLog } from "../../trace/events.ts";
import { eventId } from "../../trace/events.ts";
import type { JobDescription, SourceInfo } from "../../trace/job.ts";
import type { Attempt } from "../../trace/recovery.ts";
import type { Trace } from "../../trace/trace.ts";

/** All that a Flink project is made from. It can be posted to a worker. */
export interface RecordedRun {
  title: string;
  /** The script that ran. */
  code: string;
  watermarkPerRecord: boolean;
  job: JobDescription;
  /** Whether the job restarted because it threw an error. No test can replay that. */
  hasRestarted: boolean;
  /** The clock's last instant. */
  stop: number;
  logs: TraceLog[];
  /** Their text is JSON. */
  results: ResultLine[];
  /** The files that were read, by the script's names for them. */
  files: Map<string, Uint8Array>;
  /** The files that a Java program may have opened itself, by the paths that it used. */
  openedFiles: Map<string, Uint8Array>;
}

export interface FinishedRun {
  /** The title of the workspace or script. The project and its main class are named after it. */
  title: string;
  code: string;
  settings: { watermarkPerRecord: boolean };
  trace: Trace;
  attempts: readonly Attempt[];
  /** From a run with the format `jsonl`. */
  results: readonly ResultLine[];
  bytesOf(source: Pick<SourceInfo, "origin" | "input">): Uint8Array | undefined;
}

/** Takes what `flinkProject` needs from a traced run. This is quick, and loads no compiler. */
export function recordRun({ title, code, settings, trace, attempts, results, bytesOf }: FinishedRun): RecordedRun {
  const { job, stop } = trace;
  const files = new Map<string, Uint8Array>();
  for (const { source } of job.operators) {
    const isRead = source?.input !== undefined && source.origin !== "socket";
    const bytes = isRead ? bytesOf(source) : undefined;
    if (bytes) files.set(source!.input!, bytes);
  }
  const openedFiles = new Map<string, Uint8Array>();
  for (const input of isJavaProgram(code) ? namedFilesIn(code) : []) {
    const bytes = [input, input.replace(/^.*\//, "")].map((input) => bytesOf({ origin: "file", input })).find(Boolean);
    if (bytes) openedFiles.set(input, bytes);
  }
  const logs = job.operators.flatMap(({ id, parallelism }) =>
    Array.from({ length: parallelism }, (_, subtask) => trace.logOf(eventId(id, subtask, 0))),
  );
  return {
    title,
    code,
    watermarkPerRecord: settings.watermarkPerRecord,
    job,
    hasRestarted: attempts.length > 1,
    stop,
    logs,
    results: [...results],
    files,
    openedFiles,
  };
}
