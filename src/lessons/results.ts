import type { ResultLine } from "../engine/outcome.ts";
import type { TracedRun } from "../runner/run-result.ts";
import { printText } from "../types/text/print.ts";

export function sinkOf({ trace }: TracedRun, { operator }: ResultLine): string {
  return trace.job.operators[operator]!.print!.sinkName;
}

/** As Flink's `print()` formats it. */
export function printed({ trace }: TracedRun, result: ResultLine): string {
  // A row of SQL and an object of Java have texts of their own.
  return result.row ? result.text : (result.printed ?? printText(trace.valueOf(result.record)));
}
