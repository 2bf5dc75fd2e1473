import { csvCells } from "../sql/connectors/formats/csv-cells.ts";
import type { TablePlan } from "./pipeline-plan.ts";
import type { SurveyedFile } from "./table-plan.ts";

const PLAIN_TIME = /^\d[-\d:.TZ ]*(?<! )$/;
const PLAIN_CELLS: Partial<Record<string, RegExp>> = {
  BIGINT: /^-?\d*$/,
  DOUBLE: /^[-+\d.e]*$/i,
  BOOLEAN: /^[a-z]*$/i,
};

/**
 * Whether a file that a table can read gives the same rows to a job that parses each line itself, and trims nothing. It
 * adds the necessary settings to the plan.
 */
export function readsByLine(plan: TablePlan, { bytes, reading, parsed: { records } }: SurveyedFile): boolean {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (/^\ufeff|\ufffd|\r(?!\n)/.test(text)) return false;
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  if (plan.format === "json") return lines.length === records.length;

  const { delimiter = "," } = reading;
  const header = lines.length > records.length ? lines.shift()! : undefined;
  const starts = header ? [header.slice(0, header.indexOf(delimiter) + 1), header] : [];
  const headerStart = starts.find((start) => !lines.some((line) => line.startsWith(start)));
  if (lines.length !== records.length || (header && !headerStart)) return false;
  plan.lines = { delimiter, hasQuotes: lines.some((line) => line.includes('"')), headerStart };

  const dialect = { delimiter, quote: '"', allowsComments: false, elementDelimiter: ";" };
  const patterns = plan.columns.map(({ type }, place) =>
    place === plan.time?.column ? PLAIN_TIME : PLAIN_CELLS[type.kind],
  );
  const hasWholeCellsQuoted = (line: string): boolean =>
    line
      .replace(/"[^"]*"/g, '"')
      .split(delimiter)
      .every((cell) => /^(?:"*|[^"]*)$/.test(cell));
  return lines.every(
    (line) =>
      line.split('"').length % 2 === 1 &&
      hasWholeCellsQuoted(line) &&
      csvCells(line, dialect).every((cell, place) => patterns[place]?.test(cell) ?? true),
  );
}
