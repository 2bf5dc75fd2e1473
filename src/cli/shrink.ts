import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, parse } from "node:path";
import type { RunSettings } from "../engine/settings.ts";
import { count } from "../messages/en/grammar.ts";
import { lacksQuery } from "../runner/run-result.ts";
import { neutralize, type NeutralExample } from "../runner/shrink/neutralize.ts";
import { shrink, type ShrinkOptions, type SmallExample } from "../runner/shrink/shrink.ts";
import { EXTENSION, isWorkspaceName, toFile } from "../workspace/format.ts";
import { formatFragment, pack } from "../workspace/link.ts";
import { pickContents, PLAIN_SETTINGS, type Workspace } from "../workspace/workspace.ts";
import { type InputOptions, openScript, type ScriptFile } from "./script-file.ts";
import { type Choice, chosenSubject } from "./shrink-choices.ts";
import { withThreads } from "./threads.ts";
import { UsageError } from "./usage-error.ts";
import { runAsWorkspace, runnerOn } from "./workspace-run.ts";

/** The example gets a fixed name, since the original's name may be as private as its rows. */
const NAME = "Small example";
const TOO_LARGE = "This run is too large to trace. Shrink a part of its data.";
const ERASE_LINE = "\r\x1b[K";
const PROGRESS_MILLIS = 2000;

export interface ShrinkFileOptions extends InputOptions, Choice {
  pace?: RunSettings["pace"];
  neutral?: boolean;
  out?: string;
  link?: string;
}

/** Returns the exit status. Nothing is written until the search has ended, so Ctrl-C leaves nothing behind. */
export async function shrinkFile(file: string, options: ShrinkFileOptions): Promise<number> {
  const { link, out = link ? undefined : `${parse(file).name}-small${EXTENSION}` } = options;
  const isChosen = (options.finding ?? options.row ?? options.result) !== undefined;
  if (out !== undefined && isChosen) checkTarget(out);
  const script = await openScript(file, options);
  const progress = progressLine();
  const made = await makeExample(script, options, progress.show).finally(async () => {
    progress.clear();
    script.pipes.close();
    await script.outside.close(script.place);
  });
  if (typeof made === "string") {
    console.error(made);
    return 1;
  }

  const { small, neutral } = made;
  const { run, operator } = neutral ?? small;
  const workspace: Workspace = {
    ...pickContents(run.contents),
    name: NAME,
    view: { operator, time: script.workspace?.view.time },
  };
  for (const each of neutral ? [small, neutral] : [small])
    for (const { text } of [each.summary, ...each.notes]) console.error(text);
  if (neutral)
    console.error(
      ["Read these before you post it. They are as they were:", ...neutral.remains.map(({ text }) => text)].join(
        "\n  ",
      ),
    );
  else console.error("Its rows are as they were. --neutral replaces their keys and text.");
  if (out !== undefined) {
    await writeFile(out, toFile(workspace), { flag: "wx" });
    console.error(`Wrote ${out}. Drop it on the page, or give it to tidemark run.`);
  }
  if (link === undefined) return 0;
  const packed = await pack(workspace);
  if (packed === undefined)
    throw new Error("The example is too large for a link. Share it as a file, which --out writes.");
  console.log(new URL(formatFragment({ packed }), link).href);
  return 0;
}

function checkTarget(out: string): void {
  if (existsSync(out))
    throw new UsageError(`${out} is there already, and is left as it is. Choose another name with --out.`);
  if (!isWorkspaceName(out)) throw new UsageError(`The name of a workspace's file has to end in ${EXTENSION}.`);
  if (!existsSync(dirname(out))) throw new UsageError(`Cannot write ${out}: there is no folder ${dirname(out)}.`);
}

/** Makes the small example, or returns an error text if the pipeline itself fails. */
function makeExample(
  { source, program, workspace, settings, readInput, place, report }: ScriptFile,
  options: ShrinkFileOptions,
  show: (text: string) => void,
): Promise<{ small: SmallExample; neutral?: NeutralExample } | string> {
  const own = {
    ...(workspace?.settings ?? PLAIN_SETTINGS),
    wait: settings.wait,
    cutOff: settings.cutOff,
    ...(options.pace && { pace: options.pace }),
    ...(options.args?.length && { args: options.args }),
  };
  return withThreads(options.workers, source, async (workers) => {
    show("Running the pipeline");
    const { language, code, codeName, otherCode } = program;
    const run = await runAsWorkspace(workers, { language, code, codeName, otherCode, settings: own }, readInput);
    if (run.kind === "failed")
      return run.failure.isPastTraceLimit ? `${place(undefined)}: ${TOO_LARGE}` : report(run.failure, run.job);
    if (lacksQuery(run)) return `${place(undefined)}: It runs no job, so there is nothing to shrink.`;
    const display = workspace?.view.time ?? "auto";
    const runner = runnerOn(workers);
    const searching = (doing: (rows: string) => string): ShrinkOptions => ({
      queue: (contents) => runner(contents),
      // Ctrl-C ends the process, and its threads with it.
      signal: new AbortController().signal,
      display,
      onProgress: ({ runs, rows }) => show(`${doing(count(rows, "row"))}, after ${count(runs, "run")}`),
    });
    const subject = chosenSubject(run, options, display, place);
    show("Looking through the run");
    const small = await shrink(
      run,
      subject,
      searching((rows) => `Down to ${rows}`),
    );
    const neutral = options.neutral
      ? await neutralize(
          small,
          searching((rows) => `Replacing the values of ${rows}`),
        )
      : undefined;
    return { small, neutral };
  });
}

/** Shows progress. On a terminal, one line is overwritten. Other outputs get the latest text every few seconds. */
function progressLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  if (stderr.isTTY)
    return { show: (text) => stderr.write(`${ERASE_LINE}${text}…`), clear: () => stderr.write(ERASE_LINE) };
  let latest = "Starting";
  const timer = setInterval(() => stderr.write(`${latest}…\n`), PROGRESS_MILLIS);
  return { show: (text) => (latest = text), clear: () => clearInterval(timer) };
}
