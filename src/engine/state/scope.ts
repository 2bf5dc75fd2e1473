import { NONE } from "../../trace/events.ts";
import type { Identity } from "../../types/values/identity.ts";
import type { TrieNode } from "./key-trie.ts";
import type { TimeIndex } from "./time-index.ts";
import type { PendingTimer } from "./timer-heap.ts";

/** The owner of state and timers: a key, one of a key's windows, or for broadcast state the whole subtask. */
export class Scope {
  timers: TimeIndex<PendingTimer> | undefined = undefined;
  /** The ids of the key and the window in the trace. */
  traceKey = NONE;
  traceWindow = NONE;
  /** The scope's number in the snapshot that is being taken. */
  snapshotNumber = 0;
  /** The cell in slot 0. Most scopes have only one state, and a field saves two memory reads compared with an array. */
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

  /** Stores a cell, and returns the previous one. Undefined means an empty cell. */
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
  /** The scope's possible place in the cache of string keys, or in the trie of composite keys. */
  cachePlace = 0;
  branch: TrieNode<KeyScope> | undefined = undefined;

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
