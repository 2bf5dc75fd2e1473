import { max, sum } from "d3";
import type { Formatter } from "../../explain/formatter.ts";
import { peakFiguresOf } from "../../explain/operator-figures.ts";
import { remembered } from "../../formats/remembered.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { attemptViewsOf } from "../../trace/attempt-views.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { text } from "../messages/text.ts";
import { widthOf } from "../timeline/layout/labels.ts";
import { type Stat, statsOf } from "./figure-text.ts";
import { GOOD_SCALE, type GraphLayout, layOutGraph, type Size, type Sizes } from "./layout.ts";
import { type EdgeLook, edgeLook, type LookOptions, type NodeLook, nodeLook } from "./looks.ts";

// Measures nodes and edges for the most that they will have to show, so that nothing moves with the playhead.

export type PlanLooks = typeof import("./plan-looks.ts");

export interface GraphPicture {
  isDense: boolean;
  nodes: NodeLook[];
  edges: EdgeLook[];
  layout: GraphLayout;
}

/** These sizes must match graph.css. */
const ROOMY = { titleSize: 12, size: 11, lineHeight: 15, padding: 20, widest: 230, widestText: 170 };
const DENSE = { titleSize: 11, size: 10, lineHeight: 13, padding: 14, widest: 160, widestText: 112 };
const [NODE_PADDING, SIGN_WIDTH, STAT_GAP, BADGE_PADDING] = [7, 13, 7, 16];
const WIDEST_DETAIL = 112;
const LABEL = { size: 10, lineHeight: 12, padding: 16, widest: 100, narrowest: 18, markWidth: 14 };
/** Above this height, a graph with words would take too much space from the timeline. */
const HIGHEST_ROOMY = 180;
const LAYOUTS_KEPT = 32;

export const skewWidthOf = (parallelism: number): number => Math.min(4 * parallelism, 32);

/** Layouts are cached, since most changes of code or data leave the graph as it was, or bring back an earlier one. */
const layoutOf = remembered((given: string) => layOutGraph(...(JSON.parse(given) as [Sizes, Size])), LAYOUTS_KEPT);

export function pictureOf(
  run: TracedRun,
  formatter: Formatter,
  plan: PlanLooks | undefined,
  room: Size,
  given: Omit<LookOptions, "isDense">,
): GraphPicture {
  const { operators, edges } = run.job;
  function draw(isDense: boolean): GraphPicture {
    const options = { ...given, isDense };
    const nodes = operators.map((operator) =>
      operator.table ? plan!.planNodeLook(operator, nodeLook(run, operator), options) : nodeLook(run, operator),
    );
    const looks = edges.map(({ from, to }, index) =>
      (operators[from]!.table && operators[to]!.table ? plan!.planEdgeLook : edgeLook)(run, index, nodes, options),
    );
    const sizes = nodes.map((look, id) => nodeSize(formatter, operators[id]!, look, isDense));
    const height = max(sizes, (size) => size.height)!;
    const all: Sizes = {
      nodes: sizes.map(({ width }) => ({ width, height })),
      edges: edges.map(({ from, to }, index) => ({ from, to, ...labelSize(looks[index]!) })),
    };
    return { isDense, nodes, edges: looks, layout: layoutOf(JSON.stringify([all, room])) };
  }
  const roomy = draw(false);
  const isGood = roomy.layout.scale >= GOOD_SCALE;
  if (isGood && roomy.layout.bands === 1) return roomy;
  const dense = draw(true);
  // A dense plan leaves out what its nodes do, which is worth another band.
  const savesBand = !plan && dense.layout.bands === 1 && dense.layout.scale >= GOOD_SCALE;
  return isGood && roomy.layout.height <= HIGHEST_ROOMY && !savesBand ? roomy : dense;
}

function nodeSize(formatter: Formatter, operator: OperatorInfo, look: NodeLook, isDense: boolean): Size {
  const { titleSize, size, lineHeight, padding, widest, widestText } = isDense ? DENSE : ROOMY;
  const { parallelism } = operator;
  const { title, detail, badge, timeColumn } = look;
  const lineWidth = (stats: Stat[]): number =>
    sum(
      stats,
      (stat) =>
        widthOf(stat.text.replace(/\d/g, "0"), false, size) + (stat.kind === "flow" ? 0 : SIGN_WIDTH) + STAT_GAP,
    ) - STAT_GAP;
  const samples = attemptViewsOf(formatter.trace, operator.id).flatMap(({ trace, operator: id }) => {
    const peak = peakFiguresOf(trace, id);
    const watermarks =
      peak.watermark === undefined ? [undefined] : [-Infinity, ...trace.timestampRange().map((time) => time - 1)];
    return watermarks.map((watermark) => statsOf(formatter, operator, { ...peak, watermark, isIdle: false }, isDense));
  });
  const copies = parallelism > 1 && !isDense ? widthOf(text.graph.parallelism(parallelism), false, size) + STAT_GAP : 0;
  const width = Math.max(
    Math.min(widestText, widthOf(title, true, titleSize)) +
      copies +
      (parallelism > 1 ? skewWidthOf(parallelism) + STAT_GAP : 0),
    Math.min(WIDEST_DETAIL, widthOf(detail ?? "", false, size)),
    max(samples, ([flow]) => lineWidth(flow!))! + (badge ? widthOf(badge.text, false, LABEL.size) + BADGE_PADDING : 0),
    max(samples, ([, standing]) => lineWidth(standing!))! +
      (timeColumn ? widthOf(timeColumn.name, false, size) + SIGN_WIDTH : 0),
  );
  const hasStanding = timeColumn !== undefined || samples.some(([, standing]) => standing!.length > 0);
  const lines = 2 + Number(detail !== undefined) + Number(hasStanding);
  return { width: Math.min(widest, Math.ceil(width) + padding), height: lines * lineHeight + NODE_PADDING };
}

function labelSize({ lines, needsReturns }: EdgeLook): Size {
  const widths = lines.map(
    (line) => widthOf(line.text, line.isStrong, LABEL.size) + (line.isStrong && needsReturns ? LABEL.markWidth : 0),
  );
  return {
    width:
      lines.length === 0 ? LABEL.narrowest : Math.min(LABEL.widest, Math.ceil(Math.max(...widths)) + LABEL.padding),
    height: Math.max(1, lines.length) * LABEL.lineHeight + 2,
  };
}
