import { Graph, layout } from "@dagrejs/dagre";
import type { JobDescription } from "../../trace/job.ts";

export interface Point {
  x: number;
  y: number;
}

export interface GraphLayout {
  width: number;
  height: number;
  /** The centres of the operators, by id. */
  nodes: Point[];
  /** With the centre of its label. */
  edges: (Point & { points: Point[] })[];
}

export const NODE_HEIGHT = 38;
export const CHIP_HEIGHT = 25;
/** A chip, with room for the partitioning above it and as much below, so that the chip is on the line. */
const LABEL_HEIGHT = CHIP_HEIGHT + 2 * 9;

export function layOutGraph(
  { operators, edges }: JobDescription,
  nodeWidths: number[],
  labelWidths: number[],
): GraphLayout {
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: "LR",
    nodesep: 6,
    edgesep: 0,
    ranksep: 20,
    marginx: 12,
    marginy: 6,
  });
  for (const { id } of operators) graph.setNode(String(id), { width: nodeWidths[id]!, height: NODE_HEIGHT });
  const names = edges.map(({ from, to }, index) => ({ v: String(from), w: String(to), name: String(index) }));
  names.forEach((name, index) =>
    graph.setEdge(name, { width: labelWidths[index]!, height: LABEL_HEIGHT, labelpos: "c" }),
  );
  layout(graph);
  const { width, height } = graph.graph() as { width: number; height: number };
  return {
    width,
    height,
    nodes: operators.map(({ id }) => graph.node(String(id)) as Point),
    edges: names.map((name) => graph.edge(name) as GraphLayout["edges"][number]),
  };
}
