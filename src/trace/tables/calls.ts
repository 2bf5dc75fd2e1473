import { Column } from "../column.ts";
import { type CallName, CALLS, EventKind, NONE } from "../events.ts";
import type { History } from "../history.ts";
import { valueAt } from "../log-reader.ts";
import type { Arrivals } from "./arrivals.ts";
import type { Firings } from "./firings.ts";
import { Handle, Table } from "./table.ts";

/** The table of calls of a window's function. */
export class Calls extends Table<Call> {
  /** An index into `CALLS`. */
  readonly name: Uint8Array;
  /** An offset into the log's values, or `NONE`. */
  readonly result = new Column();
  readonly window: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.name = new Uint8Array(capacity);
    this.window = new Int32Array(capacity);
  }

  protected handleFor(row: number): Call {
    return new Call(this, row);
  }
}

export class Call extends Handle<Calls> {
  get name(): CallName {
    return CALLS[this.table.name[this.row]!]!;
  }

  /** Reads the returned value. A function that emits through a collector has none. */
  get result(): (() => unknown) | undefined {
    const offset = this.table.result.at(this.row);
    return offset === NONE ? undefined : () => valueAt(this.table.logAt(this.row).log, offset);
  }
}

/** The calls that added a record to its windows. Calls after a trigger's result belong to a firing instead. */
export function callsOnReceiving(arrivals: Arrivals, row: number): Call[] {
  const log = arrivals.logAt(row);
  const calls: Call[] = [];
  let isOwn = true;
  for (let event = arrivals.event.at(row) + 1; event < log.length; event++) {
    const kind = log.kindAt(event);
    if (kind === EventKind.Receive || kind === EventKind.Read) break;
    if (kind === EventKind.Verdict) isOwn = false;
    else if (kind === EventKind.WindowAdd) isOwn = true;
    else if (kind === EventKind.Call && isOwn) calls.push(arrivals.history.calls.get(log.rowAt(event))!);
  }
  return calls;
}

const ENDS_A_FIRING = [EventKind.Verdict, EventKind.WindowAdd, EventKind.Receive];

export function callsOnFiring(firings: Firings, row: number): Call[] {
  const log = firings.logAt(row);
  const calls: Call[] = [];
  let event = firings.event.at(row);
  while (event > 0 && log.kindAt(event - 1) !== EventKind.Verdict) event--;
  for (; event < log.length && !ENDS_A_FIRING.includes(log.kindAt(event)); event++)
    if (log.kindAt(event) === EventKind.Call) calls.push(firings.history.calls.get(log.rowAt(event))!);
  return calls;
}
