import type { Sentence } from "../../messages/sentence.ts";
import type { Settlement } from "../../trace/history.ts";
import { subjectsOf } from "../../trace/table-lineage.ts";
import type { Reason } from "../time-reasons.ts";
import {
  departureSentence,
  isHeld,
  retractionSentences,
  type RowScene,
  settledBy,
  waitingReason,
  withSentences,
} from "./row-scene.ts";

// This file explains rows in the operators that keep and emit only some of them, such as rankings and deduplications.

/** The most outcomes that are listed, since a row may move in and out of the top N any number of times. */
const MOST_OUTCOMES_TOLD = 3;

export function keptRowReason(scene: RowScene): Reason {
  const { table, arrival, isRetraction, settlements, words } = scene;
  if (isRetraction) return { sentences: retractionSentences(scene, arrival.outputs.length) };
  const later = settlements.slice(-MOST_OUTCOMES_TOLD).flatMap((settlement) => settlementSentences(scene, settlement));
  if (arrival.hold?.isWait && settlements[0]?.outcome !== "duplicate")
    return withSentences(isHeld(scene) ? [] : [words.keeping.firstByTime], waitingReason(scene, words.waits.forFirst));
  // Of the rows that change a table, only those that fail its condition are neither kept nor duplicates.
  if (table.condition && !arrival.hold && settlements[0]?.outcome !== "duplicate")
    return { sentences: [words.keeping.failsCondition(table.condition), words.keeping.ledTo(arrival.outputs.length)] };
  const isKeptOutside = settlements.at(-1)?.outcome === "outranked" && isHeld(scene);
  return { sentences: [...entrySentences(scene), ...later, ...(isKeptOutside ? [words.ranks.kept] : [])] };
}

export function ranksName({ table, words }: RowScene): string {
  const { first, last, orderBy } = table.rank!;
  return words.ranks.name(first, last, orderBy);
}

/** Whether a row's outcome was decided when it arrived, instead of by a later row. */
function isAtOnce({ arrival, by, moment }: Settlement): boolean {
  return moment === arrival.moment && (!by || by.id < arrival.id);
}

function entrySentences(scene: RowScene): Sentence[] {
  const { formatter, history, table, arrival, settlements, words } = scene;
  const { keeping, ranks } = words;
  const { outputs } = arrival;
  if (table.rank) {
    const [own] = subjectsOf(history, formatter.trace).emissions.items(arrival.row, history.emissions);
    if (own?.cause === arrival) return [ranks.entered(ranksName(scene))];
    const isTurnedDown = settlements[0]?.outcome === "outranked" && isAtOnce(settlements[0]);
    return isTurnedDown ? [] : [ranks.ahead(ranksName(scene))];
  }
  if (outputs.length === 0) return [];
  if (table.operator === "OrderedOverAggregate") return [words.frames.ordered(Math.floor(outputs.length / 2))];
  if (table.operator === "SinkMaterializer") return [keeping.latest];
  const previous = settledBy(history, arrival, "replaced");
  return [previous ? keeping.takesOver(formatter.record(previous)) : keeping.first];
}

export function settlementSentences(scene: RowScene, settlement: Settlement): Sentence[] {
  const { formatter, table, arrival, words } = scene;
  const { keeping, ranks } = words;
  const { outcome, by } = settlement;
  const other = by && formatter.record(by);
  if (outcome === "outranked") {
    if (!other || table.rank!.orderBy === "") return [ranks.outside(ranksName(scene))];
    return [(by.id < arrival.id ? ranks.behind : ranks.pushedOut)(ranksName(scene), other)];
  }
  if (outcome === "released") return other && table.rank ? [ranks.movedIn(ranksName(scene), other)] : [];
  if (outcome !== "duplicate" || !other) return departureSentence(scene, settlement);
  const isByTime = table.time?.clock === "event";
  // If the latest row to arrive wins, a row is a duplicate only if it would change nothing.
  if (table.keeps !== "first" && !isByTime) return [keeping.same(other)];
  return [keeping.duplicate(other, table.keeps === "last", isByTime)];
}
