import { joined, type Sentence } from "../messages/sentence.ts";
import { describeMillis } from "../time/duration.ts";
import type { Arrival, Firing, WatermarkStep } from "../trace/history.ts";
import { type Feeder, feedersOf, leaderAt, hasOnlyTableWatermarks, type Mover, moverOf, stateOf } from "./feeders.ts";
import type { Fix } from "./fixes.ts";
import type { Formatter, Words } from "./formatter.ts";
import { boundFix, firstDeadlineOf, lossOf, remedyFor } from "./losses.ts";
import { reasonWordsOf, sqlWordsOf } from "./sql/words.ts";
import { isTableOperator } from "./table-rows.ts";
import { type Waiter, waitOf } from "./waiters.ts";
import { type Blocker, takesRecords, type Wait, watermarkAt } from "./waiting.ts";

// This file explains what the watermark did to an item, or has yet to do, in any kind of operator.

const MOST_BLOCKERS_NAMED = 4;

/** What happened to an item by a moment, and what caused that. */
export interface Reason {
  sentences: Sentence[];
  fixes?: Fix[];
  /** The wait, while a window, a timer or a row waits for a watermark. */
  wait?: Wait;
}

export function withMover(formatter: Formatter, step: WatermarkStep | undefined, sentences: Sentence[]): Reason {
  const mover = step && moverOf(formatter.trace, step);
  if (!mover) return { sentences };
  const detail = step.watermark < Infinity ? detailOf(formatter, step, mover.feeder) : [];
  return { sentences: [...sentences, moverSentence(formatter, step, mover), ...detail] };
}

/** Explains why, in SQL, a watermark is lower than the one that its generator emitted. */
function detailOf(formatter: Formatter, step: WatermarkStep, mover: Feeder): Sentence[] {
  const { operator } = formatter.historyOf(step);
  const isAtStep = (feeder: Feeder): boolean => stateOf(feeder, step.moment).watermark === step.watermark;
  const isOwn = !isTableOperator(operator) || isAtStep(mover) || stateOf(mover, step.moment).idle;
  const least = isOwn ? undefined : feedersOf(formatter.trace, operator.id, step.subtask).find(isAtStep);
  const other = least ? [sqlWordsOf(formatter).waits.leastOfInputs(formatter.feeder(least))] : [];
  return [...other, ...delaySentences(formatter, [least ?? mover])];
}

function moverSentence(formatter: Formatter, step: WatermarkStep, mover: Mover): Sentence {
  const { movedBy } = formatter.words.why;
  const watermark = { id: step.id, text: formatter.watermark(step) };
  if (mover.kind !== "record") return movedBy[mover.kind](formatter.feeder(mover.feeder), watermark);
  const { arrival, feeder } = mover;
  const { rule, delay } = feeder;
  const isDirect = rule.kind === "trailing" && arrival.timestamp - rule.lag - delay === step.watermark;
  const lags = isDirect ? [rule.bound, rule.lag - rule.bound, delay].filter(Boolean).map(describeMillis) : undefined;
  return movedBy.record(formatter.record(arrival), formatter.time(arrival.timestamp), watermark, lags);
}

function delaySentences(formatter: Formatter, feeders: readonly Feeder[]): Sentence[] {
  const delay = feeders.reduce((most, feeder) => Math.max(most, feeder.delay), 0);
  return delay > 0 ? [sqlWordsOf(formatter).joins.delaysWatermark(describeMillis(delay))] : [];
}

/**
 * Explains a record that came too late: what moved the watermark past it, where it went, and what would have kept it.
 */
export function lossReason(formatter: Formatter, arrival: Arrival, rule: Sentence[]): Reason {
  const { trace } = formatter;
  const history = formatter.historyOf(arrival);
  const why = reasonWordsOf(formatter, history.operator);
  const loss = lossOf(trace, history, arrival);
  const { lateness, bound } = remedyFor(trace, history, [loss]);
  const { sentences } = withMover(formatter, loss.step, [
    why.tooLate(formatter.time(arrival.timestamp), formatter.watermark(arrival.watermark)),
    ...rule,
  ]);
  const sideOutput = arrival.outputs.find((output) => output.sideOutput !== undefined)?.sideOutput;
  sentences.push(sideOutput === undefined ? why.dropped : why.sideOutput(sideOutput));

  const goal = { kind: "rowKept", arrival } as const;
  const fixes: Fix[] = [];
  const line = history.operator.window?.line ?? history.operator.line;
  if (lateness !== undefined) fixes.push({ kind: "lateness", line, millis: lateness, goals: [goal] });
  if (bound !== undefined) fixes.push(boundFix(trace, history, bound, goal));
  const spelled = (millis: number | undefined): string | undefined =>
    millis === undefined ? undefined : describeMillis(millis);
  // A table that was made from a stream may have that stream's watermarks.
  const { wouldCount } = hasOnlyTableWatermarks(trace, history.operator) ? why : formatter.words.why;
  if (fixes.length > 0) sentences.push(wouldCount(spelled(lateness), spelled(bound)));
  if (fixes.length > 0 && arrival.missed.length > 1) {
    const all = remedyFor(trace, history, [firstDeadlineOf(history, arrival)]);
    if ((all.lateness ?? all.bound) !== undefined)
      sentences.push(why.wouldCountInAll(arrival.missed.length, spelled(all.lateness), spelled(all.bound)));
  }
  return { sentences, fixes };
}

export function firingReason(formatter: Formatter, { window, cause, watermark, size, isRepeat }: Firing): Reason {
  const { fired } = reasonWordsOf(formatter, formatter.historyOf(window).operator);
  const name = formatter.window(window);
  const repeat = isRepeat && window.end < Infinity ? [fired.again] : [];
  if (cause.kind === "arrival") return { sentences: [fired.byRecord(name, size, formatter.record(cause)), ...repeat] };
  if (!cause.isEventTime)
    return { sentences: [fired.byClock(name, size, formatter.clocks.processing.show(cause.time)), ...repeat] };
  const reason = withMover(formatter, watermark, [fired.byWatermark(name, size, formatter.time(cause.time))]);
  return { ...reason, sentences: [...reason.sentences, ...repeat] };
}

/** `opening` says what the wait is for, where that is not a firing. */
export function waitReason(
  formatter: Formatter,
  item: Waiter,
  moment: number,
  opening?: Words["why"]["waits"]["needs"],
): Reason {
  const history = formatter.historyOf(item);
  const { waits } = reasonWordsOf(formatter, history.operator);
  const wait = waitOf(formatter.trace, item, moment);
  const current = watermarkAt(history, item.subtask, moment);
  const { blockers, isAllIdle, feederCount, needed } = wait;
  const sentences = [
    (opening ?? waits.needs)(
      formatter.time(needed),
      current && current.watermark > -Infinity ? formatter.watermark(current) : undefined,
    ),
  ];
  const hasStartedOver = (current?.watermark ?? -Infinity) === -Infinity && formatter.trace.place > 0;
  if (hasStartedOver) sentences.push(formatter.words.recovery.why.watermarkStartsOver);
  sentences.push(
    ...delaySentences(
      formatter,
      blockers.map(({ feeder }) => feeder),
    ),
  );
  const named = blockers.slice(0, MOST_BLOCKERS_NAMED);
  const stateOf = ({ feeder, records, watermark }: Blocker): Sentence =>
    waits.blocker(
      formatter.feeder(feeder),
      takesRecords(feeder) ? records : undefined,
      watermark > -Infinity ? formatter.time(watermark) : undefined,
    );
  if (isAllIdle) sentences.push(waits.allIdle);
  else if (feederCount > 1 && named.length > 0)
    sentences.push(
      waits.heldBy(joined(named.map(stateOf), formatter.words.marks.semicolon), blockers.length - named.length),
    );

  const events = blockers.map(({ event }) => event);
  if (blockers.some(({ feeder }) => feeder.rule.kind === "none")) sentences.push(waits.noWatermarks);
  else if (blockers.some(({ feeder }) => feeder.rule.kind === "clock")) sentences.push(waits.clock);
  else if (blockers.some(({ feeder }) => !takesRecords(feeder))) sentences.push(waits.spare);
  else if (events.includes(undefined)) sentences.push(waits.custom);
  else if (formatter.trace.job.watermarkInterval === 0) sentences.push(waits.noTicks);
  else if (blockers.length > 0) {
    const isSent = blockers.every(({ feeder, event }) => (leaderAt(feeder, moment)?.timestamp ?? -Infinity) >= event!);
    sentences.push(
      isSent
        ? waits.nextTick
        : waits.event(
            formatter.time(Math.max(...(events as number[]))),
            feederCount > 1 && !isAllIdle ? blockers.length : 0,
            wait.idlenessHelps,
          ),
    );
  }
  return { sentences, wait };
}
