import { LIMITS } from "./limits.ts";
import type { TracedRun } from "./run-result.ts";
import { showValue } from "../types/text/show.ts";
import { readFromFile } from "../languages/typescript/edits.ts";
import { RowText } from "../workspace/row-text.ts";
import { type Contents, textFile, withFile } from "../workspace/workspace.ts";

/** The change that moves a source's inline records to a file, if they can be moved and read back the same. */
export function moveToFile(
  { trace, contents }: TracedRun,
  operator: number,
  mostRows = LIMITS.movableRows,
): { name: string; changes: Partial<Contents> } | undefined {
  const { line, source } = trace.job.operators[operator]!;
  const sharesLine = trace.job.operators.some((other) => other.source && other.id !== operator && other.line === line);
  if (contents.language !== "typescript") return undefined;
  if (source?.origin !== "collection" || sharesLine || trace.arrivalCount(operator) > mostRows) return undefined;
  const reads = trace
    .history(operator)
    .arrivals.map(({ record }) => trace.sourceRowOf(record)!)
    .sort((a, b) => a.row - b.row);
  const records = reads.map(({ record }) => trace.valueOf(record));
  const form = reads.every(({ record }) => trace.isWhole(record))
    ? RowText.fileOf(records, (read) => showValue(read) === showValue(records))
    : undefined;
  if (!form) return undefined;

  const isTaken = (name: string): boolean => contents.files.some((file) => file.name === name);
  let name = `rows.${form.extension}`;
  for (let copy = 2; isTaken(name); copy++) name = `rows-${copy}.${form.extension}`;
  const code = readFromFile(contents.code, line, form.reader, name);
  if (code === undefined) return undefined;
  return { name, changes: { code, files: withFile(contents.files, textFile(name, form.text)) } };
}
