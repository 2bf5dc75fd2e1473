/** A record of either stream of a window join, as its assigner, trigger and evictor see it. */
export class TaggedUnion<T1, T2> {
  /** @internal */
  constructor(
    private readonly first: boolean,
    private readonly value: T1 | T2,
  ) {}

  /** Whether the record is from the first stream. */
  isOne(): boolean {
    return this.first;
  }

  /** Whether the record is from the second stream. */
  isTwo(): boolean {
    return !this.first;
  }

  /** The first stream's record, or null. */
  getOne(): T1 | null {
    return this.first ? (this.value as T1) : null;
  }

  /** The second stream's record, or null. */
  getTwo(): T2 | null {
    return this.first ? null : (this.value as T2);
  }
}
