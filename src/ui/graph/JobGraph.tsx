import { curveBumpX, line, range, sum } from "d3";
import { type CSSProperties, type ReactElement, useEffect, useMemo, useRef } from "react";
import { rowsBesides } from "../../explain/recovery/row-attempts.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { edgeTypeOf } from "../../trace/edge-types.ts";
import { type OperatorInfo, placeSubtasks } from "../../trace/job.ts";
import { moduleOnDemand } from "../components/lazy-module.ts";
import { text } from "../messages/text.ts";
import { operatorName } from "../naming.ts";
import { actions, usePage } from "../page/page.ts";
import { widthOf } from "../timeline/labels.ts";
import { chipWidth, EdgeChip } from "./EdgeChip.tsx";
import "./graph.css";
import { layOutGraph, type Point } from "./layout.ts";
import type { EdgeLook, NodeLook } from "./parts.ts";

type PlanParts = typeof import("./plan-parts.tsx");

const words = text.graph;
const WIDEST_NODE = 190;
const NODE_HEIGHT = 38;
const CHIP_HEIGHT = 25;
/** A chip, with room for the partitioning above it and as much below, so that the chip is on the line. */
const LABEL_HEIGHT = CHIP_HEIGHT + 2 * 9;
const curve = line<Point>(
  ({ x }) => x,
  ({ y }) => y,
).curve(curveBumpX);

const usePlanParts = moduleOnDemand(() => import("./plan-parts.tsx"));

export function JobGraph({ run }: { run: TracedRun }): ReactElement {
  const hasPlan = run.job.operators.some(({ table }) => table);
  const plan = usePlanParts(hasPlan);
  return hasPlan && !plan ? <div className="graph-placeholder" /> : <Graph run={run} plan={plan} />;
}

function Graph({ run, plan }: { run: TracedRun; plan: PlanParts | undefined }): ReactElement {
  const shown = usePage((state) => (state.view.edge === undefined ? state.view.operator : undefined));
  const { job } = run.trace;
  const { nodes, edges, layout } = useMemo(() => {
    const nodeLooks = job.operators.map((operator) =>
      operator.table ? plan!.planNodeLook(operator, nodeLook(run, operator)) : nodeLook(run, operator),
    );
    const edgeLooks = job.edges.map(({ from, to }, index) =>
      (job.operators[from]!.table && job.operators[to]!.table ? plan!.planEdgeLook : edgeLook)(run, index, nodeLooks),
    );
    return { nodes: nodeLooks, edges: edgeLooks, layout: layOutGraph(job, nodeLooks, edgeLooks) };
  }, [run, job, plan]);
  const side = (id: number, direction: number): Point => ({
    x: layout.nodes[id]!.x + (direction * nodes[id]!.width) / 2,
    y: layout.nodes[id]!.y,
  });
  const scrollerRef = useRef<HTMLElement>(null);
  useEffect(() => bringChosenIntoSight(scrollerRef.current!), [shown, layout]);

  return (
    <section ref={scrollerRef} className="job-graph" aria-label={words.title}>
      <div style={{ width: layout.width, height: layout.height }}>
        <svg width={layout.width} height={layout.height}>
          {job.edges.map((edge, index) => {
            const { points, x, y } = layout.edges[index]!;
            const { caption } = edges[index]!;
            const end = side(edge.to, -1);
            return (
              <g key={index} className={edge.chained ? "edge" : "edge exchange"} role="img">
                <title>{describeEdge(run, index)}</title>
                <path d={curve([side(edge.from, 1), ...points.slice(1, -1), { x: end.x - 5, y: end.y }])!} />
                <path className="arrowhead" d={`M${end.x} ${end.y}l-6 -3.5v7z`} />
                {caption && (
                  <text x={x} y={y - CHIP_HEIGHT / 2 - 7}>
                    {caption}
                  </text>
                )}
              </g>
            );
          })}
        </svg>
        {edges.map(({ chip }, index) => chip?.render(boxAround(layout.edges[index]!, chip)))}
        {nodes.map((node, id) => (
          <button
            key={id}
            className="node"
            style={boxAround(layout.nodes[id]!, node)}
            aria-label={node.label}
            title={node.hint ?? node.label}
            aria-pressed={id === shown}
            onClick={() => actions.showOperator(id)}
          >
            {node.content}
          </button>
        ))}
      </div>
    </section>
  );
}

function boxAround({ x, y }: Point, { width, height }: { width: number; height: number }): CSSProperties {
  return { width, height, left: x - width / 2, top: y - height / 2 };
}

/** `scrollIntoView` would also move the page on a phone, and the page around an embed. */
function bringChosenIntoSight(scroller: HTMLElement): void {
  const node = scroller.querySelector<HTMLElement>(".node[aria-pressed=true]");
  if (!node) return;
  const centred = (scrolled: number, room: number, start: number, size: number): number =>
    start >= scrolled && start + size <= scrolled + room ? scrolled : start + (size - room) / 2;
  scroller.scrollTo(
    centred(scroller.scrollLeft, scroller.clientWidth, node.offsetLeft, node.offsetWidth),
    centred(scroller.scrollTop, scroller.clientHeight, node.offsetTop, node.offsetHeight),
  );
}

function nodeLook({ trace, workerCount }: TracedRun, operator: OperatorInfo): NodeLook {
  const { id, task, parallelism } = operator;
  const workerOf = placeSubtasks(trace.job, workerCount);
  const workers = words.workers([...new Set(range(parallelism).map((index) => workerOf({ task, index }) + 1))].sort());
  const name = operatorName(operator, trace);
  const detail = `${words.parallelism(parallelism)} · ${workers}`;
  const width = Math.min(WIDEST_NODE, Math.ceil(Math.max(widthOf(name, true, 12), widthOf(detail))) + 22);
  const content = (
    <>
      <strong>{name}</strong>
      <span>{detail}</span>
    </>
  );
  const label = words.node(
    name,
    parallelism,
    workers,
    rowsBesides(trace, id, Infinity).reduce((sum, [, rows]) => sum + rows, trace.arrivalCount(id)),
  );
  return { name, label, width, height: NODE_HEIGHT, content };
}

function edgeLook({ job, types }: TracedRun, index: number, nodes: readonly NodeLook[]): EdgeLook {
  const edge = job.edges[index]!;
  const { from, to, chained, partitioning, sideOutput, selected } = edge;
  const caption = [sideOutput ?? selected?.join(", "), !chained && partitioning].filter(Boolean).join(" · ");
  const edgeType = edgeTypeOf(job, types, edge);
  const width = chipWidth(edgeType);
  const render = (style: CSSProperties): ReactElement => (
    <EdgeChip key={index} index={index} edgeType={edgeType} ends={[nodes[from]!.name, nodes[to]!.name]} style={style} />
  );
  const chip = { width, height: CHIP_HEIGHT, render };
  return { caption, chip, width: Math.max(widthOf(caption), width), height: LABEL_HEIGHT };
}

function describeEdge({ trace, traffic }: TracedRun, index: number): string {
  const edge = trace.job.edges[index]!;
  if (edge.chained) return words.chained;
  const own = traffic.filter(({ channel }) => trace.channels[channel]?.edge === index);
  return words.traffic(
    edge.partitioning,
    sum(own, ({ segments }) => segments),
    sum(own, ({ bytes }) => bytes),
  );
}
