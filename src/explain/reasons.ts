import type { Sentence } from "../messages/sentence.ts";
import { describeMillis } from "../time/duration.ts";
import { stayFateAt } from "../trace/fate.ts";
import type { Arrival, Emission, Timer, WindowLife } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { countUpTo } from "../trace/moments.ts";
import type { TraceItem } from "../trace/trace.ts";
import { carriedInto, entrantsOf, firingsBy } from "../trace/window-contents.ts";
import { type Account, accountOf } from "./balance.ts";
import { fateAt } from "./fate.ts";
import type { Formatter } from "./formatter.ts";
import { isLost } from "./losses.ts";
import { memoryOf } from "./memory.ts";
import { nearMissSentences } from "./partners.ts";
import { tableResultReason } from "./sql/result-reasons.ts";
import { hasOwnReasons, tableRowReason } from "./sql/row-reasons.ts";
import { lateRuleOfWindow, windowRowSentences } from "./sql/window-reasons.ts";
import { sqlWordsOf } from "./sql/words.ts";
import { holdsSavedRows, isTableOperator } from "./table-rows.ts";
import { firingReason, lossReason, type Reason, waitReason, withMover } from "./time-reasons.ts";
import { watermarkAt } from "./waiting.ts";

export function reasonFor(ofRun: Formatter, item: TraceItem, moment: number): Reason {
  const { operator } = ofRun.historyOf(item);
  const formatter = ofRun.within(operator);
  if (item.moment > moment) return { sentences: [formatter.words.why.notYet] };
  switch (item.kind) {
    case "arrival":
      return hasOwnReasons(operator) ? tableRowReason(formatter, item, moment) : arrivalReason(formatter, item, moment);
    case "emission":
      return (
        (isTableOperator(operator) && tableResultReason(formatter, item, moment)) || emissionReason(formatter, item)
      );
    case "window":
      return windowReason(formatter, item, moment);
    case "timer":
      return timerReason(formatter, item, moment);
    case "watermark": {
      if (item.watermark === -Infinity && !item.idle)
        return { sentences: [formatter.words.recovery.why.watermarkStartsOver] };
      const meaning =
        item.watermark === Infinity ? [] : [formatter.words.why.watermarkMeaning(formatter.watermark(item))];
      return withMover(formatter, item, meaning);
    }
  }
}

function arrivalReason(formatter: Formatter, arrival: Arrival, moment: number): Reason {
  const history = formatter.historyOf(arrival);
  const { operator } = history;
  const { why } = formatter.words;
  const watermark = formatter.watermark(arrival.watermark);
  const sideOutput = arrival.outputs.find((output) => output.sideOutput !== undefined)?.sideOutput;
  const ending = sideOutput === undefined ? why.dropped : why.sideOutput(sideOutput);
  const missed = arrival.missed
    .toSorted((a, b) => b.end - a.end)
    .slice(0, 2)
    .map(({ start, end }) => {
      const { allowedLateness } = operator.window!;
      return why.missed(
        formatter.clocks.event.range(start, end),
        formatter.time(end - 1 + allowedLateness),
        allowedLateness > 0 ? describeMillis(allowedLateness) : undefined,
      );
    });

  if (isLost(arrival)) {
    const rule = operator.interval
      ? [why.lateForJoin]
      : [...missed.slice(0, 1), ...lateRuleOfWindow(formatter, operator)];
    return lossReason(formatter, arrival, rule);
  }

  if (operator.table?.operator === "Sink") return { sentences: [plainOutcome(formatter, arrival, operator)] };

  const isInSome = isTableOperator(operator) && missed.length > 0;
  const isTimed = Number.isFinite(arrival.timestamp) && operator.window?.eventTime !== false && !operator.watermarks;
  const received = {
    onTime: isTimed ? [arrival.watermark ? why.onTime(watermark) : why.beforeAnyWatermark] : [],
    behind: [
      (isInSome ? sqlWordsOf(formatter).windows.inTheRest : operator.window ? why.behindButCounted : why.behind)(
        watermark,
      ),
    ],
    late: [why.late(watermark)],
    sideOutput: [ending],
    dropped: [ending],
    noWindow: [why.noWindow],
    filtered: [why.filtered],
  }[arrival.reception];
  const account = accountOf(history, arrival, moment);
  const isTold =
    ["sideOutput", "dropped"].includes(account) ||
    operator.kind === "filter" ||
    (operator.window && arrival.memberships.length === 0);
  const outcome = isTold ? undefined : outcomeOf(formatter, arrival, account, moment);
  const inTable =
    isTableOperator(operator) &&
    operator.window &&
    !holdsSavedRows(history) &&
    windowRowSentences(formatter, arrival, account, moment);
  const isLonely = operator.interval && !isTold && countUpTo(arrival.matches, moment) === 0;
  const nearMiss = isLonely ? nearMissSentences(formatter, arrival, moment) : [];
  const sentences = [...received, ...missed, ...(inTable || (outcome ? [outcome] : [])), ...nearMiss];
  return { sentences: sentences.length > 0 ? sentences : [plainOutcome(formatter, arrival, operator)] };
}

/**
 * Why a record is in its account. A record that gave a result at once, or through a window or a match, needs no reason.
 */
function outcomeOf(formatter: Formatter, arrival: Arrival, account: Account, moment: number): Sentence | undefined {
  const { why } = formatter.words;
  const { window, interval } = formatter.historyOf(arrival).operator;
  if (window) {
    const hasFired = arrival.memberships.some(({ table, row }) => stayFateAt(table, row, moment) === "counted");
    return account === "neverEmitted" && hasFired ? why.firedNothing : why.outcomes.window[account];
  }
  if (interval) {
    const hasMatched = countUpTo(arrival.matches, moment) > 0;
    return account !== "inResults" && hasMatched ? why.matchedNothing : why.outcomes.join[account];
  }
  const history = formatter.historyOf(arrival);
  if (fateAt(history, arrival, moment) === "inLaterResult") return why.inLaterResult;
  const until = account === "neverEmitted" ? memoryOf(history).keptUntil[arrival.row]! : Infinity;
  return until <= Math.min(moment, history.endedAt - 1)
    ? why.forgotten(formatter.when(until))
    : why.outcomes.other[account];
}

/** The sentence for a record to which nothing remarkable happened. */
function plainOutcome(formatter: Formatter, { outputs, moment }: Arrival, { kind, name }: OperatorInfo): Sentence {
  const { why } = formatter.words;
  if (kind === "source") return why.read(name, formatter.when(moment));
  if (kind === "print" || kind === "sink") return why.reachedSink(name);
  return outputs.length > 0 && kind !== "window" ? why.madeAtOnce(name, outputs.length) : why.inResult;
}

function emissionReason(formatter: Formatter, emission: Emission): Reason {
  const { cause, moment } = emission;
  const { why } = formatter.words;
  if (cause?.kind === "firing") return firingReason(formatter, cause);
  if (cause?.kind === "timer") {
    const time = formatter.clocks[cause.isEventTime ? "event" : "processing"].show(cause.time);
    return withMover(formatter, cause.isEventTime ? cause.fired!.watermark : undefined, [
      why.byTimer({ id: cause.id, text: time }),
    ]);
  }
  if (cause?.kind === "match")
    return {
      sentences: [
        why.byMatch(
          formatter.record(cause.pair[0]),
          formatter.record(cause.pair[1]),
          describeMillis(cause.pair[1].timestamp - cause.pair[0].timestamp),
        ),
      ],
    };
  const { source, name } = formatter.historyOf(emission).operator;
  const when = formatter.when(moment);
  if (source) return { sentences: [why.read(name, when)] };
  if (cause) return { sentences: [why.byRecord(name, formatter.record(cause))] };
  const isCarried = formatter.historyOf(emission).earlier !== undefined;
  return { sentences: [(isCarried ? formatter.words.recovery.why.fromSavedState : why.unprompted)(name, when)] };
}

function windowReason(formatter: Formatter, window: WindowLife, moment: number): Reason {
  const history = formatter.historyOf(window);
  const { eventTime, allowedLateness } = history.operator.window!;
  // In SQL, a window that fires early still fires at its end.
  const firesEarly = isTableOperator(history.operator) && history.operator.window!.trigger.kind === "other";
  const { trigger } = firesEarly
    ? { trigger: { kind: eventTime ? "watermark" : "clock" } as const }
    : history.operator.window!;
  const { why } = formatter.words;
  if (window.merge && window.merge.moment <= moment)
    return { sentences: [why.merged(formatter.window(window.merge.into))] };

  const firings = firingsBy(window, moment);
  const past: Reason = firings[0] && window.end < Infinity ? firingReason(formatter, firings[0]) : { sentences: [] };
  if (firesEarly) past.sentences.unshift(sqlWordsOf(formatter).windows.firesEarly);
  const then = (more: Reason): Reason => ({ ...past, ...more, sentences: [...past.sentences, ...more.sentences] });
  const style = formatter.styleOf(window);
  if (window.expiry && window.expiry.moment <= moment) {
    return then({
      sentences: [
        ...(firings.length > 0 ? [] : [why.neverFired]),
        why.expired(
          formatter.when(window.expiry.moment),
          eventTime ? style.show(window.end - 1 + allowedLateness) : undefined,
        ),
      ],
    });
  }
  if (history.endedAt <= moment)
    return then({ sentences: [trigger.kind === "clock" ? why.endedBeforeClock : why.endedBeforeTrigger] });
  if (trigger.kind === "count") {
    const last = window.firings[countUpTo(window.firings, moment) - 1];
    const carried = last ? [] : carriedInto(window, { moment }).filter(({ counted }) => !counted);
    const own = entrantsOf(window, moment).filter(({ id }) => id > (last?.id ?? 0));
    const missing = trigger.count - ((carried.length + own.length) % trigger.count);
    return then({ sentences: [why.waitsForCount(missing, trigger.count)] });
  }
  if (trigger.kind === "never" || trigger.kind === "other")
    return then({ sentences: [why.waitsForTrigger[trigger.kind]] });
  if (trigger.kind === "clock") return then({ sentences: [why.waitsForClock(style.show(window.end - 1))] });
  if (window.end === Infinity) return then({ sentences: [why.waitsForEnd] });
  const current = watermarkAt(history, window.subtask, moment);
  if ((current?.watermark ?? -Infinity) >= window.end - 1)
    return then({ sentences: [why.kept(style.show(window.end - 1 + allowedLateness))] });
  return then(waitReason(formatter, window, moment));
}

function timerReason(formatter: Formatter, timer: Timer, moment: number): Reason {
  const { why } = formatter.words;
  const history = formatter.historyOf(timer);
  const origin = timer.setBy?.kind === "arrival" ? [why.timerSet(formatter.record(timer.setBy))] : [];
  if (timer.deletedAt <= moment) return { sentences: [...origin, why.timerDeleted(formatter.when(timer.deletedAt))] };
  if (timer.fired && timer.fired.moment <= moment) {
    return withMover(formatter, timer.isEventTime ? timer.fired.watermark : undefined, [
      ...origin,
      why.timerFired(formatter.when(timer.fired.moment)),
    ]);
  }
  if (!timer.isEventTime)
    return {
      sentences: [
        ...origin,
        history.endedAt <= moment
          ? why.endedBeforeClock
          : why.waitsForClock(formatter.clocks.processing.show(timer.time)),
      ],
    };
  const reason = waitReason(formatter, timer, moment);
  return { ...reason, sentences: [...origin, ...reason.sentences] };
}
