import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { namesFor, type ProjectNames } from "../src/export/flink/names.ts";
import { type FlinkProject, flinkProject } from "../src/export/flink/project.ts";
import { recordRun } from "../src/export/flink/recorded-run.ts";
import { runSource } from "../src/testing/run.ts";
import { Trace } from "../src/trace/trace.ts";
import { inputBytes } from "../src/workspace/workspace.ts";
import { type Case, idOf } from "./suites.ts";

export interface Exported {
  id: string;
  folder: string;
  mainClass: string;
  project: FlinkProject;
}

/** Runs a case on our engine, and writes its project. Each gets a package of its own, so that all can share a JVM. */
export async function exportCase(testCase: Case, root: string): Promise<Exported> {
  const { suite, name, code, settings } = testCase;
  const folder = join(root, suite, name);
  rmSync(folder, { recursive: true, force: true });
  write(folder, { "pipeline.ts": code });

  const run = await runSource(code, {
    ...settings,
    workers: 1,
    trace: true,
    format: "jsonl",
    async readInput(source) {
      const bytes = inputBytes(testCase, source);
      if (!bytes) throw new Error(`There is no ${source.input}.`);
      return { bytes, staysOpen: source.origin === "socket" };
    },
  });
  if (run.failure) throw new Error(`It fails on Tidemark, at line ${run.failure.line}: ${run.failure.message}`);

  const names: ProjectNames = { ...namesFor(name), packageName: `${suite}.case_${name.replace(/\W/g, "_")}` };
  const recorded = recordRun({
    title: name,
    code,
    settings,
    trace: new Trace(run.job, run.logs, run.stop),
    results: run.lines.filter((line) => line.kind === "result"),
    bytesOf: (source) => inputBytes(testCase, source),
  });
  const project = flinkProject(recorded, names);
  write(folder, project.files);
  return { id: idOf(testCase), folder, mainClass: `${names.packageName}.${names.className}`, project };
}

export function write(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
