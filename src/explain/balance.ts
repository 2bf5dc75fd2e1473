import { receptionOf, stayFateAt } from "../trace/fate.ts";
import type { Arrival, Emission, History, Key, Membership } from "../trace/history.ts";
import { countUpTo } from "../trace/moments.ts";
import { firingsWith } from "../trace/window-contents.ts";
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

/** Every row that had entered an operator by a moment, once. */
export function balanceOf(history: History, moment: number): Record<Account, Arrival[]> {
  const balance = Object.fromEntries(ACCOUNTS.map((account) => [account, [] as Arrival[]])) as Record<
    Account,
    Arrival[]
  >;
  for (const arrival of history.arrivals.slice(0, countUpTo(history.arrivals, moment)))
    balance[accountOf(history, arrival, moment)].push(arrival);
  return balance;
}

export function accountOf(history: History, arrival: Arrival, moment: number): Account {
  const { operator } = history;
  const reception = receptionOf(arrival, operator);
  if (reception === "sideOutput" || reception === "dropped" || reception === "filtered") return reception;
  if (operator.window) {
    const stays = arrival.memberships.map((membership) => accountInWindow(history, membership, moment));
    return ACCOUNTS.find((account) => stays.includes(account)) ?? "neverEmitted";
  }
  const hasResult = ({ outputs }: { outputs: readonly Emission[] }): boolean =>
    outputs.some((output) => output.moment <= moment);
  if (
    operator.kind === "print" ||
    operator.kind === "sink" ||
    [arrival, ...arrival.matches, ...arrival.timers].some(hasResult)
  )
    return "inResults";

  const hasEnded = history.endedAt <= moment;
  if (operator.interval) {
    const [lower, upper] = operator.interval;
    const expiry = arrival.timestamp + Math.max(0, arrival.input === 0 ? upper : -lower);
    return (watermarkAt(history, arrival.subtask, moment)?.watermark ?? -Infinity) < expiry
      ? "waiting"
      : "neverEmitted";
  }
  const memory = memoryOf(history);
  if (!memory.remembered.has(arrival)) return "filtered";
  // What a function does with its state is its own affair, so a later result for the same key is taken to use it.
  const results = memory.results.get(arrival.key) ?? [];
  if ((results[countUpTo(results, moment) - 1]?.id ?? -Infinity) > arrival.id) return "inResults";
  return hasEnded ? "neverEmitted" : "waiting";
}

/** A row's fate in one of its windows. */
export function accountInWindow(history: History, membership: Membership, moment: number): Account {
  const fate = stayFateAt(membership, moment);
  const isInResult = (): boolean =>
    membership.counted!.outputs.length > 0 ||
    firingsWith(membership).some((firing) => firing.moment <= moment && firing.outputs.length > 0);
  if (fate === "counted") return isInResult() ? "inResults" : "neverEmitted";
  return fate === "waiting" && history.endedAt <= moment ? "neverEmitted" : fate;
}

interface Memory {
  /** The arrivals that wrote state or set a timer. */
  remembered: Set<unknown>;
  results: Map<Key | undefined, Emission[]>;
}

const memories = new WeakMap<History, Memory>();

function memoryOf(history: History): Memory {
  let memory = memories.get(history);
  if (memory) return memory;
  const writers = history.stateChanges
    .filter(({ action }) => action !== "clear" && action !== "remove")
    .map(({ by }) => by);
  memory = { remembered: new Set([...writers, ...history.timers.map(({ setBy }) => setBy)]), results: new Map() };
  for (const emission of history.emissions) {
    const key = emission.cause && "key" in emission.cause ? emission.cause.key : undefined;
    if (!memory.results.get(key)?.push(emission)) memory.results.set(key, [emission]);
  }
  memories.set(history, memory);
  return memory;
}
