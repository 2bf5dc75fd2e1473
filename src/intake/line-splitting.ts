import { csvCells } from "../sql/connectors/formats/csv-cells.ts";
import type { TablePlan } from "./pipeline-plan.ts";
import type { SurveyedFile } from "./table-plan.ts";

// How a job that takes a file line by line splits its cells. Java and JavaScript read these patterns alike.

export const QUOTED_CELL = '^"(.*)"$';

export function separatorPattern(delimiter: string, hasQuotes: boolean): string {
  const separator = delimiter.replace(/[.$|()[{^?*+\\]/, "\\$&");
  return hasQuotes ? `${separator}(?=([^"]*"[^"]*")*[^"]*$)` : separator;
}

function cellSplitter(delimiter: string, hasQuotes: boolean): (line: string) => string[] {
  // JavaScript would put what a group captures among the cells.
  const separator = new RegExp(separatorPattern(delimiter, hasQuotes).replace("([", "(?:["));
  const quoted = new RegExp(QUOTED_CELL);
  const unquoted = (cell: string): string => cell.replace(quoted, "$1").replaceAll('""', '"');
  return (line) => (hasQuotes ? line.split(separator).map(unquoted) : line.split(separator));
}

const PLAIN_CELLS: Partial<Record<string, RegExp>> = {
  BIGINT: /^-?\d*$/,
  DOUBLE: /^[-+\d.e]*$/i,
  BOOLEAN: /^[a-z]*$/i,
};

/** Whether a file that a table can read also gives the same rows in this way. It adds to the plan what that takes. */
export function readsByLine(plan: TablePlan, { bytes, reading, parsed: { records } }: SurveyedFile): boolean {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (/^\ufeff|[\ufffd\u0085\u2028\u2029]|\r(?!\n)/.test(text)) return false;
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  if (plan.format === "json") return lines.length === records.length;

  const { delimiter = "," } = reading;
  const header = lines.length > records.length ? lines.shift()! : undefined;
  const hasQuotes = lines.some((line) => line.includes('"'));
  const starts = header ? [header.slice(0, header.indexOf(delimiter) + 1), header] : [];
  const headerStart = starts.find((start) => !lines.some((line) => line.startsWith(start)));
  if (lines.length !== records.length || (header && !headerStart)) return false;
  plan.lines = { delimiter, hasQuotes, headerStart };

  const split = cellSplitter(delimiter, hasQuotes);
  const isPlain = (cell: string, place: number): boolean =>
    place === plan.time?.column
      ? /^\d[-\d:.TZ ]*(?<! )$/.test(cell)
      : (PLAIN_CELLS[plan.columns[place]!.type.kind]?.test(cell) ?? true);
  return lines.every((line) => {
    if (line.split('"').length % 2 === 0) return false;
    const [cells, meant] = [
      split(line),
      csvCells(line, { delimiter, quote: '"', allowsComments: false, elementDelimiter: ";" }),
    ];
    return cells.length === meant.length && cells.every((cell, place) => cell === meant[place] && isPlain(cell, place));
  });
}
