import type { TracedRun } from "../../runner/run-result.ts";
import { describeMillis } from "../../time/duration.ts";
import { printText } from "../../types/text/print.ts";
import { printed, sinkOf } from "../results.ts";
import { type Aspect, type Fact, plainFact } from "./aspect.ts";

type Result = TracedRun["results"][number];

/** The order of an object's fields is no part of an answer. */
function withSortedFields(_name: string, value: unknown): unknown {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}

/** A tuple of plain values is the same answer as a string that is printed the same. */
function answerIn({ row, text }: Result): unknown {
  if (row) return text;
  const value: unknown = JSON.parse(text, withSortedFields);
  return Array.isArray(value) && value.every((field) => typeof field !== "object") ? printText(value) : value;
}

/** A fact for each result, with its sink and whatever `detailOf` adds. */
export function resultFacts(run: TracedRun, detailOf: (result: Result) => string = () => ""): Fact[] {
  return run.results.map((result) => {
    const [sink, detail] = [sinkOf(run, result), detailOf(result)];
    return {
      identity: JSON.stringify([sink, detail, answerIn(result)]),
      shown: `${sink && `${sink}> `}${printed(run, result)}${detail && ` ${detail}`}`,
    };
  });
}

/** The time at which the last row before a result was read, or the result's own if the end of the input caused it. */
function timeOfRowBefore({ trace }: TracedRun, { moment, ms }: Result): number {
  const sources = trace.job.operators.filter(({ source }) => source).map(({ id }) => trace.history(id));
  if (sources.every(({ endedAt }) => moment >= endedAt)) return ms;
  const reads = sources.map(({ arrivals }) => arrivals.findLast((read) => read.moment <= moment)?.moment ?? 0);
  return trace.moments.timeOf(Math.max(...reads));
}

/** What a job prints, and when. */
export const OUTPUT_ASPECTS = {
  results: {
    complaint: { en: "The results are not the right ones yet.", zh: "结果还不对。" },
    factsOf: (run) => resultFacts(run),
  },
  timing: {
    complaint: { en: "The results are right, but come at other times.", zh: "结果正确，但输出的时刻不同。" },
    factsOf: (run) => resultFacts(run, ({ ms }) => `@ ${describeMillis(ms)}`),
  },
  // A result that does not wait for the watermark's tick comes a little sooner, and is no less right.
  afterRows: {
    complaint: {
      en: "The results are right, but come after other rows. Each is shown with the time at which its row arrives.",
      zh: "结果正确，但不是在应有的那一行之后输出的。每个结果后面是那一行到达的时刻。",
    },
    factsOf: (run) => resultFacts(run, (result) => `@ ${describeMillis(timeOfRowBefore(run, result))}`),
  },
  logs: {
    complaint: { en: "The results are right, but the console differs.", zh: "结果正确，但控制台的内容不同。" },
    isOrdered: true,
    factsOf: ({ logs }) => logs.map(({ text }) => plainFact(text)),
  },
} satisfies Record<string, Aspect>;
