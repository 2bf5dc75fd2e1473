import { remembered } from "../../formats/remembered.ts";
import { describeMillis } from "../../time/duration.ts";
import type { Arrival, ArrivalRows, History } from "../../trace/history.ts";
import { countUpTo, countWhile } from "../../trace/moments.ts";
import { arrivalsBySourceRecord } from "../../trace/record-index.ts";
import { Selection } from "../../trace/tables/table.ts";
import type { Trace } from "../../trace/trace.ts";
import { firstIndexWhere, indicesWhere, mapping, prepared, type Work } from "../../trace/work.ts";
import { allFeedersOf, type Feeder, linesOf, passageOf, stateOf } from "../feeders.ts";
import type { Fix } from "../fixes.ts";
import { boundFix, type Loss, lossOf, lostIn, remedyFor } from "../losses.ts";
import { keyName } from "../formatter.ts";
import { isTableOperator } from "../table-rows.ts";
import type { Detector, Scene } from "./finding.ts";

// Why rows came too late. The first of these that applies is the answer.

/** How many lost rows are looked at for a pattern. */
const SAMPLE = 50;
const NEARLY_ALL = 0.9;
/** How many times the spread of the other timestamps a jump must be. */
const FAR = 100;

const lossesIn = prepared(function* (history: History, trace: Trace): Work<Loss[]> {
  return yield* mapping(yield* lostIn.ahead(history), (arrival) => lossOf(trace, history, arrival));
});

export function losses({ formatter, history }: Scene): Loss[] {
  return lossesIn(history, formatter.trace);
}

function* isFalling(arrivals: ArrivalRows): Work<boolean> {
  const { timestamp } = arrivals.table;
  const falls = yield* indicesWhere(
    arrivals.length - 1,
    (index) => timestamp[arrivals.rowAt(index + 1)]! <= timestamp[arrivals.rowAt(index)]!,
  );
  return arrivals.length > 1 && falls.length >= (arrivals.length - 1) * NEARLY_ALL;
}

/** Replays in reverse every source whose rows reach the operator newest first. */
function* reversal({ formatter: { trace }, history }: Scene): Work<Fix | undefined> {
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

export const newestFirst: Detector = function* (scene) {
  const { formatter, history, words } = scene;
  const { arrivals } = history;
  const lost = (yield* lossesIn.ahead(history, formatter.trace)).length;
  const first = arrivals.get(0);
  const origin = first && formatter.trace.sourceRowOf(first.record);
  if (!origin || lost < 3 || lost < arrivals.length / 2) return undefined;
  if (!(yield* isFalling(arrivals))) return undefined;
  const source = formatter.trace.job.operators[origin.operator]!;
  const { name, line } = source;
  const isJava = formatter.trace.code?.language === "java";
  const fix = isJava || isTableOperator(source) ? keepingEveryRow(scene).fix : yield* reversal(scene);
  return {
    kind: "newestFirst",
    line,
    fix,
    subject: first.id,
    ...words.newestFirst(name, lost, arrivals.length, isJava),
  };
};

export const farFuture: Detector = (scene) => {
  const { formatter, words } = scene;
  const sortedTimestampsOf = remembered(({ arrivals }: Feeder) =>
    new Float64Array(arrivals.length).map((_, index) => arrivals.table.timestamp[arrivals.rowAt(index)]!).sort(),
  );
  for (const { mover, deadline, arrival: lost } of losses(scene).slice(0, SAMPLE)) {
    if (mover?.kind !== "record") continue;
    const { feeder, arrival } = mover;
    const index = countWhile(feeder.arrivals, ({ row }) => row < arrival.row);
    const before = feeder.leaders.get(index - 1)?.timestamp ?? lost.timestamp;
    const jump = arrival.timestamp - before;
    if (jump < FAR * (deadline - lost.timestamp)) continue;
    const timestamps = sortedTimestampsOf(feeder);
    const ordinary = countWhile(timestamps, (timestamp) => timestamp < before + jump / 2);
    if (ordinary < timestamps.length * (2 / 3) || jump < FAR * (timestamps[ordinary - 1]! - timestamps[0]!)) continue;
    const caused = losses(scene).filter(
      (loss) => loss.mover?.kind === "record" && loss.mover.arrival === arrival,
    ).length;
    return {
      kind: "farFuture",
      line: feeder.operator.line,
      subject: arrival.id,
      ...words.farFuture(formatter.record(arrival), describeMillis(jump), caused),
    };
  }
  return undefined;
};

export const idlenessLoses: Detector = (scene) => {
  const { formatter, history, words } = scene;
  const feeders = allFeedersOf(formatter.trace, history.operator);
  const victims = losses(scene)
    .slice(0, SAMPLE)
    .flatMap(({ arrival, step, deadline }) => {
      if (!step || !feeders.some((each) => stateOf(each, step.moment).idle)) return [];
      const { feeder } = passageOf(formatter.trace, feeders, arrival.record) ?? {};
      return feeder && stateOf(feeder, step.moment).idle && stateOf(feeder, arrival.moment - 1).watermark < deadline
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
    ...words.idlenessLoses(formatter.record(arrival), formatter.feeder(feeder)),
  };
};

const mixedPartitions: Detector = function* (scene) {
  const { formatter, words } = scene;
  const { trace } = formatter;
  for (const { arrival, mover } of losses(scene).slice(0, SAMPLE)) {
    const origin = trace.sourceRowOf(arrival.record);
    if (!origin || mover?.kind !== "record" || mover.feeder.operator.source) continue;
    const partitions = allFeedersOf(trace, trace.job.operators[origin.operator]!);
    if (partitions.length < 2) continue;
    for (const { arrivals } of partitions) yield* arrivalsBySourceRecord.ahead(arrivals, trace);
    const partitionOf = (record: number): number | undefined => passageOf(trace, partitions, record)?.feeder.partition;
    const [own, other] = [partitionOf(arrival.record), partitionOf(mover.arrival.record)];
    if (own === undefined || other === undefined || own === other) continue;
    const passed = mover.feeder.arrivals;
    const { timestamp, record } = passed.table;
    const overtaker = yield* firstIndexWhere(countUpTo(passed, arrival.moment - 1), (index) => {
      const row = passed.rowAt(index);
      return timestamp[row]! > arrival.timestamp && partitionOf(record.at(row)) === own;
    });
    if (overtaker < 0)
      return {
        kind: "mixedPartitions",
        line: mover.feeder.operator.line,
        subject: arrival.id,
        ...words.mixedPartitions(formatter.record(arrival), own, formatter.record(mover.arrival), other),
      };
  }
  return undefined;
};

/** The row of another key that made the first lost row late, if keys are all that is to blame. */
export function* otherKeyOf(scene: Scene): Work<Arrival | undefined> {
  const { formatter, history } = scene;
  const { arrivals, keys } = history;
  const all = losses(scene);
  const { arrival, mover } = all[0] ?? {};
  if (!arrival?.key || mover?.kind !== "record") return undefined;
  // It is the whole story only if no lost row is out of order within its own key.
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

const sharedWatermark: Detector = function* (scene) {
  const { formatter, words } = scene;
  const fast = yield* otherKeyOf(scene);
  if (!fast) return undefined;
  const { arrival } = losses(scene)[0]!;
  return {
    kind: "sharedWatermark",
    subject: arrival.id,
    fix: keepingEveryRow(scene).fix,
    ...words.sharedWatermark(
      keyName(fast.key)!,
      keyName(arrival.key)!,
      formatter.record(fast),
      formatter.record(arrival),
    ),
  };
};

/** The least out-of-orderness that keeps every row. */
export function keepingEveryRow(scene: Scene): { bound?: number; fix?: Fix } {
  const { formatter, history } = scene;
  const { bound } = remedyFor(formatter.trace, history, losses(scene));
  if (bound === undefined) return {};
  return {
    bound,
    fix: boundFix(formatter.trace, history, bound, { kind: "noRowLost", operator: history.operator.id }),
  };
}

const tooLate: Detector = (scene) => {
  const all = losses(scene);
  if (all.length === 0) return undefined;
  const { arrival } = all[0]!;
  const { bound, fix } = keepingEveryRow(scene);
  const isDropped = all.some((loss) => loss.arrival.late !== "sideOutput");
  const wording = scene.words.tooLate(
    all.length,
    scene.formatter.record(arrival),
    isDropped,
    bound === undefined ? undefined : describeMillis(bound),
  );
  return { kind: "tooLate", level: isDropped ? "warning" : "note", subject: arrival.id, fix, ...wording };
};

export const LOST: Detector[] = [newestFirst, farFuture, idlenessLoses, mixedPartitions, sharedWatermark, tooLate];
