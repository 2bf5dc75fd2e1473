import { describeMillis } from "../time/duration.ts";
import { splitEventId } from "../trace/events.ts";
import { stayFateAt } from "../trace/fate.ts";
import type { Arrival, Emission, Firing, Timer, WatermarkStep, WindowLife } from "../trace/history.ts";
import type { OperatorInfo } from "../trace/job.ts";
import { countUpTo } from "../trace/moments.ts";
import type { TraceItem } from "../trace/trace.ts";
import { entrantsOf } from "../trace/window-contents.ts";
import { type Account, accountOf } from "./balance.ts";
import { fateAt } from "./fate.ts";
import { type Mover, moverOf } from "./feeders.ts";
import type { Fix } from "./fixes.ts";
import { boundFix, isLost, lossOf, remedyFor } from "./losses.ts";
import { joined, type Sentence } from "../messages/sentence.ts";
import type { Formatter } from "./formatter.ts";
import { type Blocker, takesRecords, type Wait, waitFor, waitOfWindow, watermarkAt } from "./waiting.ts";

const MOST_BLOCKERS_NAMED = 4;

/** What happened to a thing by a moment, and what caused that. */
export interface Reason {
  sentences: Sentence[];
  fixes?: Fix[];
  /** The record that is to blame, if one is. */
  culprit?: Arrival;
  /** Present while a window or a timer waits for a watermark. */
  wait?: Wait;
}

export function reasonFor(formatter: Formatter, item: TraceItem, moment: number): Reason {
  if (item.moment > moment) return { sentences: [formatter.words.why.notYet] };
  switch (item.kind) {
    case "arrival":
      return arrivalReason(formatter, item, moment);
    case "emission":
      return emissionReason(formatter, item);
    case "window":
      return windowReason(formatter, item, moment);
    case "timer":
      return timerReason(formatter, item, moment);
    case "watermark": {
      const meaning =
        item.watermark === Infinity ? [] : [formatter.words.why.watermarkMeaning(formatter.watermark(item))];
      return withMover(formatter, item, meaning);
    }
  }
}

function withMover(formatter: Formatter, step: WatermarkStep | undefined, sentences: Sentence[]): Reason {
  const mover = step && moverOf(formatter.trace, step);
  if (!mover) return { sentences };
  return {
    sentences: [...sentences, moverSentence(formatter, step, mover)],
    culprit: mover.kind === "record" ? mover.arrival : undefined,
  };
}

function moverSentence(formatter: Formatter, step: WatermarkStep, mover: Mover): Sentence {
  const { movedBy } = formatter.words.why;
  const watermark = { id: step.id, text: formatter.watermark(step) };
  if (mover.kind !== "record") return movedBy[mover.kind](formatter.feeder(mover.feeder), watermark);
  const { arrival, feeder } = mover;
  const isDirect = feeder.rule.kind === "trailing" && arrival.timestamp - feeder.rule.lag === step.watermark;
  const lag =
    feeder.rule.kind === "trailing" && isDirect
      ? [feeder.rule.bound, feeder.rule.lag - feeder.rule.bound].filter(Boolean).map(describeMillis)
      : undefined;
  return movedBy.record(formatter.record(arrival), formatter.time(arrival.timestamp), watermark, lag);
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
    const loss = lossOf(formatter.trace, history, arrival);
    const { lateness, bound } = remedyFor(formatter.trace, history, [loss]);
    const reason = withMover(formatter, loss.step, [
      why.tooLate(formatter.time(arrival.timestamp), watermark),
      ...missed.slice(0, 1),
    ]);
    const goal = { kind: "rowKept", arrival } as const;
    const fixes: Fix[] = [];
    if (lateness !== undefined)
      fixes.push({ kind: "lateness", line: operator.window!.line, millis: lateness, goals: [goal] });
    if (bound !== undefined) fixes.push(boundFix(formatter.trace, history, bound, goal));
    const advice =
      fixes.length > 0
        ? [
            why.wouldCount(
              ...([lateness, bound].map((millis) => (millis === undefined ? undefined : describeMillis(millis))) as [
                string?,
                string?,
              ]),
            ),
          ]
        : [];
    return { ...reason, sentences: [...reason.sentences, ending, ...advice], fixes };
  }

  const isTimed = Number.isFinite(arrival.timestamp) && operator.window?.eventTime !== false && !operator.watermarks;
  const received = {
    onTime: isTimed ? [arrival.watermark ? why.onTime(watermark) : why.beforeAnyWatermark] : [],
    behind: [operator.window ? why.behindButCounted(watermark) : why.behind(watermark)],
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
  const outcome = outcomeOf(formatter, arrival, account, moment);
  const sentences = [...received, ...missed, ...(outcome && !isTold ? [outcome] : [])];
  return { sentences: sentences.length > 0 ? sentences : [plainOutcome(formatter, arrival, operator)] };
}

/** Why a record is in its account. One that gave a result at once, or through a window or a match, needs no reason. */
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
  return fateAt(formatter.historyOf(arrival), arrival, moment) === "inLaterResult"
    ? why.inLaterResult
    : why.outcomes.other[account];
}

/** For a record to which nothing remarkable happened. */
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
  return { sentences: [cause ? why.byRecord(name, formatter.record(cause)) : why.unprompted(name, when)] };
}

function firingReason(formatter: Formatter, { window, cause, watermark, size, isRepeat }: Firing): Reason {
  const { fired } = formatter.words.why;
  const name = formatter.window(window);
  const repeat = isRepeat && window.end < Infinity ? [fired.again] : [];
  if (cause.kind === "arrival") return { sentences: [fired.byRecord(name, size, formatter.record(cause)), ...repeat] };
  if (!cause.isEventTime)
    return { sentences: [fired.byClock(name, size, formatter.clocks.processing.show(cause.time)), ...repeat] };
  const reason = withMover(formatter, watermark, [fired.byWatermark(name, size, formatter.time(cause.time))]);
  return { ...reason, sentences: [...reason.sentences, ...repeat] };
}

function windowReason(formatter: Formatter, window: WindowLife, moment: number): Reason {
  const history = formatter.historyOf(window);
  const { eventTime, allowedLateness, trigger } = history.operator.window!;
  const { why } = formatter.words;
  if (window.merge && window.merge.moment <= moment)
    return { sentences: [why.merged(formatter.window(window.merge.into))] };

  const firings = window.firings.slice(0, countUpTo(window.firings, moment));
  const past = firings[0] && window.end < Infinity ? firingReason(formatter, firings[0]) : { sentences: [] };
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
    const missing =
      trigger.count -
      (entrantsOf(window, moment).filter(({ id }) => id > (firings.at(-1)?.id ?? 0)).length % trigger.count);
    return then({ sentences: [why.waitsForCount(missing, trigger.count)] });
  }
  if (trigger.kind === "never" || trigger.kind === "other")
    return then({ sentences: [why.waitsForTrigger[trigger.kind]] });
  if (trigger.kind === "clock") return then({ sentences: [why.waitsForClock(style.show(window.end - 1))] });
  if (window.end === Infinity) return then({ sentences: [why.waitsForEnd] });
  const current = watermarkAt(history, window.subtask, moment);
  if ((current?.watermark ?? -Infinity) >= window.end - 1)
    return then({ sentences: [why.kept(style.show(window.end - 1 + allowedLateness))] });
  return then(waitReason(formatter, waitOfWindow(formatter.trace, window, moment), current));
}

function timerReason(formatter: Formatter, timer: Timer, moment: number): Reason {
  const { why } = formatter.words;
  const history = formatter.trace.history(splitEventId(timer.id).operator);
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
  const current = watermarkAt(history, timer.subtask, moment);
  // A timer that is already due still needs the watermark to move.
  const reason = waitReason(
    formatter,
    waitFor(formatter.trace, timer, Math.max(timer.time, (current?.watermark ?? -Infinity) + 1), moment),
    current,
  );
  return { ...reason, sentences: [...origin, ...reason.sentences] };
}

function waitReason(formatter: Formatter, wait: Wait, current: WatermarkStep | undefined): Reason {
  const { waits } = formatter.words.why;
  const { blockers, isAllIdle, feederCount, needed } = wait;
  const sentences = [
    waits.needs(
      formatter.time(needed),
      current && current.watermark > -Infinity ? formatter.watermark(current) : undefined,
    ),
  ];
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
    const isSent = blockers.every(
      ({ feeder, records, event }) => (feeder.leaders.get(records - 1)?.timestamp ?? -Infinity) >= event!,
    );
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
