import { expose } from "comlink";
import { type PackedProject, packProject } from "../src/export/packed-project.ts";
import { javaProject } from "../src/export/flink/java/project.ts";
import { flinkProject } from "../src/export/flink/project.ts";
import type { RecordedRun } from "../src/export/flink/recorded-run.ts";
import { sqlProject } from "../src/export/flink/sql/project.ts";
import type { RecordedSqlRun } from "../src/export/flink/sql/recorded-run.ts";
import { problemOf } from "../src/formats/remark.ts";
import type { Message } from "../src/messages/message.ts";
import { isJavaProgram } from "../src/runtime/java-script.ts";

export type ExportStep = "translating" | "packing";
export type ExportOutcome = { status: "done"; project: PackedProject } | { status: "failed"; reason: Message };

/** Builds the project, for which this worker holds the compilers. It reads the user's code, and never runs it. */
async function exportRun(
  run: RecordedRun | RecordedSqlRun,
  onStep: (step: ExportStep) => void,
): Promise<ExportOutcome> {
  try {
    const isJava = "code" in run && isJavaProgram(run.code);
    onStep("sql" in run || isJava ? "packing" : "translating");
    const project = "sql" in run ? sqlProject(run) : isJava ? await javaProject(run) : flinkProject(run);
    onStep("packing");
    return { status: "done", project: packProject(project) };
  } catch (error) {
    // A thrown error would lose its code on the way to the page.
    return { status: "failed", reason: problemOf(error) };
  }
}

export type FlinkExportApi = typeof exportRun;

expose(exportRun);
