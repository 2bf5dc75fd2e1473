import type { Sentence } from "../../messages/sentence.ts";
import type { Arrival } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { Account } from "../balance.ts";
import type { Formatter } from "../formatter.ts";
import { isTableOperator } from "../table-rows.ts";
import { noPartnerSentences, partnerSentences } from "./join-reasons.ts";
import { ranksName, settlementSentences } from "./keeping-reasons.ts";
import { rowContextOf } from "./row-context.ts";
import { sqlWordsOf } from "./words.ts";

/** Further sentences about a late row, apart from saying that its window had fired. */
export function lateRuleOfWindow(formatter: Formatter, operator: OperatorInfo): Sentence[] {
  if (!isTableOperator(operator) || !operator.window?.isIncremental) return [];
  const { late } = sqlWordsOf(formatter);
  const { kind } = operator.window.shape;
  return kind === "session" ? [late.session] : kind === "tumbling" ? [] : [late.overlapping];
}

/** What became of a row in a window of SQL, or undefined if the usual reason says that. */
export function windowRowSentences(
  formatter: Formatter,
  arrival: Arrival,
  account: Account,
  moment: number,
): Sentence[] | undefined {
  const context = rowContextOf(formatter, arrival, moment);
  const { table, settlements, words } = context;
  const { windows, ranks } = words;
  const waiting = formatter.words.why.outcomes.window.waiting!;
  const isLast = table.keeps === "last";
  if (account === "unchanged") return [windows.unchanged];
  if (account === "duplicate" || account === "outranked") return settlementSentences(context, settlements[0]!);
  if (account === "waiting") {
    if (table.rank) return [ranks.soFar(ranksName(context)), waiting];
    return table.keeps ? [windows.firstSoFar(isLast), waiting] : undefined;
  }
  if (table.joinType) return [...partnerSentences(context, false), ...noPartnerSentences(context)];
  if (account !== "inResults" || formatter.historyOf(arrival).operator.window!.isIncremental) return undefined;
  return [table.rank ? ranks.won(ranksName(context)) : table.keeps ? windows.wasFirst(isLast) : windows.sessionEnded];
}
