import { Graph, layout } from "@dagrejs/dagre";
import { remembered } from "../../formats/remembered.ts";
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

interface Sizes {
  nodeWidths: number[];
  edges: { from: number; to: number; width: number }[];
}

const LAYOUTS_KEPT = 16;

/** Most changes of code or data leave the graph as it was, or bring back one that it had. */
const layoutOf = remembered((sizes: string) => arrange(JSON.parse(sizes) as Sizes), LAYOUTS_KEPT);

export function layOutGraph(job: JobDescription, nodeWidths: number[], labelWidths: number[]): GraphLayout {
  const edges = job.edges.map(({ from, to }, index) => ({ from, to, width: labelWidths[index] }));
  return layoutOf(JSON.stringify({ nodeWidths, edges }));
}

function arrange({ nodeWidths, edges }: Sizes): GraphLayout {
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: "LR",
    nodesep: 6,
    edgesep: 0,
    ranksep: 20,
    marginx: 12,
    marginy: 6,
  });
  nodeWidths.forEach((width, id) => graph.setNode(String(id), { width, height: NODE_HEIGHT }));
  const names = edges.map(({ from, to }, index) => ({ v: String(from), w: String(to), name: String(index) }));
  names.forEach((name, index) =>
    graph.setEdge(name, { width: edges[index]!.width, height: LABEL_HEIGHT, labelpos: "c" }),
  );
  layout(graph);
  const { width, height } = graph.graph() as { width: number; height: number };
  return {
    width,
    height,
    nodes: nodeWidths.map((_, id) => graph.node(String(id)) as Point),
    edges: names.map((name) => graph.edge(name) as GraphLayout["edges"][number]),
  };
}
