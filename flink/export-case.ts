import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MissingFileError } from "../src/engine/sources/feed.ts";
import { javaProject } from "../src/export/flink/java/project.ts";
import { namesFor, type ProjectNames } from "../src/export/flink/names.ts";
import { type FlinkProject, flinkProject } from "../src/export/flink/project.ts";
import { recordRun } from "../src/export/flink/recorded-run.ts";
import { SCRIPT_PATH, sqlProject } from "../src/export/flink/sql/project.ts";
import { tableFilesOf } from "../src/export/flink/sql/recorded-run.ts";
import { sqlRecordingOf } from "../src/export/flink/sql/recording.ts";
import { RECORDING_PATH } from "../src/export/flink/layout.ts";
import { LANGUAGES, programOf, scriptOf } from "../src/languages/languages.ts";
import { optionMessages } from "../src/messages/en/files.ts";
import { checkSqlScript } from "../src/sql/script.ts";
import { runSource } from "../src/testing/run.ts";
import type { JobDescription } from "../src/trace/job.ts";
import { Trace } from "../src/trace/trace.ts";
import { inputBytes } from "../src/workspace/workspace.ts";
import { type Case, idOf } from "./suites.ts";

const NO_JOB: JobDescription = {
  pace: "1s",
  operators: [],
  edges: [],
  watermarkInterval: 0,
  checkpointInterval: 0,
  ignoredSettings: [],
  collectLimit: 0,
};

export interface Exported {
  id: string;
  folder: string;
  mainClass: string;
  project: FlinkProject;
  /** Why SQL fails on Tidemark. It then has to fail on Flink too, and its project is only the script and its rows. */
  failure?: string;
}

/** Runs a case on our engine, and writes its project. Each gets a package of its own, so that all can share a JVM. */
export async function exportCase(testCase: Case, root: string): Promise<Exported> {
  const { suite, name, language, code, settings, otherCode = [] } = testCase;
  const folder = join(root, suite, name);
  rmSync(folder, { recursive: true, force: true });
  write(folder, { [LANGUAGES[language].mainFile]: code });
  if (language === "sql") for (const file of testCase.files) writeFileSync(join(folder, file.name), file.bytes);

  const script = await scriptOf({ ...programOf(language, code), otherCode });
  const run = await runSource(script, {
    ...settings,
    workers: 1,
    trace: true,
    format: "jsonl",
    async readInput(source) {
      const isJavaSocket = language === "java" && source.origin === "socket";
      const bytes = inputBytes(testCase, isJavaSocket ? { origin: "file", input: "socket.txt" } : source);
      if (!bytes) throw new MissingFileError(optionMessages.noSuchFile(source.input));
      return { bytes, staysOpen: source.origin === "socket" };
    },
  });
  const names: ProjectNames = { ...namesFor(name), packageName: `${suite}.case_${name}`.replace(/[^\w.]/g, "_") };
  const results = run.lines.filter((line) => line.kind === "result");
  const failure = run.failure && `It fails on Tidemark, at line ${run.failure.line}: ${run.failure.message}`;

  async function projectOf(): Promise<FlinkProject> {
    if (language !== "sql") {
      if (run.failure) throw new Error(failure);
      const trace = new Trace(run.job, run.logs, run.stop);
      const bytesOf = inputBytes.bind(undefined, testCase);
      const recorded = recordRun({
        title: name,
        code: script,
        settings,
        trace,
        attempts: run.attempts,
        results,
        bytesOf,
      });
      return language === "java" ? javaProject(recorded) : flinkProject(recorded, names);
    }
    // A failure with no code is a crash, not a refusal.
    if (run.failure && !run.failure.coded) throw new Error(failure);
    const job = run.job ?? NO_JOB;
    const files = tableFilesOf(job, (input) => inputBytes(testCase, { origin: "table", input }));
    const recorded = { title: name, sql: code, settings, job, results, files };
    if (!failure) return sqlProject(recorded, names);
    const texts = { [SCRIPT_PATH]: code, [RECORDING_PATH]: sqlRecordingOf(recorded, checkSqlScript(code).plans) };
    return { name, files: texts, jobPath: SCRIPT_PATH, refusals: [], notes: [] };
  }
  const project = await projectOf();
  write(folder, project.files);
  return { id: idOf(testCase), folder, mainClass: `${names.packageName}.${names.className}`, project, failure };
}

export function write(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
