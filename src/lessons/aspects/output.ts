import type { ResultLine } from "../../engine/outcome.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { describeMillis } from "../../time/duration.ts";
import { printed, sinkOf } from "../results.ts";
import { type Aspect, type Fact, plainFact } from "./aspect.ts";

/** The order of an object's fields is no part of an answer. */
function withSortedFields(_name: string, value: unknown): unknown {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}

/** A fact for each result, with its sink and whatever `detailOf` adds. */
export function resultFacts(run: TracedRun, detailOf: (result: ResultLine) => string = () => ""): Fact[] {
  return run.results.map((result) => {
    const [sink, detail] = [sinkOf(run, result), detailOf(result)];
    const value: unknown = result.row ? result.text : JSON.parse(result.text, withSortedFields);
    return {
      identity: JSON.stringify([sink, detail, value]),
      shown: `${sink && `${sink}> `}${printed(run, result)}${detail && ` ${detail}`}`,
    };
  });
}

/** What a job prints, and when and where it does. */
export const OUTPUT_ASPECTS = {
  results: {
    complaint: { en: "The results are not the right ones yet.", zh: "结果还不对。" },
    factsOf: (run) => resultFacts(run),
  },
  order: {
    complaint: { en: "The results are right, but come in another order.", zh: "结果对了，但顺序不同。" },
    isOrdered: true,
    factsOf: (run) => resultFacts(run),
  },
  timing: {
    complaint: { en: "The results are right, but come at other times.", zh: "结果对了，但输出的时间不同。" },
    factsOf: (run) => resultFacts(run, ({ ms }) => `@ ${describeMillis(ms)}`),
  },
  subtasks: {
    complaint: { en: "The results are right, but come from other subtasks.", zh: "结果对了，但来自别的子任务。" },
    factsOf: (run) => resultFacts(run, ({ subtask }) => `#${subtask}`),
  },
  logs: {
    complaint: { en: "The results are right, but the console differs.", zh: "结果对了，但控制台的输出不同。" },
    isOrdered: true,
    factsOf: ({ logs }) => logs.map(({ text }) => plainFact(text)),
  },
} satisfies Record<string, Aspect>;
