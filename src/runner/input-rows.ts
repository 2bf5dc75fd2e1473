import { CAPTURE_EXTENSION } from "../formats/capture.ts";
import { formatOfName } from "../formats/parsed-file.ts";
import { readsAsOf } from "../trace/attempt-views.ts";
import type { Arrival } from "../trace/history.ts";
import type { SourceInfo } from "../trace/job.ts";
import { RowText } from "../workspace/row-text.ts";
import { baseName, type Contents, type DataFile, dataOf, type Input, inputOf } from "../workspace/workspace.ts";
import { LIMITS } from "./limits.ts";
import type { FailedRun, TracedRun } from "./run-result.ts";

/** How a file is divided into rows. */
export type RowFormat = NonNullable<SourceInfo["file"]>;

export const AS_LINES: RowFormat = { format: "text", options: {} };

const parsed = new WeakMap<object, Map<string, RowText | undefined>>();

/**
 * An input's rows, whether or not the code can run. Without `format`, the file's name decides it, and a file that
 * cannot be parsed is split into lines. Returns undefined if the input cannot be edited, since editing happens on this
 * thread and in UTF-8.
 */
export function rowsOf(contents: Contents, input: Input, format?: RowFormat): RowText | undefined {
  const data = dataOf(contents, input);
  if (!data) return undefined;
  const wanted = format ?? { format: formatOfName(input.name), options: {} };
  const key = JSON.stringify(wanted);
  const known = parsed.get(data) ?? parsed.set(data, new Map()).get(data)!;
  if (!known.has(key)) known.set(key, "bytes" in data ? rowsOfFile(data, wanted) : RowText.ofLines(data));
  return known.get(key);
}

function rowsOfFile({ name, bytes }: DataFile, format: RowFormat): RowText | undefined {
  const isEditable = bytes.length <= LIMITS.editableBytes && !name.endsWith(CAPTURE_EXTENSION);
  if (!isEditable || format.options.encoding !== undefined) return undefined;
  try {
    return RowText.parse(name, bytes, format);
  } catch {
    return format.format === "text" ? undefined : rowsOfFile({ name, bytes }, AS_LINES);
  }
}

/** The rows that a source read in a run, if they can be edited. */
export function rowsReadBy({ contents, job }: TracedRun, operator: number): RowText | undefined {
  const { source } = job.operators[operator]!;
  const input = inputOf(source);
  return input && rowsOf(contents, input, source!.file);
}

/** For each of an input's rows, the arrival at which the source read it, or undefined if the source skipped it. */
export function readsOfRows(
  { trace }: TracedRun,
  operator: number,
  rows: RowText,
  attempt = trace,
): (Arrival | undefined)[] {
  const hasRestarted = trace.attempts.length > 1;
  const reads = hasRestarted ? readsAsOf(attempt, operator) : trace.history(operator).arrivals.slice();
  const { standIn, origin, delimiter = "\n" } = trace.job.operators[operator]!.source!;
  if (hasRestarted && origin === "socket" && delimiter === "\n") {
    const byRow = new Map(reads.map((read) => [read.sourceRow, read]));
    return rows.rows.map((_, row) => byRow.get(row));
  }
  if (standIn) {
    // A table's message may give no row or several. The last row then represents the message.
    const isList = rows.format === "json";
    const last = new Map(reads.map((read) => [isList ? read.sourceRow : read.sourceLine, read]));
    return rows.rows.map((_, row) => last.get(isList ? row : rows.lineOf(row)));
  }
  if (reads.length === rows.rows.length) return reads.toSorted((a, b) => a.sourceRow - b.sourceRow);
  const byLine = new Map(reads.map((read) => [read.sourceLine, read]));
  // A socket with another delimiter, or JSON on one line, has records that no line tells apart.
  const isByLine = byLine.size === reads.length && origin !== "socket";
  return rows.rows.map((_, row) => (isByLine ? byLine.get(rows.lineOf(row)) : undefined));
}

/**
 * Carries per-row data over to an edited version of the rows. The rows between the first and the last change get
 * undefined.
 */
export function carriedOver<T>(known: readonly T[], from: RowText, to: RowText): (T | undefined)[] {
  const [old, rows] = [from.rows, to.rows];
  const shared = Math.min(old.length, rows.length);
  let [start, end] = [0, 0];
  while (start < shared && old[start] === rows[start]) start++;
  while (start + end < shared && old.at(-1 - end) === rows.at(-1 - end)) end++;
  return rows.map((_, row) =>
    row < start ? known[row] : row >= rows.length - end ? known[row - rows.length + old.length] : undefined,
  );
}

/** The line of an input at which a run failed. */
export function failingLine({ failure, job }: FailedRun, input: Input): number | undefined {
  if (failure.file)
    return input.kind === "file" && baseName(failure.file.name) === input.name ? failure.file.line : undefined;
  const head = job?.operators[job.operators[failure.operator]?.task ?? -1];
  return input.kind === "socket" && inputOf(head?.source)?.name === input.name ? failure.row : undefined;
}
