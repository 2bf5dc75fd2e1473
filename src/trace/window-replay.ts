import { eventOf, NONE } from "./events.ts";
import type { History, WindowLife } from "./history.ts";
import { countBelow } from "./moments.ts";
import { RemovalReason } from "./tables/memberships.ts";
import { entrantsOf } from "./window-contents.ts";

/** What one open window holds. The lists contain rows of `memberships`. */
interface Contents {
  /**
   * The memberships in order of arrival, unless windows merged. Evicted ones stay in the list, and all before `oldest`
   * were evicted.
   */
  entered: number[];
  oldest: number;
  size: number;
  uncounted: number[];
  /** The newest record's arrival, or `NONE`. */
  newest: number;
  hasFired: boolean;
}

/**
 * Tracks what an operator's windows hold, to find when each record was counted and when it left. Its arguments are
 * table rows.
 */
export class WindowReplay {
  /** The contents of each open window. */
  private readonly contents: (Contents | undefined)[];

  /** The windows that were open at the savepoint. */
  private readonly forerunners = new Map<string, WindowLife>();

  constructor(private readonly history: History) {
    const { earlier } = history;
    for (let row = 0; earlier && row < earlier.windows.length; row++)
      if (earlier.windows.closedAt(row) === Infinity)
        this.forerunners.set(nameOf(earlier, row), earlier.windows.get(row)!);
    this.contents = new Array(history.windows.start.length);
  }

  add(membership: number, window: number, arrival: number): void {
    const contents = this.of(window);
    contents.entered.push(membership);
    contents.size++;
    contents.uncounted.push(membership);
    contents.newest = arrival;
  }

  /** Gives a window that was restored from a savepoint what it held then. */
  carry(window: number): void {
    const forerunner = this.forerunners.get(nameOf(this.history, window));
    if (!forerunner) return;
    this.history.restoredWindows.set(window, forerunner);
    const held = entrantsOf(forerunner, Infinity).filter(({ removal }) => !removal);
    this.history.carried.set(
      window,
      held.map((membership) => ({ membership })),
    );
    Object.assign(this.of(window), { size: held.length, hasFired: forerunner.firings.length > 0 });
  }

  evictCarried(window: number, event: number, removal: number): void {
    const carried = this.history.carried
      .get(window)
      ?.find(({ membership }) => eventOf(membership.arrival.id) === event);
    if (!carried) return;
    carried.removal = this.history.removals.get(removal);
    this.of(window).size--;
  }

  merge(window: number, into: number): void {
    const {
      carried,
      memberships: { removal },
    } = this.history;
    if (carried.has(window)) carried.set(into, [...(carried.get(into) ?? []), ...carried.get(window)!]);
    // Moving the smaller into the larger keeps a long session linear.
    const [own, other] = [this.of(window), this.of(into)];
    const [smaller, larger] = own.size <= other.size ? [own, other] : [other, own];
    for (const membership of smaller.entered) if (removal[membership] === NONE) larger.entered.push(membership);
    for (const membership of smaller.uncounted) larger.uncounted.push(membership);
    larger.size += smaller.size;
    larger.hasFired ||= smaller.hasFired;
    this.contents[into] = larger;
    this.contents[window] = undefined;
  }

  fire(firing: number, window: number): void {
    const { firings, memberships } = this.history;
    const { removal, counted, arrival } = memberships;
    const contents = this.of(window);
    const { entered } = contents;
    while (contents.oldest < entered.length && removal[entered[contents.oldest]!] !== NONE) contents.oldest++;
    const hasSpan = contents.oldest < entered.length && contents.newest !== NONE;
    firings.size[firing] = contents.size;
    firings.isRepeat[firing] = Number(contents.hasFired);
    firings.firstArrival[firing] = hasSpan ? arrival.at(entered[contents.oldest]!) : NONE;
    firings.lastArrival[firing] = hasSpan ? contents.newest : NONE;
    for (const membership of contents.uncounted) if (removal[membership] === NONE) counted[membership] = firing;
    contents.uncounted = [];
    contents.hasFired = true;
  }

  evict(window: number, arrival: number, removal: number): void {
    const { memberships } = this.history;
    const held = this.membershipsOf(arrival).filter((each) => memberships.removal[each] === NONE);
    // A session may have a long chain of merges, which need not be followed for a record with one window.
    const membership = held.length > 1 ? held.find((each) => this.now(memberships.window[each]!) === window) : held[0];
    if (membership === undefined) return;
    memberships.removal[membership] = removal;
    this.of(window).size--;
  }

  empty(window: number, removal: number): void {
    const { memberships, removals } = this.history;
    const contents = this.of(window);
    for (const membership of contents.entered)
      if (memberships.removal[membership] === NONE) memberships.removal[membership] = removal;
    if (removals.reason[removal] === RemovalReason.Expired) return void (this.contents[window] = undefined);
    for (const carried of this.history.carried.get(window) ?? []) carried.removal ??= removals.get(removal);
    contents.entered = [];
    contents.oldest = contents.size = 0;
  }

  /** A record enters all its windows as it arrives, so memberships are in the order of their arrivals. */
  private membershipsOf(arrival: number): number[] {
    const { memberships } = this.history;
    const found: number[] = [];
    let row = countBelow(memberships.length, (each) => memberships.arrival.at(each) < arrival);
    while (row < memberships.length && memberships.arrival.at(row) === arrival) found.push(row++);
    return found;
  }

  /** The window that this one has become so far. */
  private now(window: number): number {
    const { windows, merges } = this.history;
    let current = window;
    while (windows.merge[current] !== NONE) current = merges.into[windows.merge[current]!]!;
    return current;
  }

  private of(window: number): Contents {
    return (this.contents[window] ??= {
      entered: [],
      oldest: 0,
      size: 0,
      uncounted: [],
      newest: NONE,
      hasFired: false,
    });
  }
}

function nameOf({ windows }: History, row: number): string {
  return `${windows.key[row]} ${windows.start[row]} ${windows.end[row]}`;
}
