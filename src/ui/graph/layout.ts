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

interface Size {
  width: number;
  height: number;
}

interface Sizes {
  nodes: Size[];
  edges: (Size & { from: number; to: number })[];
}

const LAYOUTS_KEPT = 16;

/** Most changes of code or data leave the graph as it was, or bring back one that it had. */
const layoutOf = remembered((sizes: string) => arrange(JSON.parse(sizes) as Sizes), LAYOUTS_KEPT);

export function layOutGraph(job: JobDescription, nodes: readonly Size[], labels: readonly Size[]): GraphLayout {
  const sizeOf = ({ width, height }: Size): Size => ({ width, height });
  const edges = job.edges.map(({ from, to }, index) => ({ from, to, ...sizeOf(labels[index]!) }));
  return layoutOf(JSON.stringify({ nodes: nodes.map(sizeOf), edges }));
}

function arrange({ nodes, edges }: Sizes): GraphLayout {
  const graph = new Graph({ multigraph: true }).setGraph({
    rankdir: "LR",
    nodesep: 6,
    edgesep: 0,
    ranksep: 20,
    marginx: 12,
    marginy: 6,
  });
  nodes.forEach((size, id) => graph.setNode(String(id), size));
  const names = edges.map(({ from, to }, index) => ({ v: String(from), w: String(to), name: String(index) }));
  names.forEach((name, index) =>
    graph.setEdge(name, { width: edges[index]!.width, height: edges[index]!.height, labelpos: "c" }),
  );
  layout(graph);
  const { width, height } = graph.graph() as { width: number; height: number };
  return {
    width,
    height,
    nodes: nodes.map((_, id) => graph.node(String(id)) as Point),
    edges: names.map((name) => graph.edge(name) as GraphLayout["edges"][number]),
  };
}
