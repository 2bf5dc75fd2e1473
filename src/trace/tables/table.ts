import { Column } from "../column.ts";
import { eventOf, NONE, subtaskOf } from "../events.ts";
import type { History, TraceEvent } from "../history.ts";
import { LazyList } from "../list.ts";
import type { ReplayedLog } from "../replayed-log.ts";

const PAGE_BITS = 8;
const PAGE_SIZE = 1 << PAGE_BITS;

/**
 * Some of a table's rows, or all of them. Code that goes through many rows should read `table`'s columns at
 * `rowAt(index)`.
 */
export interface Rows<Of extends Table<unknown>> extends LazyList<ItemOf<Of>> {
  readonly table: Of;
  rowAt(index: number): number;
}

type ItemOf<Of> = Of extends Table<infer Item> ? Item : never;

/**
 * One kind of thing that an operator did, as a column for each property, with the rows in the run's order. A column
 * that refers to another table holds a row of that, or `NONE`.
 *
 * As a list, it gives a handle for a row: an object whose getters read the columns. A row's handle is made once and
 * kept, so handles can be compared and put in sets. Code that goes through every row should read the columns.
 */
export abstract class Table<Item> extends LazyList<Item> {
  length = 0;
  /** The index of each row's event in its subtask's log. */
  readonly event = new Column();
  readonly subtask: Uint8Array;
  readonly moment = new Column();
  private readonly handles: (Item | undefined)[][] = [];

  constructor(
    readonly history: History,
    capacity: number,
  ) {
    super();
    this.subtask = new Uint8Array(capacity);
  }

  get table(): this {
    return this;
  }

  rowAt(index: number): number {
    return index;
  }

  logAt(row: number): ReplayedLog {
    return this.history.logs[this.subtask[row]!]!;
  }

  idAt(row: number): number {
    return this.logAt(row).firstId + this.event.at(row);
  }

  /** The row of the event with this id, or `NONE` if that is not in this table. */
  rowOf(id: number): number {
    const row = this.history.logs[subtaskOf(id)]?.rowAt(eventOf(id)) ?? NONE;
    return row >= 0 && row < this.length && this.idAt(row) === id ? row : NONE;
  }

  /** The first item whose row passes a test. No handles are made for the other rows. */
  findByRow(holds: (row: number) => boolean): Item | undefined {
    for (let row = 0; row < this.length; row++) if (holds(row)) return this.itemAt(row);
    return undefined;
  }

  findLastByRow(holds: (row: number) => boolean): Item | undefined {
    for (let row = this.length - 1; row >= 0; row--) if (holds(row)) return this.itemAt(row);
    return undefined;
  }

  withId(id: number): Item | undefined {
    return this.get(this.rowOf(id));
  }

  protected abstract handleFor(row: number): Item;

  protected itemAt(row: number): Item {
    const page = (this.handles[row >> PAGE_BITS] ??= new Array<Item | undefined>(Math.min(PAGE_SIZE, this.length)));
    return (page[row & (PAGE_SIZE - 1)] ??= this.handleFor(row));
  }
}

/** Some rows of a table, in any order. */
export class Selection<Of extends Table<unknown>> extends LazyList<ItemOf<Of>> implements Rows<Of> {
  readonly length: number;

  constructor(
    readonly table: Of,
    private readonly rows: Column | ArrayLike<number>,
  ) {
    super();
    this.length = rows.length;
  }

  rowAt(index: number): number {
    const { rows } = this;
    return rows instanceof Column ? rows.at(index) : rows[index]!;
  }

  protected itemAt(index: number): ItemOf<Of> {
    return this.table.get(this.rowAt(index)) as ItemOf<Of>;
  }
}

/** Stands for one row. Its properties are getters, which a spread does not copy. */
export class Handle<Of extends Table<unknown>> implements TraceEvent {
  constructor(
    readonly table: Of,
    readonly row: number,
  ) {}

  get id(): number {
    return this.table.idAt(this.row);
  }

  get moment(): number {
    return this.table.moment.at(this.row);
  }

  get subtask(): number {
    return this.table.subtask[this.row]!;
  }
}
