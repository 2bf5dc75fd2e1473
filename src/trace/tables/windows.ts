import { NONE } from "../events.ts";
import type { Call, Firing, History, Key, Membership } from "../history.ts";
import { finish } from "../work.ts";
import { Groups } from "./groups.ts";
import type { Removal } from "./memberships.ts";
import { Handle, Table } from "./table.ts";

/** The windows that were opened. */
export class Windows extends Table<WindowLife> {
  /** Both bounds are infinite for a global window. */
  readonly start: Float64Array;
  readonly end: Float64Array;
  readonly key: Int32Array;
  /** The merge in which the window became part of another. */
  readonly merge: Int32Array;
  /** The window that this one finally merged into, or the window itself if it never merged. */
  readonly heir: Int32Array;
  /** The removal that closed the window. */
  readonly expiry: Int32Array;
  firings = Groups.EMPTY;
  /** The merges into each window. */
  parts = Groups.EMPTY;
  /** For a window that never merged into another, every record that was in it or in the windows that merged into it. */
  memberships = Groups.EMPTY;
  private knownCalls: Groups | undefined = undefined;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.start = new Float64Array(capacity);
    this.end = new Float64Array(capacity);
    this.key = new Int32Array(capacity);
    this.merge = new Int32Array(capacity);
    this.heir = new Int32Array(capacity);
    this.expiry = new Int32Array(capacity);
  }

  /** Each window's function calls. They are grouped on first use, since only a window's details need them. */
  get calls(): Groups {
    const { length, window } = this.history.calls;
    return (this.knownCalls ??= finish(Groups.of(this.length, length, (call) => window[call]!)));
  }

  /** The moment at which a window merged into another or expired. */
  closedAt(row: number): number {
    const { merges, removals } = this.history;
    if (this.merge[row] !== NONE) return merges.moment.at(this.merge[row]!);
    return this.expiry[row] === NONE ? Infinity : removals.moment.at(this.expiry[row]!);
  }

  protected handleFor(row: number): WindowLife {
    return new WindowLife(this, row);
  }
}

export class WindowLife extends Handle<Windows> {
  get kind(): "window" {
    return "window";
  }

  get start(): number {
    return this.table.start[this.row]!;
  }

  get end(): number {
    return this.table.end[this.row]!;
  }

  get key(): Key | undefined {
    return this.table.history.keyAt(this.table.key[this.row]!);
  }

  get merge(): Merge | undefined {
    return this.table.history.merges.get(this.table.merge[this.row]!);
  }

  get heir(): WindowLife {
    return this.table.get(this.table.heir[this.row]!)!;
  }

  get expiry(): Removal | undefined {
    return this.table.history.removals.get(this.table.expiry[this.row]!);
  }

  get firings(): readonly Firing[] {
    return this.table.firings.items(this.row, this.table.history.firings);
  }

  /** The windows that merged into this one. */
  get parts(): readonly WindowLife[] {
    const { table } = this;
    return table.parts.items(this.row, { get: (merge) => table.get(table.history.merges.part[merge]!) });
  }

  get memberships(): readonly Membership[] {
    return this.table.memberships.items(this.row, this.table.history.memberships);
  }

  get calls(): readonly Call[] {
    return this.table.calls.items(this.row, this.table.history.calls);
  }
}

/** The table that has a row for each time that a window became part of another. */
export class Merges extends Table<Merge> {
  readonly part: Int32Array;
  readonly into: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.part = new Int32Array(capacity);
    this.into = new Int32Array(capacity);
  }

  protected handleFor(row: number): Merge {
    return new Merge(this, row);
  }
}

export class Merge extends Handle<Merges> {
  get into(): WindowLife {
    return this.table.history.windows.get(this.table.into[this.row]!)!;
  }
}
