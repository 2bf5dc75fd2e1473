import { formatAsText } from "../runtime/output-format.ts";
import { attemptIndexAt, isUndone } from "../trace/recovery.ts";
import type { TestRun } from "./run.ts";

/** The results that no restart took back, without the numbers of their subtasks. The run must not have failed. */
export function lastingResults(run: TestRun): string[] {
  if (run.failure) throw new Error(`Line ${run.failure.line}: ${run.failure.message}`);
  const { attempts, lines } = run;
  return lines.flatMap((line) => {
    if (line.kind !== "result" || isUndone(attempts, line)) return [];
    const text = formatAsText(line, attempts[attemptIndexAt(attempts, line)]!.job);
    return text.replace(/^\d+> |:\d+(?=> )/, "");
  });
}
