import { group, rollup } from "d3";
import type { Arrival, Emission } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { ancestorsOf } from "../../trace/lineage.ts";
import type { Trace, TraceItem } from "../../trace/trace.ts";
import { type Fate, fateAt } from "../fate.ts";
import { RecordTracer } from "./endings.ts";
import { earlierWritersOf } from "./through-state.ts";

/** What one operator did on a record's way. */
export interface Step {
  kind: "step";
  operator: OperatorInfo;
  /** The record as it came in, or the records that it was made from, or those that had been made from it. */
  arrivals: readonly Arrival[];
  /** How many of the arrivals had each fate. */
  fates: ReadonlyMap<Fate, number>;
  results: readonly Emission[];
  /**
   * Whether the path through this step is assumed, because it depends on a function's state, which cannot be traced.
   */
  isAssumed: boolean;
  /** When the first of the step's records got its fate. */
  moment: number;
}

/** Paths that run side by side. */
export interface Branches {
  kind: "branches";
  paths: Path[];
}

/** Stands for a step that two branches share, in the one that does not show it. */
export interface Shared {
  kind: "continues" | "comesFrom";
  operator: OperatorInfo;
}

export type Path = (Step | Branches | Shared)[];

/** The whole path of a record or a result, from the sources to the sinks, as of a moment. */
export function pathOf(trace: Trace, chosen: Arrival | Emission, moment: number): Path {
  const tracer = new RecordTracer(trace, moment);
  const start = earliestFormOf(tracer, chosen);
  const before = stepsBefore(trace, start, moment);
  const own = before.get(start.table.history.operator.id);
  const after = stepsAfter(tracer, start, own);
  const [first] = after.values();
  const { edges } = trace.job;
  const leads = (steps: Steps, from: number, to: number): boolean =>
    steps.has(from) &&
    steps.has(to) &&
    edges.some((edge) => edge.from === from && edge.to === to) &&
    feeds(steps, from, to);
  const root = first!.operator.id;
  before.set(root, { ...first!, arrivals: own?.arrivals ?? first!.arrivals });
  const upstream = treeOf(before, root, (id, other) => leads(before, other, id), "comesFrom");
  const downstream = treeOf(after, root, (id, other) => leads(after, id, other), "continues");
  return [...reversed(upstream.slice(1)), ...downstream];
}

/** The steps of a path, keyed by operator. */
type Steps = Map<number, Step>;

function feeds(steps: Steps, from: number, to: number): boolean {
  const sent = new Set(steps.get(from)!.results.map(({ id }) => id));
  return steps.get(to)!.arrivals.some(({ record }) => sent.has(record));
}

/** A record that operators passed on one to one is followed from its start, so that no branch of it is missed. */
function earliestFormOf(tracer: RecordTracer, chosen: Arrival | Emission): Arrival | Emission {
  for (let item = chosen; ;) {
    if (item.kind === "arrival") {
      if (item.table.history.operator.source) return item;
      item = tracer.trace.item(item.record) as Emission;
      continue;
    }
    const { cause } = item;
    if (cause?.kind !== "arrival" || earlierWritersOf(item).length > 0) return item;
    const { records, areNew } = tracer.resultsOf(cause);
    if (areNew || records.length !== 1 || records[0] !== item) return item;
    item = cause;
  }
}

function stepsBefore(trace: Trace, start: Arrival | Emission, moment: number): Steps {
  const assumed = new Set<number>();
  function throughState(result: Emission): readonly Arrival[] {
    const writers = earlierWritersOf(result);
    const { cause } = result;
    if (writers.some((each) => each !== (cause?.kind === "timer" && cause.setBy))) assumed.add(operatorOf(result).id);
    return writers;
  }
  const isRecord = (item: TraceItem): item is Arrival | Emission => item.kind === "arrival" || item.kind === "emission";
  // What came before a savepoint belongs to another job, whose operators have other ids.
  const items = [...ancestorsOf(trace, start, throughState)]
    .filter(isRecord)
    .filter((item) => trace.having(item.id).job === trace.job);
  const steps: Steps = new Map();
  for (const [operator, own] of group(items, operatorOf)) {
    const arrivals = inOrder(own.filter((item) => item.kind === "arrival"));
    const results = inOrder(own.filter((item) => item.kind === "emission"));
    steps.set(operator.id, stepOf(operator, arrivals, results, assumed.has(operator.id), moment));
  }
  return steps;
}

/** Finds the steps from `start` onwards. `own` is the step that the backward search found for `start`. */
function stepsAfter(tracer: RecordTracer, start: Arrival | Emission, own: Step | undefined): Steps {
  const { trace, moment } = tracer;
  const steps: Steps = new Map();
  const entering = trace.job.operators.map(() => new Set<Arrival>());
  function add(step: Step): void {
    steps.set(step.operator.id, step);
    for (const result of step.results)
      for (const arrival of tracer.arrivalsOf(result)) entering[operatorOf(arrival).id]!.add(arrival);
  }
  if (start.kind === "arrival") entering[operatorOf(start).id]!.add(start);
  else add(own!);
  for (const operator of trace.job.operators) {
    const arrivals = inOrder(entering[operator.id]!);
    if (arrivals.length === 0) continue;
    const found = arrivals.map((arrival) => tracer.resultsOf(arrival));
    const results = inOrder(new Set(found.flatMap(({ records }) => records)));
    const isAssumed = found.some(({ areAssumed }) => areAssumed);
    add(stepOf(operator, arrivals, results, isAssumed, moment));
  }
  return steps;
}

const inOrder = <Item extends { row: number }>(items: Iterable<Item>): Item[] =>
  [...items].sort((a, b) => a.row - b.row);

const operatorOf = (item: Arrival | Emission): OperatorInfo => item.table.history.operator;

function stepOf(
  operator: OperatorInfo,
  arrivals: readonly Arrival[],
  results: readonly Emission[],
  isAssumed: boolean,
  end: number,
): Step {
  const fateOf = (arrival: Arrival, moment: number): Fate => fateAt(arrival.table.history, arrival, moment);
  const fates = rollup(
    arrivals,
    ({ length }) => length,
    (arrival) => fateOf(arrival, end),
  );
  const [first] = arrivals;
  const isAtOnce = first && fateOf(first, first.moment) === fateOf(first, end) && fateOf(first, end) !== "waiting";
  const moment = results.at(-1)?.moment ?? (isAtOnce ? first.moment : end);
  return { kind: "step", operator, arrivals, fates, results, isAssumed, moment };
}

/**
 * Arranges steps as a tree in which each appears once. A step that several lead to goes in the last of their branches,
 * and so after them all.
 */
function treeOf(steps: Steps, root: number, leads: (from: number, to: number) => boolean, kind: Shared["kind"]): Path {
  const ids = [...steps.keys()].sort((a, b) => (kind === "continues" ? a - b : b - a));
  const next = new Map(ids.map((id) => [id, ids.filter((other) => leads(id, other))]));
  const waiting = new Map(ids.map((id) => [id, [...next.values()].filter((each) => each.includes(id)).length]));
  function pathFrom(id: number): Path {
    const paths = next.get(id)!.map((other): Path => {
      waiting.set(other, waiting.get(other)! - 1);
      return waiting.get(other) === 0 ? pathFrom(other) : [{ kind, operator: steps.get(other)!.operator }];
    });
    return [steps.get(id)!, ...(paths.length > 1 ? [{ kind: "branches" as const, paths }] : (paths[0] ?? []))];
  }
  return pathFrom(root);
}

function reversed(path: Path): Path {
  return path
    .map((part) => (part.kind === "branches" ? { ...part, paths: part.paths.map(reversed).reverse() } : part))
    .reverse();
}
