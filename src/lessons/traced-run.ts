import type { Failure, LogLine, ResultLine } from "../engine/outcome.ts";
import type { InferredType } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { printText } from "../types/print.ts";
import type { Contents } from "../workspace/workspace.ts";

/** A run that succeeded. The text of its results is JSON. */
export interface TracedRun {
  trace: Trace;
  results: (ResultLine & { moment: number })[];
  logs: LogLine[];
  types: InferredType[];
}

export type Runner = (contents: Contents) => Promise<TracedRun | { failure: Failure }>;

export function sinkOf({ trace }: TracedRun, { operator }: ResultLine): string {
  return trace.job.operators[operator]!.print!.sinkName;
}

/** As Flink's `print()` spells it. */
export function printed({ trace }: TracedRun, { record }: ResultLine): string {
  return printText(trace.valueOf(record));
}
