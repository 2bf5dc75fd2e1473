import type { Indexed } from "./list.ts";

const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
const PLACE_MASK = PAGE_SIZE - 1;
/** The factor by which the first page grows. A page's size is a power of it. */
const GROWTH = 8;
const NO_NUMBERS = new Float64Array();

/**
 * A page of a column. At most one of its arrays is present. Each array has its own field, so that each read sees one
 * type.
 */
class Page {
  // The fields start as -0, which is not a small integer, so that the JavaScript engine stores them as doubles from the
  // start.
  base = -0;
  slope = -0;
  near: Int16Array | undefined = undefined;
  far: Int32Array | undefined = undefined;
  /** The numbers themselves. */
  plain: Float64Array | undefined = undefined;
}

/**
 * Numbers that are added in order and then only read. Ids, moments and rows mostly rise evenly, so a full page of them is
 * kept as a line, and each number's offset from that in the narrowest typed array that holds it:
 *
 *   10, 13, 16, 19   →   10 + 3 × place, and no array
 *   10, 14, 16, 19   →   10 + 3 × place + Int16Array [0, 1, 0, 0]
 *
 * Every number comes back exactly, but for the sign of a zero.
 */
export class Column implements Indexed<number> {
  length = 0;
  private readonly pages: Page[] = [];
  /** The numbers of the last page, and below, how many there are. */
  private open = NO_NUMBERS;
  private filled = 0;

  /** Makes a read-only column that uses these numbers without copying them. */
  static over(numbers: Int32Array): Column {
    const column = new Column();
    for (let from = 0; from < numbers.length; from += PAGE_SIZE) {
      const page = new Page();
      page.far = numbers.subarray(from, from + PAGE_SIZE);
      column.pages.push(page);
    }
    column.length = numbers.length;
    return column;
  }

  /** `index` must be at least 0 and less than the length. */
  at(index: number): number {
    const page = this.pages[index >> PAGE_BITS]!;
    const place = index & PLACE_MASK;
    if (page.plain !== undefined) return page.plain[place]!;
    const offset = page.near !== undefined ? page.near[place]! : page.far !== undefined ? page.far[place]! : 0;
    return page.base + page.slope * place + offset;
  }

  push(value: number): void {
    if (this.filled === this.open.length) this.makeRoom();
    this.open[this.filled++] = value;
    this.length++;
  }

  /**
   * The first page starts small, since most columns are short. When a full page is compressed, the next page reuses its
   * array.
   */
  private makeRoom(): void {
    const { pages, open, filled } = this;
    if (filled < PAGE_SIZE) (this.open = new Float64Array(Math.max(1, filled) * GROWTH)).set(open);
    else if (!narrow(pages.at(-1)!, open)) this.open = new Float64Array(PAGE_SIZE);
    this.filled = filled & PLACE_MASK;
    if (this.filled === 0) pages.push(new Page());
    pages.at(-1)!.plain = this.open;
  }
}

const OFFSETS = new Int32Array(PAGE_SIZE);

/**
 * Compresses a full page into a line and offsets. Returns false if an offset from the line is fractional or too large.
 */
function narrow(page: Page, plain: Float64Array): boolean {
  const base = plain[0]!;
  const slope = Math.round((plain[PLACE_MASK]! - base) / PLACE_MASK) || 0;
  let onLine = 0;
  while (onLine < PAGE_SIZE && plain[onLine] === base + slope * onLine) onLine++;
  if (onLine < PAGE_SIZE) {
    let highBits = 0;
    for (let place = onLine; place < PAGE_SIZE; place++) {
      const line = base + slope * place;
      const offset = (plain[place]! - line) | 0;
      if (line + offset !== plain[place]) return false;
      OFFSETS[place] = offset;
      highBits |= (offset + 0x8000) >> 16;
    }
    OFFSETS.fill(0, 0, onLine);
    if (highBits === 0) page.near = new Int16Array(OFFSETS);
    else page.far = OFFSETS.slice();
  }
  page.base = base;
  page.slope = slope;
  page.plain = undefined;
  return true;
}
