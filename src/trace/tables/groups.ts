import { Column } from "../column.ts";
import { NONE } from "../events.ts";
import type { LazyList } from "../list.ts";
import { inRanges, STRIDE, type Work } from "../work.ts";

const NO_ITEMS: readonly never[] = [];
/** A list of handles that is longer than this is cached, so that asking for it in a loop is not quadratic. */
const LONGEST_UNCACHED = 16;

/** For each row of one table, the rows of another that belong to it, in order. */
export class Groups {
  private kept: Map<number, readonly unknown[]> | undefined = undefined;

  /** An owner's members are those from its start up to the next owner's. Owners past the last start have none. */
  private constructor(
    private readonly starts: Column,
    private readonly members: Column,
  ) {}

  static readonly EMPTY = new Groups(new Column(), new Column());

  /** Groups the members by owner. `ownerOf` may return `NONE` for a member with no owner. */
  static *of(ownerCount: number, memberCount: number, ownerOf: (member: number) => number): Work<Groups> {
    if (ownerCount === 0 || memberCount === 0) return Groups.EMPTY;
    // Members mostly come in the order of their owners, as a record's outputs do, and then need no sorting.
    const [starts, members] = [new Column(), new Column()];
    function addInOrder(from: number, to: number): boolean {
      for (let member = from; member < to; member++) {
        const owner = ownerOf(member);
        if (owner === NONE) continue;
        if (owner < starts.length - 1) return false;
        while (starts.length <= owner) starts.push(members.length);
        members.push(member);
      }
      return true;
    }
    for (let from = 0; from < memberCount; from += STRIDE) {
      if (!addInOrder(from, Math.min(memberCount, from + STRIDE)))
        return yield* Groups.sorted(ownerCount, memberCount, ownerOf);
      yield;
    }
    return new Groups(starts, members);
  }

  private static *sorted(ownerCount: number, memberCount: number, ownerOf: (member: number) => number): Work<Groups> {
    // Each count is two places ahead, so that filling in the members turns it into the owner's start.
    const starts = new Int32Array(ownerCount + 2);
    yield* inRanges(memberCount, (from, to) => {
      for (let member = from; member < to; member++) {
        const owner = ownerOf(member);
        if (owner !== NONE) starts[owner + 2]!++;
      }
    });
    yield* inRanges(ownerCount, (from, to) => {
      for (let owner = from; owner < to; owner++) starts[owner + 2]! += starts[owner + 1]!;
    });
    const members = new Int32Array(starts[ownerCount + 1]!);
    yield* inRanges(memberCount, (from, to) => {
      for (let member = from; member < to; member++) {
        const owner = ownerOf(member);
        if (owner !== NONE) members[starts[owner + 1]!++] = member;
      }
    });
    return new Groups(Column.over(starts.subarray(0, ownerCount)), Column.over(members));
  }

  count(owner: number): number {
    const { starts } = this;
    if (owner >= starts.length) return 0;
    return (owner + 1 < starts.length ? starts.at(owner + 1) : this.members.length) - starts.at(owner);
  }

  /** `index` must be below the owner's count. */
  member(owner: number, index: number): number {
    return this.members.at(this.starts.at(owner) + index);
  }

  /** An owner's first member, or `NONE`. */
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
    if (count > LONGEST_UNCACHED) (this.kept ??= new Map()).set(owner, items);
    return items;
  }
}
