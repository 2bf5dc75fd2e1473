import { figureIndexOf } from "../../explain/operator-figures.ts";
import { attemptViewsOf } from "../../trace/attempt-views.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Work } from "../../trace/work.ts";

/** Precomputes the figures that every node will need from each attempt. */
export function* prepareGraph(run: Trace): Work {
  for (const { id } of run.job.operators)
    for (const { trace, operator } of attemptViewsOf(run, id))
      yield* figureIndexOf.ahead(yield* trace.historyAhead(operator), trace);
}
