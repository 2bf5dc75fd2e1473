import { comparePositions, type Line } from "../engine/outcome.ts";
import { formatAsText, joinContinuedLines, printsOnStandardOutput } from "../runtime/output-format.ts";
import type { TracedRun, UntracedRun } from "./run-result.ts";

/** A line of a Java program's console. */
export interface PrintedLine {
  line: Line;
  text: string;
  moment: number;
  /** The id of the record that a sink printed. */
  record?: number;
}

/** What sinks and `System.out` printed, in the order of the run. */
export function printedLinesOf(run: TracedRun | UntracedRun): PrintedLine[] {
  const logs = joinContinuedLines(run.logs).filter(({ level }) => level === "out");
  const lines: Line[] = logs.length > 0 ? [...logs, ...run.results].sort(comparePositions) : run.results;
  const moments = run.kind === "traced" ? run.trace.moments : undefined;
  return lines.flatMap((line) => {
    const isResult = line.kind === "result";
    const whole = isResult ? formatAsText({ ...line, text: line.printed ?? line.text }, run.job) : line.text;
    const rest = {
      line,
      moment: "moment" in line ? Number(line.moment) : (moments?.at(line) ?? 0),
      record: isResult ? line.record : undefined,
    };
    return whole.split("\n").map((text) => ({ text, ...rest }));
  });
}

/** The lines that `tidemark run` prints on standard output. */
export function standardOutputOf(run: TracedRun | UntracedRun): string[] {
  return printedLinesOf(run)
    .filter(({ line }) => printsOnStandardOutput(line, run.job))
    .map(({ text }) => `${text}\n`);
}
