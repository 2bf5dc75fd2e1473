import { Column } from "../column.ts";
import { NONE } from "../events.ts";
import type { Cause, History } from "../history.ts";
import type { Work } from "../work.ts";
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
  readonly row = new Column();

  constructor(
    private readonly history: History,
    capacity: number,
  ) {
    this.kind = new Uint8Array(capacity);
  }

  push(kind: CauseKind, row: number): void {
    this.kind[this.row.length] = kind;
    this.row.push(row);
  }

  /** The row of an effect's cause if the cause is of this kind, or else `NONE`. */
  rowIn(kind: CauseKind, effect: number): number {
    return this.kind[effect] === kind ? this.row.at(effect) : NONE;
  }

  get(effect: number): Cause | undefined {
    const table = TABLES[this.kind[effect]!];
    return table && this.history[table].get(this.row.at(effect));
  }

  /** Groups the effects by cause, for the causes of one kind. */
  *grouped(kind: Exclude<CauseKind, CauseKind.None>): Work<Groups> {
    const causeCount = this.history[TABLES[kind]].length;
    if (causeCount === 0 || !this.kind.includes(kind)) return Groups.EMPTY;
    return yield* Groups.of(causeCount, this.row.length, (effect) => this.rowIn(kind, effect));
  }
}
