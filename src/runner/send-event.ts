import { leaderAt } from "../explain/feeders.ts";
import type { Waiter } from "../explain/waiters.ts";
import type { Blocker, Wait } from "../explain/waiting.ts";
import { splitEventId } from "../trace/events.ts";
import type { Arrival } from "../trace/history.ts";
import { arrivalsBySourceRecord } from "../trace/record-index.ts";
import type { Trace } from "../trace/trace.ts";
import type { RowText } from "../workspace/row-text.ts";
import { type Contents, type Input, withRows } from "../workspace/workspace.ts";
import { rowOriginOf } from "./row-origin.ts";
import type { TracedRun } from "./run-result.ts";
import type { Trial } from "./trials.ts";

export interface EventTrial extends Trial {
  /** The timestamps of the new rows. */
  times: number[];
  /** The input that got the last new row, and its rows after the edit. */
  last: { input: Input; rows: RowText };
}

interface NewRow {
  input: Input;
  /** The rows that the input has so far. */
  rows: RowText;
  text: string;
  time: number;
}

/**
 * Adds a row to each input that holds back a window or a timer. Returns undefined unless every such input can take one.
 */
export function trialOfEvents(run: TracedRun, item: Waiter, { blockers }: Wait): EventTrial | undefined {
  const edited = new Map<string, RowText>();
  const times: number[] = [];
  let changes: Partial<Contents> = {};
  let last: EventTrial["last"] | undefined;
  for (const blocker of blockers.filter(needsEvent)) {
    const added = rowFor(run, blocker, rowToCopy(run.trace, item, blocker));
    if (!added) return undefined;
    const { input, text, time } = added;
    // Partitions of one source share their input.
    const old = edited.get(input.name) ?? added.rows;
    last = { input, rows: old.withRows([...old.rows, text]) };
    edited.set(input.name, last.rows);
    changes = { ...changes, ...withRows({ ...run.contents, ...changes }, input, last.rows) };
    times.push(time);
  }
  return last && { run, changes, goals: [{ kind: "fires", item }], times, last };
}

/** Whether a generator still needs a later event. It does not if only the next watermark tick is missing. */
function needsEvent({ feeder, event = Infinity }: Blocker): boolean {
  return (leaderAt(feeder, Infinity)?.timestamp ?? -Infinity) < event;
}

/**
 * Picks the generator's last row. For a timer, a row of another key is preferred, since the timer's own key often
 * resets it.
 */
function rowToCopy(trace: Trace, item: Waiter, { feeder: { arrivals } }: Blocker): Arrival | undefined {
  if (item.kind === "window") return arrivals.at(-1);
  const keyed = arrivalsBySourceRecord(trace.history(splitEventId(item.id).operator).arrivals, trace);
  return (
    arrivals.findLast(({ record }) => keyed.first(trace.sourceRecordOf(record))?.key !== item.key) ?? arrivals.at(-1)
  );
}

/** Copies a row, keeping its key and partition but giving it the time that is needed. */
function rowFor(
  run: TracedRun,
  { feeder: { arrivals }, event }: Blocker,
  model: Arrival | undefined,
): NewRow | undefined {
  if (!model || event === undefined) return undefined;
  const origin = rowOriginOf(run, arrivals, model);
  // A copy would keep its arrival time, and so come in the past.
  if (!origin || origin.source.hasArrival) return undefined;
  const { input, rows, row, eventTimeField } = origin;
  const field = eventTimeField();
  if (!field) return undefined;
  const time = Math.ceil(event / field.grain) * field.grain;
  const text = field.retimed(rows.rows[row]!, model.timestamp, time);
  return text === undefined ? undefined : { input, rows, text, time };
}
