import { NONE } from "../trace/events.ts";
import { rowFateAt, stayFateAt } from "../trace/fate.ts";
import type { Arrival, ArrivalRows, History, Membership } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { countUpTo } from "../trace/moments.ts";
import { Selection } from "../trace/tables/table.ts";
import { firingsWith } from "../trace/window-contents.ts";
import { inRanges, prepared, type Work } from "../trace/work.ts";
import { laterResultOf, memoryOf } from "./memory.ts";
import { isTableOperator, onlyFilters } from "./table-rows.ts";
import { watermarkAt } from "./waiting.ts";

/** The categories of an operator's row balance. A row counts under the first that applies. */
export const ACCOUNTS = [
  "inResults",
  "waiting",
  "kept",
  "sideOutput",
  "evicted",
  "duplicate",
  "outranked",
  "unmatched",
  "unchanged",
  "neverEmitted",
  "filtered",
  "dropped",
] as const;
export type Account = (typeof ACCOUNTS)[number];

const PASS_EVERY_ROW: readonly OperatorInfo["kind"][] = [
  "source",
  "watermarks",
  "map",
  "coMap",
  "split",
  "print",
  "sink",
];

/** Whether an operator is of a kind that can neither lose a row nor hold one. */
export function passesEveryRow({ kind }: OperatorInfo): boolean {
  return PASS_EVERY_ROW.includes(kind);
}

type Balance = Record<Account, ArrivalRows>;

/** Sorts every row that had entered an operator by a moment into exactly one account. */
export function balanceOf(history: History, moment: number): Balance {
  const { arrivals } = history;
  const { accounts, since } = ledgerOf(history);
  const lists = ACCOUNTS.map((): number[] => []);
  for (let row = 0, end = countUpTo(arrivals, moment); row < end; row++)
    lists[
      isSettled(since[row]!, moment) ? accounts[row]! : ACCOUNTS.indexOf(openAccountOf(history, row, moment))
    ]!.push(row);
  const entries = ACCOUNTS.map((account, index) => [account, new Selection(arrivals, lists[index]!)]);
  return Object.fromEntries(entries) as Balance;
}

/** How many rows each account of the balance has. It builds no lists, so it keeps up with the playhead. */
export const totalsOf = prepared(function* (history: History, moment: number): Work<Record<Account, number>> {
  const { accounts, since } = yield* ledgerOf.ahead(history);
  const totals = new Int32Array(ACCOUNTS.length);
  yield* inRanges(countUpTo(history.arrivals, moment), (from, to) => {
    for (let row = from; row < to; row++)
      totals[
        isSettled(since[row]!, moment) ? accounts[row]! : ACCOUNTS.indexOf(openAccountOf(history, row, moment))
      ]!++;
  });
  return Object.fromEntries(ACCOUNTS.map((account, index) => [account, totals[index]])) as Record<Account, number>;
});

export function accountOf(history: History, { row }: Arrival, moment: number): Account {
  return (
    accountOnArrival(history, row) ??
    (resultMomentOf(history, row) <= moment ? "inResults" : openAccountOf(history, row, moment))
  );
}

/** For each row, the index of its final account, and the moment from which it is in that account, or `NEVER`. */
interface Ledger {
  accounts: Uint8Array;
  since: Int32Array;
}

const NEVER = 2 ** 31 - 1;

const isSettled = (since: number, moment: number): boolean => (since === NEVER ? Infinity : since) <= moment;

/** Builds the ledger, so that a move of the playhead only has to re-examine the rows that are not settled yet. */
export const ledgerOf = prepared(function* (history: History): Work<Ledger> {
  const { arrivals, memberships, operator } = history;
  yield* arrivals.outputsAhead();
  if (!operator.window && !operator.interval && !operator.print && !isTableOperator(operator))
    yield* memoryOf.ahead(history);
  const [accounts, since] = [new Uint8Array(arrivals.length), new Int32Array(arrivals.length)];
  yield* inRanges(arrivals.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const account = accountOnArrival(history, row);
      if (account) accounts[row] = ACCOUNTS.indexOf(account);
      else since[row] = Math.min(NEVER, operator.window ? NEVER : resultMomentOf(history, row));
    }
  });
  // For windows, going through the memberships is faster than looking them up for each row.
  yield* inRanges(memberships.length, (from, to) => {
    for (let membership = from; membership < to; membership++) {
      const row = memberships.arrival.at(membership) | 0;
      since[row] = Math.min(since[row]!, resultMomentInWindow(history, membership));
    }
  });
  return { accounts, since };
});

function accountOnArrival({ arrivals }: History, row: number): Account | undefined {
  const reception = arrivals.receptionAt(row);
  return reception === "sideOutput" || reception === "dropped" || reception === "filtered" ? reception : undefined;
}

/** The moment from which a row is in a result for good. */
function resultMomentOf(history: History, row: number): number {
  const { operator, arrivals, emissions, matches, timers } = history;
  let first = Infinity;
  if (operator.window) {
    for (let index = 0; index < arrivals.memberships.count(row); index++)
      first = Math.min(first, resultMomentInWindow(history, arrivals.memberships.member(row, index)));
    return first;
  }
  if (operator.kind === "print" || operator.kind === "sink") return 0;
  if (arrivals.outputs.count(row) > 0) return emissions.moment.at(arrivals.outputs.first(row));
  for (let index = 0; index < arrivals.matches.count(row); index++)
    first = Math.min(first, momentOf(history, matches.outputs.first(arrivals.matches.member(row, index) >> 1)));
  if (isTableOperator(operator)) return Math.min(first, promotionOf(history, row));
  for (let index = 0; index < arrivals.timers.count(row); index++)
    first = Math.min(first, momentOf(history, timers.outputs.first(arrivals.timers.member(row, index))));
  return operator.interval ? first : Math.min(first, momentOf(history, laterResultOf(history, row)));
}

/** The moment at which a row moves into the top N. It is emitted as an effect of the row that made room. */
function promotionOf({ operator, arrivals, settlements }: History, row: number): number {
  for (let index = 0; operator.table!.rank && index < arrivals.settlements.count(row); index++) {
    const settlement = arrivals.settlements.member(row, index);
    if (settlements.outcomeAt(settlement) === "released") return settlements.moment.at(settlement);
  }
  return Infinity;
}

function momentOf({ emissions }: History, emission: number): number {
  return emission === NONE ? Infinity : emissions.moment.at(emission);
}

function resultMomentInWindow({ operator, arrivals, memberships, firings }: History, membership: number): number {
  const counted = memberships.counted[membership]!;
  if (counted === NONE) return Infinity;
  if (onlyFilters(operator) && arrivals.input[memberships.arrival.at(membership)] === 1) return Infinity;
  if (firings.outputs.count(counted) > 0) return firings.moment.at(counted);
  return firingsWith(memberships.get(membership)!).find(({ outputs }) => outputs.length > 0)?.moment ?? Infinity;
}

/** The account of an accepted row before it is in a result for good. */
function openAccountOf(history: History, row: number, moment: number): Account {
  const { operator, arrivals } = history;
  if (operator.window) {
    let best: Account = "neverEmitted";
    for (let index = 0; index < arrivals.memberships.count(row); index++) {
      const account = openAccountInWindow(history, arrivals.memberships.member(row, index), moment);
      if (account === "waiting") return account;
      if (account !== "neverEmitted") best = account;
    }
    return best;
  }
  if (isTableOperator(operator)) return openAccountInTable(history, row, moment);
  if (operator.interval) {
    const [lower, upper] = operator.interval;
    const expiry = arrivals.timestamp[row]! + Math.max(0, arrivals.input[row] === 0 ? upper : -lower);
    return (watermarkAt(history, arrivals.subtask[row]!, moment)?.watermark ?? -Infinity) < expiry
      ? "waiting"
      : "neverEmitted";
  }
  const until = memoryOf(history).keptUntil[row]!;
  if (until === NONE) return "filtered";
  return Math.min(until, history.endedAt) <= moment ? "neverEmitted" : "waiting";
}

function openAccountInTable(history: History, row: number, moment: number): Account {
  const { operator, arrivals, matches } = history;
  const fate = rowFateAt(history, row, moment);
  if (fate === "duplicate" || fate === "outranked" || fate === "unmatched" || fate === "unchanged") return fate;
  if (fate === undefined) return operator.kind === "process" ? "unchanged" : "filtered";
  const isHeld = fate === "waiting" || fate === "kept";
  const match = arrivals.matches.first(row);
  const hasMatched = match !== NONE && matches.moment.at(match >> 1) <= moment;
  // A partner keeps a row out of an anti join's result.
  if (hasMatched && operator.table!.joinType === "anti" && arrivals.input[row] === 0) return "filtered";
  // A row in a regular join waits for a partner, but not for a time.
  if (isHeld && history.endedAt > moment) return operator.table!.operator === "Join" ? "waiting" : fate;
  return isHeld && !hasMatched && operator.table!.joinType ? "unmatched" : "neverEmitted";
}

/** A row's fate in one of its windows. */
export function accountInWindow(history: History, { row }: Membership, moment: number): Account {
  return resultMomentInWindow(history, row) <= moment ? "inResults" : openAccountInWindow(history, row, moment);
}

function openAccountInWindow(history: History, membership: number, moment: number): Account {
  const fate = stayFateAt(history.memberships, membership, moment);
  const { operator, memberships } = history;
  if (operator.table && fate === "evicted")
    return openAccountInTable(history, memberships.arrival.at(membership), moment);
  // A window that fires again emits nothing if its result is the same.
  if (operator.table && fate === "counted" && operator.window!.isIncremental) return "unchanged";
  return fate === "counted" || (fate === "waiting" && history.endedAt <= moment) ? "neverEmitted" : fate;
}
