import { type BadRow, FormatError, type ParsedFile, type TextOptions } from "./parsed-file.ts";

const MOST_NAMED = 10;

/** Fails with the first of them and the lines of the others, unless they are to be skipped. */
export function refuseBadRows(name: string, badRows: readonly BadRow[], { skipBadRows }: TextOptions): void {
  const [first, ...others] = badRows;
  if (!first || skipBadRows) return;
  const lines = others.slice(0, MOST_NAMED).map(({ line }) => line);
  const more = others.length > lines.length ? ` and ${others.length - lines.length} more` : "";
  const also =
    others.length > 0 ? ` Also bad: ${others.length > 1 ? "lines" : "line"} ${lines.join(", ")}${more}.` : "";
  throw new FormatError(name, first.line, `${first.problem}${also} { skipBadRows: true } leaves bad rows out.`);
}

export function remarksOnBadRows(name: string, badRows: readonly BadRow[]): string[] {
  const remarks = badRows
    .slice(0, MOST_NAMED)
    .map(({ line, problem }) => `${name}, line ${line}: left out: ${problem}`);
  return badRows.length > MOST_NAMED ? [...remarks, `${name}: ${badRows.length} rows in all were left out.`] : remarks;
}

/** Moves the records for which `check` throws to the bad rows. */
export function sift<T>(parsed: ParsedFile<T>, check: (record: T, row: number) => unknown): ParsedFile<T> {
  const sifted: ParsedFile<T> = { records: [], lines: [], remarks: parsed.remarks, badRows: [...parsed.badRows] };
  parsed.records.forEach((record, row) => {
    const line = parsed.lines[row]!;
    try {
      check(record, row);
      sifted.records.push(record);
      sifted.lines.push(line);
    } catch (error) {
      sifted.badRows.push({ line, problem: error instanceof Error ? error.message : String(error) });
    }
  });
  sifted.badRows.sort((a, b) => a.line - b.line);
  return sifted;
}
