import type { ChannelTraffic } from "../engine/exchange/output-channel.ts";
import type { Failure, LogLine, ResultLine } from "../engine/outcome.ts";
import type { InferredType, JobDescription } from "../trace/job.ts";
import type { Attempt } from "../trace/recovery.ts";
import type { Trace } from "../trace/trace.ts";
import type { Contents } from "../workspace/workspace.ts";

interface FinishedRun {
  /** What was run. */
  contents: Contents;
  logs: LogLine[];
}

/** A run that succeeded, and can be drawn. The text of its results is JSON, except for rows of SQL. */
export interface TracedRun extends FinishedRun {
  kind: "traced";
  job: JobDescription;
  attempts: readonly Attempt[];
  /** The trace of the last attempt. */
  trace: Trace;
  results: (ResultLine & { moment: number })[];
  workerCount: number;
  traffic: ChannelTraffic[];
  types: InferredType[];
}

/** A run that succeeded, but was too large to trace, or was of SQL that has no query. */
export interface UntracedRun extends FinishedRun {
  kind: "untraced";
  job: JobDescription;
  attempts: readonly Attempt[];
  results: ResultLine[];
}

export interface FailedRun extends FinishedRun {
  kind: "failed";
  /** The job, which is undefined if the script did not reach `execute()`. */
  job?: JobDescription;
  failure: Failure;
}

export type RunResult = TracedRun | UntracedRun | FailedRun;

/** Whether SQL only defined or explained things, or Java's `main` ran no job. */
export function lacksQuery(result: RunResult | undefined): boolean {
  return result?.kind === "untraced" && result.job.operators.length === 0;
}

/**
 * Whether the run failed only because a table, or a Java topic or file, has no rows yet. That is usual after code is
 * pasted.
 */
export function lacksRows(failure: Failure | undefined): boolean {
  return failure?.coded?.code === "sourceOptions.noStandIn";
}

/** The name of a class of the user's own that the run needed, and that no file has. */
export function missingClassOf(failure: Failure | undefined): string | undefined {
  return failure?.coded?.code === "javaCheck.missingClass" ? String(failure.coded.args[0]) : undefined;
}

/** Whether the run failed only because a connector's rows have not been captured yet. */
export function lacksCapture(failure: Failure | undefined): boolean {
  return failure?.coded?.code === "runner.uncaptured";
}
