import { Column } from "../column.ts";
import { EventKind } from "../events.ts";
import type { History, TraceEvent } from "../history.ts";
import { valueAt } from "../log-reader.ts";
import { Causes } from "./causes.ts";
import { Handle, Table } from "./table.ts";

const ACTIONS = ["set", "add", "put", "remove", "clear"] as const;
type Action = (typeof ACTIONS)[number];

/** Describes a state at the time of one write to it. */
export interface TracedState {
  name: string;
  /** Whether the state has a time to live. */
  expires: boolean;
  /** The time to live, or 0. */
  ttl: number;
  renewsOnRead: boolean;
  /** Whether this write leaves the time to live running, as when a list loses its expired items. */
  keepsAge: boolean;
  /** How many items a list has after a write that replaces the whole list. */
  items: number | undefined;
}

/** The table of writes to state. */
export class StateChanges extends Table<TraceEvent> {
  /** This column and the next are offsets into the log's values. */
  readonly state = new Column();
  readonly value = new Column();
  readonly key: Int32Array;
  readonly window: Int32Array;
  readonly by: Causes;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.key = new Int32Array(capacity);
    this.window = new Int32Array(capacity);
    this.by = new Causes(history, capacity);
  }

  stateAt(row: number): TracedState {
    return this.logAt(row).internedAt(this.state.at(row)) as TracedState;
  }

  actionAt(row: number): Action {
    return ACTIONS[this.logAt(row).kindAt(this.event.at(row)) - EventKind.StateSet]!;
  }

  valueAt(row: number): unknown {
    return valueAt(this.logAt(row).log, this.value.at(row));
  }

  protected handleFor(row: number): TraceEvent {
    return new Handle(this, row);
  }
}
