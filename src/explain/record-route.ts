import { NONE, operatorOf } from "../trace/events.ts";
import type { Trace } from "../trace/trace.ts";

/** The operators and edges of the last attempt's job that some records passed. */
export interface Route {
  operators: Set<number>;
  /** The edges, as indexes into the job's edges. */
  edges: Set<number>;
}

/** The operators at which these things happened, and the edges along which the arrivals among them came. */
export function routeOf(run: Trace, ids: Iterable<number>): Route {
  const route: Route = { operators: new Set(), edges: new Set() };
  const { job } = run.final;
  for (const id of ids) {
    const trace = run.having(id);
    const inLastJob = (operator: number): number =>
      trace.job === job ? operator : run.attempts.at(-1)!.forerunners!.indexOf(operator);
    const to = inLastJob(operatorOf(id));
    if (to === NONE) continue;
    route.operators.add(to);
    const { arrivals, operator } = trace.history(operatorOf(id));
    const row = operator.source ? NONE : arrivals.rowOf(id);
    if (row === NONE) continue;
    const record = arrivals.record.at(row);
    const { emissions } = trace.history(operatorOf(record));
    const [from, sideOutput] = [inLastJob(operatorOf(record)), emissions.sideOutputAt(emissions.rowOf(record))];
    const edge = job.edges.findIndex(
      (each) =>
        each.from === from && each.to === to && each.input === arrivals.input[row] && each.sideOutput === sideOutput,
    );
    if (edge !== NONE) route.edges.add(edge);
  }
  return route;
}
