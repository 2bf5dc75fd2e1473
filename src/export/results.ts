import Papa from "papaparse";
import type { ResultLine } from "../engine/outcome.ts";
import { originOf } from "../explain/result-origin.ts";
import { formatAsJson } from "../runtime/output-format.ts";
import type { JobDescription } from "../trace/job.ts";
import type { Trace } from "../trace/trace.ts";
import { printJson } from "../types/text/print.ts";
import { SHORT_KINDS } from "../types/rows/row-base.ts";

/**
 * Matches a cell that a spreadsheet would run as a formula, even after spaces or in full-width form. A plain negative
 * number is safe.
 */
const FORMULA = /^(?!-\d+(\.\d+)?$)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
/** Without it, Excel reads UTF-8 as the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const MOST_VALUE_COLUMNS = 200;

/** What the page shows beside a result. Each is absent where the result has none. */
interface Origin {
  /** As JSON. */
  key?: string;
  window?: { start: number; end: number };
  /** Whether its window had fired before. */
  update?: boolean;
}

function originsOf(results: readonly ResultLine[], trace: Trace | undefined): Origin[] {
  return results.map(({ record, row }) => {
    // A row of SQL has its key and window among its columns.
    if (!trace || row) return {};
    const { key, firing } = originOf(trace, record);
    const window = firing && { start: firing.window.start, end: firing.window.end };
    return { key: key && printJson(key.value), window, update: firing?.isRepeat };
  });
}

/** The lines that `tidemark run --format jsonl` prints. With a trace, each also says its key and window. */
export function resultsAsJsonLines(results: readonly ResultLine[], job: JobDescription, trace?: Trace): string[] {
  return originsOf(results, trace).map(({ key, window, update }, row) => {
    const fields = [
      formatAsJson(results[row]!, job).slice(1, -1),
      key !== undefined && `"key":${key}`,
      window && JSON.stringify({ window, update }).slice(1, -1),
    ];
    return `{${fields.filter(Boolean).join()}}\n`;
  });
}

const ORIGIN_COLUMNS: Record<string, (origin: Origin) => unknown> = {
  key: ({ key }) => key && JSON.parse(key),
  "window.start": ({ window }) => window?.start,
  "window.end": ({ window }) => window?.end,
  update: ({ update }) => update,
};

/** The fields of a JSON line as columns, with those of `value` spread out. The results have to be in the `jsonl` format. */
export function resultsAsCsv(results: readonly ResultLine[], job: JobDescription, trace?: Trace): string[] {
  const values = results.map(({ text, row }): unknown => JSON.parse(row?.json ?? text));
  let cells = results.map((result, row) => (result.row ? rowCellsOf(result, values[row], job) : cellsOf(values[row])));
  let names = [...new Set(cells.flatMap((row) => Object.keys(row)))];
  if (names.length > MOST_VALUE_COLUMNS && !names.includes("kind"))
    [cells, names] = [values.map((value) => ({ value })), ["value"]];

  const origins = originsOf(results, trace);
  const extras = Object.entries(ORIGIN_COLUMNS).filter(([, of]) => origins.some((origin) => of(origin) !== undefined));

  const time = (millis: number): number | null => (millis === -Infinity ? null : millis);
  const rows = results.map(({ operator, subtask, timestamp, watermark }, row) => [
    job.operators[operator]!.print!.sinkName || null,
    subtask,
    time(timestamp),
    time(watermark),
    ...[...names.map((name) => cells[row]![name]), ...extras.map(([, of]) => of(origins[row]!))].map((cell) =>
      isObject(cell) ? JSON.stringify(cell) : (cell ?? null),
    ),
  ]);
  const header = ["sink", "subtask", "timestamp", "watermark", ...names, ...extras.map(([name]) => name)];
  const table = Papa.unparse([header, ...rows], {
    // Where the separator is a semicolon, text that is not quoted could start a cell of its own.
    quotes: (cell: unknown) => typeof cell === "string",
    escapeFormulae: FORMULA,
  });
  return [BYTE_ORDER_MARK, table, "\r\n"];
}

function cellsOf(value: unknown): Record<string, unknown> {
  if (!isObject(value) || Object.keys(value).length === 0) return { value };
  const prefix = Array.isArray(value) ? "value.f" : "value.";
  return Object.fromEntries(Object.entries(value).map(([name, cell]) => [prefix + name, cell]));
}

/** Formats each cell as Flink prints it, which keeps all the digits of a number. A null is an empty cell. */
function rowCellsOf({ operator, row }: ResultLine, value: unknown, job: JobDescription): Record<string, unknown> {
  const cells = job.operators[operator]!.table!.columns.map(({ name }, column) => [
    `value.${name}`,
    (value as Record<string, unknown>)[name] === null ? null : row!.cells[column],
  ]);
  // A spreadsheet would take the short form, such as +I, for a formula.
  const [kind] = Object.entries(SHORT_KINDS).find(([, short]) => short === row!.kind)!;
  return { kind, ...Object.fromEntries(cells) };
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
