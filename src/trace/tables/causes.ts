import { NONE } from "../events.ts";
import type { Cause, History } from "../history.ts";
import { inRanges, type Work } from "../work.ts";
import { Groups } from "./groups.ts";

/** The table that a cause is in. */
export const enum CauseKind {
  None,
  Arrival,
  Firing,
  Timer,
  Match,
}

const TABLES = [undefined, "arrivals", "firings", "timers", "matches"] as const;

/** A column of what brought each row about, which may be a row of any of four tables. */
export class Causes {
  readonly kind: Uint8Array;
  readonly row: Int32Array;

  constructor(
    private readonly history: History,
    capacity: number,
  ) {
    this.kind = new Uint8Array(capacity);
    this.row = new Int32Array(capacity);
  }

  set(effect: number, kind: CauseKind, row: number): void {
    this.kind[effect] = kind;
    this.row[effect] = row;
  }

  /** The cause's row if it is of this kind, and else `NONE`. */
  rowIn(kind: CauseKind, effect: number): number {
    return this.kind[effect] === kind ? this.row[effect]! : NONE;
  }

  get(effect: number): Cause | undefined {
    const table = TABLES[this.kind[effect]!];
    return table && this.history[table].get(this.row[effect]!);
  }

  /** For each cause of a kind, its effects. */
  *grouped(kind: Exclude<CauseKind, CauseKind.None>): Work<Groups> {
    const causeCount = this.history[TABLES[kind]].length;
    if (causeCount === 0 || !this.kind.includes(kind)) return Groups.EMPTY;
    const owners = new Int32Array(this.row.length);
    yield* inRanges(owners.length, (from, to) => {
      for (let effect = from; effect < to; effect++) owners[effect] = this.rowIn(kind, effect);
    });
    return yield* Groups.of(causeCount, owners);
  }
}
