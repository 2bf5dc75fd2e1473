import type { Finding } from "../explain/findings/finding.ts";
import { findingsOf } from "../explain/findings/findings.ts";
import type { Goal } from "../explain/fixes.ts";
import { Formatter } from "../explain/formatter.ts";
import { isLost, lostIn } from "../explain/losses.ts";
import { peakStateOf } from "../explain/peak-state.ts";
import { endOfWait, type Waiter } from "../explain/waiters.ts";
import { splitEventId } from "../trace/events.ts";
import type { Arrival, History, Key, Timer, WindowLife } from "../trace/history.ts";
import { Selection } from "../trace/tables/table.ts";
import type { Trace } from "../trace/trace.ts";
import { filtering, finding, indicesWhere, type Work } from "../trace/work.ts";
import { identityOf } from "../types/values/identity.ts";

/**
 * Whether a change met its goal. An operator has the same id in both runs, unless the change gave a query another plan.
 */
export function* meetsGoal(goal: Goal, before: Trace, after: Trace): Work<boolean> {
  if (goal.kind === "findingGone" && planOf(before) !== planOf(after))
    return (yield* findingsLike(goal, after)).length < (yield* findingsLike(goal, before)).length;
  const operator =
    "operator" in goal ? goal.operator : splitEventId(("item" in goal ? goal.item : goal.arrival).id).operator;
  if (after.job.operators[operator]?.kind !== before.job.operators[operator]!.kind) return false;
  const history = yield* after.historyAhead(operator);
  switch (goal.kind) {
    case "rowKept":
    case "rowLost": {
      const twins = yield* matchingArrivalsOf(goal.arrival, before, after, history);
      return twins.length > 0 && twins.some(isLost) === (goal.kind === "rowLost");
    }
    case "noRowLost":
      return (yield* lostIn.ahead(history)).length === 0;
    case "fewerRowsLost":
      return (yield* lostIn.ahead(history)).length < (yield* lostIn.ahead(before.history(operator))).length;
    case "lessState": {
      const old = before.history(operator);
      // Rows of an open input may stay unread, but only those that would have waited here.
      if (history.emissions.length < old.emissions.length) return false;
      if ((yield* lostIn.ahead(history)).length > (yield* lostIn.ahead(old)).length) return false;
      return (yield* peakStateOf(after, history)).count < (yield* peakStateOf(before, old)).count;
    }
    case "fires": {
      const { item } = goal;
      const twin =
        item.kind === "arrival"
          ? (yield* matchingArrivalsOf(item, before, after, history))[0]
          : yield* twinOf(item, history);
      return firingTime(after, twin) < firingTime(before, item);
    }
    case "findingGone":
      return !(yield* findingsLike(goal, after)).some((each) => each.operator === operator);
  }
}

function planOf({ job }: Trace): string {
  return job.operators.map(({ kind, table }) => table?.operator ?? kind).join();
}

function* findingsLike({ finding, display }: Goal & { kind: "findingGone" }, trace: Trace): Work<Finding[]> {
  return (yield* findingsOf.ahead(new Formatter(trace, display))).filter(({ kind }) => kind === finding);
}

/** Finds the arrivals in the other run that match this one by timestamp, key and source row. */
function* matchingArrivalsOf(arrival: Arrival, before: Trace, after: Trace, { arrivals }: History): Work<Arrival[]> {
  const origin = before.sourceRowOf(arrival.record);
  const { timestamp, input } = arrival;
  const rows = yield* indicesWhere(
    arrivals.length,
    (row) => arrivals.timestamp[row] === timestamp && arrivals.input[row] === input,
  );
  return yield* filtering(new Selection(arrivals, rows), ({ key, record }) => {
    if (!isSameKey(key, arrival.key)) return false;
    const other = after.sourceRowOf(record);
    return other?.operator === origin?.operator && other?.row === origin?.row;
  });
}

function twinOf(item: WindowLife | Timer, { windows, timers }: History): Work<WindowLife | Timer | undefined> {
  if (item.kind === "window")
    return finding(
      windows,
      ({ start, end, key }) => start === item.start && end === item.end && isSameKey(key, item.key),
    );
  return finding(
    timers,
    ({ time, isEventTime, key, fired }) =>
      fired !== undefined && time === item.time && isEventTime === item.isEventTime && isSameKey(key, item.key),
  );
}

/** The virtual time at which a window, timer or row stopped waiting, or Infinity if it never did. */
function firingTime({ moments }: Trace, item: Waiter | undefined): number {
  const moment = item && endOfWait(item);
  return moment === undefined ? Infinity : moments.timeOf(moment);
}

function isSameKey(a: Key | undefined, b: Key | undefined): boolean {
  return Object.is(identityOf(a?.value), identityOf(b?.value));
}
