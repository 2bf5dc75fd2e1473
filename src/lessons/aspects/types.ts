import { plainName } from "../../explain/operator-names.ts";
import { edgeTypeOf } from "../../trace/edge-types.ts";
import { typeName } from "../../types/model/physical.ts";
import { type Aspect, plainFact } from "./aspect.ts";

/** The types between a job's operators. */
export const TYPE_ASPECTS = {
  types: {
    complaint: { en: "The results are right, but their type is not.", zh: "结果正确，但类型不对。" },
    factsOf: ({ trace: { job }, types }) =>
      job.edges.flatMap((edge) => {
        const sink = job.operators[edge.to]!.print?.sinkName;
        if (sink === undefined) return [];
        return plainFact(`${sink && `${sink}> `}${typeName(edgeTypeOf(job, types, edge).type)}`);
      }),
  },
  typeHints: {
    complaint: {
      en: "The results are right, but the graph still has a J. Java would need a type hint after:",
      zh: "结果正确，但作业图上还有 J。在 Java 里，下列算子后面还需要类型提示：",
    },
    listsFaults: true,
    factsOf({ trace: { job }, types }) {
      const erased = job.edges.filter((edge) => edgeTypeOf(job, types, edge).erasure);
      return [...new Set(erased.map(({ from }) => from))].map((id) => plainFact(plainName(job.operators[id]!)));
    },
  },
} satisfies Record<string, Aspect>;
