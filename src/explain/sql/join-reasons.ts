import type { Sentence } from "../../messages/sentence.ts";
import { changeOf, isRetracting } from "../../trace/changelog.ts";
import type { Arrival, Settlement } from "../../trace/history.ts";
import type { TableInfo } from "../../trace/table-info.ts";
import { versionsOf } from "../../trace/versions.ts";
import { nearMissSentences, partnerRangeOf } from "../partners.ts";
import { onlyFilters } from "../table-rows.ts";
import { type Reason, waitReason, withMover } from "../time-reasons.ts";
import { isOuter } from "../waiters.ts";
import { watermarkAt } from "../waiting.ts";
import type { SqlWords } from "./en.ts";
import { missedPairsIn } from "./missed-partners.ts";
import {
  departureSentence,
  isHeld,
  partnerIn,
  retentionSentence,
  retractionSentences,
  type RowContext,
  waitingReason,
  withSentences,
} from "./row-context.ts";

export function joinRowReason(context: RowContext): Reason {
  const { table, arrival } = context;
  if (table.operator === "IntervalJoin") return intervalReason(context);
  if (table.operator === "TemporalJoin")
    return arrival.input === 0 ? temporalReason(context) : { sentences: versionSentences(context) };
  return { sentences: table.operator === "LookupJoin" ? lookupSentences(context) : regularSentences(context) };
}

/**
 * Describes what a partner must satisfy. The condition is not quoted, since its columns do not say which input they
 * belong to.
 */
export function fitOf({ keyNames = [], condition }: TableInfo, { joins }: SqlWords): string {
  return joins.fit(keyNames.length > 0, condition !== undefined);
}

/** Says which rows a row has joined, or that it has found none. */
export function partnerSentences(context: RowContext, mayStillFind: boolean): Sentence[] {
  const { formatter, history, table, arrival, matches, words } = context;
  const { joins } = words;
  if (onlyFilters(history.operator) && arrival.input === 1) return [joins.onlyDecides];
  const partners = matches.map((match) => partnerIn(match, arrival));
  // A retraction meets the rows that it no longer joins.
  const [first, ...others] = partners.filter(({ record }) => !isRetracting(changeOf(formatter.trace, record)));
  if (first && onlyFilters(history.operator))
    return [joins.hasPartner(formatter.record(first), table.joinType === "semi")];
  if (first) return [joins.joined(others.length + 1, formatter.record(first))];
  const place = table.operator === "IntervalJoin" ? "range" : table.operator === "WindowJoin" ? "window" : "anywhere";
  const hasNullKey = [arrival.key?.value].flat().includes(null) && !table.joinsNulls;
  return [
    (mayStillFind ? joins.noneYet : joins.none)(joins.places[place], fitOf(table, words)),
    ...(table.stateTtl && !hasNullKey ? [joins.noExpired] : []),
    ...(hasNullKey ? [joins.nullKey] : []),
    ...(table.joinType === "anti" ? [joins.keptWithoutPartner] : []),
  ];
}

/** What follows from finding no partner. */
export function noPartnerSentences({ settlements, words: { joins } }: RowContext): Sentence[] {
  const outcome = settlements[0]?.outcome;
  return outcome === "padded" || outcome === "unmatched" ? [joins[outcome]] : [];
}

function regularSentences(context: RowContext): Sentence[] {
  const { formatter, history, arrival, moment, isRetraction, settlements, matches, words } = context;
  const { joins } = words;
  if (isRetraction) return retractionSentences(context, [arrival, ...matches].flatMap(({ outputs }) => outputs).length);
  const wasPadded = settlements[0]?.outcome === "padded" && !settlements[0].by;
  const afterwards = (settlement: Settlement): Sentence[] =>
    settlement.outcome === "padded" && settlement.by
      ? [joins.paddedAgain(formatter.record(settlement.by))]
      : departureSentence(context, settlement);
  return [
    ...(wasPadded ? [joins.paddedAtOnce] : []),
    ...partnerSentences(context, isHeld(context) && history.endedAt > moment),
    ...(wasPadded && matches.length > 0 ? [joins.paddingTakenBack] : []),
    ...settlements.flatMap(afterwards),
    ...(isHeld(context) ? [retentionSentence(context)] : []),
  ];
}

function lookupSentences(context: RowContext): Sentence[] {
  const { arrival, isRetraction, settlements, words } = context;
  if (arrival.input === 0) return [...partnerSentences(context, false), ...noPartnerSentences(context)];
  if (isRetraction) return retractionSentences(context, 0).slice(0, 1);
  return [
    words.joins.lookupRow,
    usesSentence(context),
    ...settlements.flatMap((each) => departureSentence(context, each)),
  ];
}

function usesSentence({ formatter, matches, words: { versions } }: RowContext): Sentence {
  return matches[0] ? versions.used(matches.length, formatter.record(matches[0].pair[0])) : versions.unused;
}

/** The row that this one would have joined, had it not come too late. */
function missedBy({ formatter, history, arrival }: RowContext): Arrival | undefined {
  return missedPairsIn(history, formatter.trace).find(({ late }) => late.id === arrival.id)?.other;
}

function intervalReason(context: RowContext): Reason {
  const { formatter, history, arrival, moment, matches, words } = context;
  const { joins } = words;
  const { hold } = arrival;
  const isEventTime = history.operator.interval !== undefined;
  const [from, to] = isEventTime ? partnerRangeOf(arrival).map((time) => formatter.time(time)) : [];
  const missed = missedBy(context);
  const found = [
    ...(isEventTime ? [joins.range(from!, to!)] : []),
    ...partnerSentences(context, isHeld(context)),
    ...(missed ? [joins.partnerGone(formatter.record(missed))] : []),
    ...(missed || matches.length > 0 ? [] : nearMissSentences(formatter, arrival, moment)),
  ];
  if (!hold) return { sentences: [...found, joins.notKept, ...noPartnerSentences(context)] };
  const until = formatter.clocks[isEventTime ? "event" : "processing"].show(hold.until);
  if (!isHeld(context)) {
    const sentences = [...found, ...noPartnerSentences(context), joins.removed(until, isEventTime)];
    return withMover(formatter, isEventTime ? hold.end!.watermark : undefined, sentences);
  }
  const now = isEventTime
    ? watermarkAt(history, arrival.subtask, moment)?.watermark
    : formatter.trace.moments.timeOf(Math.min(moment, formatter.trace.moments.last));
  if ((now ?? -Infinity) >= hold.until) return { sentences: [...found, joins.overdue] };
  if (!isEventTime && history.endedAt <= moment) return { sentences: [...found, formatter.words.why.endedBeforeClock] };
  const mayBePadded = matches.length === 0 && isOuter(history.operator, arrival.input);
  if (mayBePadded && isEventTime)
    return withSentences(
      [...found, words.waits.forPadding],
      waitReason(formatter, arrival, moment, words.waits.watermark),
    );
  return {
    sentences: [...found, joins.keptUntil(until, isEventTime), ...(mayBePadded ? [words.waits.forPadding] : [])],
  };
}

function temporalReason(context: RowContext): Reason {
  const waiting = waitingReason(context, context.words.waits.forVersion);
  const [lookup] = context.settlements;
  if (!lookup || lookup.outcome === "expired") return waiting;
  return withSentences([...lookupOfVersion(context, lookup), ...noPartnerSentences(context)], waiting);
}

function lookupOfVersion(context: RowContext, { by: version, outcome, moment: joinedAt }: Settlement): Sentence[] {
  const { formatter, history, table, arrival, moment, words } = context;
  const { versions } = words;
  const time = formatter.time(arrival.timestamp);
  const valid = versionsOf(history)
    .ofKey(arrival)
    .findLast((each) => each.timestamp <= arrival.timestamp && each.moment <= moment);
  const isMissed = valid && valid.timestamp !== version?.timestamp;
  const missed = isMissed
    ? [(valid.moment > joinedAt ? versions.cameAfter : versions.gone)(formatter.record(valid))]
    : [];
  if (!version) return [versions.none(time), ...missed];
  const [name, from] = [formatter.record(version), formatter.time(version.timestamp)];
  if (isRetracting(changeOf(formatter.trace, version.record))) return [versions.deleted(name, from), ...missed];
  const until = versionsOf(history).validUntil(version.row, joinedAt);
  return [
    versions.joined(
      name,
      from,
      until > arrival.timestamp && until < Infinity ? formatter.time(until) : undefined,
      time,
    ),
    ...missed,
    ...(outcome !== "released" && table.condition ? [versions.failsCondition] : []),
  ];
}

function versionSentences(context: RowContext): Sentence[] {
  const { formatter, history, arrival, moment, isRetraction, settlements, words } = context;
  const { versions } = words;
  const from = formatter.time(arrival.timestamp);
  const until = versionsOf(history).validUntil(arrival.row, moment);
  const missed = missedBy(context);
  const departure = (settlement: Settlement): Sentence[] => {
    const { outcome, by } = settlement;
    if (outcome !== "replaced" || !by) return departureSentence(context, settlement);
    return [(by.timestamp === arrival.timestamp ? versions.overwritten : versions.outdated)(formatter.record(by))];
  };
  return [
    isRetraction
      ? versions.deletion(from)
      : versions.valid(from, until > arrival.timestamp && until < Infinity ? formatter.time(until) : undefined),
    ...(isRetraction ? [] : [usesSentence(context)]),
    ...(missed ? [versions.missed(formatter.record(missed))] : []),
    ...settlements.flatMap(departure),
  ];
}
