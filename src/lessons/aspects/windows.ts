import type { TracedRun } from "../../runner/run-result.ts";
import { describeMillis } from "../../time/duration.ts";
import type { WindowLife } from "../../trace/history.ts";
import type { OperatorInfo, WindowInfo } from "../../trace/job.ts";
import { showValue } from "../../types/text/show.ts";
import { type Aspect, type Fact, plainFact } from "./aspect.ts";

/** An accumulator that has grown with each of this many records in a row is taken to store them. */
const FOLDS_TO_TELL = 3;

/** A job may use several windows where the solution has one, so equal facts count once. */
function windowFacts({ job }: TracedRun, describe: (window: WindowInfo, operator: OperatorInfo) => string): Fact[] {
  const texts = job.operators.flatMap((operator) => (operator.window ? describe(operator.window, operator) : []));
  return [...new Set(texts)].map(plainFact);
}

/** How much a value stores. A number counts as one, however many digits it has. */
function weightOf(value: unknown): number {
  return showValue(value).replace(/-?\d[\d.e+-]*/g, "0").length;
}

/** The window's last accumulator, if it has grown with every record. */
function grownAccumulator({ calls }: WindowLife): string[] {
  const values = calls.flatMap(({ name, result }) =>
    result && (name === "add" || name === "reduce") ? [result()] : [],
  );
  const weights = values.map(weightOf);
  const isGrowing = weights.every((weight, place) => place === 0 || weight > weights[place - 1]!);
  return isGrowing && values.length >= FOLDS_TO_TELL ? [showValue(values.at(-1))] : [];
}

/** How a job's windows are set up, and what they store. */
export const WINDOW_ASPECTS = {
  windows: {
    complaint: {
      en: "The results are right, but the windows or their allowed lateness are not the ones that were asked for.",
      zh: "结果正确，但窗口或允许的延迟与要求不符。",
    },
    factsOf: (run) =>
      windowFacts(run, ({ shape: { kind, ...sizes }, allowedLateness }) => {
        const lengths = Object.values(sizes).map((size) => (kind === "count" ? size : describeMillis(size ?? 0)));
        return `${kind}(${lengths.join(", ")}), allowedLateness(${describeMillis(allowedLateness)})`;
      }),
  },
  parallelism: {
    complaint: {
      en: "The results are right, but the window does not have the parallelism that was asked for.",
      zh: "结果正确，但窗口的并行度与要求不符。",
    },
    factsOf: (run) => windowFacts(run, (_window, { parallelism }) => `setParallelism(${parallelism})`),
  },
  incremental: {
    complaint: {
      en: "The results are right, but they do not come from a window that aggregates its records as they arrive.",
      zh: "结果正确，但不是由窗口边到边聚合得出的。",
    },
    factsOf: (run) =>
      windowFacts(run, ({ isIncremental }) => (isIncremental ? "reduce / aggregate" : "process / apply")),
  },
  smallAccumulator: {
    complaint: {
      en: "The results are right, but the accumulator grows with every record, so the window still stores them all.",
      zh: "结果正确，但累加器随每条记录增长，窗口实际上仍存着全部记录。",
    },
    listsFaults: true,
    factsOf: ({ job, trace }) =>
      job.operators.flatMap(({ id }) => trace.history(id).windows.slice().flatMap(grownAccumulator)).map(plainFact),
  },
} satisfies Record<string, Aspect>;
