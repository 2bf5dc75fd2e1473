import type { Account } from "../explain/balance.ts";
import { type AttemptView, attemptViewAt, attemptViewsOf, operatorIn } from "../trace/attempt-views.ts";
import type { Arrival, History } from "../trace/history.ts";
import { type JobDescription, mostTelling } from "../trace/job.ts";
import type { List } from "../trace/list.ts";
import { LAST_STEP } from "../trace/stamp.ts";
import type { TraceItem, Trace } from "../trace/trace.ts";
import { upstreamOf } from "../explain/upstream.ts";
import type { RowPlace, Step } from "../workspace/guide.ts";
import { momentOf, toSavedPlayhead } from "../workspace/playhead.ts";
import type { TracedRun } from "../runner/run-result.ts";

/** What a step shows of a run. Whatever the run does not have, as after an edit, is left out. */
export interface Cue {
  operator: number;
  moment: number;
  selection: number | undefined;
  account: Account | undefined;
}

export function historyFor({ operator }: Step, trace: Trace): History {
  const { operators } = trace.job;
  return trace.history((operators[operator ?? -1] ?? mostTelling(operators)).id);
}

export function cueOf(step: Step, run: TracedRun): Cue {
  const { select } = step;
  const operator = historyFor(step, run.trace).operator.id;
  const moment = momentAt(step.at, run.trace);
  // After a failure, a row is read more than once. The attempt that is under way at the step has the first say.
  const views = [attemptViewAt(run.trace, operator, moment), ...attemptViewsOf(run.trace, operator).reverse()];
  const found = select ? views.map((view) => selected(select, run, view)) : [];
  return {
    operator,
    moment,
    selection: found.find((id) => id !== undefined),
    account: select && "account" in select ? select.account : undefined,
  };
}

function momentAt(at: Step["at"] = "end", trace: Trace): number {
  if (at === "end") return Infinity;
  if (typeof at === "number") return trace.moments.at({ ms: at, step: LAST_STEP });
  if (at === "start" || !("row" in at)) return momentOf(at, trace.moments);
  const read = readOf(at, trace) ?? (trace.stopped && readOf(at, trace.stopped));
  return read?.moment ?? 0;
}

function readOf({ row, source }: RowPlace, trace: Trace): Arrival | undefined {
  const named = trace.final.job.operators.find(({ id, kind }) => kind === "source" && id === (source ?? id));
  const operator = named && operatorIn(trace, named.id);
  if (operator === undefined) return undefined;
  return trace.history(operator).arrivals.find(({ sourceRow }) => sourceRow === row - 1);
}

/** Where a source's row came into an operator. */
export function arrivalOf(place: RowPlace, trace: Trace, { arrivals }: History): Arrival | undefined {
  const read = readOf(place, trace);
  return read && arrivals.find(({ record }) => trace.sourceRecordOf(record) === read.record);
}

function listsOf({ results }: TracedRun, { windows, timers, watermarks }: History): Record<string, number[]> {
  const steps = watermarks.flatMap((track) => track.steps.slice()).sort((a, b) => a.moment - b.moment);
  const ids = (items: List<TraceItem>): number[] => items.map(({ id }) => id);
  return {
    result: results.map(({ record }) => record),
    window: ids(windows),
    timer: ids(timers),
    watermark: ids(steps),
  };
}

function selected(
  select: NonNullable<Step["select"]>,
  run: TracedRun,
  { trace, operator }: AttemptView,
): number | undefined {
  const history = trace.history(operator);
  if ("row" in select) return arrivalOf(select, trace, history)?.id ?? readOf(select, trace)?.record;
  const [name, nth] = Object.entries(select)[0]!;
  return listsOf(run, history)[name]?.[Number(nth) - 1];
}

/** The reverse of `cueOf`: the part of a step that would show this. */
export function stepFor({ operator, moment, selection, account }: Cue, run: TracedRun): Omit<Step, "text"> {
  const at = toSavedPlayhead(moment, run.trace.moments) ?? "end";
  const item = selection === undefined ? undefined : run.trace.item(selection);
  if (!item) return { at, operator, select: account && { account } };
  const view = attemptViewAt(run.trace, operator, moment);
  for (const [name, ids] of Object.entries(listsOf(run, view.trace.history(view.operator))))
    if (ids.includes(item.id)) return { at, operator, select: { [name]: ids.indexOf(item.id) + 1 } as Step["select"] };
  const record = item.kind === "arrival" ? item.record : item.kind === "emission" ? item.id : undefined;
  const origin = record === undefined ? undefined : run.trace.sourceRowOf(record);
  return { at, operator, select: origin && { row: origin.row + 1, source: origin.operator } };
}

/** The source of the row that a step names, or else the first source that feeds its operator. */
export function sourceOf({ select, ask, at }: Step, job: JobDescription, operator: number): number | undefined {
  const named = ([select, ask, at] as unknown[]).find(
    (part): part is RowPlace => typeof part === "object" && "row" in part!,
  );
  const feeding = [job.operators[operator]!, ...upstreamOf(job, operator)].filter(({ source }) => source);
  return named?.source ?? feeding.map(({ id }) => id).sort((a, b) => a - b)[0];
}
