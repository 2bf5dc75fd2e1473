import type { Failure, ResultLine } from "../engine/outcome.ts";
import type { JobDescription } from "../trace/job.ts";

// How results and failures read outside the page.

/** Flink's prefix: the sink's name, and if it is parallel the subtask, counting from 1. */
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

/** The message, then a line for each thing that is known about where it happened. */
export function formatFailure(failure: Failure, job: JobDescription | undefined): string {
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
  return [message, ...known.map(([name, value]) => `  ${name}: ${value}`)].join("\n");
}
