import { type LogLine, type ResultLine, scriptFailure } from "../../engine/outcome.ts";
import { DEFAULT_SETTINGS } from "../../engine/settings.ts";
import { type RunRequest, TooManyLinesError } from "../../runtime/coordinator.ts";
import { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { NoAnswerError, Sandbox } from "../sandbox/sandbox.ts";
import { LIMITS } from "./limits.ts";
import { currentDocument, type DataFile, type LastRun, type PipelineDocument, usePage } from "./store.ts";
import { showPicture } from "./view.ts";

const TYPING_PAUSE_MILLIS = 200;

/** Runs the open document now, and again whenever it or a file changes. */
export function keepRunning(): void {
  const sandbox = new Sandbox();
  let timer: number | undefined;
  let latest = 0;

  function schedule(delay: number): void {
    const ticket = ++latest;
    clearTimeout(timer);
    timer = window.setTimeout(() => void runOnce(sandbox, () => ticket === latest), delay);
    usePage.setState({ isBusy: true });
  }

  usePage.subscribe((state, previous) => {
    const [document, old] = [currentDocument(state), currentDocument(previous)];
    if (document === old && state.files === previous.files) return;
    schedule(document.id === old.id && document.code !== old.code ? TYPING_PAUSE_MILLIS : 0);
  });
  schedule(0);
}

async function runOnce(sandbox: Sandbox, isWanted: () => boolean): Promise<void> {
  const state = usePage.getState();
  const document = currentDocument(state);
  const mebibytes = state.files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 2 ** 20;
  const patience = LIMITS.silenceMillis + Math.floor(mebibytes) * LIMITS.silencePerMebibyte;
  const { rows: maxRows, events: maxEvents, lines: maxLines } = LIMITS;
  const logs: LogLine[] = [];
  const results: ResultLine[] = [];
  const lastRun: LastRun = { logs };

  const request: RunRequest = {
    source: document.code,
    settings: { ...DEFAULT_SETTINGS, ...document.settings, format: "jsonl", trace: true, maxRows, maxEvents, maxLines },
    readInput: inputReader(document, state.files),
    onLines(lines, job) {
      lastRun.job = job;
      for (const line of lines) {
        if (line.kind === "log") logs.push(line);
        else results.push(line);
      }
    },
  };
  try {
    const outcome = await sandbox.run(request, patience);
    lastRun.failure = outcome.failure;
    if (!outcome.failure && isWanted()) {
      const { job, stop, workerCount, traffic, types } = outcome;
      const trace = new Trace(job, outcome.logs, stop);
      const timed = results.map((result) => ({ ...result, moment: trace.moments.at(result) }));
      showPicture({ documentId: document.id, trace, results: timed, workerCount, traffic, types });
    }
  } catch (error) {
    lastRun.failure = scriptFailure(reasonFor(error, patience));
  }
  if (!isWanted()) return;
  // The last good picture stays up, unless it is another pipeline's.
  usePage.setState(({ picture }) => ({
    lastRun,
    isBusy: false,
    picture: picture?.documentId === document.id ? picture : undefined,
  }));
}

function reasonFor(error: unknown, patience: number): string {
  if (error instanceof NoAnswerError) return text.run.noAnswer(patience / 1000);
  return error instanceof TooManyLinesError ? text.run.tooManyLines(LIMITS.lines) : text.run.broken;
}

function inputReader(document: PipelineDocument, files: readonly DataFile[]): RunRequest["readInput"] {
  const encode = (content: string): Uint8Array => new TextEncoder().encode(content);
  const known = new Map(Object.entries(document.files).map(([name, content]) => [name, encode(content)]));
  for (const { name, bytes } of files) known.set(name, bytes);

  return async ({ origin, input }) => {
    if (origin === "socket") {
      return { bytes: encode((document.sockets[input] ?? []).map((line) => `${line}\n`).join("")), staysOpen: true };
    }
    // A dropped file has no folder, so a script from a project finds it by its name alone.
    const bytes = known.get(input.split(/[\\/]/).at(-1)!);
    if (bytes) return { bytes };
    throw new Error(text.files.missing(input, [...known.keys()]));
  };
}
