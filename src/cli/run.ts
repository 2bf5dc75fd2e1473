import type { Line } from "../engine/outcome.ts";
import { DEFAULT_SETTINGS, type RunSettings } from "../engine/settings.ts";
import { reportOf } from "../explain/report.ts";
import { decodeText } from "../formats/text-file.ts";
import { runScript } from "../runtime/coordinator.ts";
import { spellAsJson, spellAsText, spellFailure } from "../runtime/spelling.ts";
import type { JobDescription } from "../trace/job.ts";
import { Trace } from "../trace/trace.ts";
import { isWorkspaceName } from "../workspace/format.ts";
import { inputReader, openWorkspace, readBytes, workspaceReader } from "./inputs.ts";
import { withThreads } from "./threads.ts";
import { UsageError } from "./usage-error.ts";

/** For each worker. An explanation holds the whole trace in memory. */
const MOST_EXPLAINED_STEPS = 5_000_000;

export interface RunOptions {
  format: RunSettings["format"];
  workers: number;
  wait?: number;
  cutOff?: number;
  socket?: Record<string, string>;
  explain?: boolean;
}

/** Returns the exit status. */
export async function runFile(
  file: string,
  { format, workers, wait, cutOff, socket = {}, explain = false }: RunOptions,
): Promise<number> {
  const bytes = await readBytes(file).catch((error: Error) => Promise.reject(new UsageError(error.message)));
  const workspace = isWorkspaceName(file) ? openWorkspace(file, bytes) : undefined;
  const settings = { ...DEFAULT_SETTINGS, ...workspace?.settings };
  const place = (line: number | undefined): string => (line === undefined ? file : `${file}:${line}`);
  const outcome = await withThreads(workers, (pool) =>
    runScript(pool, {
      source: workspace?.code ?? decodeText(file, bytes, {}),
      settings: {
        ...settings,
        format,
        wait: wait ?? settings.wait,
        cutOff: cutOff ?? settings.cutOff,
        trace: explain,
        maxEvents: MOST_EXPLAINED_STEPS,
      },
      readInput: workspace ? workspaceReader(workspace, socket) : inputReader(file, socket, wait !== undefined),
      onLines: (lines, described) => print(lines, described!, format),
    }),
  );
  const { job, failure } = outcome;
  for (const { setting, line } of job?.ignoredSettings ?? []) {
    console.error(`${place(line)}: note: ${setting} is accepted, and changes nothing here.`);
  }
  if (failure) console.error(`${place(failure.line)}: ${spellFailure(failure, job)}`);
  if (explain && !outcome.failure)
    for (const entry of reportOf(new Trace(outcome.job, outcome.logs, outcome.stop), place)) console.error(entry);
  return failure ? 1 : 0;
}

/** Resolves once the lines are written, so that a slow reader holds the run back. */
async function print(lines: Line[], job: JobDescription, format: RunSettings["format"]): Promise<void> {
  const spell = format === "jsonl" ? spellAsJson : spellAsText;
  const chunks: { stream: NodeJS.WriteStream; text: string }[] = [];
  for (const line of lines) {
    const isResult = line.kind === "result";
    const stream = isResult && job.operators[line.operator]!.print!.to !== "stderr" ? process.stdout : process.stderr;
    if (chunks.at(-1)?.stream !== stream) chunks.push({ stream, text: "" });
    chunks.at(-1)!.text += `${isResult ? spell(line, job) : line.text}\n`;
  }
  await Promise.all(chunks.map(({ stream, text }) => new Promise((resolve) => stream.write(text, resolve))));
}
