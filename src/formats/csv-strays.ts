// Finds the columns of text that were meant to be numbers.
import { type DecimalMark, isMissing, looksLikeAmount, MARKS, toNumber } from "./csv-numbers.ts";
import type { RowBatches } from "./csv-rows.ts";
import type { Place, StrayColumn } from "./stray-cells.ts";
import { StrayValues } from "./stray-values.ts";

/**
 * Text in a column of numbers counts as a mistake if it is at most this share of the cells, or has at most this many
 * different words.
 */
const [MOST_STRAY_SHARE, MOST_STRAY_WORDS] = [0.1, 3];

type Stray = Omit<StrayColumn, "file" | "name" | "textColumns">;

/** The cells that are not numbers when read with a given decimal mark. */
interface NonNumbers {
  mark: DecimalMark;
  count: number;
  areAmounts: boolean;
  /** The different words. Collecting stops once there are too many. */
  words: Set<string>;
  first?: Place & { cell: string };
}

/** Returns those of the suspected columns that have stray cells, by their position. */
export function findStrayColumns(
  batches: RowBatches,
  suspects: readonly number[],
  decimal: DecimalMark | undefined,
): Map<number, Stray> {
  if (suspects.length === 0) return new Map();
  const tallies = suspects.map((column) => new StrayTally(column, decimal));
  for (const rows of batches)
    for (const tally of tallies) for (const { cells, line } of rows) tally.add(cells[tally.column]!, line);

  const strays = tallies.flatMap((tally) => {
    const { column, verdict } = tally;
    return verdict ? { column, verdict, texts: new StrayValues() } : [];
  });
  for (const rows of strays.length > 0 ? batches : [])
    for (const { column, texts } of strays) for (const { cells } of rows) if (cells[column]) texts.add(cells[column]);
  return new Map(strays.map(({ column, verdict, texts }) => [column, { ...verdict, ...texts.summary }]));
}

class StrayTally {
  private rows = 0;
  private filled = 0;
  private firstLength = 0;
  /** Digits of one length, such as postcodes and hours, are codes. They sort correctly as text. */
  private areCodes = true;
  private readonly readings: NonNumbers[];

  constructor(
    readonly column: number,
    decimal: DecimalMark | undefined,
  ) {
    this.readings = (decimal ? [decimal] : MARKS).map((mark) => ({
      mark,
      count: 0,
      areAmounts: true,
      words: new Set(),
    }));
  }

  /** Undefined unless the column is meant to be numbers: half of it is, or the rest is one word or amounts such as `$5`. */
  get verdict(): Omit<Stray, "values" | "isPartial"> | undefined {
    const { filled } = this;
    const { mark, count, areAmounts, words, first } = this.readings.toSorted((a, b) => a.count - b.count)[0]!;
    if (this.areCodes || (count > filled / 2 && words.size > 1 && !areAmounts)) return undefined;
    const areMany = count > filled * MOST_STRAY_SHARE && words.size > MOST_STRAY_WORDS;
    return { ...first!, mark, mayBeCodes: areMany && !areAmounts };
  }

  add(cell: string, line: number): void {
    const row = ++this.rows;
    if (isMissing(cell)) return;
    if (this.filled++ === 0) this.firstLength = cell.length;
    this.areCodes &&= cell.length === this.firstLength && /^\d+$/.test(cell);
    for (const misfits of this.readings) {
      if (toNumber(cell, misfits.mark) !== undefined) continue;
      misfits.count++;
      misfits.first ??= { line, row, cell };
      misfits.areAmounts &&= looksLikeAmount(cell);
      if (misfits.words.size <= MOST_STRAY_WORDS) misfits.words.add(cell);
    }
  }
}
