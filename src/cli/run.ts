import type { Line } from "../engine/outcome.ts";
import type { RunSettings } from "../engine/settings.ts";
import { reportOf } from "../explain/report.ts";
import { codeFilesOf } from "../languages/languages.ts";
import { type RunOutcome, runScript } from "../runtime/coordinator.ts";
import { formatAsJson, formatAsText, formatLog, isPrinted, printsOnStandardOutput } from "../runtime/output-format.ts";
import type { JobDescription } from "../trace/job.ts";
import { Trace } from "../trace/trace.ts";
import { ExternalSystemError } from "./external-systems.ts";
import { type InputOptions, openScript } from "./script-file.ts";
import { collectGarbageSooner, withThreads } from "./threads.ts";
import { UsageError } from "./usage-error.ts";

/** The most trace events for each worker. An explanation holds the whole trace in memory. */
const MOST_EXPLAINED_STEPS = 5_000_000;
/** From this file size on, saving memory matters more than the time that collecting garbage takes. */
const LARGE_FILE_BYTES = 50_000_000;

export interface RunOptions extends InputOptions {
  format: RunSettings["format"];
  pace: RunSettings["pace"];
  explain?: boolean;
  failAt?: number[];
  writeRepeats?: boolean;
  savepointAt?: number;
  resumeParallelism?: number;
  allowNonRestoredState?: boolean;
}

/** Returns the exit status. */
export async function runFile(
  file: string,
  { format, pace, explain = false, ...options }: RunOptions,
): Promise<number> {
  const script = await openScript(file, options);
  const { source, stoppedSource, readInput, place, report: reportFailure, outside, pipes } = script;
  const settings = withRecovery(script.settings, options);
  const running = withThreads(options.workers, source, (pool) =>
    runScript(pool, {
      source,
      stoppedSource,
      settings: {
        ...settings,
        format,
        pace: pace ?? settings.pace,
        trace: explain,
        maxEvents: MOST_EXPLAINED_STEPS,
        outrunsTrace: true,
      },
      async readInput(wanted) {
        const input = await readInput(wanted);
        if (input.pipe) pipes.catchSignals();
        const size = (input.files ?? [input]).reduce((sum, { file: opened }) => sum + (opened?.size ?? 0), 0);
        if (input.pipe || size >= LARGE_FILE_BYTES) collectGarbageSooner();
        return input;
      },
      interruption: pipes.interruption,
      follow: options.follow ? () => outside.arrivals() : undefined,
      async onLines(lines, described) {
        const writes = described && outside.write(options.writeRepeats ? lines : [], described);
        await Promise.all([print(lines, described!, format), writes]);
      },
      onCommit: (lines, described) => (options.writeRepeats ? undefined : outside.write(lines, described)),
    }),
  );
  const outcome = await running
    .catch((error): RunOutcome | Promise<never> =>
      error instanceof ExternalSystemError ? { failure: error.failure } : Promise.reject(error),
    )
    .finally(async () => {
      pipes.close();
      for (const report of await outside.close(place)) console.error(report);
    });
  const { job, failure } = outcome;
  for (const { setting, line } of job?.ignoredSettings ?? []) {
    console.error(`${place(line)}: note: ${setting} is accepted, and changes nothing here.`);
  }
  if (failure) console.error(reportFailure(failure, job));
  if (explain && !outcome.failure) {
    const code = { language: script.program.language, files: codeFilesOf(script.program) };
    const trace = new Trace(outcome.job, outcome.logs, outcome.stop, code, outcome.attempts);
    for (const entry of reportOf(trace, place, outcome.traceEnd !== undefined)) console.error(entry);
  }
  // A shell has to see that the input was not read to its end.
  const { aborted, reason } = pipes.interruption;
  if (aborted) process.once("exit", () => process.kill(process.pid, reason));
  return failure ? 1 : 0;
}

/** The command's options override a workspace's own failures and savepoint. */
function withRecovery(settings: RunSettings, options: Omit<RunOptions, "format" | "pace">): RunSettings {
  const { savepointAt, resumeWith, resumeParallelism, allowNonRestoredState } = options;
  const failAt = options.failAt ?? settings.failAt;
  const savepoint = savepointAt === undefined ? settings.savepoint : { ...settings.savepoint, at: savepointAt };
  if (options.follow && (savepoint || failAt?.length))
    throw new UsageError("--follow cannot be used with a workspace that has failures or a savepoint.");
  if (savepoint) {
    const parallelism = resumeParallelism ?? savepoint.parallelism;
    const allowsNonRestoredState = allowNonRestoredState ?? savepoint.allowsNonRestoredState;
    return { ...settings, failAt, savepoint: { at: savepoint.at, parallelism, allowsNonRestoredState } };
  }
  if ((resumeWith ?? resumeParallelism ?? allowNonRestoredState) !== undefined)
    throw new UsageError("Only a savepoint can be resumed from. Give its time with --savepoint-at.");
  return { ...settings, failAt };
}

/** Resolves once the lines are written, so that a slow reader holds the run back. */
async function print(lines: Line[], job: JobDescription, format: RunSettings["format"]): Promise<void> {
  const formatResult = format === "jsonl" ? formatAsJson : formatAsText;
  const chunks: { stream: NodeJS.WriteStream; text: string }[] = [];
  for (const line of lines.filter(isPrinted)) {
    const isResult = line.kind === "result";
    // What Java prints by itself would spoil a stream of JSON.
    const stream =
      printsOnStandardOutput(line, job) && (isResult || format === "text") ? process.stdout : process.stderr;
    if (chunks.at(-1)?.stream !== stream) chunks.push({ stream, text: "" });
    chunks.at(-1)!.text += isResult ? `${formatResult(line, job)}\n` : formatLog(line);
  }
  await Promise.all(chunks.map(({ stream, text }) => new Promise((resolve) => stream.write(text, resolve))));
}
