import type { Sentence } from "../../messages/sentence.ts";
import { describeMillis } from "../../time/duration.ts";
import { changeOf, isRetracting } from "../../trace/changelog.ts";
import type { Arrival, History, Match, Settlement } from "../../trace/history.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { TableInfo } from "../../trace/table-info.ts";
import type { Formatter } from "../formatter.ts";
import { type Reason, waitReason, withMover } from "../time-reasons.ts";
import type { SqlWords } from "./en.ts";
import { sqlWordsOf } from "./words.ts";

/** A row in an operator of SQL, with what had happened to it by a moment. */
export interface RowContext {
  formatter: Formatter;
  words: SqlWords;
  history: History;
  table: TableInfo;
  arrival: Arrival;
  moment: number;
  /** Whether the row retracts another row. */
  isRetraction: boolean;
  settlements: readonly Settlement[];
  matches: readonly Match[];
}

export function rowContextOf(formatter: Formatter, arrival: Arrival, moment: number): RowContext {
  const history = formatter.historyOf(arrival);
  const { settlements, matches } = arrival;
  return {
    formatter,
    words: sqlWordsOf(formatter),
    history,
    table: history.operator.table!,
    arrival,
    moment,
    isRetraction: isRetracting(changeOf(formatter.trace, arrival.record)),
    settlements: settlements.slice(0, countUpTo(settlements, moment)),
    matches: matches.slice(0, countUpTo(matches, moment)),
  };
}

export function withSentences(first: readonly Sentence[], reason: Reason): Reason {
  return { ...reason, sentences: [...first, ...reason.sentences] };
}

export function partnerIn({ pair }: Match, arrival: Arrival): Arrival {
  return pair[0].id === arrival.id ? pair[1] : pair[0];
}

export function isHeld({ arrival: { hold }, moment }: RowContext): boolean {
  return hold !== undefined && (!hold.end || hold.end.moment > moment);
}

/** Explains a row that is held until a time: what it waits for and why, or else what ended the wait. */
export function waitingReason(context: RowContext, purpose: Sentence): Reason {
  const { formatter, history, arrival, moment, words } = context;
  const { until, isEventTime, end } = arrival.hold!;
  const { waits } = words;
  const clockTime = (): string => formatter.clocks.processing.show(until);
  const wasDue = (arrival.watermark?.watermark ?? -Infinity) >= until;
  if (isHeld(context)) {
    if (isEventTime)
      return withSentences(wasDue ? [] : [purpose], waitReason(formatter, arrival, moment, waits.watermark));
    return { sentences: [history.endedAt <= moment ? formatter.words.why.endedBeforeClock : waits.clock(clockTime())] };
  }
  if (end!.outcome === "expired") return { sentences: [words.keeping.expired(formatter.when(end!.moment))] };
  if (!isEventTime) return { sentences: [waits.byClock(clockTime())] };
  return withMover(formatter, end!.watermark, [
    wasDue ? waits.byNextWatermark : waits.byWatermark(formatter.time(until)),
  ]);
}

/** Explains a row that retracts another. */
export function retractionSentences(
  { formatter, history, arrival, words: { keeping } }: RowContext,
  changes: number,
): Sentence[] {
  const retracted = settledBy(history, arrival, "retracted");
  return retracted
    ? [keeping.retracts(formatter.record(retracted)), keeping.ledTo(changes)]
    : [keeping.retractsNothing];
}

/** The first other row that got this outcome because of the given row. */
export function settledBy(
  { settlements }: History,
  { row }: Arrival,
  outcome: Settlement["outcome"],
): Arrival | undefined {
  return settlements.findByRow((each) => settlements.by[each] === row && settlements.outcomeAt(each) === outcome)
    ?.arrival;
}

/** How a row left state, where that is the same in any operator. */
export function departureSentence(
  { formatter, words: { keeping } }: RowContext,
  { outcome, by, moment }: Settlement,
): Sentence[] {
  if (outcome === "expired") return [keeping.expired(formatter.when(moment))];
  return by && (outcome === "replaced" || outcome === "retracted") ? [keeping[outcome](formatter.record(by))] : [];
}

/** Explains a row that is still in state that no watermark clears. */
export function retentionSentence({ formatter, arrival, words: { keeping } }: RowContext): Sentence {
  const { until, moment } = arrival.hold!;
  return until === Infinity
    ? keeping.forEver
    : keeping.forTtl(describeMillis(until - formatter.trace.moments.timeOf(moment)));
}
