import { type ResultLine, scriptFailure } from "../../engine/outcome.ts";
import { DEFAULT_SETTINGS } from "../../engine/settings.ts";
import { type RunRequest, TooManyLinesError } from "../../runtime/coordinator.ts";
import { Trace } from "../../trace/trace.ts";
import { mapping, type Work } from "../../trace/work.ts";
import { inputBytes, sizeOf } from "../../workspace/workspace.ts";
import { text } from "../messages/text.ts";
import { NoAnswerError, type Sandbox } from "../sandbox/sandbox.ts";
import { LIMITS } from "./limits.ts";
import { inSlices } from "./slices.ts";
import { type LastRun, type Picture, type PipelineDocument, usePage } from "./store.ts";

interface RunOptions {
  isTraced?: boolean;
  onProgress?: RunRequest["onProgress"];
}

/** There is a picture if the run was traced and did not fail. */
export async function runDocument(
  sandbox: Sandbox,
  document: PipelineDocument,
  { isTraced = true, onProgress }: RunOptions = {},
): Promise<{ lastRun: LastRun; picture?: Picture }> {
  const patience = LIMITS.silenceMillis + Math.floor(sizeOf(document.files) / 2 ** 20) * LIMITS.silencePerMebibyte;
  const tracing = isTraced ? { trace: true, maxRows: LIMITS.rows, maxEvents: LIMITS.events } : {};
  const results: ResultLine[] = [];
  const lastRun: LastRun = { logs: [] };

  const request: RunRequest = {
    source: document.code,
    settings: { ...DEFAULT_SETTINGS, ...document.settings, ...tracing, format: "jsonl", maxLines: LIMITS.lines },
    async readInput(source) {
      const bytes = inputBytes(document, source);
      if (bytes) return { bytes, staysOpen: source.origin === "socket" };
      if (source.query) {
        lastRun.lacksCapture = true;
        throw new Error(usePage.getState().embedding ? text.connectors.uncapturedInEmbed : text.connectors.uncaptured);
      }
      const known = document.files.map(({ name }) => name);
      throw new Error(text.files.missing(source.input, known));
    },
    onLines(lines, job) {
      lastRun.job = job;
      for (const line of lines) {
        if (line.kind === "log") lastRun.logs.push(line);
        else results.push(line);
      }
    },
    onProgress,
  };
  try {
    const outcome = await sandbox.run(request, patience);
    if (outcome.failure) return { lastRun: { ...lastRun, failure: outcome.failure } };
    if (!isTraced) return { lastRun: { ...lastRun, untraced: results } };
    if (outcome.logs.reduce((events, { kind }) => events + kind.length, 0) > LIMITS.eventsInAll)
      return { lastRun: { ...lastRun, failure: { ...scriptFailure(text.run.untraced), isPastTraceLimit: true } } };
    const { job, stop, workerCount, traffic, types } = outcome;
    const trace = new Trace(job, outcome.logs, stop);
    const timed = await inSlices(timing(results, trace));
    return { lastRun, picture: { document, trace, results: timed, workerCount, traffic, types } };
  } catch (error) {
    return { lastRun: { ...lastRun, failure: scriptFailure(reasonFor(error, patience)) } };
  }
}

function* timing(results: readonly ResultLine[], trace: Trace): Work<Picture["results"]> {
  const moments = yield* trace.momentsAhead();
  return yield* mapping(results, (result) => Object.assign(result, { moment: moments.at(result) }));
}

function reasonFor(error: unknown, patience: number): string {
  if (error instanceof NoAnswerError) return text.run.noAnswer(patience / 1000);
  return error instanceof TooManyLinesError ? text.run.tooManyLines(LIMITS.lines) : text.run.broken;
}
