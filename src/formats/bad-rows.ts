import { fileMessages, optionMessages } from "../messages/en/files.ts";
import type { BadRow, ParsedFile, TextOptions } from "./parsed-file.ts";
import { FormatError, problemOf, type Remark } from "./remark.ts";

const MOST_NAMED = 10;

/** Counts bad rows. Unless it is told to list them all, it keeps only the few that a message names. */
export class BadRows {
  listed: BadRow[] = [];
  count = 0;

  constructor(private readonly listsAll: boolean) {}

  add(row: BadRow): void {
    if (this.count++ <= MOST_NAMED || this.listsAll) this.listed.push(row);
  }

  /** Returns these rows, followed by the others. */
  concat(others: BadRows): BadRows {
    const both = new BadRows(this.listsAll);
    both.listed = this.listed.concat(others.listed);
    both.count = this.count + others.count;
    return both;
  }

  /** Returns these rows and the others, sorted by line. */
  merge(others: BadRows): BadRows {
    const both = this.concat(others);
    both.listed.sort(byLine);
    return both;
  }

  /**
   * Throws an error that describes the first bad row and lists the lines of the others, unless `skipBadRows` is set.
   */
  refuse(name: string, { skipBadRows }: TextOptions): void {
    const [first] = this.listed;
    if (!first || skipBadRows) return;
    const lines = this.listed.slice(1, MOST_NAMED + 1).map(({ line }) => line);
    const also = fileMessages.alsoBad(lines, this.count - 1 - lines.length);
    const skip = optionMessages.skipBadRows();
    throw new FormatError(name, {
      line: first.line,
      message: this.count > 1 ? fileMessages.sentences(first.problem, also) : first.problem,
      advice: {
        option: "skipBadRows",
        inCode: first.advice ? fileMessages.sentences(first.advice.inCode, skip) : skip,
      },
    });
  }

  remarks(): Remark[] {
    const remarks = this.listed
      .slice(0, MOST_NAMED)
      .map(({ line, problem }) => ({ line, message: fileMessages.leftOut(problem) }));
    return this.count > MOST_NAMED ? [...remarks, { message: fileMessages.leftOutInAll(this.count) }] : remarks;
  }
}

const byLine = (a: BadRow, b: BadRow): number => a.line - b.line;

/** Moves the records for which `check` throws to the bad rows. */
export function moveBadRows<T>(parsed: ParsedFile<T>, check: (record: T, row: number) => unknown): ParsedFile<T> {
  const sifted: ParsedFile<T> = { ...parsed, records: [], lines: [], badRows: [] };
  parsed.records.forEach((record, row) => {
    const line = parsed.lines[row]!;
    try {
      check(record, row);
      sifted.records.push(record);
      sifted.lines.push(line);
    } catch (error) {
      sifted.badRows.push({ line, problem: problemOf(error) });
    }
  });
  return { ...sifted, badRows: parsed.badRows.concat(sifted.badRows).sort(byLine) };
}
