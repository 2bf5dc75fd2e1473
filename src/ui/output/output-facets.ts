import { max } from "d3";
import type { Line } from "../../engine/outcome.ts";
import { TimeStyle } from "../../explain/clocks.ts";
import type { Formatter } from "../../explain/formatter.ts";
import { originOf } from "../../explain/result-origin.ts";
import type { TracedRun, UntracedRun } from "../../runner/run-result.ts";
import { atOnce, type Clock, type Facets, MOST_KEY_HINTS } from "../components/filter/filter.ts";
import { journeyWords } from "../messages/journey-words.ts";
import { text } from "../messages/text.ts";
import { isUndoneBefore } from "./transactions.tsx";

const { kinds } = journeyWords;
const ROWS_SAMPLED = 500;

/** How a table's rows stand for lines of the output. */
export interface LineReader<Row> {
  lineOf(row: Row): Line;
  /** The text to search, if it differs from the line's text. */
  textOf?(row: Row): string;
  /** The row's kind of change, for a table that shows one sink's changelog. */
  changeOf?(row: Row): string;
}

export function keyOfResult(formatter: Formatter, record: number): string | undefined {
  const { key, keyedIn } = originOf(formatter.trace, record);
  return keyedIn && formatter.key(keyedIn, key);
}

/** `attempt` is the index of the attempt at the playhead. A run that was not traced has no formatter, and no keys. */
export function facetsOfLines<Row>(
  run: TracedRun | UntracedRun,
  rows: readonly Row[],
  reader: LineReader<Row>,
  attempt: number,
  formatter: Formatter | undefined,
): Facets {
  const { job } = run;
  const lineAt = (row: number): Line => reader.lineOf(rows[row]!);
  const sinks = job.operators.filter(({ print }) => print);
  const originAt = (line: Line): ReturnType<typeof originOf> | undefined =>
    line.kind === "result" && formatter ? originOf(formatter.trace, line.record) : undefined;

  function fateOf(row: number): string {
    const line = lineAt(row);
    if (isUndoneBefore(run, attempt, line)) return text.recovery.fates.undone;
    if (reader.changeOf) return reader.changeOf(rows[row]!);
    if (line.kind !== "result") return kinds.printed;
    const isAside = job.edges.some(({ to, sideOutput }) => to === line.operator && sideOutput !== undefined);
    const kind = isAside ? kinds.sideOutput : originAt(line)?.firing?.isRepeat ? kinds.update : kinds.result;
    const { print } = job.operators[line.operator]!;
    return sinks.length > 1 ? journeyWords.fate.inOperator(kind, print!.sinkName || `#${line.operator}`) : kind;
  }
  const keyOf = (line: Line): string | undefined =>
    line.kind === "result" && formatter ? keyOfResult(formatter, line.record) : undefined;
  /** A row of SQL has no timestamp, but its window has. */
  function timestampOf(line: Line): number {
    if (line.kind !== "result") return -Infinity;
    const window = Number.isFinite(line.timestamp) ? undefined : originAt(line)?.firing?.window;
    return window?.table.history.operator.window!.eventTime ? window.end - 1 : line.timestamp;
  }
  const sample = [...rows.slice(0, ROWS_SAMPLED), ...rows.slice(-ROWS_SAMPLED)].map(reader.lineOf);
  function clockOf(id: Clock["id"], timeOf: (line: Line) => number, known: TimeStyle | undefined): Clock[] {
    const times = sample.map(timeOf).filter(Number.isFinite);
    if (times.length === 0) return [];
    const style = known ?? new TimeStyle(Math.min(...times), Math.max(...times));
    return [{ id, style, example: times[0]!, within: (holds) => atOnce((row) => holds(timeOf(lineAt(row)))) }];
  }

  const hints = [...new Set(sample.flatMap((line) => keyOf(line) ?? []))].slice(0, MOST_KEY_HINTS);
  const count = max(sinks, ({ parallelism }) => parallelism) ?? 1;
  return {
    count: rows.length,
    textOf: (row) => reader.textOf?.(rows[row]!) ?? lineAt(row).text,
    fatesOf: (row) => [fateOf(row)],
    keys: hints.length > 0 ? { hints, matching: (holds) => atOnce((row) => holds(keyOf(lineAt(row)))) } : undefined,
    partitions: count > 1 ? { kind: "subtask", count, of: (row) => lineAt(row).subtask } : undefined,
    clocks: [
      ...clockOf("event", timestampOf, formatter?.clocks.event),
      ...clockOf("emitted", ({ ms }) => ms, formatter?.clocks.processing),
    ],
  };
}
