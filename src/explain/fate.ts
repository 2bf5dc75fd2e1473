import type { Arrival, History } from "../trace/history.ts";
import { countUpTo } from "../trace/moments.ts";
import { type Account, accountOf } from "./balance.ts";

/** What has become of a record in an operator: its account in the balance, in more detail where there is any. */
export type Fate =
  | Exclude<Account, "inResults">
  | ("counted" | "updated" | "matched" | "emitted" | "inLaterResult" | "taken")
  | ("noWindow" | "unmatched");

export function fateAt(history: History, arrival: Arrival, moment: number): Fate {
  const { operator } = history;
  const account = accountOf(history, arrival, moment);
  if (account === "inResults") return fateInResults(history, arrival);
  if (account !== "neverEmitted") return account;
  if (arrival.reception === "noWindow") return "noWindow";
  return operator.interval && countUpTo(arrival.matches, moment) === 0 ? "unmatched" : account;
}

function fateInResults({ operator }: History, arrival: Arrival): Fate {
  if (operator.window) {
    const isUpdate = arrival.reception === "late" && arrival.firings.some(({ isRepeat }) => isRepeat);
    return isUpdate ? "updated" : "counted";
  }
  if (operator.interval) return "matched";
  if (operator.kind === "print" || operator.kind === "sink") return "taken";
  return arrival.outputs.length > 0 ? "emitted" : "inLaterResult";
}
