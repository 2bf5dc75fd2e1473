import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { ResultLine } from "../engine/outcome.ts";
import { flinkProject } from "../export/flink/project.ts";
import { recordRun } from "../export/flink/recorded-run.ts";
import { runScript } from "../runtime/coordinator.ts";
import { formatFailure } from "../runtime/output-format.ts";
import { Trace } from "../trace/trace.ts";
import { writeProject } from "./project-folder.ts";
import { type InputOptions, openScript } from "./script-file.ts";
import { withThreads } from "./threads.ts";

/** For each worker. This is about a gigabyte of trace. */
const MOST_TRACED_STEPS = 20_000_000;
const TOO_LARGE = "This run is too large to record for the project's test. Export it with a sample of its data.";

export interface ExportOptions extends InputOptions {
  out: string;
  force?: boolean;
}

/** Returns the exit status. */
export async function exportFile(file: string, options: ExportOptions): Promise<number> {
  const { title, source, settings, readInput, place } = await openScript(file, options);
  const inputs = new Map<string | undefined, Uint8Array>();
  const results: ResultLine[] = [];
  const outcome = await withThreads(options.workers, (pool) =>
    runScript(pool, {
      source,
      settings: { ...settings, format: "jsonl", trace: true, maxEvents: MOST_TRACED_STEPS },
      async readInput(wanted) {
        // The project holds all of its input.
        const { pipe, file: opened, ...data } = await readInput(wanted);
        const bytes = pipe ? await buffer(pipe) : opened ? readFileSync(opened.descriptor) : data.bytes;
        inputs.set(wanted.input, bytes);
        return { ...data, bytes };
      },
      onLines(lines) {
        for (const line of lines) if (line.kind === "result") results.push(line);
      },
    }),
  );
  const { job, failure } = outcome;
  if (failure) {
    console.error(
      failure.isPastTraceLimit ? `${file}: ${TOO_LARGE}` : `${place(failure.line)}: ${formatFailure(failure, job)}`,
    );
    return 1;
  }

  const trace = new Trace(job, outcome.logs, outcome.stop);
  const bytesOf = ({ input }: { input?: string }): Uint8Array | undefined => inputs.get(input);
  const { files, jobPath, refusals, notes } = flinkProject(
    recordRun({ title, code: source, settings, trace, results, bytesOf }),
  );
  for (const { line, message } of refusals) console.error(`${place(line)}: not translated: ${message}`);
  for (const { line, message } of notes) console.error(`${place(line)}: note: ${message}`);

  await writeProject(options.out, files, options.force ?? false);
  console.log(`Wrote a Flink project to ${options.out}. The job is ${jobPath}.`);
  console.log(
    refusals.length > 0
      ? "What was not translated is a method that throws. Write it in Java, then run mvn test there."
      : "Run mvn test there to check it against Flink, and mvn package for a jar.",
  );
  return 0;
}
