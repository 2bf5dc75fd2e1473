import { type RecordedRun, recordRun } from "../../export/flink/recorded-run.ts";
import { type RecordedSqlRun, tableFilesOf } from "../../export/flink/sql/recorded-run.ts";
import { scriptOf } from "../../languages/languages.ts";
import { LIMITS } from "../../runner/limits.ts";
import type { RunResult, TracedRun } from "../../runner/run-result.ts";
import { type Contents, inputBytes } from "../../workspace/workspace.ts";
import { isBusy } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";

export type Obstacle = "halted" | "failed" | "untraced" | "noQuery" | "tooLarge" | "held";

/** The result for the code as it is now, or why there is none. An older run may still be on show. */
export function currentResultIn(state: PageState): RunResult | "halted" | "running" {
  const { status } = state.run;
  if (status.kind === "running" || isBusy(state)) return "running";
  return status.kind === "paused" ? "halted" : status.result;
}

/**
 * The contents without rehearsed failures or a savepoint, which the export has to run instead. Returns undefined if
 * they have neither.
 */
export function withoutRehearsals(contents: Contents): Contents | undefined {
  const { failAt = [], savepoint, ...settings } = contents.settings;
  return failAt.length > 0 || savepoint ? { ...contents, settings } : undefined;
}

export function exportableOf(run: RunResult, isHeld: boolean): TracedRun | Obstacle {
  if (run.kind === "untraced" && run.job.operators.length === 0) return "noQuery";
  if (run.kind === "failed" && run.failure.isPastTraceLimit) return "untraced";
  if (run.kind !== "traced") return run.kind;
  if (replayedRecordsOf(run) > LIMITS.exportedRecords) return "tooLarge";
  // The project's test holds the results, which would answer the lesson's question.
  return isHeld ? "held" : run;
}

function replayedRecordsOf({ trace, results }: TracedRun): number {
  const ends = trace.job.operators.filter(({ kind }) => kind === "source" || kind === "sink");
  return ends.reduce((sum, { id }) => sum + trace.arrivalCount(id), results.length);
}

export async function recordedRunOf(
  { contents, job, attempts, trace, results }: TracedRun,
  title: string,
): Promise<RecordedRun | RecordedSqlRun> {
  const { language, code, settings } = contents;
  if (language === "sql") {
    const files = tableFilesOf(job, (input) => inputBytes(contents, { origin: "table", input }));
    return { title, sql: code, settings, job, hasRestarted: attempts.length > 1, results, files };
  }
  return recordRun({
    title,
    code: await scriptOf(contents),
    settings,
    trace,
    attempts,
    results,
    bytesOf: (source) => inputBytes(contents, source),
  });
}
