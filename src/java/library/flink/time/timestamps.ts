import type { GraphInput, GraphNode } from "../../../../api/graph.ts";
import { boxLong, type LongBox } from "../../../runtime/boxes.ts";
import { MIN_LONG } from "../../../runtime/long.ts";
import { toJavaTime } from "./instants.ts";

// Flink's newer sources and its watermark operator give every record a timestamp, if only the least long.

const newerSources = new WeakSet<GraphNode>();

export function markAsNewerSource<Source extends { engine: { node: GraphNode } }>(source: Source): Source {
  newerSources.add(source.engine.node);
  return source;
}

function areAllStamped(inputs: readonly GraphInput[]): boolean {
  const nodes = new Set<GraphNode>();
  const addSenders = (each: readonly GraphInput[]): void =>
    each.forEach(({ taps }) => taps.forEach(({ node }) => nodes.add(node)));
  addSenders(inputs);
  for (const node of nodes) {
    if (node.spec.kind === "watermarks" || newerSources.has(node)) continue;
    if (node.inputs.length === 0) return false;
    addSenders(node.inputs);
  }
  return true;
}

/** What a context's `timestamp()` gives in an operator with these inputs. */
export function boxTimestamp(timestamp: number | null, inputs: readonly GraphInput[]): LongBox | null {
  if (timestamp !== null) return boxLong(toJavaTime(timestamp));
  return areAllStamped(inputs) ? boxLong(MIN_LONG) : null;
}
