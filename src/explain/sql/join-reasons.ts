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
  type RowScene,
  waitingReason,
  withSentences,
} from "./row-scene.ts";

export function joinRowReason(scene: RowScene): Reason {
  const { table, arrival } = scene;
  if (table.operator === "IntervalJoin") return intervalReason(scene);
  if (table.operator === "TemporalJoin")
    return arrival.input === 0 ? temporalReason(scene) : { sentences: versionSentences(scene) };
  return { sentences: table.operator === "LookupJoin" ? lookupSentences(scene) : regularSentences(scene) };
}

/**
 * Describes what a partner must satisfy. The condition is not quoted, since its columns do not say which input they
 * belong to.
 */
export function fitOf({ keyNames = [], condition }: TableInfo, { joins }: SqlWords): string {
  return joins.fit(keyNames.length > 0, condition !== undefined);
}

/** Says which rows a row has joined, or that it has found none. */
export function partnerSentences(scene: RowScene, mayStillFind: boolean): Sentence[] {
  const { formatter, history, table, arrival, matches, words } = scene;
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
export function givingUpSentences({ settlements, words: { joins } }: RowScene): Sentence[] {
  const outcome = settlements[0]?.outcome;
  return outcome === "padded" || outcome === "unmatched" ? [joins[outcome]] : [];
}

function regularSentences(scene: RowScene): Sentence[] {
  const { formatter, history, arrival, moment, isRetraction, settlements, matches, words } = scene;
  const { joins } = words;
  if (isRetraction) return retractionSentences(scene, [arrival, ...matches].flatMap(({ outputs }) => outputs).length);
  const wasPadded = settlements[0]?.outcome === "padded" && !settlements[0].by;
  const afterwards = (settlement: Settlement): Sentence[] =>
    settlement.outcome === "padded" && settlement.by
      ? [joins.paddedAgain(formatter.record(settlement.by))]
      : departureSentence(scene, settlement);
  return [
    ...(wasPadded ? [joins.paddedAtOnce] : []),
    ...partnerSentences(scene, isHeld(scene) && history.endedAt > moment),
    ...(wasPadded && matches.length > 0 ? [joins.paddingTakenBack] : []),
    ...settlements.flatMap(afterwards),
    ...(isHeld(scene) ? [retentionSentence(scene)] : []),
  ];
}

function lookupSentences(scene: RowScene): Sentence[] {
  const { arrival, isRetraction, settlements, words } = scene;
  if (arrival.input === 0) return [...partnerSentences(scene, false), ...givingUpSentences(scene)];
  if (isRetraction) return retractionSentences(scene, 0).slice(0, 1);
  return [words.joins.lookupRow, usesSentence(scene), ...settlements.flatMap((each) => departureSentence(scene, each))];
}

function usesSentence({ formatter, matches, words: { versions } }: RowScene): Sentence {
  return matches[0] ? versions.used(matches.length, formatter.record(matches[0].pair[0])) : versions.unused;
}

/** The row that this one would have joined, had it not come too late. */
function missedBy({ formatter, history, arrival }: RowScene): Arrival | undefined {
  return missedPairsIn(history, formatter.trace).find(({ late }) => late.id === arrival.id)?.other;
}

function intervalReason(scene: RowScene): Reason {
  const { formatter, history, arrival, moment, matches, words } = scene;
  const { joins } = words;
  const { hold } = arrival;
  const isEventTime = history.operator.interval !== undefined;
  const [from, to] = isEventTime ? partnerRangeOf(arrival).map((time) => formatter.time(time)) : [];
  const missed = missedBy(scene);
  const found = [
    ...(isEventTime ? [joins.range(from!, to!)] : []),
    ...partnerSentences(scene, isHeld(scene)),
    ...(missed ? [joins.partnerGone(formatter.record(missed))] : []),
    ...(missed || matches.length > 0 ? [] : nearMissSentences(formatter, arrival, moment)),
  ];
  if (!hold) return { sentences: [...found, joins.notKept, ...givingUpSentences(scene)] };
  const until = formatter.clocks[isEventTime ? "event" : "processing"].show(hold.until);
  if (!isHeld(scene)) {
    const sentences = [...found, ...givingUpSentences(scene), joins.removed(until, isEventTime)];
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

function temporalReason(scene: RowScene): Reason {
  const waiting = waitingReason(scene, scene.words.waits.forVersion);
  const [lookup] = scene.settlements;
  if (!lookup || lookup.outcome === "expired") return waiting;
  return withSentences([...lookupOfVersion(scene, lookup), ...givingUpSentences(scene)], waiting);
}

function lookupOfVersion(scene: RowScene, { by: version, outcome, moment: joinedAt }: Settlement): Sentence[] {
  const { formatter, history, table, arrival, moment, words } = scene;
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

function versionSentences(scene: RowScene): Sentence[] {
  const { formatter, history, arrival, moment, isRetraction, settlements, words } = scene;
  const { versions } = words;
  const from = formatter.time(arrival.timestamp);
  const until = versionsOf(history).validUntil(arrival.row, moment);
  const missed = missedBy(scene);
  const departure = (settlement: Settlement): Sentence[] => {
    const { outcome, by } = settlement;
    if (outcome !== "replaced" || !by) return departureSentence(scene, settlement);
    return [(by.timestamp === arrival.timestamp ? versions.overwritten : versions.outdated)(formatter.record(by))];
  };
  return [
    isRetraction
      ? versions.deletion(from)
      : versions.valid(from, until > arrival.timestamp && until < Infinity ? formatter.time(until) : undefined),
    ...(isRetraction ? [] : [usesSentence(scene)]),
    ...(missed ? [versions.missed(formatter.record(missed))] : []),
    ...settlements.flatMap(departure),
  ];
}
