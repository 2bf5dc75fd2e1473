import { edgeTypeOf } from "../../trace/edge-types.ts";
import { typeName } from "../../types/model/physical.ts";
import { type Aspect, plainFact } from "./aspect.ts";

/** How a job is built: its operators and the types between them. */
export const GRAPH_ASPECTS = {
  types: {
    complaint: { en: "The results are right, but their type is not.", zh: "结果对了，但类型不对。" },
    factsOf: ({ trace: { job }, types }) =>
      job.edges
        .filter(({ to }) => job.operators[to]!.print)
        .map((edge) => plainFact(typeName(edgeTypeOf(job, types, edge).type))),
  },
  incremental: {
    complaint: {
      en: "The results are right, but the window does not keep its records in the way that is asked.",
      zh: "结果对了，但窗口保存记录的方式与要求不符。",
    },
    factsOf: ({ trace }) =>
      trace.job.operators.flatMap(({ window }) =>
        window ? plainFact(window.isIncremental ? "reduce / aggregate" : "process / apply") : [],
      ),
  },
} satisfies Record<string, Aspect>;
