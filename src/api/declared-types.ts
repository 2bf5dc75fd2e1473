import { apiMessages } from "../messages/en/api.ts";
import { CodedError } from "../messages/message.ts";
import { callerLine } from "../messages/script-line.ts";
import { type Physical, typeName } from "../types/model/physical.ts";
import type { GraphNode, OperatorSpec, Tap } from "./graph.ts";

/** Whether an operator's records are of its input's type, so that Flink does not extract another. */
export function keepsType(spec: OperatorSpec): boolean {
  if (spec.kind === "window") return spec.aggregation?.kind === "reduce" && !spec.evaluation;
  return ["filter", "split", "watermarks", "reduce"].includes(spec.kind);
}

/** What `.returns(…)` declared for a stream, there or upstream of operators that keep the type. */
export function declaredTypeOf({ node, sideOutput, sideType }: Tap): Physical | undefined {
  if (sideOutput === undefined) return node.declared ?? (keepsType(node.spec) ? declaredInput(node, 0) : undefined);
  const { spec } = node;
  const lateInput =
    spec.kind === "intervalJoin"
      ? spec.lateOutputs.indexOf(sideOutput)
      : spec.kind === "window" && spec.lateOutput === sideOutput
        ? 0
        : -1;
  return sideType ?? (lateInput >= 0 ? declaredInput(node, lateInput) : undefined);
}

function declaredInput(node: GraphNode, input: number): Physical | undefined {
  const types = node.inputs[input]!.taps.map(declaredTypeOf);
  return types.includes(undefined) ? undefined : types[0];
}

export function checkUnion(taps: readonly Tap[]): void {
  const [first, other] = new Set(taps.flatMap((tap) => declaredTypeOf(tap) ?? []).map(typeName));
  if (other !== undefined) throw new CodedError(apiMessages.unionOfTwoTypes(first!, other));
}

export function declare(node: GraphNode, type: Physical): void {
  if (node.isRead) throw new CodedError(apiMessages.returnsTooLate(node.name));
  node.declared = type;
  node.settingLines.returns = callerLine();
}
