/** The members that an array, a typed array and a `List` have in common. */
export interface Indexed<T> {
  readonly length: number;
  at(index: number): T | undefined;
}

/** The part of an array's interface that a history's tables have too. */
export interface List<T> extends Indexed<T>, Iterable<T> {
  slice(from?: number, to?: number): T[];
  findIndex(holds: (item: T, index: number) => unknown): number;
  find(holds: (item: T, index: number) => unknown): T | undefined;
  findLast(holds: (item: T, index: number) => unknown): T | undefined;
  some(holds: (item: T, index: number) => unknown): boolean;
  filter(holds: (item: T, index: number) => unknown): T[];
  map<Mapped>(map: (item: T, index: number) => Mapped): Mapped[];
}

/** A list that makes an item only when it is asked for. */
export abstract class LazyList<T> implements List<T> {
  abstract readonly length: number;

  protected abstract itemAt(index: number): T;

  /** Unlike `at`, this gives nothing for a negative index, and so for `NONE`. */
  get(index: number): T | undefined {
    return index >= 0 && index < this.length ? this.itemAt(index) : undefined;
  }

  at(index: number): T | undefined {
    return this.get(index < 0 ? index + this.length : index);
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let index = 0; index < this.length; index++) yield this.itemAt(index);
  }

  slice(from = 0, to = this.length): T[] {
    const place = (index: number): number =>
      index < 0 ? Math.max(0, index + this.length) : Math.min(index, this.length);
    const items: T[] = [];
    for (let index = place(from), end = place(to); index < end; index++) items.push(this.itemAt(index));
    return items;
  }

  findIndex(holds: (item: T, index: number) => unknown): number {
    for (let index = 0; index < this.length; index++) if (holds(this.itemAt(index), index)) return index;
    return -1;
  }

  find(holds: (item: T, index: number) => unknown): T | undefined {
    return this.get(this.findIndex(holds));
  }

  findLast(holds: (item: T, index: number) => unknown): T | undefined {
    for (let index = this.length - 1; index >= 0; index--)
      if (holds(this.itemAt(index), index)) return this.itemAt(index);
    return undefined;
  }

  some(holds: (item: T, index: number) => unknown): boolean {
    return this.findIndex(holds) >= 0;
  }

  filter(holds: (item: T, index: number) => unknown): T[] {
    return this.slice().filter(holds);
  }

  map<Mapped>(map: (item: T, index: number) => Mapped): Mapped[] {
    return this.slice().map(map);
  }
}

class ComputedList<T> extends LazyList<T> {
  constructor(
    readonly length: number,
    private readonly compute: (index: number) => T,
  ) {
    super();
  }

  protected itemAt(index: number): T {
    return this.compute(index);
  }
}

export function listOf<T>(length: number, itemAt: (index: number) => T): LazyList<T> {
  return new ComputedList(length, itemAt);
}
