import type { ResultLine } from "../engine/outcome.ts";
import type { TracedRun } from "../runner/run-result.ts";
import { printText } from "../types/text/print.ts";

export function sinkOf({ trace }: TracedRun, { operator }: ResultLine): string {
  return trace.job.operators[operator]!.print!.sinkName;
}

/** As Flink's `print()` formats it. */
export function printed({ trace }: TracedRun, { record }: ResultLine): string {
  return printText(trace.valueOf(record));
}
