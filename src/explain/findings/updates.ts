import type { Arrival, Emission, Firing } from "../../trace/history.ts";
import { arrivalsOf, prepareDescendants } from "../../trace/lineage.ts";
import type { Trace } from "../../trace/trace.ts";
import { contentsOf } from "../../trace/window-contents.ts";
import { indicesWhere } from "../../trace/work.ts";
import { isTableOperator } from "../table-rows.ts";
import { type Detector, withSentences } from "./finding.ts";
import { keepingEveryRow, losses } from "./lost.ts";

// These detectors follow the result of a window that fires again, or late.

/** How many updates are followed downstream. */
const SAMPLE = 20;
const PICKING = ["max", "min", "maxBy", "minBy"];

/** The upstream firing that this record came from, if a late row triggered that firing. */
export function lateFiringBehind(trace: Trace, { record }: Arrival): (Firing & { cause: Arrival }) | undefined {
  const item = trace.item(record);
  const cause = item?.kind === "emission" && !item.table.history.operator.source ? item.cause : undefined;
  if (cause?.kind === "arrival") return lateFiringBehind(trace, cause);
  const isLate = cause?.kind === "firing" && cause.cause.kind === "arrival" && cause.cause.reception === "late";
  return isLate ? (cause as Firing & { cause: Arrival }) : undefined;
}

/** The arrivals at which a result is next aggregated. A stateful function on the way may already handle updates. */
function nextAggregationsOf(trace: Trace, result: Emission): Arrival[] {
  return arrivalsOf(trace, result).flatMap((arrival) => {
    const { operator, stateChanges } = arrival.table.history;
    if (isTableOperator(operator)) return [];
    if (operator.window || operator.kind === "reduce") return [arrival];
    return stateChanges.length > 0 ? [] : arrival.outputs.flatMap((output) => nextAggregationsOf(trace, output));
  });
}

function numbersIn(value: unknown): number[] {
  if (typeof value === "number" || typeof value === "bigint") return [Number(value)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(numbersIn) : [];
}

/** Whether a rolling reduce gave its last result plus this record, in some field. */
function isAddedOn(trace: Trace, arrival: Arrival): boolean {
  const { table, row } = arrival;
  const before = table.findLastByRow((other) => other < row && table.key[other] === table.key[row])?.outputs[0];
  const [after] = arrival.outputs;
  if (!before || !after) return false;
  const [old, added, sum] = [before.id, arrival.record, after.id].map((id) => numbersIn(trace.valueOf(id)));
  return sum!.some((each, field) => old![field] && added![field] && each === old![field] + added![field]);
}

function takesBoth(trace: Trace, earlier: Arrival, update: Arrival): boolean {
  if (earlier.table !== update.table || earlier.key !== update.key) return false;
  const { window, aggregation = "" } = update.table.history.operator;
  if (PICKING.includes(aggregation)) return false;
  if (!window) return aggregation === "sum" || isAddedOn(trace, update);
  return update.memberships.some(
    ({ counted }) => counted && contentsOf(counted).some(({ arrival }) => arrival === earlier),
  );
}

export const updatesAddUp: Detector = function* ({ formatter, history: { operator, firings, windows }, words }) {
  const { trace } = formatter;
  const updates = yield* indicesWhere(
    firings.length,
    (firing) =>
      firings.isRepeat[firing] === 1 &&
      windows.end[firings.window[firing]!]! < Infinity &&
      firings.outputs.count(firing) > 0,
  );
  if (updates.length > 0) yield* prepareDescendants(trace, operator.id);
  for (const row of updates.slice(0, SAMPLE)) {
    const firing = firings.get(row)!;
    const earlier = contentsOf(firing).find(({ counted }) => counted !== firing)?.counted?.outputs[0];
    const update = firing.outputs[0]!;
    const firstTakers = earlier ? nextAggregationsOf(trace, earlier) : [];
    const taker = nextAggregationsOf(trace, update).find((each) =>
      firstTakers.some((first) => takesBoth(trace, first, each)),
    );
    yield;
    if (!earlier || !taker) continue;
    const adder = taker.table.history.operator;
    const { line, window, aggregation } = adder;
    const wording = words.updatesAddUp(
      formatter.window(firing.window),
      formatter.result(update),
      formatter.result(earlier),
      formatter.operatorName(adder),
      !window || aggregation === "sum",
    );
    return { kind: "updatesAddUp", operator: adder.id, line, subject: update.id, ...wording };
  }
  return undefined;
};

/** Detects that every lost row is an update that an earlier window emitted under allowed lateness. */
export const updateTooLate: Detector = function* (context) {
  const { formatter, words } = context;
  const all = losses(context);
  const firing = all[0] && lateFiringBehind(formatter.trace, all[0].arrival);
  if (
    !firing ||
    !all.every(({ arrival }) => arrival.late !== "sideOutput" && lateFiringBehind(formatter.trace, arrival))
  )
    return undefined;
  const { advice, fix } = yield* keepingEveryRow(context);
  const wording = words.updateTooLate(all.length, formatter.record(firing.cause), formatter.window(firing.window));
  return { kind: "updateTooLate", subject: all[0]!.arrival.id, fix, ...withSentences(formatter, wording, advice) };
};
