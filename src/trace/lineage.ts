import { changelogOf } from "./changelog.ts";
import { NONE, splitEventId } from "./events.ts";
import type { Arrival, Cause, Emission, Firing, History, Timer } from "./history.ts";
import { IdSet } from "./id-set.ts";
import { arrivalsByRecord } from "./record-index.ts";
import { inputRowsOf, prepareTableLineage, dependentResultsOf, type ListRange } from "./table-lineage.ts";
import type { TraceItem, Trace } from "./trace.ts";
import { carriedInto, contentsOf, entrantsOf, firingsWith } from "./window-contents.ts";
import type { Work } from "./work.ts";

/**
 * Makes a reader that skips the items of a range that it has just returned, so that overlapping frames and groups take
 * linear time.
 */
function rangeReader(): <Item>(history: History, stretch: ListRange<Item>) => Iterable<Item> {
  const covered = new Map<History, Map<number, [from: number, to: number]>>();
  return function* (history, { list, from, to, at }) {
    const lists = covered.get(history) ?? covered.set(history, new Map()).get(history)!;
    const known = lists.get(list);
    const [low, high] = known && known[0] <= to && known[1] >= from ? known : [from, from];
    if (list !== NONE) lists.set(list, [Math.min(low, from), Math.max(high, to)]);
    for (let place = from; place < Math.min(low, to); place++) yield at(place);
    for (let place = Math.max(high, from); place < to; place++) yield at(place);
  };
}

/** An item and everything that it came from, through any number of operators. `more` may add to a result's origins. */
export function ancestorsOf(
  trace: Trace,
  item: TraceItem,
  more?: (result: Emission) => Iterable<Arrival>,
): Set<TraceItem> {
  const found = new Set([item]);
  const addAll = (items: Iterable<TraceItem | undefined>): void => {
    for (const each of items) if (each) found.add(each);
  };
  if (item.kind === "window") addAll(entrantsOf(item, Infinity).map(({ arrival }) => arrival));
  const unread = rangeReader();
  function addOrigins(emission: Emission, cause: Cause): void {
    const { history } = emission.table;
    addAll([history.savedPartners.get(emission.row)]);
    if (more) addAll(more(emission));
    const ingredients = inputRowsOf(trace, emission);
    if (!ingredients) return addAll(partsOf(cause));
    addAll(unread(history, ingredients));
    // The row that pushes another down a ranking is not part of that row, so only the first step goes to it.
    if (cause.kind === "firing") addAll([cause.window]);
    else if (cause.kind === "arrival" && emission === item) addAll([cause]);
  }
  for (const current of found) {
    if (current.kind === "arrival") addAll([trace.item(current.record)]);
    else if (current.kind === "timer") addAll([current.setBy]);
    else if (current.kind === "emission" && current.cause) addOrigins(current, current.cause);
  }
  return found;
}

function partsOf(cause: Cause): TraceItem[] {
  if (cause.kind === "match") return cause.pair;
  if (cause.kind !== "firing") return [cause];
  return [cause.window, ...[...carriedInto(cause.window, cause), ...contentsOf(cause)].map(({ arrival }) => arrival)];
}

/** An item and everything that it contributed to. */
export function descendantsOf(trace: Trace, item: TraceItem): Set<TraceItem> {
  const found = new Set([item]);
  const addAll = (items: Iterable<TraceItem>): void => {
    for (const each of items) found.add(each);
  };
  if (item.kind === "window") addAll(item.firings.flatMap(({ outputs }) => outputs));
  const unread = rangeReader();
  for (const current of found) {
    if (current.kind === "emission") addAll(arrivalsOf(trace, current));
    else if (current.kind === "timer") addAll(effectsOf(current));
    else if (current.kind === "arrival") {
      const products = dependentResultsOf(trace, current);
      if (products) addAll(unread(current.table.history, products));
      addAll(effectsOf(current));
      addAll(current.matches.flatMap(({ outputs }) => outputs));
      for (const membership of current.memberships) {
        addAll([membership.window, membership.window.heir]);
        for (const firing of firingsWith(membership)) addAll([firing.window, ...resultsWith(trace, current, firing)]);
      }
    }
  }
  return found;
}

/**
 * The results of a firing that include a row. A SQL window that passes on rows or pairs has each row in only some of
 * its results.
 */
export function resultsWith(trace: Trace, arrival: Arrival, { outputs }: Firing): readonly Emission[] {
  if (!outputs[0] || !inputRowsOf(trace, outputs[0])) return outputs;
  const { emissions } = arrival.table.history;
  return arrival.settlements.flatMap(({ id }) => emissions.withId(id + 1) ?? []);
}

/**
 * The outputs and timers that a record or timer caused. A window's timers are internal to the window, so they are left
 * out.
 */
function effectsOf({ outputs, timers }: Arrival | Timer): TraceItem[] {
  return [...outputs, ...timers.filter(({ window }) => !window)];
}

/** The arrivals of an emitted record at the next operators. */
export function arrivalsOf(run: Trace, { id }: Emission): Arrival[] {
  const trace = run.having(id);
  const { operator } = splitEventId(id);
  const readers = new Set(trace.job.edges.filter(({ from }) => from === operator).map(({ to }) => to));
  return [...readers].flatMap((reader) => arrivalsByRecord(trace.history(reader).arrivals, trace).all(id));
}

/** Builds what `arrivalsOf` needs to follow the records that leave an operator. */
export function* prepareDescendants(trace: Trace, operator: number): Work {
  for (const { from, to } of trace.job.edges)
    if (from >= operator) yield* arrivalsByRecord.ahead((yield* trace.historyAhead(to)).arrivals, trace);
  for (const { id, table, kind } of trace.job.operators)
    if (table || kind === "reduce") yield* prepareTableLineage(trace, yield* trace.historyAhead(id));
}

/** The ids of everything that is highlighted together with an item. */
export function relativesOf(trace: Trace, item: TraceItem): ReadonlySet<number> {
  const ids = new IdSet();
  for (const relatives of [ancestorsOf(trace, item), descendantsOf(trace, item)])
    for (const { id } of relatives) ids.add(id);
  if (item.kind === "emission") {
    const changelog = changelogOf(item.table.history);
    for (const other of [changelog.takesBack(item), changelog.takenBackBy(item)]) if (other) ids.add(other.id);
  }
  return ids;
}
