import type { Reference, Sentence } from "../../messages/sentence.ts";
import type { Timer } from "../../trace/history.ts";
import { allFeedersOf, type Feeder } from "../feeders.ts";
import type { Formatter } from "../formatter.ts";
import { dueTimeOf, isOuter, type Waiter, waitersAt, waitOf } from "../waiters.ts";
import type { Wait } from "../waiting.ts";
import { findingWordsOf, type DetectorContext } from "./finding.ts";

// What waits for the watermark, in terms that are the same for every operator.

/** What is held up: a firing, some other result, or only the end of a row's stay in state. */
export type Effect = "fires" | "waits" | "stays";

/** What still waits in an operator at the end of its run. */
export interface Holdup {
  /** Everything that waits, in the order in which it is due. */
  waiters: Waiter[];
  first: Waiter;
  /** What the first waiter needs. */
  wait: Wait;
  feeders: Feeder[];
  /** A clause about the first waiter, such as "[0 s, 10 s) cannot fire". */
  consequence: Sentence;
}

const known = new WeakMap<DetectorContext, Holdup | undefined>();

export function holdupOf(context: DetectorContext): Holdup | undefined {
  if (!known.has(context)) known.set(context, findHoldup(context));
  return known.get(context);
}

function findHoldup({ formatter, history, end, words }: DetectorContext): Holdup | undefined {
  const waiters = history.endedAt <= end ? [] : waitersAt(history, end);
  const [first] = waiters;
  return (
    first && {
      waiters,
      first,
      wait: waitOf(formatter.trace, first, end),
      feeders: allFeedersOf(formatter.trace, history.operator),
      consequence: words.parts.stuck[effectOf(first)](nameOf(formatter, first)),
    }
  );
}

export function effectOf(item: Waiter): Effect {
  const { operator } = item.table.history;
  if (operator.interval) return item.kind === "arrival" && isOuter(operator, item.input) ? "waits" : "stays";
  if (item.kind === "window") return operator.window!.trigger.kind === "watermark" ? "fires" : "waits";
  return item.kind === "timer" ? "fires" : "waits";
}

/** Names a waiting window, row or timer. An interval join's timer is named after the row that it will remove. */
export function nameOf(formatter: Formatter, item: Waiter): Reference {
  if (item.kind === "window") return formatter.window(item);
  if (item.kind === "arrival") return formatter.record(item);
  const { setBy } = item;
  return item.table.history.operator.interval && setBy?.kind === "arrival"
    ? formatter.record(setBy)
    : timerName(formatter, item);
}

export function timerName(formatter: Formatter, { id, time, isEventTime, key, table }: Timer): Reference {
  const shown = formatter.clocks[isEventTime ? "event" : "processing"].show(time);
  const owner = formatter.key(table.history, key);
  return { id, text: findingWordsOf(formatter).parts.timer(shown, owner === shown ? undefined : owner) };
}

/** Like `nameOf`, for the start of a sentence. */
export function leadingNameOf(formatter: Formatter, item: Waiter): Reference {
  const { id, text } = nameOf(formatter, item);
  return { id, text: item.kind === "timer" ? text.charAt(0).toUpperCase() + text.slice(1) : text };
}

/** How much event time an item is meant to wait for. */
export function spanOf(item: Waiter): number {
  const { interval, window } = item.table.history.operator;
  if (item.kind === "window") return (window!.shape.kind === "session" && window!.shape.gap) || item.end - item.start;
  if (interval) return interval[1] - interval[0];
  const since = item.kind === "timer" && item.setBy?.kind === "arrival" ? item.setBy.timestamp : -Infinity;
  return Number.isFinite(since) ? Math.max(0, dueTimeOf(item) - since) : 0;
}

/**
 * The watermark from which an input counts as well ahead, which is past the due time by the intended length of the
 * wait.
 */
export function wellAheadWatermark(item: Waiter): number {
  return (item.kind === "window" ? item.end : dueTimeOf(item)) + spanOf(item);
}

/** Says in one sentence what would end a wait. */
export function needOf(formatter: Formatter, item: Waiter, moment: number): Sentence {
  const { blockers, feederCount, needed } = waitOf(formatter.trace, item, moment);
  const events = blockers.map(({ event }) => event ?? NaN);
  const event = events.reduce((latest, each) => Math.max(latest, each), -Infinity);
  return findingWordsOf(formatter).parts.needs(
    leadingNameOf(formatter, item),
    Number.isFinite(event) ? formatter.time(event) : undefined,
    formatter.time(needed),
    feederCount > 1 ? blockers.map(({ feeder }) => formatter.feeder(feeder)) : [],
  );
}
