import { Column } from "../column.ts";
import { EventKind } from "../events.ts";
import type { History, TraceEvent } from "../history.ts";
import { valueAt } from "../log-reader.ts";
import { Causes } from "./causes.ts";
import { Handle, Table } from "./table.ts";

const ACTIONS = ["set", "add", "put", "remove", "clear"] as const;
type Action = (typeof ACTIONS)[number];

/** A state, as one write to it finds it. */
export interface TracedState {
  name: string;
  /** Whether it has a time to live. */
  expires: boolean;
  /** How long that is, or 0. */
  ttl: number;
  renewsOnRead: boolean;
  /** Whether this write leaves the time to live running, as when a list loses its expired items. */
  keepsAge: boolean;
  /** For a list that is written whole: how many items it then has. */
  items: number | undefined;
}

/** Each write to state. */
export class StateChanges extends Table<TraceEvent> {
  /** Both are offsets into the log's values. */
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
