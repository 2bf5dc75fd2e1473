import { fateAt } from "../../explain/fate.ts";
import type { Trace } from "../../trace/trace.ts";
import { mapping, type Work } from "../../trace/work.ts";

/** All that a run's pictures show but its values. Two runs can be compared by these texts. */
export interface RunShape {
  /** For each operator: how many keys it has, and the time, the timestamp and the fate of all that comes in and goes out. */
  paths: string;
  /** The same, with the subtask of each. */
  subtasks: string;
}

export function* shapeOf(run: Trace): Work<RunShape> {
  const moments = yield* run.momentsAhead();
  const lines: [path: string, subtask: number][][] = [];
  for (let place = 0; place <= run.place; place++) {
    const trace = run.ofAttempt(place);
    for (const { id } of trace.job.operators) {
      const history = yield* trace.historyAhead(id);
      const { arrivals, emissions, keys } = history;
      for (const table of [arrivals, emissions])
        lines.push(
          yield* mapping<NonNullable<ReturnType<typeof table.get>>, [string, number]>(table, (item) => {
            const what =
              item.kind === "arrival"
                ? [trace.sourceRowOf(item.record)?.row, fateAt(history, item, trace.lastMoment)]
                : item.sideOutput;
            return [[keys.length, moments.timeOf(item.moment), item.timestamp, what].join(), item.subtask];
          }),
        );
    }
  }
  const describe = (textOf: (line: [string, number]) => string): string =>
    lines.map((own) => own.map(textOf).sort().join(" ")).join("\n");
  return { paths: describe(([path]) => path), subtasks: describe((line) => line.join()) };
}
