import { splitEventId } from "./events.ts";
import type { Arrival, Cause, Emission, Timer } from "./history.ts";
import { IdSet } from "./id-set.ts";
import { arrivalsByRecord } from "./record-index.ts";
import type { TraceItem, Trace } from "./trace.ts";
import { contentsOf, entrantsOf, firingsWith } from "./window-contents.ts";
import type { Work } from "./work.ts";

/** Everything that a thing came from, through any number of operators, and the thing itself. */
export function ancestorsOf(trace: Trace, item: TraceItem): Set<TraceItem> {
  const found = new Set([item]);
  const addAll = (items: Iterable<TraceItem | undefined>): void => {
    for (const each of items) if (each) found.add(each);
  };
  if (item.kind === "window") addAll(entrantsOf(item, Infinity).map(({ arrival }) => arrival));
  for (const current of found) {
    if (current.kind === "arrival") addAll([trace.item(current.record)]);
    else if (current.kind === "timer") addAll([current.setBy]);
    else if (current.kind === "emission" && current.cause) addAll(partsOf(current.cause));
  }
  return found;
}

function partsOf(cause: Cause): TraceItem[] {
  if (cause.kind === "match") return cause.pair;
  return cause.kind === "firing" ? [cause.window, ...contentsOf(cause).map(({ arrival }) => arrival)] : [cause];
}

/** Everything that a thing went into, and the thing itself. */
export function descendantsOf(trace: Trace, item: TraceItem): Set<TraceItem> {
  const found = new Set([item]);
  const addAll = (items: Iterable<TraceItem>): void => {
    for (const each of items) found.add(each);
  };
  if (item.kind === "window") addAll(item.firings.flatMap(({ outputs }) => outputs));
  for (const current of found) {
    if (current.kind === "emission") addAll(arrivalsOf(trace, current));
    else if (current.kind === "timer") addAll(effectsOf(current));
    else if (current.kind === "arrival") {
      addAll(effectsOf(current));
      addAll(current.matches.flatMap(({ outputs }) => outputs));
      for (const membership of current.memberships) {
        addAll([membership.window, membership.window.heir]);
        for (const firing of firingsWith(membership)) addAll([firing.window, ...firing.outputs]);
      }
    }
  }
  return found;
}

/** A window's timers are its own machinery, and not something that became of the record. */
function effectsOf({ outputs, timers }: Arrival | Timer): TraceItem[] {
  return [...outputs, ...timers.filter(({ window }) => !window)];
}

/** Where a record went next. */
export function arrivalsOf(trace: Trace, { id }: Emission): Arrival[] {
  const { operator } = splitEventId(id);
  const readers = new Set(trace.job.edges.filter(({ from }) => from === operator).map(({ to }) => to));
  return [...readers].flatMap((reader) => arrivalsByRecord(trace.history(reader).arrivals, trace).all(id));
}

/** Builds what `arrivalsOf` needs to follow the records that leave an operator. */
export function* prepareDescendants(trace: Trace, operator: number): Work {
  for (const { from, to } of trace.job.edges)
    if (from >= operator) yield* arrivalsByRecord.ahead((yield* trace.historyAhead(to)).arrivals, trace);
}

/** The ids of all that is to be highlighted with a thing. */
export function relativesOf(trace: Trace, item: TraceItem): ReadonlySet<number> {
  const ids = new IdSet();
  for (const relatives of [ancestorsOf(trace, item), descendantsOf(trace, item)])
    for (const { id } of relatives) ids.add(id);
  return ids;
}
