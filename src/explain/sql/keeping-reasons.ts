import type { Sentence } from "../../messages/sentence.ts";
import type { Settlement } from "../../trace/history.ts";
import { subjectsOf } from "../../trace/table-lineage.ts";
import type { Reason } from "../time-reasons.ts";
import {
  departureSentence,
  isHeld,
  retractionSentences,
  type RowContext,
  settledBy,
  waitingReason,
  withSentences,
} from "./row-context.ts";

// This file explains rows in the operators that keep and emit only some of them, such as rankings and deduplications.

/** The most outcomes that are listed, since a row may move in and out of the top N any number of times. */
const MOST_OUTCOMES_LISTED = 3;

export function keptRowReason(context: RowContext): Reason {
  const { table, arrival, isRetraction, settlements, words } = context;
  if (isRetraction) return { sentences: retractionSentences(context, arrival.outputs.length) };
  const later = settlements
    .slice(-MOST_OUTCOMES_LISTED)
    .flatMap((settlement) => settlementSentences(context, settlement));
  if (arrival.hold?.isWait && settlements[0]?.outcome !== "duplicate")
    return withSentences(
      isHeld(context) ? [] : [words.keeping.firstByTime],
      waitingReason(context, words.waits.forFirst),
    );
  // Of the rows that change a table, only those that fail its condition are neither kept nor duplicates.
  if (table.condition && !arrival.hold && settlements[0]?.outcome !== "duplicate")
    return { sentences: [words.keeping.failsCondition(table.condition), words.keeping.ledTo(arrival.outputs.length)] };
  const isKeptOutside = settlements.at(-1)?.outcome === "outranked" && isHeld(context);
  return { sentences: [...entrySentences(context), ...later, ...(isKeptOutside ? [words.ranks.kept] : [])] };
}

export function ranksName({ table, words }: RowContext): string {
  const { first, last, orderBy } = table.rank!;
  return words.ranks.name(first, last, orderBy);
}

/** Whether a row's outcome was decided when it arrived, instead of by a later row. */
function isAtOnce({ arrival, by, moment }: Settlement): boolean {
  return moment === arrival.moment && (!by || by.id < arrival.id);
}

function entrySentences(context: RowContext): Sentence[] {
  const { formatter, history, table, arrival, settlements, words } = context;
  const { keeping, ranks } = words;
  const { outputs } = arrival;
  if (table.rank) {
    const [own] = subjectsOf(history, formatter.trace).emissions.items(arrival.row, history.emissions);
    if (own?.cause === arrival) return [ranks.entered(ranksName(context))];
    const isTurnedDown = settlements[0]?.outcome === "outranked" && isAtOnce(settlements[0]);
    return isTurnedDown ? [] : [ranks.ahead(ranksName(context))];
  }
  if (outputs.length === 0) return [];
  if (table.operator === "OrderedOverAggregate") return [words.frames.ordered(Math.floor(outputs.length / 2))];
  if (table.operator === "SinkMaterializer") return [keeping.latest];
  const previous = settledBy(history, arrival, "replaced");
  return [previous ? keeping.takesOver(formatter.record(previous)) : keeping.first];
}

export function settlementSentences(context: RowContext, settlement: Settlement): Sentence[] {
  const { formatter, table, arrival, words } = context;
  const { keeping, ranks } = words;
  const { outcome, by } = settlement;
  const other = by && formatter.record(by);
  if (outcome === "outranked") {
    if (!other || table.rank!.orderBy === "") return [ranks.outside(ranksName(context))];
    return [(by.id < arrival.id ? ranks.behind : ranks.pushedOut)(ranksName(context), other)];
  }
  if (outcome === "released") return other && table.rank ? [ranks.movedIn(ranksName(context), other)] : [];
  if (outcome !== "duplicate" || !other) return departureSentence(context, settlement);
  const isByTime = table.time?.clock === "event";
  // If the latest row to arrive wins, a row is a duplicate only if it would change nothing.
  if (table.keeps !== "first" && !isByTime) return [keeping.same(other)];
  return [keeping.duplicate(other, table.keeps === "last", isByTime)];
}
