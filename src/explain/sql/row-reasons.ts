import type { Sentence } from "../../messages/sentence.ts";
import { describeMillis } from "../../time/duration.ts";
import { changeOf, isRetracting } from "../../trace/changelog.ts";
import type { Arrival } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { groupLivesOf } from "../../trace/table-lineage.ts";
import type { Formatter } from "../formatter.ts";
import { isLost } from "../losses.ts";
import { holdsSavedRows, isTableOperator } from "../table-rows.ts";
import { lossReason, type Reason } from "../time-reasons.ts";
import { goesByWatermark } from "../waiters.ts";
import { joinRowReason } from "./join-reasons.ts";
import { keptRowReason } from "./keeping-reasons.ts";
import { partnerRangeOf } from "../partners.ts";
import { type RowContext, rowContextOf, waitingReason, withSentences } from "./row-context.ts";

/** Whether an operator's rows need this folder's reasons. For a window, they only add to the usual reasons. */
export function hasOwnReasons(operator: OperatorInfo): boolean {
  const { window, watermarks, source, table } = operator;
  return isTableOperator(operator) && !window && !watermarks && !source && table!.operator !== "Sink";
}

export function tableRowReason(formatter: Formatter, arrival: Arrival, moment: number): Reason {
  const context = rowContextOf(formatter, arrival, moment);
  if (isLost(arrival)) return lossReason(formatter, arrival, [lateRuleOf(context)]);
  return withSentences(timingOf(context), outcomeReason(context));
}

/** What became of a row that was not dropped. */
export function outcomeReason(context: RowContext): Reason {
  const { table, history, formatter, arrival } = context;
  if (holdsSavedRows(history))
    return { sentences: [formatter.words.recovery.why.withSavedRows(history.operator.name, arrival.outputs.length)] };
  if (table.joinType) return joinRowReason(context);
  if (history.operator.kind !== "process") return { sentences: [passingSentence(context)] };
  if (table.operator === "GroupAggregate") return { sentences: [groupSentence(context)] };
  const isInOrder = table.operator === "OverAggregate" || table.operator === "TemporalSort";
  return isInOrder ? orderedRowReason(context) : keptRowReason(context);
}

function lateRuleOf({ formatter, history, table, arrival, words: { late } }: RowContext): Sentence {
  if (table.operator === "IntervalJoin") return late.interval(formatter.time(partnerRangeOf(arrival)[1]));
  if (table.operator === "Deduplicate") return late.firstRow;
  if (table.frame && table.frame.preceding === undefined) return late.unboundedFrame;
  if (table.frame && arrival.timestamp <= 0) return late.before1970;
  const overtaker = history.settlements.findByRow((row) => {
    const { arrivals, settlements } = history;
    const other = settlements.arrival[row]!;
    const isLater =
      arrivals.key[other] === arrivals.key[arrival.row] && arrivals.timestamp[other]! >= arrival.timestamp;
    return isLater && settlements.outcomeAt(row) === "released" && settlements.idAt(row) < arrival.id;
  })?.arrival;
  // A timer that clears state also moves a frame on.
  if (!overtaker) return late.frameMovedOn;
  return late[table.frame ? "boundedFrame" : "sorted"](
    formatter.record(overtaker),
    formatter.time(overtaker.timestamp),
  );
}

function timingOf({ formatter, history, table, arrival, words: { notLate } }: RowContext): Sentence[] {
  const { why } = formatter.words;
  const watermark = formatter.watermark(arrival.watermark);
  const isTimed = goesByWatermark(history.operator);
  if (history.operator.kind !== "process" && !history.operator.interval) return [];
  if (arrival.reception !== "behind")
    return isTimed ? [arrival.watermark ? why.onTime(watermark) : why.beforeAnyWatermark] : [];
  if (!isTimed) return [why.behind(watermark), notLate.ignored];
  const rule = {
    OverAggregate: notLate.inOrder,
    TemporalSort: notLate.inOrder,
    Deduplicate: notLate.atWatermark,
    TemporalJoin: arrival.input === 0 ? notLate.temporal : undefined,
  }[table.operator];
  return [why.behind(watermark), ...(rule ? [rule] : [])];
}

function passingSentence({ table, arrival: { outputs }, words: { passing } }: RowContext): Sentence {
  const { operator, condition } = table;
  if (operator === "Expand") return passing.expanded(outputs.length);
  if (operator === "Correlate") return passing.unnested(outputs.length);
  if (operator === "WindowTableFunction") return passing.windowed(outputs.length);
  if (operator === "DropUpdateBefore") return outputs.length > 0 ? passing.passed : passing.oldHalf;
  if (!condition) return passing.projected;
  return outputs.length > 0 ? passing.meets(condition) : passing.filtered(condition);
}

function groupSentence({ formatter, history, table, arrival, isRetraction, words }: RowContext): Sentence {
  const { groups } = words;
  const last = arrival.outputs.at(-1);
  if (!last) {
    if (groupLivesOf(history).life[arrival.row]! < 0) return words.keeping.retractsNothing;
    return isRetraction ? groups.unchangedByRetraction : groups.unchanged;
  }
  const result = formatter.result(last);
  const change = changeOf(formatter.trace, last.id);
  if (change !== "+I") return isRetracting(change) ? groups.emptied(result) : groups.updated(result);
  const { arrivals } = history;
  const isEarlierOfKey = (row: number): boolean =>
    row < arrival.row && arrivals.key[row] === arrivals.key[arrival.row] && arrivals.outputs.count(row) > 0;
  const earlier = table.stateTtl ? arrivals.findLastByRow(isEarlierOfKey) : undefined;
  const hadExpired = earlier && !isRetracting(changeOf(formatter.trace, earlier.outputs.at(-1)!.id));
  return hadExpired ? groups.reopened(describeMillis(table.stateTtl!), result) : groups.opened(result);
}

function orderedRowReason(context: RowContext): Reason {
  const { arrival, moment, words } = context;
  if (!arrival.hold) return { sentences: arrival.frame ? frameSentences(context) : [words.passing.passed] };
  const waiting = waitingReason(context, words.waits.forOrder);
  return arrival.frame && arrival.frame.moment <= moment ? withSentences(frameSentences(context), waiting) : waiting;
}

function frameSentences({ formatter, table, arrival, words: { frames } }: RowContext): Sentence[] {
  const { unit, preceding } = table.frame!;
  const { rows } = arrival.frame!;
  const held = frames.held(rows.length, formatter.record(rows.at(0)!), formatter.record(rows.at(rows.length - 1)!));
  const isEventTime = table.time!.clock === "event";
  if (preceding === undefined) return [held, frames.unbounded(unit === "RANGE" && isEventTime)];
  if (unit === "ROWS") return [held, frames.rows(preceding)];
  const { timestamp } = arrival;
  const length = describeMillis(preceding);
  if (!isEventTime) return [held, frames.clockRange(length)];
  return [held, frames.range(formatter.time(timestamp - preceding), formatter.time(timestamp), length)];
}
