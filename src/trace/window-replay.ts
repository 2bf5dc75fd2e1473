import type { Arrival, Firing, Happening, Membership, WindowLife } from "./history.ts";

interface Contents {
  /** In order of arrival, unless windows merged. */
  held: Map<Arrival, Membership>;
  uncounted: Membership[];
  newest?: Arrival;
  hasFired: boolean;
}

/** Follows what one subtask's windows hold, to tell each record when it was counted and when it left. */
export class WindowReplay {
  private readonly contents = new Map<WindowLife, Contents>();
  private readonly memberships: Membership[] = [];

  add(window: WindowLife, arrival: Arrival, at: Happening): void {
    const membership: Membership = { ...at, arrival, window };
    const contents = this.of(window);
    contents.held.set(arrival, membership);
    contents.uncounted.push(membership);
    contents.newest = arrival;
    arrival.memberships.push(membership);
    this.memberships.push(membership);
  }

  merge(window: WindowLife, into: WindowLife, moment: number): void {
    window.merge = { into, moment };
    into.parts.push(window);
    // Moving the smaller into the larger keeps a long session linear.
    const [smaller, larger] = [this.of(window), this.of(into)].sort((a, b) => a.held.size - b.held.size) as [
      Contents,
      Contents,
    ];
    for (const [arrival, membership] of smaller.held) larger.held.set(arrival, membership);
    for (const membership of smaller.uncounted) larger.uncounted.push(membership);
    larger.hasFired ||= smaller.hasFired;
    this.contents.set(into, larger).delete(window);
  }

  fire(firing: Firing): void {
    const contents = this.of(firing.window);
    const [oldest] = contents.held.keys();
    firing.size = contents.held.size;
    firing.isRepeat = contents.hasFired;
    if (oldest && contents.newest) firing.span = [oldest, contents.newest];
    for (const membership of contents.uncounted.splice(0)) if (!membership.removal) membership.counted = firing;
    contents.hasFired = true;
  }

  evict(window: WindowLife, arrival: Arrival, at: Happening): void {
    const { held } = this.of(window);
    const membership = held.get(arrival);
    if (membership) membership.removal = { ...at, reason: "evicted" };
    held.delete(arrival);
  }

  empty(window: WindowLife, reason: "purged" | "expired", at: Happening): void {
    const { held } = this.of(window);
    const removal = { ...at, reason };
    for (const membership of held.values()) membership.removal = removal;
    held.clear();
    if (reason === "expired") this.contents.delete(window);
  }

  /** Gives each window its heir, and each heir its records. */
  finish(windows: Iterable<WindowLife>): void {
    for (const window of windows) {
      if (window.merge) continue;
      const line = new Set([window]);
      for (const member of line) {
        member.heir = window;
        for (const part of member.parts) line.add(part);
      }
    }
    for (const membership of this.memberships) membership.window.heir.memberships.push(membership);
  }

  private of(window: WindowLife): Contents {
    let contents = this.contents.get(window);
    if (!contents) this.contents.set(window, (contents = { held: new Map(), uncounted: [], hasFired: false }));
    return contents;
  }
}
