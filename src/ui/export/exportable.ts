import { type RecordedRun, recordRun } from "../../export/flink/recorded-run.ts";
import { type RecordedSqlRun, tableFilesOf } from "../../export/flink/sql/recorded-run.ts";
import { scriptOf } from "../../languages/languages.ts";
import { LIMITS } from "../../runner/limits.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { inputBytes } from "../../workspace/workspace.ts";
import { isBusy, isHeld } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";

export type Obstacle = "halted" | "failed" | "untraced" | "noQuery" | "tooLarge" | "held";

/** The run of the code as it is now, or why there is none to export. An older run may still be on show. */
export function exportableIn(state: PageState): TracedRun | Obstacle | "running" {
  const { status } = state.run;
  if (status.kind === "running" || isBusy(state)) return "running";
  if (status.kind === "paused") return "halted";
  const run = status.result;
  if (run.kind === "untraced" && run.job.operators.length === 0) return "noQuery";
  if (run.kind !== "traced") return run.kind;
  if (replayedRecordsOf(run) > LIMITS.exportedRecords) return "tooLarge";
  // The project's test holds the results, which would answer the lesson's question.
  return isHeld(state) ? "held" : run;
}

function replayedRecordsOf({ trace, results }: TracedRun): number {
  const ends = trace.job.operators.filter(({ kind }) => kind === "source" || kind === "sink");
  return ends.reduce((sum, { id }) => sum + trace.arrivalCount(id), results.length);
}

export async function recordedRunOf(
  { contents, job, trace, results }: TracedRun,
  title: string,
): Promise<RecordedRun | RecordedSqlRun> {
  const { language, code, settings } = contents;
  if (language === "sql") {
    const files = tableFilesOf(job, (input) => inputBytes(contents, { origin: "table", input }));
    return { title, sql: code, settings, job, results, files };
  }
  return recordRun({
    title,
    code: await scriptOf(contents),
    settings,
    trace,
    results,
    bytesOf: (source) => inputBytes(contents, source),
  });
}
