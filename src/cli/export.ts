import type { ResultLine } from "../engine/outcome.ts";
import { javaProject } from "../export/flink/java/project.ts";
import { RECORDING_PATH } from "../export/flink/layout.ts";
import { flinkProject } from "../export/flink/project.ts";
import { recordRun } from "../export/flink/recorded-run.ts";
import { sqlProject } from "../export/flink/sql/project.ts";
import type { RecordedSqlRun } from "../export/flink/sql/recorded-run.ts";
import { runScript } from "../runtime/coordinator.ts";
import { Trace } from "../trace/trace.ts";
import { leftoversIn, writeProject } from "./project-folder.ts";
import { type InputOptions, openScript } from "./script-file.ts";
import { withThreads } from "./threads.ts";
import { readWhole } from "./whole-inputs.ts";

/** The most trace events for each worker, which is about a gigabyte of trace. */
const MOST_TRACED_STEPS = 20_000_000;
const TOO_LARGE = "This run is too large to record for the project's test. Export it with a sample of its data.";

export interface ExportOptions extends InputOptions {
  out: string;
  force?: boolean;
}

/** Returns the exit status. */
export async function exportFile(file: string, options: ExportOptions): Promise<number> {
  const { title, program, source, settings, readInput, place, report } = await openScript(file, options);
  const isSql = program.language === "sql";
  const tableFiles: RecordedSqlRun["files"] = new Map();
  const inputs = new Map<string | undefined, Uint8Array>();
  const results: ResultLine[] = [];
  const outcome = await withThreads(options.workers, source, (pool) =>
    runScript(pool, {
      source,
      settings: {
        ...settings,
        failAt: [],
        savepoint: undefined,
        format: "jsonl",
        trace: !isSql,
        maxEvents: MOST_TRACED_STEPS,
      },
      async readInput(wanted) {
        const data = await readWhole(await readInput(wanted));
        const { bytes, files } = data;
        inputs.set(wanted.input, bytes);
        for (const each of files ?? []) inputs.set(each.name, each.bytes);
        tableFiles.set(wanted.input, files ?? [{ name: wanted.input, bytes }]);
        return data;
      },
      onLines(lines) {
        for (const line of lines) if (line.kind === "result") results.push(line);
      },
    }),
  );
  const { job, failure } = outcome;
  if (failure) {
    console.error(failure.isPastTraceLimit ? `${file}: ${TOO_LARGE}` : report(failure, job));
    return 1;
  }

  const bytesOf = ({ input }: { input?: string }): Uint8Array | undefined => inputs.get(input);
  const { files, jobPath, refusals, notes } = isSql
    ? sqlProject({
        title,
        sql: program.code,
        settings,
        job,
        hasRestarted: outcome.attempts.length > 1,
        results,
        files: tableFiles,
      })
    : await (program.language === "java" ? javaProject : flinkProject)(
        recordRun({
          title,
          code: source,
          settings,
          trace: new Trace(job, outcome.logs, outcome.stop),
          attempts: outcome.attempts,
          results,
          bytesOf,
        }),
      );
  for (const { line, message } of refusals) console.error(`${place(line)}: not translated: ${message}`);
  for (const { line, message } of notes) console.error(`${place(line)}: note: ${message}`);

  await writeProject(options.out, files, options.force ?? false);
  const leftovers = await leftoversIn(options.out, files);
  if (leftovers) console.error(leftovers);
  console.log(`Wrote a Flink project to ${options.out}. The job is ${jobPath}.`);
  const hasTest = RECORDING_PATH in files;
  if (refusals.length > 0)
    console.log(
      `What was not translated is a method that throws. Write it in Java, then run mvn ${hasTest ? "test" : "package"} there.`,
    );
  else if (hasTest) console.log("Run mvn test there to check it against Flink, and mvn package for a jar.");
  else console.log("Run mvn package there for a jar.");
  return 0;
}
