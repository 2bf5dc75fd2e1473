import { NONE } from "../events.ts";
import type { LazyList } from "../list.ts";
import { inRanges, type Work } from "../work.ts";

const NO_ROWS = new Int32Array();
const NO_ITEMS: readonly never[] = [];
/** A list of handles that is longer than this is kept, so that asking for it in a loop is not quadratic. */
const LONGEST_UNKEPT = 16;

/** For each row of one table, the rows of another that belong to it, in order. */
export class Groups {
  static readonly EMPTY = new Groups(NO_ROWS, NO_ROWS);
  private kept: Map<number, readonly unknown[]> | undefined = undefined;

  /** An owner's members are those from its start up to the next owner's. */
  private constructor(
    private readonly starts: Int32Array,
    private readonly members: Int32Array,
  ) {}

  /** `owners` gives each member's owner, or `NONE`. */
  static *of(ownerCount: number, owners: Int32Array): Work<Groups> {
    if (ownerCount === 0 || owners.length === 0) return Groups.EMPTY;
    // Each count is two places ahead, so that filling in the members turns it into the owner's start.
    const starts = new Int32Array(ownerCount + 2);
    yield* inRanges(owners.length, (from, to) => {
      for (let member = from; member < to; member++) if (owners[member] !== NONE) starts[owners[member]! + 2]!++;
    });
    yield* inRanges(ownerCount, (from, to) => {
      for (let owner = from; owner < to; owner++) starts[owner + 2]! += starts[owner + 1]!;
    });
    const members = new Int32Array(starts[ownerCount + 1]!);
    yield* inRanges(owners.length, (from, to) => {
      for (let member = from; member < to; member++)
        if (owners[member] !== NONE) members[starts[owners[member]! + 1]!++] = member;
    });
    return new Groups(starts, members);
  }

  count(owner: number): number {
    return this.members.length === 0 ? 0 : this.starts[owner + 1]! - this.starts[owner]!;
  }

  /** `index` must be below the owner's count. */
  member(owner: number, index: number): number {
    return this.members[this.starts[owner]! + index]!;
  }

  /** Or `NONE`. */
  first(owner: number): number {
    return this.count(owner) === 0 ? NONE : this.member(owner, 0);
  }

  /** An owner's members as the items of a table, which must be the same one at each call. */
  items<T>(owner: number, table: Pick<LazyList<T>, "get">): readonly T[] {
    const count = this.count(owner);
    if (count === 0) return NO_ITEMS;
    const known = this.kept?.get(owner);
    if (known) return known as readonly T[];
    const items: T[] = [];
    for (let index = 0; index < count; index++) items.push(table.get(this.member(owner, index))!);
    if (count > LONGEST_UNKEPT) (this.kept ??= new Map()).set(owner, items);
    return items;
  }
}
