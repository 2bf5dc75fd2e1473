import { distinctClauses } from "./nodes.ts";
import type { PlanNode } from "./plan-node.ts";

/** Merges nodes that do the same to the same input, so that a table or view that is used twice runs once. */
export function shareEqualNodes(sinks: readonly PlanNode[]): PlanNode[] {
  const ids = new Map<unknown, number>();
  const shared = new Map<string, PlanNode>();
  const idOf = (thing: unknown): number => ids.get(thing) ?? ids.set(thing, ids.size).size - 1;

  function describe(name: string, value: unknown): unknown {
    if (["span", "sizeSpan", "clauses", "lost"].includes(name)) return undefined;
    if (name === "inputs") return (value as PlanNode[]).map(idOf);
    // JSON cannot represent these values, or would not tell them apart.
    const isOpaque =
      ["table", "userFunction", "destination"].includes(name) || (name === "value" && typeof value === "object");
    if (isOpaque) return idOf(value);
    return typeof value === "bigint" || typeof value === "number" ? `${typeof value} ${value}` : value;
  }

  function share(original: PlanNode): PlanNode {
    const node = { ...original, inputs: original.inputs.map(share) };
    if (node.kind === "Sink") return node;
    const digest = JSON.stringify(node, describe);
    const known = shared.get(digest) ?? node;
    known.clauses = distinctClauses([...known.clauses, ...node.clauses]);
    shared.set(digest, known);
    return known;
  }

  return sinks.map(share);
}
