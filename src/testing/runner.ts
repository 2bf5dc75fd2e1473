import type { Edit } from "../explain/fixes.ts";
import { programOf } from "../languages/languages.ts";
import { applyEdit } from "../languages/typescript/edits.ts";
import type { TracedRun } from "../runner/run-result.ts";
import { createRunner, type Runner, type WorkerPool } from "../runner/runner.ts";
import { runScript } from "../runtime/coordinator.ts";
import { type Contents, type LanguageId, PLAIN_SETTINGS, textFile } from "../workspace/workspace.ts";
import { createHost } from "./run.ts";

let turn: Promise<unknown> = Promise.resolve();

/** Hosts two workers in this thread. Runs take turns, since evaluating a script replaces globals. */
export const inThreadPool: WorkerPool = {
  run(request) {
    const outcome = turn.then(() => runScript([createHost(), createHost()], request));
    turn = outcome.catch(() => {});
    return outcome;
  },
  close() {},
};

/** The page's runner, without a browser. */
export const testRunner: Runner = createRunner(inThreadPool);

export function contentsOf(
  code: string,
  files: Record<string, string> = {},
  language: LanguageId = "typescript",
): Contents {
  const data = Object.entries(files).map(([name, text]) => textFile(name, text));
  return { ...programOf(language, code), files: data, sockets: {}, settings: PLAIN_SETTINGS };
}

/** A script of one TypeScript file, with an edit made. */
export function applyFix(text: string, edit: Edit): string | undefined {
  return applyEdit([{ name: "pipeline.ts", text }], edit)?.[0]!.text;
}

/** Runs contents with a trace, and throws if the run fails. */
export async function tracedRun(contents: Contents): Promise<TracedRun> {
  const result = await testRunner(contents);
  if (result.kind === "traced") return result;
  throw new Error(result.failure.message);
}
