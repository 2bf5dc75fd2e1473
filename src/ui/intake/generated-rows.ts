import type { GeneratorSettings } from "../../intake/generator.ts";
import { usedFiles } from "../../languages/code-files.ts";
import { fileLineOf, lineOffsets } from "../../messages/file-lines.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { store } from "../page/page.ts";
import { currentCodeFiles, currentDocument } from "../store/selectors.ts";
import type { IntakeWorker } from "./intake-worker.ts";

/** Rows for a table's columns, or lines of the shape that Java's code expects. */
export async function generateRowsFor(
  { line = 1, source }: OperatorInfo,
  settings: GeneratorSettings,
  api: IntakeWorker["api"],
): Promise<Uint8Array> {
  const state = store.getState();
  const { standIn } = source!;
  if (standIn && !standIn.reads) return api.generateFor(standIn, settings, currentDocument(state).code);
  const files = currentCodeFiles(state);
  const place = fileLineOf(files, line);
  // Other jobs of a project take their lines apart in other ways.
  const used = [...new Set([...usedFiles(files), place.file])];
  const lineInUsed = lineOffsets(used)[used.indexOf(place.file)]! + place.line;
  return new TextEncoder().encode(await api.generateLines(used, lineInUsed, standIn, settings));
}
