import { type CallName, CALLS, EventKind, NONE } from "../events.ts";
import type { History } from "../history.ts";
import { valueAt } from "../log-reader.ts";
import type { Arrivals } from "./arrivals.ts";
import type { Firings } from "./firings.ts";
import { Handle, Table } from "./table.ts";

/** Each call of a window's function. */
export class Calls extends Table<Call> {
  /** An index into `CALLS`. */
  readonly name: Uint8Array;
  /** An offset into the log's values, or `NONE`. */
  readonly result: Int32Array;
  readonly window: Int32Array;

  constructor(history: History, capacity: number) {
    super(history, capacity);
    this.name = new Uint8Array(capacity);
    this.result = new Int32Array(capacity);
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

  /** Absent for a function that emits through a collector. */
  get result(): (() => unknown) | undefined {
    const offset = this.table.result[this.row]!;
    return offset === NONE ? undefined : () => valueAt(this.table.logAt(this.row).log, offset);
  }
}

/** The calls that put a record into its windows. Those after a trigger's verdict are a firing's. */
export function callsOnReceiving(arrivals: Arrivals, row: number): Call[] {
  const { log, rows } = arrivals.logAt(row);
  const { kind } = log;
  const calls: Call[] = [];
  let isOwn = true;
  for (let event = arrivals.event[row]! + 1; event < kind.length; event++) {
    if (kind[event] === EventKind.Receive || kind[event] === EventKind.Read) break;
    if (kind[event] === EventKind.Verdict) isOwn = false;
    else if (kind[event] === EventKind.WindowAdd) isOwn = true;
    else if (kind[event] === EventKind.Call && isOwn) calls.push(arrivals.history.calls.get(rows[event]!)!);
  }
  return calls;
}

const ENDS_A_FIRING: number[] = [EventKind.Verdict, EventKind.WindowAdd, EventKind.Receive];

export function callsOnFiring(firings: Firings, row: number): Call[] {
  const { log, rows } = firings.logAt(row);
  const { kind } = log;
  const calls: Call[] = [];
  const first = kind.lastIndexOf(EventKind.Verdict, firings.event[row]) + 1;
  for (let event = first; event < kind.length && !ENDS_A_FIRING.includes(kind[event]!); event++)
    if (kind[event] === EventKind.Call) calls.push(firings.history.calls.get(rows[event]!)!);
  return calls;
}
