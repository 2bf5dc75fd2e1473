/** Any row of cells. */
interface Cells {
  cells: readonly string[];
}

/** The number of cells up to the last that is not empty. */
export function usedWidth({ cells }: Cells): number {
  let width = cells.length;
  while (width > 0 && cells[width - 1] === "") width--;
  return width;
}

/** How many rows have each number of cells. */
export class Widths {
  rowCount = 0;
  /** Both are sparse, and indexed by width. */
  private readonly counts: number[] = [];
  private readonly usedCounts: number[] = [];

  /** The most common number of cells. On a tie it is the greatest. */
  get usual(): number {
    const most = this.counts.reduce((greatest, count) => Math.max(greatest, count), 0);
    return Math.max(0, this.counts.lastIndexOf(most));
  }

  get least(): number {
    return this.counts.findIndex((count) => count > 0);
  }

  get mostUsed(): number {
    return this.usedCounts.findLastIndex((count) => count > 0);
  }

  add(row: Cells): void {
    this.count(row, 1);
  }

  remove(row: Cells): void {
    this.count(row, -1);
  }

  private count(row: Cells, change: number): void {
    const { counts, usedCounts } = this;
    const { length } = row.cells;
    const used = usedWidth(row);
    counts[length] = (counts[length] ?? 0) + change;
    usedCounts[used] = (usedCounts[used] ?? 0) + change;
    this.rowCount += change;
  }
}

export function usualWidth(rows: readonly Cells[]): number {
  const widths = new Widths();
  for (const row of rows) widths.add(row);
  return widths.usual;
}
