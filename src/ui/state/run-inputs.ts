import { type ResultLine, scriptFailure } from "../../engine/outcome.ts";
import { DEFAULT_SETTINGS } from "../../engine/settings.ts";
import { type RunRequest, TooManyLinesError } from "../../runtime/coordinator.ts";
import { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { NoAnswerError, type Sandbox } from "../sandbox/sandbox.ts";
import { inputBytes, type Inputs } from "./inputs.ts";
import { LIMITS } from "./limits.ts";
import type { LastRun, Picture } from "./store.ts";

/** Runs a document. There is a picture unless the run failed. */
export async function runInputs(sandbox: Sandbox, inputs: Inputs): Promise<{ lastRun: LastRun; picture?: Picture }> {
  const { document, files } = inputs;
  const mebibytes = files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 2 ** 20;
  const patience = LIMITS.silenceMillis + Math.floor(mebibytes) * LIMITS.silencePerMebibyte;
  const { rows: maxRows, events: maxEvents, lines: maxLines } = LIMITS;
  const results: ResultLine[] = [];
  const lastRun: LastRun = { logs: [] };

  const request: RunRequest = {
    source: document.code,
    settings: { ...DEFAULT_SETTINGS, ...document.settings, format: "jsonl", trace: true, maxRows, maxEvents, maxLines },
    async readInput(source) {
      const bytes = inputBytes(inputs, source);
      if (bytes) return { bytes, staysOpen: source.origin === "socket" };
      throw new Error(
        text.files.missing(source.input, [...Object.keys(document.files), ...files.map(({ name }) => name)]),
      );
    },
    onLines(lines, job) {
      lastRun.job = job;
      for (const line of lines) {
        if (line.kind === "log") lastRun.logs.push(line);
        else results.push(line);
      }
    },
  };
  try {
    const outcome = await sandbox.run(request, patience);
    if (outcome.failure) return { lastRun: { ...lastRun, failure: outcome.failure } };
    const { job, stop, workerCount, traffic, types } = outcome;
    const trace = new Trace(job, outcome.logs, stop);
    const timed = results.map((result) => ({ ...result, moment: trace.moments.at(result) }));
    return { lastRun, picture: { inputs, trace, results: timed, workerCount, traffic, types } };
  } catch (error) {
    return { lastRun: { ...lastRun, failure: scriptFailure(reasonFor(error, patience)) } };
  }
}

function reasonFor(error: unknown, patience: number): string {
  if (error instanceof NoAnswerError) return text.run.noAnswer(patience / 1000);
  return error instanceof TooManyLinesError ? text.run.tooManyLines(LIMITS.lines) : text.run.broken;
}
