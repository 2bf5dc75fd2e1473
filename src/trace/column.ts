import type { Indexed } from "./list.ts";

const PAGE_BITS = 12;
const PAGE_SIZE = 1 << PAGE_BITS;
const PLACE_MASK = PAGE_SIZE - 1;

/** At most one of the arrays is present. Each has a field of its own, so that each read sees one type. */
class Page {
  base = NaN;
  slope = NaN;
  near: Uint16Array | undefined = undefined;
  far: Int32Array | undefined = undefined;
  /** The numbers themselves. */
  plain: Float64Array | undefined = undefined;

  constructor(base: number) {
    this.base = base;
    this.slope = 0;
  }
}

const NO_PAGE = new Page(0);

/**
 * Numbers that are added in order and then only read. Ids, moments and rows mostly rise evenly, so a page of them is
 * kept as a line, and each number's offset from that in the narrowest typed array that holds it:
 *
 *   10, 13, 16, 19   →   10 + 3 × place, and no array
 *   10, 14, 16, 19   →   10 + 3 × place + Uint16Array [0, 1, 0, 0]
 *
 * Every number comes back exactly, but for the sign of a zero.
 */
export class Column implements Indexed<number> {
  length = 0;
  private readonly pages: Page[] = [];
  private last = NO_PAGE;
  /** The array that the page before was filled in, once that has no need of it. */
  private spare: Float64Array | undefined = undefined;

  /** Knowing the most numbers that will be added spares a short column a whole page. */
  constructor(private readonly capacity = Infinity) {}

  /** One that reads these numbers where they are, and takes no more. */
  static over(numbers: Int32Array): Column {
    const column = new Column(0);
    for (let from = 0; from < numbers.length; from += PAGE_SIZE) {
      const page = new Page(0);
      page.far = numbers.subarray(from, from + PAGE_SIZE);
      column.pages.push(page);
    }
    column.length = numbers.length;
    return column;
  }

  /** `index` must be from 0 up to the length. */
  at(index: number): number {
    const page = this.pages[index >> PAGE_BITS]!;
    const place = index & PLACE_MASK;
    if (page.plain !== undefined) return page.plain[place]!;
    const offset = page.near !== undefined ? page.near[place]! : page.far !== undefined ? page.far[place]! : 0;
    return page.base + page.slope * place + offset;
  }

  push(value: number): void {
    const place = this.length++ & PLACE_MASK;
    const page = this.last;
    if (place === 0) this.startPage(value);
    else if (page.plain !== undefined) page.plain[place] = value;
    else if (value !== page.base + page.slope * place) this.bend(place, value);
  }

  private startPage(value: number): void {
    const { plain } = this.last;
    if (plain && narrow(this.last, plain)) this.spare = plain;
    this.pages.push((this.last = new Page(value)));
  }

  /** A page's second number sets its slope. After that, a number that is off the line ends it. */
  private bend(place: number, value: number): void {
    const page = this.last;
    const slope = value - page.base;
    if (place === 1 && Number.isFinite(slope) && page.base + slope === value) return void (page.slope = slope);
    const plain = (page.plain = this.spare ?? new Float64Array(Math.min(PAGE_SIZE, this.capacity)));
    this.spare = undefined;
    for (let earlier = 0; earlier < place; earlier++) plain[earlier] = page.base + page.slope * earlier;
    plain[place] = value;
  }
}

const OFFSETS = new Int32Array(PAGE_SIZE);

/** Fits a line to a full page. Returns false if its numbers are fractions or too far apart for that. */
function narrow(page: Page, plain: Float64Array): boolean {
  const first = plain[0]!;
  const slope = Math.round((plain[PLACE_MASK]! - first) / PLACE_MASK);
  if (!Number.isInteger(first) || !(Math.abs(first) + Math.abs(slope) * PAGE_SIZE < 2 ** 52)) return false;
  let least = 0;
  let greatest = 0;
  for (let place = 0; place < PAGE_SIZE; place++) {
    const value = plain[place]!;
    const line = first + slope * place;
    const offset = (value - line) | 0;
    if (line + offset !== value) return false;
    OFFSETS[place] = offset;
    if (offset < least) least = offset;
    if (offset > greatest) greatest = offset;
  }
  const isNear = greatest - least < 2 ** 16;
  if (isNear) {
    const near = (page.near = new Uint16Array(PAGE_SIZE));
    for (let place = 0; place < PAGE_SIZE; place++) near[place] = OFFSETS[place]! - least;
  } else page.far = OFFSETS.slice();
  page.base = isNear ? first + least : first;
  page.slope = slope;
  page.plain = undefined;
  return true;
}
