import type { RowOutcome } from "../../../trace/events.ts";
import type { LogicalRow } from "../../../types/model/logical.ts";
import type { RowData } from "../../../types/rows/row-base.ts";
import { valuesIdentity } from "../../expressions/ordering.ts";
import { hashOfValues } from "../../graph/keys.ts";
import type { PlanNode } from "../../plan/plan-node.ts";
import type { KeptRow, KeyedCell } from "../changelog/keyed-cell.ts";
import { smallestKey, valuesAt } from "../changelog/row-equality.ts";
import { rowTypeOf } from "../table-operator.ts";
import { capacityAfter, FIRST_CAPACITY, inHashOrder } from "./hash-order.ts";

export interface Entry {
  /** The rows that are equal, with the oldest first. If the input has a key, it is just that key's row. */
  copies: KeptRow[];
  /** How many rows of the other side each copy joins. It is maintained only where that matters. */
  partners: number;
  touched: number;
  /** Flink's hash of the row, computed when it is first needed. */
  hash: number | undefined;
}

export interface Entries {
  byIdentity: Map<string, Entry>;
  capacity: number;
}

export function rowsOfEntries({ byIdentity }: Entries): KeptRow[] {
  return [...byIdentity.values()].flatMap(({ copies }) => copies);
}

/** The rows that one input of a regular join has for the current key. Each has its own time to live. */
export class JoinSide {
  private readonly hasKey: boolean;
  /** The columns that identify a row among the rows of one join key. */
  private readonly identifying: number[];
  private readonly identityType: LogicalRow;

  constructor(
    input: PlanNode,
    joinKeys: readonly number[],
    private readonly cell: KeyedCell<Entries>,
    private readonly now: () => number,
    private readonly discard: (kept: KeptRow, outcome: RowOutcome) => void,
  ) {
    const isOnePerKey = input.upsertKeys.some((key) => key.every((column) => joinKeys.includes(column)));
    this.hasKey = input.upsertKeys.length > 0;
    this.identifying = isOnePerKey ? [] : (smallestKey(input.upsertKeys) ?? [...input.columns.keys()]);
    this.identityType = rowTypeOf(this.identifying.map((column) => input.columns[column]!));
  }

  add(kept: KeptRow, partners: number): void {
    const identity = this.identityOf(kept.row);
    let entry = this.find(identity);
    if (!entry) {
      const entries = this.cell.get() ?? this.cell.set({ byIdentity: new Map(), capacity: FIRST_CAPACITY });
      const { byIdentity, capacity } = entries;
      byIdentity.set(identity, (entry = { copies: [kept], partners, touched: 0, hash: undefined }));
      entries.capacity = capacityAfter(entry, capacity, byIdentity.size, byIdentity.values(), this.hashOf);
    } else {
      if (this.hasKey) this.discard(entry.copies.pop()!, "replaced");
      entry.copies.push(kept);
    }
    this.setPartners(entry, partners);
    this.cell.traceAdded(kept);
  }

  retract(row: RowData): void {
    const identity = this.identityOf(row);
    const entry = this.find(identity);
    if (!entry) return;
    this.discard(entry.copies.shift()!, "retracted");
    if (entry.copies.length > 0) this.setPartners(entry, entry.partners);
    else this.remove(identity, entry);
  }

  /** Sets an entry's number of partners. Like any write, this restarts the entry's time to live. */
  setPartners(entry: Entry, partners: number): void {
    entry.partners = partners;
    entry.touched = this.now();
    this.cell.set(this.cell.get()!);
  }

  /** The entries that pass a test, in the order in which Flink finds them. */
  select(holds: (row: RowData) => boolean): Entry[] {
    const entries = this.cell.get();
    if (!entries) return [];
    const selected: Entry[] = [];
    for (const [identity, entry] of entries.byIdentity) {
      if (this.cell.hasOutlived(entry.touched)) this.remove(identity, entry);
      else if (holds(entry.copies[0]!.row)) selected.push(entry);
    }
    return inHashOrder(selected, entries.capacity, this.hashOf);
  }

  private find(identity: string): Entry | undefined {
    const entry = this.cell.get()?.byIdentity.get(identity);
    if (!entry || !this.cell.hasOutlived(entry.touched)) return entry;
    this.remove(identity, entry);
    return undefined;
  }

  private remove(identity: string, { copies }: Entry): void {
    for (const kept of copies) this.discard(kept, "expired");
    const { byIdentity } = this.cell.get()!;
    byIdentity.delete(identity);
    if (byIdentity.size === 0) this.cell.clear();
  }

  private identityOf(row: RowData): string {
    return valuesIdentity(valuesAt(row, this.identifying));
  }

  private readonly hashOf = (entry: Entry): number =>
    (entry.hash ??= hashOfValues(this.identityType, valuesAt(entry.copies[0]!.row, this.identifying)));
}
