import type { Firing, Membership, WindowLife } from "./history.ts";
import { countUpTo } from "./moments.ts";

/** Windows that exist at the same time and merge later do not overlap, so comparing their bounds is enough. */
function isPartOf({ window }: Membership, whole: WindowLife): boolean {
  return window.start >= whole.start && window.end <= whole.end;
}

function isInFiring(membership: Membership, firing: Firing): boolean {
  return (
    membership.id < firing.id && (membership.removal?.id ?? Infinity) > firing.id && isPartOf(membership, firing.window)
  );
}

export function contentsOf(firing: Firing): Membership[] {
  return firing.window.heir.memberships.filter((membership) => isInFiring(membership, firing));
}

/** Every record that had entered a window by a moment, whether or not it was still there. */
export function entrantsOf(window: WindowLife, moment: number): Membership[] {
  const until = Math.min(moment, (window.merge?.moment ?? Infinity) - 1);
  return window.heir.memberships.filter(
    (membership) =>
      (membership.moment <= until || (membership.window === window && membership.moment <= moment)) &&
      isPartOf(membership, window),
  );
}

export function isHeldAt({ moment: added, removal }: Membership, moment: number): boolean {
  return added <= moment && (removal?.moment ?? Infinity) > moment;
}

/** The records in a window at a moment. */
export function heldIn(window: WindowLife, moment: number): Membership[] {
  return [...carriedInto(window, { moment }), ...entrantsOf(window, moment).filter((each) => isHeldAt(each, moment))];
}

/** The window that this one had become by a moment. */
export function windowAt(window: WindowLife, moment: number): WindowLife {
  let current = window;
  while (current.merge && current.merge.moment <= moment) current = current.merge.into;
  return current;
}

/** The firings that a record was part of, in this window and those that it merged into. */
export function firingsWith(membership: Membership): Firing[] {
  const firings: Firing[] = [];
  for (let window: WindowLife | undefined = membership.window; window; window = window.merge?.into) {
    for (const firing of window.firings) if (isInFiring(membership, firing)) firings.push(firing);
  }
  return firings;
}

/** The records from before a savepoint that a window held just before an event of its own, or at a moment. */
export function carriedInto({ table, row }: WindowLife, when: { id: number } | { moment: number }): Membership[] {
  return (table.history.carried.get(row) ?? [])
    .filter(({ removal }) => !removal || ("id" in when ? removal.id > when.id : removal.moment > when.moment))
    .map(({ membership }) => membership);
}

/** A window's firings up to a moment, with those from before a savepoint. */
export function firingsBy({ table, row, firings }: WindowLife, moment: number): Firing[] {
  return [...(table.history.restoredWindows.get(row)?.firings ?? []), ...firings.slice(0, countUpTo(firings, moment))];
}
