import { receptionOf, stayFateAt } from "../trace/fate.ts";
import type { Arrival, Emission, History, Key, Membership } from "../trace/history.ts";
import { countUpTo, countWhile, latestBy } from "../trace/moments.ts";
import { firingsWith } from "../trace/window-contents.ts";
import { prepared, visiting, type Work } from "../trace/work.ts";
import { watermarkAt } from "./waiting.ts";

/** A row counts under the first of these that applies. */
export const ACCOUNTS = [
  "inResults",
  "waiting",
  "sideOutput",
  "evicted",
  "neverEmitted",
  "filtered",
  "dropped",
] as const;
export type Account = (typeof ACCOUNTS)[number];

type Balance = Record<Account, Arrival[]>;

/** Every row that had entered an operator by a moment, once. */
export function balanceOf(history: History, moment: number): Balance {
  const { arrivals } = history;
  const { accounts, since } = ledgerOf(history);
  const lists = ACCOUNTS.map((): Arrival[] => []);
  for (let row = 0, end = countUpTo(arrivals, moment); row < end; row++) {
    const arrival = arrivals[row]!;
    const account = since[row]! <= moment ? accounts[row]! : ACCOUNTS.indexOf(openAccountOf(history, arrival, moment));
    lists[account]!.push(arrival);
  }
  return Object.fromEntries(ACCOUNTS.map((account, index) => [account, lists[index]])) as Balance;
}

/** How many rows each account of that balance has. Without the lists, this keeps up with the playhead. */
export function totalsOf(history: History, moment: number): Record<Account, number> {
  const { arrivals } = history;
  const { accounts, since } = ledgerOf(history);
  const totals = new Int32Array(ACCOUNTS.length);
  for (let row = 0, end = countUpTo(arrivals, moment); row < end; row++)
    totals[
      since[row]! <= moment ? accounts[row]! : ACCOUNTS.indexOf(openAccountOf(history, arrivals[row]!, moment))
    ]!++;
  return Object.fromEntries(ACCOUNTS.map((account, index) => [account, totals[index]])) as Record<Account, number>;
}

export function accountOf(history: History, arrival: Arrival, moment: number): Account {
  return (
    accountOnArrival(history, arrival) ??
    (resultMomentOf(history, arrival) <= moment ? "inResults" : openAccountOf(history, arrival, moment))
  );
}

/** By row, the account that it never leaves, as an index, and the moment from which it is in that. */
interface Ledger {
  accounts: Uint8Array;
  since: Float64Array;
}

/** With this, a move of the playhead looks again only at the rows that are still open. */
export const ledgerOf = prepared(function* (history: History): Work<Ledger> {
  const { arrivals, operator } = history;
  if (!operator.window && !operator.interval && !operator.print) yield* memoryOf.ahead(history);
  const ledger = { accounts: new Uint8Array(arrivals.length), since: new Float64Array(arrivals.length) };
  yield* visiting(arrivals, (arrival, row) => {
    const account = accountOnArrival(history, arrival);
    ledger.accounts[row] = ACCOUNTS.indexOf(account ?? "inResults");
    ledger.since[row] = account ? 0 : resultMomentOf(history, arrival);
  });
  return ledger;
});

function accountOnArrival({ operator }: History, arrival: Arrival): Account | undefined {
  const reception = receptionOf(arrival, operator);
  return reception === "sideOutput" || reception === "dropped" || reception === "filtered" ? reception : undefined;
}

/** The moment from which a row is in a result for good. */
function resultMomentOf(history: History, arrival: Arrival): number {
  const { operator } = history;
  let first = Infinity;
  if (operator.window) {
    for (const membership of arrival.memberships) first = Math.min(first, resultMomentInWindow(membership));
    return first;
  }
  if (operator.kind === "print" || operator.kind === "sink") return 0;
  if (arrival.outputs.length > 0) return arrival.outputs[0]!.moment;
  for (const { outputs } of [...arrival.matches, ...arrival.timers])
    first = Math.min(first, outputs[0]?.moment ?? Infinity);
  // Only a key's results come from one subtask, and so stay later than a row once they are.
  if (operator.interval || !arrival.key || !memoryOf(history).isRemembered[arrival.row]) return first;
  const results = memoryOf(history).results.get(arrival.key) ?? [];
  return Math.min(first, results[countWhile(results, ({ id }) => id < arrival.id)]?.moment ?? Infinity);
}

function resultMomentInWindow(membership: Membership): number {
  const { counted } = membership;
  if (!counted) return Infinity;
  if (counted.outputs.length > 0) return counted.moment;
  return firingsWith(membership).find(({ outputs }) => outputs.length > 0)?.moment ?? Infinity;
}

/** The account of a row that was taken in, before that moment. */
function openAccountOf(history: History, arrival: Arrival, moment: number): Account {
  const { operator } = history;
  if (operator.window) {
    let best: Account = "neverEmitted";
    for (const membership of arrival.memberships) {
      const account = openAccountInWindow(history, membership, moment);
      if (account === "waiting") return account;
      if (account === "evicted") best = account;
    }
    return best;
  }
  if (operator.interval) {
    const [lower, upper] = operator.interval;
    const expiry = arrival.timestamp + Math.max(0, arrival.input === 0 ? upper : -lower);
    return (watermarkAt(history, arrival.subtask, moment)?.watermark ?? -Infinity) < expiry
      ? "waiting"
      : "neverEmitted";
  }
  const memory = memoryOf(history);
  if (!memory.isRemembered[arrival.row]) return "filtered";
  // What a function does with its state is its own affair, so a later result for the same key is taken to use it.
  if ((latestBy(memory.results.get(arrival.key) ?? [], moment)?.id ?? -Infinity) > arrival.id) return "inResults";
  return history.endedAt <= moment ? "neverEmitted" : "waiting";
}

/** A row's fate in one of its windows. */
export function accountInWindow(history: History, membership: Membership, moment: number): Account {
  return resultMomentInWindow(membership) <= moment ? "inResults" : openAccountInWindow(history, membership, moment);
}

function openAccountInWindow(history: History, membership: Membership, moment: number): Account {
  const fate = stayFateAt(membership, moment);
  return fate === "counted" || (fate === "waiting" && history.endedAt <= moment) ? "neverEmitted" : fate;
}

interface Memory {
  /** By row, whether it wrote state or set a timer. */
  isRemembered: Uint8Array;
  results: Map<Key | undefined, Emission[]>;
}

const memoryOf = prepared(function* (history: History): Work<Memory> {
  const isRemembered = new Uint8Array(history.arrivals.length);
  yield* visiting(history.stateChanges, ({ action, by }) => {
    if (action !== "clear" && action !== "remove" && by?.kind === "arrival") isRemembered[by.row] = 1;
  });
  yield* visiting(history.timers, ({ setBy }) => {
    if (setBy?.kind === "arrival") isRemembered[setBy.row] = 1;
  });
  const results: Memory["results"] = new Map();
  yield* visiting(history.emissions, (emission) => {
    const key = emission.cause && "key" in emission.cause ? emission.cause.key : undefined;
    if (!results.get(key)?.push(emission)) results.set(key, [emission]);
  });
  return { isRemembered, results };
});
