import { fateAt } from "../../explain/fate.ts";
import type { Trace } from "../../trace/trace.ts";
import { mapping, type Work } from "../../trace/work.ts";

/** Everything that a run's pictures show except its values, as texts by which two runs can be compared. */
export interface RunShape {
  /** Each operator's number of keys, and the time, timestamp and fate of every record that comes in or goes out. */
  paths: string;
  /** The same as `paths`, with each record's subtask. */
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
