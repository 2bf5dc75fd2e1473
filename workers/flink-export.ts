import { expose } from "comlink";
import { type PackedProject, packProject } from "../src/export/packed-project.ts";
import { flinkProject } from "../src/export/flink/project.ts";
import type { RecordedRun } from "../src/export/flink/recorded-run.ts";

export type ExportStep = "translating" | "packing";

/** Holds the TypeScript compiler. It reads the user's code, and never runs it. */
function exportRun(run: RecordedRun, onStep: (step: ExportStep) => void): PackedProject {
  onStep("translating");
  const project = flinkProject(run);
  onStep("packing");
  return packProject(project);
}

export type FlinkExportApi = typeof exportRun;

expose(exportRun);
