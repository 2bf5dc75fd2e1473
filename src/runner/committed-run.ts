import type { ResultLine } from "../engine/outcome.ts";
import { type Attempt, commitOf } from "../trace/recovery.ts";
import { SNAPSHOT_STEP } from "../trace/stamp.ts";
import type { TracedRun, UntracedRun } from "./run-result.ts";

/** Whether transactions would make any difference to a run's output. */
export function hasTransactions({ job, attempts }: TracedRun | UntracedRun): boolean {
  return job.checkpointInterval > 0 || attempts.length > 1;
}

export function isCommitted(attempts: readonly Attempt[], line: ResultLine): boolean {
  const commit = commitOf(attempts, line);
  return commit !== "undone" && commit !== "pending";
}

/** The run as the reader of a transactional sink sees it. Each result's moment is that of its commit. */
export function committedRun<Run extends TracedRun | UntracedRun>(run: Run): Run {
  const { attempts } = run;
  const results = run.results.filter((line) => isCommitted(attempts, line));
  if (run.kind === "untraced") return { ...run, logs: [], results };
  const { moments } = run.trace;
  const timed = results.map((line) => {
    const commit = commitOf(attempts, line);
    return {
      ...line,
      moment: typeof commit === "string" ? moments.last : moments.at({ ms: commit.ms, step: SNAPSHOT_STEP }),
    };
  });
  return { ...run, logs: [], results: timed };
}
