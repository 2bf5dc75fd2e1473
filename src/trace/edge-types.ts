import { type Fallback, fallbacksIn, NOTHING, type Physical } from "../types/model/physical.ts";
import { widen } from "../types/inference/widen.ts";
import type { EdgeInfo, InferredType, JobDescription } from "./job.ts";

/** Why Java could not extract a type that Tidemark infers from the values. */
export type Erasure = "collector" | "generics" | "row";

export interface EdgeType {
  type: Physical;
  origin: "declared" | "inferred" | "generic" | "unknown";
  fallbacks: Fallback[];
  /** Why Java would need `.returns(…)` here, or undefined if it would not. */
  erasure: Erasure | undefined;
}

const HAS_TYPE_ARGUMENTS: Physical["kind"][] = ["tuple", "list", "set", "map", "either"];

export function edgeTypeOf(job: JobDescription, inferred: readonly InferredType[], edge: EdgeInfo): EdgeType {
  if (edge.declared) return { type: edge.declared, origin: "declared", fallbacks: [], erasure: undefined };
  const type = inferred
    .filter(({ operator, sideOutput }) => operator === edge.from && sideOutput === edge.sideOutput)
    .sort((a, b) => a.subtask - b.subtask)
    .reduce((soFar, each) => widen(soFar, each.type), NOTHING);
  const origin = type.kind === "generic" ? "generic" : type.kind === "nothing" ? "unknown" : "inferred";
  return { type, origin, fallbacks: fallbacksIn(type), erasure: erasureOf(job, edge, type) };
}

function erasureOf({ operators }: JobDescription, { from, sideOutput }: EdgeInfo, type: Physical): Erasure | undefined {
  const { typedBy } = operators[from]!;
  // A side output's type comes from its tag, and a source's from its values.
  if (sideOutput !== undefined || typedBy === "input" || typedBy === "values") return undefined;
  if (typedBy === "collectorLambda") return "collector";
  if (type.kind === "row" || type.kind === "binaryRow") return "row";
  return typedBy === "lambda" && HAS_TYPE_ARGUMENTS.includes(type.kind) ? "generics" : undefined;
}
