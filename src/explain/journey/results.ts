import { changelogOf, isRetracting } from "../../trace/changelog.ts";
import { NONE } from "../../trace/events.ts";
import type { Arrival, Emission, Firing, History, Membership, Timer, WindowLife } from "../../trace/history.ts";
import { resultsWith } from "../../trace/lineage.ts";
import { countBelow, countUpTo, countWhile } from "../../trace/moments.ts";
import { dependentResultsOf, type ListRange } from "../../trace/table-lineage.ts";
import type { Trace } from "../../trace/trace.ts";
import { laterResultsOf } from "./through-state.ts";

/** The records that came out of one operator for one input record. */
export interface Results {
  records: readonly Emission[];
  /** Whether the results are new records that were made from the input, perhaps together with others. */
  areNew: boolean;
  /**
   * Whether the results only followed the record's write to state. What a function does with its state cannot be
   * traced.
   */
  areAssumed?: boolean;
}

/**
 * Finds the results that stand for a record by a moment. Where a result has several versions, as a running sum has, that
 * is the first to reach a sink, or else the latest.
 */
export class ResultFinder {
  /** For a list of versions and a position in it, a later position before which no version reaches a sink. */
  private readonly skips = new Map<object, Map<number, number>>();
  private readonly lists = new Map<History, Map<number, object>>();

  constructor(
    private readonly trace: Trace,
    private readonly moment: number,
    private readonly reachesSink: (result: Emission) => boolean,
  ) {}

  of(arrival: Arrival): Results {
    const { history } = arrival.table;
    const paired = arrival.matches.flatMap((match) => this.past(match.outputs));
    if (arrival.memberships.length > 0) {
      const records = arrival.memberships.flatMap((membership) => this.inWindow(membership));
      return { records: [...new Set([...paired, ...records])], areNew: true };
    }
    const products = dependentResultsOf(this.trace, arrival);
    const version = products && this.versionOf(history, products, arrival);
    if (version) return { records: [version], areNew: products.list !== NONE && !arrival.frame };
    const timed = timersOf(arrival).flatMap((timer) => this.past(timer.outputs));
    const assumed = this.past(laterResultsOf(arrival)).filter((result) => !timed.includes(result));
    const made = [...paired, ...assumed, ...timed];
    const records = this.standing(history, [...this.past(arrival.outputs), ...made]);
    return { records, areNew: made.length > 0, areAssumed: assumed.length > 0 };
  }

  private past(results: readonly Emission[]): readonly Emission[] {
    return results.slice(0, countUpTo(results, this.moment));
  }

  /**
   * The results that have not been retracted. If all have been, returns those that added a row. A deletion stands for
   * itself.
   */
  private standing(history: History, results: readonly Emission[]): readonly Emission[] {
    const changelog = changelogOf(history);
    const adding = results.filter(({ row }) => !isRetracting(changelog.changeAt(row)));
    const lasting = adding.filter(({ row }) => changelog.takenBackAt(row) > this.moment);
    return [lasting, adding].find(({ length }) => length > 0) ?? results;
  }

  private versionOf(history: History, { list, from, to, at }: ListRange<Emission>, own: Arrival): Emission | undefined {
    if (own.frame) return this.past(own.outputs)[0];
    const end = from + countBelow(to - from, (place) => at(from + place).moment <= this.moment);
    if (list === NONE) {
      const changes = Array.from({ length: end - from }, (_, place) => at(from + place));
      return this.standing(history, changes).at(-1);
    }
    if (end === from) return undefined;
    // SQL retracts an aggregate's earlier versions.
    if (history.operator.kind !== "reduce") return at(end - 1);
    const lists = this.lists.get(history) ?? this.lists.set(history, new Map()).get(history)!;
    const identity = lists.get(list) ?? lists.set(list, {}).get(list)!;
    const place = this.firstReaching(identity, from, end, (each) => this.reachesSink(at(each)));
    return at(Math.min(place, end - 1));
  }

  private inWindow({ counted, removal, arrival }: Membership): readonly Emission[] {
    if (!counted || counted.moment > this.moment) return [];
    const { history } = arrival.table;
    if (history.operator.table && resultsWith(this.trace, arrival, counted) !== counted.outputs)
      return this.past(resultsWith(this.trace, arrival, counted));
    const hasIt = (firing: Firing): boolean => firing.moment <= this.moment && firing.id < (removal?.id ?? Infinity);
    let latest: Firing | undefined;
    for (let window: WindowLife | undefined = counted.window; window; window = window.merge?.into) {
      const { firings } = window;
      const [from, to] = [countWhile(firings, ({ id }) => id < counted.id), countWhile(firings, hasIt)];
      const reaches = (place: number): boolean => firings[place]!.outputs.some(this.reachesSink);
      const place = this.firstReaching(window, from, to, reaches);
      if (place < to) return this.standing(history, firings[place]!.outputs);
      for (let last = to - 1; last >= from && latest?.window !== window; last--)
        if (firings[last]!.outputs.length > 0) latest = firings[last];
    }
    return latest ? this.standing(history, latest.outputs) : [];
  }

  /**
   * Finds the first position that `reaches`, or returns `to` or more if there is none. Many records share a list, so
   * skipped positions are cached.
   */
  private firstReaching(list: object, from: number, to: number, reaches: (place: number) => boolean): number {
    if (from >= to || reaches(from)) return from;
    const skips = this.skips.get(list) ?? this.skips.set(list, new Map()).get(list)!;
    const passed: number[] = [];
    let place = from;
    for (; place < to && !reaches(place); place = skips.get(place) ?? place + 1) passed.push(place);
    for (const each of passed) skips.set(each, place);
    return place;
  }
}

/** The timers that a record set, and those that they set in turn until one gave a result. */
function timersOf({ timers }: Arrival): Timer[] {
  const found = timers.filter(({ window }) => !window);
  for (const timer of found) if (timer.outputs.length === 0) found.push(...timer.timers);
  return found;
}
