import type { Reference, Sentence } from "../../messages/sentence.ts";
import { changelogOf, changeOf, isRetracting } from "../../trace/changelog.ts";
import type { Arrival, Emission, Firing } from "../../trace/history.ts";
import { inputRowsOf, passesRowsOn } from "../../trace/table-lineage.ts";
import type { Formatter } from "../formatter.ts";
import { holdsSavedRows, isTableOperator } from "../table-rows.ts";
import { firingReason, type Reason } from "../time-reasons.ts";
import { fitOf, partnerSentences } from "./join-reasons.ts";
import { partnerRangeOf } from "../partners.ts";
import { hasOwnReasons, outcomeReason } from "./row-reasons.ts";
import { rowContextOf, withSentences } from "./row-context.ts";
import { windowRowSentences } from "./window-reasons.ts";
import { sqlWordsOf } from "./words.ts";

/**
 * Why an operator of SQL emitted a row, and its place in the changelog. Returns undefined if the usual reason is
 * enough.
 */
export function tableResultReason(formatter: Formatter, emission: Emission, moment: number): Reason | undefined {
  const origin = originReason(formatter, emission);
  return origin && { sentences: [...origin.sentences, ...changeSentences(formatter, emission, moment)] };
}

function changeSentences(formatter: Formatter, emission: Emission, moment: number): Sentence[] {
  const { changes } = sqlWordsOf(formatter);
  const changelog = changelogOf(formatter.historyOf(emission));
  const [earlier, later] = [changelog.takesBack(emission), changelog.takenBackBy(emission)];
  const relation = isRetracting(changelog.changeAt(emission.row)) ? changes.takesBack : changes.overwrites;
  return [
    ...(earlier ? [relation(formatter.result(earlier))] : []),
    ...(later && later.moment <= moment ? [changes.takenBack(formatter.result(later))] : []),
  ];
}

function originReason(formatter: Formatter, emission: Emission): Reason | undefined {
  const { cause } = emission;
  if (holdsSavedRows(emission.table.history)) return undefined;
  if (cause?.kind === "firing") return windowResultReason(formatter, emission, cause);
  if (cause?.kind === "match") return pairReason(formatter, emission, cause.pair);
  if (cause?.kind !== "arrival" || !hasOwnReasons(formatter.historyOf(emission).operator)) return undefined;
  return passedOnReason(formatter, cause) ?? rowResultReason(formatter, emission, cause);
}

/** Nearly every query ends by choosing its columns, and the reason for a result lies before that. */
function passedOnReason(formatter: Formatter, { table: { history }, record }: Arrival): Reason | undefined {
  const { operator, condition } = history.operator.table!;
  const earlier = formatter.trace.item(record) as Emission;
  const isPassedOn = operator === "Calc" || operator === "DropUpdateBefore";
  const origin =
    isPassedOn && isTableOperator(earlier.table.history.operator) ? originReason(formatter, earlier) : undefined;
  return (
    origin && {
      sentences: [...origin.sentences, ...(condition ? [sqlWordsOf(formatter).passing.meets(condition)] : [])],
    }
  );
}

function windowResultReason(formatter: Formatter, emission: Emission, firing: Firing): Reason {
  const { joins, changes } = sqlWordsOf(formatter);
  const fired = firingReason(formatter, firing);
  const rows = inputRowsOf(formatter.trace, emission);
  if (!rows) return fired;
  const row = rows.at(rows.from);
  const name = formatter.record(row);
  if (rows.to - rows.from === 2) {
    const fit = fitOf(formatter.historyOf(emission).operator.table!, sqlWordsOf(formatter));
    return withSentences([joins.pair(name, formatter.record(rows.at(rows.from + 1)), fit)], fired);
  }
  const own = windowRowSentences(formatter, row, "inResults", emission.moment) ?? [];
  return withSentences([changes.isRow(name), ...own], fired);
}

function pairReason(formatter: Formatter, emission: Emission, [left, right]: [Arrival, Arrival]): Reason {
  const { trace } = formatter;
  const { joins, changes } = sqlWordsOf(formatter);
  const { table, interval } = formatter.historyOf(emission).operator;
  const name = (arrival: Arrival): Reference => formatter.record(arrival);
  if (table!.operator === "TemporalJoin")
    return withSentences([changes.isRow(name(left))], outcomeReason(rowContextOf(formatter, left, emission.moment)));
  const pair = joins.pair(name(left), name(right), fitOf(table!, sqlWordsOf(formatter)));
  if (interval) {
    const [from, to] = partnerRangeOf(left).map((time) => formatter.time(time));
    return { sentences: [pair, joins.withinRange(formatter.time(right.timestamp), from!, to!)] };
  }
  if (table!.operator !== "Join") return { sentences: [pair] };
  const [kept, trigger] = left.id < right.id ? [left, right] : [right, left];
  const retracts = isRetracting(changeOf(trace, emission.id));
  if (isRetracting(changeOf(trace, trigger.record)))
    return { sentences: [(retracts ? joins.partnerWent : joins.lastPartnerWent)(name(trigger), name(kept))] };
  return { sentences: [retracts ? joins.partnerCame(name(kept), name(trigger)) : pair] };
}

function rowResultReason(formatter: Formatter, emission: Emission, cause: Arrival): Reason {
  // What happens to the row later is no reason for this result.
  const context = rowContextOf(formatter, cause, emission.moment);
  const { history, table, isRetraction, words } = context;
  const { groups, changes, joins } = words;
  const name = formatter.record(cause);
  if (table.operator === "GroupAggregate") {
    const change = changeOf(formatter.trace, emission.id);
    return { sentences: [groups[change === "+I" ? "openedBy" : change === "-D" ? "emptiedBy" : "changedBy"](name)] };
  }
  if (table.operator === "OrderedOverAggregate")
    return { sentences: [formatter.words.why.byRecord(history.operator.name, name)] };
  const subject = passesRowsOn(history) ? inputRowsOf(formatter.trace, emission)!.at(0) : cause;
  if (subject.id !== cause.id) {
    const moved = formatter.record(subject);
    if (table.rank || !isRetracting(changeOf(formatter.trace, emission.id)))
      return { sentences: [changes.movedBy(moved, name)] };
    return { sentences: [isRetraction ? changes.isRow(name) : changes.replacedBy(moved, name)] };
  }
  const isPadded = context.settlements[0]?.outcome === "padded";
  const opening = isPadded ? joins.withNulls(name) : changes.isRow(name);
  // The fact that a regular join goes on keeping the row is no reason for the result either.
  if (table.operator === "Join" && !isRetraction) return { sentences: [opening, ...partnerSentences(context, false)] };
  return withSentences([opening], outcomeReason(context));
}
