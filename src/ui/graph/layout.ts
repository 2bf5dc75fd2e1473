import { Graph, layout } from "@dagrejs/dagre";
import type { EdgeInfo, JobDescription } from "../../trace/job.ts";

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
const LABEL_HEIGHT = 12;

export function layOutGraph(
  { operators, edges }: JobDescription,
  nodeWidths: number[],
  labelWidth: (edge: EdgeInfo) => number,
): GraphLayout {
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: "LR",
    nodesep: 6,
    edgesep: 8,
    ranksep: 24,
    marginx: 12,
    marginy: 7,
  });
  for (const { id } of operators) graph.setNode(String(id), { width: nodeWidths[id]!, height: NODE_HEIGHT });
  const names = edges.map(({ from, to }, index) => ({ v: String(from), w: String(to), name: String(index) }));
  edges.forEach((edge, index) =>
    graph.setEdge(names[index]!, { width: labelWidth(edge), height: LABEL_HEIGHT, labelpos: "c" }),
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
