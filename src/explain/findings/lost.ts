import { remembered } from "../../formats/remembered.ts";
import type { Sentence } from "../../messages/sentence.ts";
import { describeMillis } from "../../time/duration.ts";
import type { Arrival, ArrivalRows, History } from "../../trace/history.ts";
import { countUpTo, countWhile } from "../../trace/moments.ts";
import { arrivalsBySourceRecord } from "../../trace/record-index.ts";
import { Selection } from "../../trace/tables/table.ts";
import type { Trace } from "../../trace/trace.ts";
import { firstIndexWhere, indicesWhere, mapping, prepared, type Work } from "../../trace/work.ts";
import type { Wording } from "../en-findings.ts";
import { allFeedersOf, type Feeder, feedersOf, linesOf, findInGenerators, stateOf } from "../feeders.ts";
import type { Fix } from "../fixes.ts";
import { boundFix, firstDeadlineOf, type Loss, lossOf, lostIn, overshootOf, remedyFor } from "../losses.ts";
import { isTableOperator } from "../table-rows.ts";
import { upstreamOf } from "../upstream.ts";
import { goesByWatermark, usesWatermark } from "../waiters.ts";
import { type Detector, type DetectorContext, withSentences } from "./finding.ts";
import { inWholeUnits } from "./round-lengths.ts";

// These detectors find why rows came too late.

/** How many lost rows are looked at for a pattern. */
export const SAMPLE = 50;
const MANY_LOST = 6;
const NEARLY_ALL = 0.9;
/** A jump counts as far if it is this many times the spread of the other timestamps. */
const FAR = 100;

export const lossesIn = prepared(function* (history: History, trace: Trace): Work<Loss[]> {
  return yield* mapping(yield* lostIn.ahead(history), (arrival) => lossOf(trace, history, arrival));
});

export function losses({ formatter, history }: DetectorContext): Loss[] {
  return lossesIn(history, formatter.trace);
}

/** Adds a sentence with the total of lost rows, since a cause names only the rows that it is responsible for. */
function totalOf(context: DetectorContext, named: number): Sentence[] {
  const { length } = losses(context);
  return length > named ? [context.words.parts.lostInAll(length)] : [];
}

export function withTotal(context: DetectorContext, wording: Wording, named: number): Wording {
  return withSentences(context.formatter, wording, totalOf(context, named));
}

function* isFalling(arrivals: ArrivalRows): Work<boolean> {
  const { timestamp } = arrivals.table;
  const falls = yield* indicesWhere(
    arrivals.length - 1,
    (index) => timestamp[arrivals.rowAt(index + 1)]! <= timestamp[arrivals.rowAt(index)]!,
  );
  return arrivals.length > 1 && falls.length >= (arrivals.length - 1) * NEARLY_ALL;
}

/** Makes a fix that replays in reverse every source whose rows reach the operator newest first. */
function* reversal({ formatter: { trace }, history }: DetectorContext): Work<Fix | undefined> {
  const { arrivals } = history;
  const sources = [];
  for (const { id, line, source } of trace.job.operators) {
    if (!source || source.hasArrival) continue;
    const own = yield* indicesWhere(
      arrivals.length,
      (row) => trace.sourceRowOf(arrivals.record.at(row))?.operator === id,
    );
    if (yield* isFalling(new Selection(arrivals, own))) sources.push({ line, rows: trace.arrivalCount(id) });
  }
  const goals = [{ kind: "fewerRowsLost", operator: history.operator.id }] as const;
  return sources.length > 0 ? { kind: "reverse", sources, goals } : undefined;
}

export const newestFirst: Detector = function* (context) {
  const { formatter, history, words } = context;
  const { arrivals } = history;
  const lost = (yield* lossesIn.ahead(history, formatter.trace)).length;
  const first = arrivals.get(0);
  const origin = first && formatter.trace.sourceRowOf(first.record);
  if (!origin || lost < 3 || lost < arrivals.length / 2) return undefined;
  if (!(yield* isFalling(arrivals))) return undefined;
  const source = formatter.trace.job.operators[origin.operator]!;
  const { line } = source;
  const isJava = formatter.trace.code?.language === "java";
  const fix = isJava || isTableOperator(source) ? (yield* keepingEveryRow(context)).fix : yield* reversal(context);
  return {
    kind: "newestFirst",
    line,
    fix,
    subject: first.id,
    ...words.newestFirst(formatter.streamName(source), lost, arrivals.length, isJava),
  };
};

export const farFuture: Detector = (context) => {
  const { formatter, words } = context;
  const sortedTimestampsOf = remembered(({ arrivals }: Feeder) =>
    new Float64Array(arrivals.length).map((_, index) => arrivals.table.timestamp[arrivals.rowAt(index)]!).sort(),
  );
  for (const { mover, deadline, arrival: lost } of losses(context).slice(0, SAMPLE)) {
    if (mover?.kind !== "record") continue;
    const { feeder, arrival } = mover;
    const index = countWhile(feeder.arrivals, ({ row }) => row < arrival.row);
    const before = feeder.leaders.get(index - 1)?.timestamp ?? lost.timestamp;
    const jump = arrival.timestamp - before;
    if (jump < FAR * (deadline - lost.timestamp)) continue;
    const timestamps = sortedTimestampsOf(feeder);
    const ordinary = countWhile(timestamps, (timestamp) => timestamp < before + jump / 2);
    if (ordinary < timestamps.length * (2 / 3) || jump < FAR * (timestamps[ordinary - 1]! - timestamps[0]!)) continue;
    const caused = losses(context).filter(
      (loss) => loss.mover?.kind === "record" && loss.mover.arrival === arrival,
    ).length;
    return {
      kind: "farFuture",
      line: feeder.operator.line,
      subject: arrival.id,
      ...withTotal(context, words.farFuture(formatter.record(arrival), describeMillis(jump), caused), caused),
    };
  }
  return undefined;
};

/** Detects an input that ends while all others are idle, so that its final watermark is the only one left. */
export const endedAndIdle: Detector = (context) => {
  const { formatter, history, words } = context;
  for (const { subtask, steps } of usesWatermark(history) ? history.watermarks : []) {
    const step =
      steps.at(-1)?.watermark === Infinity ? steps.find(({ watermark }) => watermark === Infinity) : undefined;
    if (!step) continue;
    const feeders = feedersOf(formatter.trace, history.operator.id, subtask);
    const ended = feeders.find((feeder) => stateOf(feeder, step.moment).watermark === Infinity);
    // An input that never has another record loses nothing by the final watermark.
    const idle = feeders.filter((feeder) => stateOf(feeder, step.moment).idle);
    const goesOn = (feeder: Feeder): boolean =>
      stateOf(feeder, step.moment).records < feeder.arrivals.length ||
      stateOf(feeder, context.end).watermark < Infinity;
    if (!ended || !idle.some(goesOn)) continue;
    const lost = losses(context).filter(({ arrival }) => arrival.watermark?.watermark === Infinity).length;
    const wording = words.endedAndIdle(
      formatter.when(step.moment),
      formatter.feeder(ended),
      formatter.feeder(idle.find(goesOn)!),
      idle.length === 2 ? formatter.feeder(idle.find((feeder) => feeder !== idle.find(goesOn))!) : idle.length - 1,
      lost,
    );
    return {
      kind: "endedAndIdle",
      line: idle.find(goesOn)!.operator.line,
      subject: step.id,
      fix: { kind: "noIdleness", lines: linesOf(idle), goals: [] },
      ...withTotal(context, wording, lost),
    };
  }
  return undefined;
};

export const idlenessLoses: Detector = (context) => {
  const { formatter, history, words } = context;
  const feeders = allFeedersOf(formatter.trace, history.operator);
  const victims = losses(context)
    .slice(0, SAMPLE)
    .flatMap(({ arrival, step, deadline }) => {
      if (!step || !feeders.some((each) => stateOf(each, step.moment).idle)) return [];
      const { feeder } = findInGenerators(formatter.trace, feeders, arrival.record) ?? {};
      // A custom generator might have advanced by itself if it had not been idle.
      if (!feeder || feeder.rule.kind === "custom" || feeder.rule.kind === "clock") return [];
      return stateOf(feeder, step.moment).idle && stateOf(feeder, arrival.moment - 1).watermark < deadline
        ? { arrival, feeder }
        : [];
    });
  if (!victims[0]) return undefined;
  const { arrival, feeder } = victims[0];
  const lines = linesOf(victims.map((victim) => victim.feeder));
  return {
    kind: "idlenessLoses",
    line: feeder.operator.line,
    subject: arrival.id,
    fix: { kind: "noIdleness", lines, goals: [{ kind: "rowKept", arrival }] },
    ...withTotal(context, words.idlenessLoses(formatter.record(arrival), formatter.feeder(feeder)), 1),
  };
};

export const mixedPartitions: Detector = function* (context) {
  const { formatter, words } = context;
  const { trace } = formatter;
  for (const { arrival, mover } of losses(context).slice(0, SAMPLE)) {
    const origin = trace.sourceRowOf(arrival.record);
    if (!origin || mover?.kind !== "record" || mover.feeder.operator.source) continue;
    const partitions = allFeedersOf(trace, trace.job.operators[origin.operator]!);
    if (partitions.length < 2) continue;
    for (const { arrivals } of partitions) yield* arrivalsBySourceRecord.ahead(arrivals, trace);
    const partitionOf = (record: number): number | undefined =>
      findInGenerators(trace, partitions, record)?.feeder.partition;
    const [own, other] = [partitionOf(arrival.record), partitionOf(mover.arrival.record)];
    if (own === undefined || other === undefined || own === other) continue;
    yield* arrivalsBySourceRecord.ahead(mover.feeder.arrivals, trace);
    // Partitions are mixed only if both rows came to the same subtask of the assigner.
    if (!findInGenerators(trace, [mover.feeder], arrival.record)) continue;
    const passed = mover.feeder.arrivals.table;
    const { timestamp, record } = passed;
    const overtaker = yield* firstIndexWhere(
      countUpTo(passed, arrival.moment - 1),
      (row) => timestamp[row]! > arrival.timestamp && partitionOf(record.at(row)) === own,
    );
    if (overtaker < 0)
      return {
        kind: "mixedPartitions",
        line: mover.feeder.operator.line,
        subject: arrival.id,
        ...withTotal(
          context,
          words.mixedPartitions(formatter.record(arrival), own, formatter.record(mover.arrival), other),
          1,
        ),
      };
  }
  return undefined;
};

/** The row of another key that made the first lost row late, if keys are all that is to blame. */
export function* otherKeyOf(context: DetectorContext): Work<Arrival | undefined> {
  const { formatter, history } = context;
  const { arrivals, keys } = history;
  const all = losses(context);
  const { arrival, mover } = all[0] ?? {};
  if (!arrival?.key || mover?.kind !== "record") return undefined;
  // A key that has one row, as an order's id has, is in order whatever happens.
  const isSibling = (row: number): boolean =>
    row !== arrival.row && arrivals.key[row] === arrival.key!.index && arrivals.input[row] === arrival.input;
  if ((yield* firstIndexWhere(arrivals.length, isSibling)) < 0) return undefined;
  // Keys are the whole cause only if no lost row is out of order within its own key.
  const greatest = new Float64Array(keys.length).fill(-Infinity);
  const disordered = yield* firstIndexWhere(arrivals.length, (row) => {
    const [key, timestamp] = [arrivals.key[row]!, arrivals.timestamp[row]!];
    if (timestamp < greatest[key]!) return arrivals.isLostAt(row);
    greatest[key] = timestamp;
    return false;
  });
  if (disordered >= 0) return undefined;
  const { trace } = formatter;
  const moverRow = trace.sourceRecordOf(mover.arrival.record);
  const fast = arrivals.get(
    yield* firstIndexWhere(arrivals.length, (row) => trace.sourceRecordOf(arrivals.record.at(row)) === moverRow),
  );
  return fast?.key && fast.key !== arrival.key ? fast : undefined;
}

export const sharedWatermark: Detector = function* (context) {
  const { formatter, history, words } = context;
  const fast = yield* otherKeyOf(context);
  if (!fast) return undefined;
  const { arrival } = losses(context)[0]!;
  const { advice, fix } = yield* keepingEveryRow(context);
  const [fastKey, slowKey] = [formatter.key(history, fast.key)!, formatter.key(history, arrival.key)!];
  const wording = words.sharedWatermark(fastKey, slowKey, formatter.record(fast), formatter.record(arrival));
  return {
    kind: "sharedWatermark",
    subject: arrival.id,
    fix,
    ...withSentences(formatter, wording, [...totalOf(context, 1), ...advice]),
  };
};

/** The out-of-orderness that keeps every row in all of its windows, as a sentence and as a fix. */
export function* keepingEveryRow({
  formatter,
  history,
  words,
}: DetectorContext): Work<{ advice: Sentence[]; fix?: Fix }> {
  const { trace } = formatter;
  const { operator, arrivals } = history;
  // Normally a higher bound only lowers each watermark by as much. In the cases that are excluded here, it would also
  // change what arrives, and when.
  const feeders = allFeedersOf(trace, operator);
  if (feeders.some((feeder) => feeder.arrivals.table.history.pauses.length > 0)) return { advice: [] };
  for (const { id } of upstreamOf(trace.job, operator.id)) {
    const upstream = yield* trace.historyAhead(id);
    const mayIdle = usesWatermark(upstream) && feeders.some(({ rule }) => rule.idleTimeout !== undefined);
    if (mayIdle || upstream.misses.length > 0 || (yield* lostIn.ahead(upstream)).length > 0) return { advice: [] };
  }
  const rows = yield* indicesWhere(arrivals.length, (row) => arrivals.isLostAt(row) || arrivals.misses.count(row) > 0);
  const deadlines = yield* mapping(rows, (row) => firstDeadlineOf(history, arrivals.get(row)!));
  const { bound } = remedyFor(trace, history, deadlines);
  if (bound === undefined) return { advice: [] };
  const shape = operator.window?.shape;
  const isLeast = shape ? shape.kind !== "session" || shape.gap !== null : !isTableOperator(operator);
  const timed = upstreamOf(trace.job, operator.id).find(
    (each) => !goesByWatermark(each) && usesWatermark(trace.history(each.id)),
  );
  const advice = [
    timed
      ? words.parts.boundBehindTimers(describeMillis(bound), formatter.operatorName(timed))
      : (isLeast ? words.parts.leastBound : words.parts.enoughBound)(describeMillis(bound)),
  ];
  // In real data, a few stragglers decide that bound.
  if (deadlines.length >= MANY_LOST && !timed) {
    const overshoots = yield* mapping(deadlines, overshootOf);
    const middle = Float64Array.from(overshoots).sort()[deadlines.length >> 1]!;
    const half = remedyFor(
      trace,
      history,
      deadlines.filter((_, index) => overshoots[index]! <= middle),
      false,
    ).bound;
    if (half !== undefined && half <= bound / 2) advice.push(words.parts.halfBound(describeMillis(inWholeUnits(half))));
  }
  return {
    advice,
    fix: boundFix(trace, history, bound, { kind: "noRowLost", operator: operator.id }),
  };
}

export const tooLate: Detector = function* (context) {
  const { formatter, history, words } = context;
  const all = losses(context);
  if (all.length === 0) return undefined;
  const dropped = all.filter(({ arrival }) => arrival.late !== "sideOutput");
  const { arrival } = dropped[0] ?? all[0]!;
  const { advice, fix } = yield* keepingEveryRow(context);
  const row = formatter.record(arrival);
  const rule = history.operator.interval ? [formatter.words.why.lateForJoin] : [];
  const how =
    arrival.missed.length > 0
      ? words.parts.afterItsWindows(row)
      : words.parts.behindWatermark(row, formatter.time(arrival.timestamp), formatter.watermark(arrival.watermark));
  const wording = words.tooLate(dropped.length || all.length, dropped.length > 0, how);
  return {
    kind: "tooLate",
    level: dropped.length > 0 ? "warning" : "note",
    subject: arrival.id,
    fix,
    ...withSentences(formatter, wording, [...rule, ...advice]),
  };
};
