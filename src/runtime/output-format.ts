import type { Failure, Line, LogLine, ResultLine, StackFrame } from "../engine/outcome.ts";
import type { JobDescription } from "../trace/job.ts";

// Formats results and failures for the command line and the library.

/** Adds Flink's prefix to a result: the sink's name and, if it is parallel, the subtask's number from 1. */
export function formatAsText({ operator, subtask, text }: ResultLine, job: JobDescription): string {
  const { print, parallelism } = job.operators[operator]!;
  const prefix = [print!.prefix ?? print!.sinkName, parallelism > 1 && print!.to !== "caller" ? subtask + 1 : ""]
    .filter(Boolean)
    .join(":");
  return prefix ? `${prefix}> ${text}` : text;
}

export function formatAsJson(
  { operator, subtask, timestamp, watermark, text, row }: ResultLine,
  job: JobDescription,
): string {
  const time = (millis: number): string => (Number.isFinite(millis) ? String(millis) : `"${millis}"`);
  const sink = JSON.stringify(job.operators[operator]!.print!.sinkName);
  const stamped = timestamp === -Infinity ? "null" : time(timestamp);
  const value = row ? `"text":${JSON.stringify(text)},"kind":"${row.kind}","value":${row.json}` : `"value":${text}`;
  return `{"sink":${sink},"subtask":${subtask},"timestamp":${stamped},"watermark":${time(watermark)},${value}}`;
}

/** The result includes the line break, if the log line has one. */
export function formatLog({ text, continues }: LogLine): string {
  return continues ? text : `${text}\n`;
}

/** Records for another system, and records that a script collects, are not printed. */
export function isPrinted(line: Line): boolean {
  return line.kind === "log" || (line.write === undefined && line.bytes === undefined);
}

export function printsOnStandardOutput(line: Line, job: JobDescription | undefined): boolean {
  if (line.kind === "log") return line.level === "out";
  return isPrinted(line) && job!.operators[line.operator]!.print!.to !== "stderr";
}

/** Puts together the pieces of each line that was printed in several calls. */
export function joinContinuedLines(logs: readonly LogLine[]): LogLine[] {
  const joined: LogLine[] = [];
  const unfinished = new Map<LogLine["level"], LogLine>();
  for (const log of logs) {
    const begun = log.coded ? undefined : unfinished.get(log.level);
    if (begun) begun.text += log.text;
    else joined.push({ ...log, continues: undefined });
    if (log.continues) unfinished.set(log.level, begun ?? joined.at(-1)!);
    else if (begun) unfinished.delete(log.level);
  }
  return joined;
}

/** The message, then a line for each thing that is known about where it happened. */
export function formatFailure(
  failure: Failure,
  job: JobDescription | undefined,
  place = (line: number): string => `line ${line}`,
): string {
  const calls = (frames: StackFrame[] = []): string[] =>
    frames.map(({ method, line }) => `\tat ${method}(${place(line)})`);
  const causes = (failure.causes ?? []).flatMap(({ text, frames }) => [`Caused by: ${text}`, ...calls(frames)]);
  const { message, record, row, file, key, window, timer, subtask } = failure;
  const operator = job?.operators[failure.operator];
  const details = {
    operator: operator && operator.name + (operator.parallelism > 1 ? `, subtask ${subtask}` : ""),
    record,
    from: file ? `${file.name}, line ${file.line}` : row && `row ${row}`,
    key,
    window,
    timer,
  };
  const known = Object.entries(details).filter(([, value]) => value !== undefined);
  return [
    message,
    ...calls(failure.frames),
    ...causes,
    ...known.map(([name, value]) => `  ${name}: ${value}`),
    ...(failure.remark ? [failure.remark.text] : []),
  ].join("\n");
}
