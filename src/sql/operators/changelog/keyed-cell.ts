import { StateHandle, type StateHost } from "../../../engine/state/handles.ts";
import type { Scope, ScopeSource } from "../../../engine/state/scope.ts";
import { ValueStateDescriptor } from "../../../functions/state-descriptors.ts";
import { StateTtlConfig } from "../../../functions/state-ttl.ts";
import { EventKind } from "../../../trace/events.ts";
import type { RowData } from "../../../types/rows/row-base.ts";

/** What the trace needs to know about a row that is represented in state. No result depends on it. */
export interface Traced {
  /** The id of the row's `Receive` event in the trace. */
  event: number;
}

export interface KeptRow extends Traced {
  row: RowData;
  /** The row's number among those that the subtask has kept, by which the State panel lists it. */
  number: number;
}

export interface CellDefinition<T> {
  name: string;
  /** The time to live, which counts from the last `set`. With 0, the value is kept for ever. */
  ttl: number;
  /** The rows that a value holds. */
  rowsOf(value: T): Iterable<Traced>;
}

interface Stored<T> {
  value: T;
  touched: number;
}

/**
 * One named state of the current key, which is plain data. Unlike a user's state it is changed in place, so the trace is
 * told of each change separately, and a large value is never written out whole.
 */
export class KeyedCell<T> extends StateHandle<Stored<T>> {
  constructor(
    host: StateHost,
    source: ScopeSource,
    private readonly place: number,
    readonly definition: CellDefinition<T>,
    private readonly onExpiry: (kept: Traced) => void,
  ) {
    const ttl = definition.ttl > 0 ? StateTtlConfig.newBuilder(definition.ttl).build() : undefined;
    super(host, new ValueStateDescriptor(definition.name), source, { slot: place, ttl });
  }

  get(): T | undefined {
    const stored = this.cell;
    if (!stored || !this.ttl || !this.isExpired(stored)) return stored?.value;
    if (this.host.trace) for (const kept of this.definition.rowsOf(stored.value)) this.onExpiry(kept);
    this.clear();
    return undefined;
  }

  /** Stores the value, and starts its time to live again. */
  set(value: T): T {
    const stored = this.ttl ? undefined : this.cell;
    if (stored) stored.value = value;
    else this.store(this.entry(value));
    return value;
  }

  /** Whether a part of the value that was written at this time has outlived the time to live. */
  hasOutlived(touched: number): boolean {
    return this.isExpired({ value: null, touched });
  }

  traceValue(shown: unknown): void {
    this.record(EventKind.StateSet, shown);
  }

  traceAdded({ number, row }: KeptRow): void {
    if (this.host.trace) this.record(EventKind.StatePut, [number, row]);
  }

  traceRemoved({ number }: KeptRow): void {
    this.record(EventKind.StateRemove, number);
  }

  /** When the cell's time to live began, or undefined if it has none. */
  saveTtlSince(): number | undefined {
    return this.ttl && this.ttlSince;
  }

  restoreTtlSince(saved: number | undefined): void {
    this.ttlSince = saved ?? this.host.context.currentTime();
  }

  save(scope: Scope): unknown {
    return scope.cell(this.place);
  }

  restore(scope: Scope, stored: unknown): void {
    scope.replaceCell(this.place, stored);
  }
}
