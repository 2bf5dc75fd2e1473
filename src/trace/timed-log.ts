import { remembered } from "../formats/remembered.ts";
import { CALLS, eventId, EventKind, NONE, type TraceLog } from "./events.ts";
import type { Call } from "./history.ts";
import { valueAt } from "./log-reader.ts";
import type { Moments } from "./moments.ts";
import type { Work } from "./work.ts";

/** A log whose events have their place in the run. */
export interface TimedLog extends TraceLog {
  /** The id of its first event. */
  firstId: number;
  moment: Int32Array;
  /** The name of a state or of a side output, decoded once. */
  internedAt(offset: number): unknown;
}

export function* timedLog(log: TraceLog, moments: Moments): Work<TimedLog> {
  const { operator, subtask, kind, ms, step, a, b, key, ref, values } = log;
  const [firstId, moment] = [eventId(operator, subtask, 0), yield* moments.ofEvents(log)];
  const internedAt = remembered((offset: number) => valueAt(log, offset));
  return { operator, subtask, kind, ms, step, a, b, key, ref, values, firstId, moment, internedAt };
}

export function callAt(log: TimedLog, event: number): Call {
  const result = log.b[event]!;
  return {
    name: CALLS[log.a[event]!]!,
    moment: log.moment[event]!,
    result: result === NONE ? undefined : () => valueAt(log, result),
  };
}

/** The calls that put a record into its windows. Those after a trigger's verdict are a firing's. */
export function callsOnReceiving(log: TimedLog, receive: number): Call[] {
  const { kind } = log;
  const calls: Call[] = [];
  let isOwn = true;
  for (let event = receive + 1; event < kind.length; event++) {
    if (kind[event] === EventKind.Receive || kind[event] === EventKind.Read) break;
    if (kind[event] === EventKind.Verdict) isOwn = false;
    else if (kind[event] === EventKind.WindowAdd) isOwn = true;
    else if (kind[event] === EventKind.Call && isOwn) calls.push(callAt(log, event));
  }
  return calls;
}

const ENDS_A_FIRING: number[] = [EventKind.Verdict, EventKind.WindowAdd, EventKind.Receive];

export function callsOnFiring(log: TimedLog, fire: number): Call[] {
  const { kind } = log;
  const calls: Call[] = [];
  const first = kind.lastIndexOf(EventKind.Verdict, fire) + 1;
  for (let event = first; event < kind.length && !ENDS_A_FIRING.includes(kind[event]!); event++)
    if (kind[event] === EventKind.Call) calls.push(callAt(log, event));
  return calls;
}
