import { fileMessages, optionMessages } from "../messages/en/files.ts";
import { quote } from "../types/text/show.ts";
import { type DecimalMark, isMissing, looksLikeAmount, looksNumeric, MARKS, shortNumber } from "./csv-numbers.ts";
import type { RowBatches } from "./csv-rows.ts";
import { FormatError, type Remark } from "./remark.ts";

const SAMPLE_CELLS = 1000;
const HAS_A_MARK = /\d[.,]|[.,]\d/;

/** Gives undefined for a cell that is no number with that mark. */
type NumberReader = (cell: string, mark: DecimalMark) => unknown;

interface Cell {
  line: number;
  cell: string;
}

/** Collects facts about a column's numbers in one pass over its cells. */
export class ColumnTally {
  /** How many cells are not missing. */
  filled = 0;
  /** Whether there is a number or an amount among the first filled cells. */
  startsWithNumbers = false;
  /** The first cell whose value may depend on the decimal mark. */
  doubtful: Cell | undefined = undefined;
  private firstMarker: Cell | undefined = undefined;
  private markers = 0;

  private constructor(
    readonly column: number,
    /** The decimal marks with which `read` accepts every cell that is not missing. */
    public marks: readonly DecimalMark[],
    readonly read: NumberReader,
  ) {}

  static of(column: number, given: DecimalMark | undefined, read: NumberReader): ColumnTally {
    return new ColumnTally(column, given ? [given] : MARKS, read);
  }

  /** Creates a tally for a column of text, which looks only for missing values. */
  static ofText(column: number): ColumnTally {
    return new ColumnTally(column, [], () => undefined);
  }

  add(cell: string, line: number): void {
    if (isMissing(cell)) {
      if (cell.trim() !== "" && this.markers++ === 0) this.firstMarker = { line, cell };
      return;
    }
    if (this.filled++ < SAMPLE_CELLS) this.startsWithNumbers ||= looksNumeric(cell) || looksLikeAmount(cell);
    const { marks } = this;
    if (marks.length === 0) return;
    if (!this.doubtful && HAS_A_MARK.test(cell)) this.doubtful = { line, cell };
    for (const mark of marks) {
      if (Number.isNaN(shortNumber(cell, mark)) && this.read(cell, mark) === undefined)
        this.marks = this.marks.filter((other) => other !== mark);
    }
  }

  /** Returns no remark if the only missing values are empty cells. */
  remarkOnMissing(name: string): Remark[] {
    const first = this.firstMarker;
    if (!first) return [];
    return [{ line: first.line, message: fileMessages.missingValue(quote(first.cell), quote(name), this.markers - 1) }];
  }
}

export function tallyRows(batches: RowBatches, tallies: readonly ColumnTally[]): void {
  for (const rows of batches)
    for (const tally of tallies) for (const { cells, line } of rows) tally.add(cells[tally.column]!, line);
}

/** For each column, its decimal mark. Undefined for text. */
export function decimalMarks(
  name: string,
  tallies: readonly ColumnTally[],
  delimiter: string,
): (DecimalMark | undefined)[] {
  // A column that can be read in only one way shows how the rest of the file is written.
  const shown = new Set(tallies.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));

  return tallies.map(({ marks, doubtful, read }) => {
    if (marks.length < 2) return marks[0];
    if (!doubtful) return ".";
    if (shown.size === 1) return [...shown][0];
    const { cell, line } = doubtful;
    if (delimiter !== ";" && !cell.includes(",")) return ".";
    throw new FormatError(name, {
      line,
      message: fileMessages.eitherDecimal(quote(cell), String(read(cell, ".")), String(read(cell, ","))),
      advice: { option: "decimal", inCode: optionMessages.decimal() },
    });
  });
}
