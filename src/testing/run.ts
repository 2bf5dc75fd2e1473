import type { Line } from "../engine/outcome.ts";
import { DEFAULT_SETTINGS, type RunSettings } from "../engine/settings.ts";
import { MissingFileError } from "../engine/sources/feed.ts";
import { Formatter } from "../explain/formatter.ts";
import { optionMessages } from "../messages/en/files.ts";
import { type RunOutcome, type RunRequest, runScript } from "../runtime/coordinator.ts";
import { formatAsText } from "../runtime/output-format.ts";
import { WorkerHost } from "../runtime/worker-host.ts";
import { Trace } from "../trace/trace.ts";
import { scriptOf } from "./scripts.ts";
import { matchingName } from "../trace/job.ts";

export interface TestOptions extends Partial<Omit<RunSettings, "files">> {
  workers?: number;
  files?: Record<string, string>;
  /** Reads the inputs, instead of `files`. */
  readInput?: RunRequest["readInput"];
  stoppedSource?: string;
}

export type TestRun = RunOutcome & { lines: Line[]; printed: string[]; logged: string[] };

export function createHost(): WorkerHost {
  return new WorkerHost({
    loadTables: () => import("../table-library.ts"),
    loadJava: () => import("../java-library.ts"),
  });
}

/** Runs a script as the command line does, with its workers' hosts in this thread and real ports between them. */
export async function runSource(
  source: string,
  { workers = 2, files = {}, readInput = readerOf(files), stoppedSource, ...settings }: TestOptions = {},
): Promise<TestRun> {
  const lines: Line[] = [];
  const printed: string[] = [];
  const outcome = await runScript(Array.from({ length: workers }, createHost), {
    source,
    stoppedSource,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    onLines(more, job) {
      for (const line of more) {
        lines.push(line);
        if (line.kind === "result") printed.push(formatAsText(line, job!));
      }
    },
    readInput,
  });
  return {
    ...outcome,
    lines,
    printed,
    logged: lines.flatMap((line) => (line.kind === "log" ? line.text : [])),
  };
}

export function readerOf(files: Record<string, string>): RunRequest["readInput"] {
  return async ({ input }) => {
    const name = matchingName(input, Object.keys(files));
    if (name === undefined) throw new MissingFileError(optionMessages.noSuchFile(input));
    const bytes = new TextEncoder().encode(files[name]);
    return name === input ? { bytes } : { bytes, files: [{ name, bytes }] };
  };
}

export function run(body: string, options?: TestOptions): Promise<TestRun> {
  return runSource(scriptOf(body), options);
}

/** The lines that a pipeline prints. Throws if the pipeline fails. */
export async function printed(body: string, options?: TestOptions): Promise<string[]> {
  const result = await run(body, options);
  if (result.failure) throw new Error(result.failure.message);
  return result.printed;
}

export async function formatterOf(source: string, options: TestOptions & { zone?: string } = {}): Promise<Formatter> {
  const outcome = await runSource(source, { ...options, trace: true });
  if (outcome.failure) throw new Error(outcome.failure.message);
  const code = { language: "typescript", files: [{ name: "pipeline.ts", text: source }] };
  return new Formatter(new Trace(outcome.job, outcome.logs, outcome.stop, code, outcome.attempts), options.zone);
}
