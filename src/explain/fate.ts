import { rowFateAt } from "../trace/fate.ts";
import type { Arrival, History } from "../trace/history.ts";
import { countUpTo } from "../trace/moments.ts";
import { type Account, accountOf } from "./balance.ts";
import { isTableOperator } from "./table-rows.ts";

/** What has become of a record in an operator: its account in the balance, in more detail where there is any. */
export type Fate =
  | Exclude<Account, "inResults">
  | ("counted" | "updated" | "matched" | "emitted" | "inLaterResult" | "taken")
  | ("padded" | "displaced" | "replaced" | "retracted" | "expired")
  | "noWindow";

export function fateAt(history: History, arrival: Arrival, moment: number): Fate {
  const { operator } = history;
  const account = accountOf(history, arrival, moment);
  const detail = isTableOperator(operator) && fateInTable(history, arrival, account, moment);
  if (detail) return detail;
  if (account === "inResults") return fateInResults(history, arrival);
  if (account !== "neverEmitted") return account;
  if (arrival.reception === "noWindow") return "noWindow";
  return operator.interval && countUpTo(arrival.matches, moment) === 0 ? "unmatched" : account;
}

function fateInTable(history: History, arrival: Arrival, account: Account, moment: number): Fate | undefined {
  const { operator } = history.operator.table!;
  const latest = rowFateAt(history, arrival.row, moment);
  if (account === "neverEmitted")
    return latest === "replaced" || latest === "retracted" || latest === "expired" ? latest : undefined;
  if (account !== "inResults" || history.operator.window?.isIncremental) return undefined;
  if (latest === "retracted") return latest;
  if (countUpTo(arrival.matches, moment) > 0) return "matched";
  if (arrival.settlements[0]?.outcome === "padded") return "padded";
  if (latest === "replaced") return latest;
  if (latest === "outranked") return "displaced";
  return operator === "GroupAggregate" ? "counted" : operator === "Sink" ? "taken" : "emitted";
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
