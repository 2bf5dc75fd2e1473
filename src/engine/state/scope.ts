import { NONE } from "../../trace/events.ts";
import type { Identity } from "../../types/identity.ts";
import type { Branch } from "./key-trie.ts";
import type { TimeIndex } from "./time-index.ts";
import type { PendingTimer } from "./timer-heap.ts";

/** What state and timers belong to: a key, one of its windows, or for broadcast state the whole subtask. */
export class Scope {
  timers: TimeIndex<PendingTimer> | undefined = undefined;
  /** The key and window as the trace names them. */
  traceKey = NONE;
  traceWindow = NONE;
  /** Its number in the snapshot that is being taken. */
  snapshotNumber = 0;
  /** By the slot that the operator gave each state. Most have one state, which is two reads of memory nearer here. */
  private firstCell: unknown = undefined;
  private otherCells: unknown[] | undefined = undefined;
  private cellCount = 0;

  get isEmpty(): boolean {
    return this.cellCount === 0 && !this.timers?.size;
  }

  get hasCells(): boolean {
    return this.cellCount > 0;
  }

  cell(slot: number): unknown {
    return slot === 0 ? this.firstCell : this.otherCells?.[slot - 1];
  }

  /** Returns what was there. Undefined stands for nothing. */
  replaceCell(slot: number, cell: unknown): unknown {
    const old = this.cell(slot);
    if (old === cell) return old;
    this.cellCount += Number(cell !== undefined) - Number(old !== undefined);
    if (slot === 0) this.firstCell = cell;
    else (this.otherCells ??= new Array<unknown>(slot))[slot - 1] = cell;
    return old;
  }
}

/** Says which scope a state handle means at the moment that it is used. */
export interface ScopeSource {
  readonly scope: Scope;
}

export class KeyScope extends Scope implements ScopeSource {
  /** Where it may be in the cache of text keys, or in the trie of composite ones. */
  cachePlace = 0;
  branch: Branch<KeyScope> | undefined = undefined;

  constructor(
    readonly key: unknown,
    readonly identity: Identity,
  ) {
    super();
  }

  get scope(): Scope {
    return this;
  }
}
