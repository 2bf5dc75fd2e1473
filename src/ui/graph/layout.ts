import { least, max, path, range, sum } from "d3";
import { type Cell, type Grid, gridOf, type Link } from "./grid.ts";

// Turns a grid into pixel positions. Columns that do not fit wrap into further bands below, as words do in a paragraph.

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export type Box = Point & Size;

export interface Sizes {
  nodes: readonly Size[];
  /** The edges, each with the size of its label. */
  edges: readonly (Link & Size)[];
}

export interface GraphLayout extends Size {
  /** The scale at which the whole graph is visible. */
  scale: number;
  bands: number;
  nodes: Box[];
  edges: { line: string; end: Point; label: Box }[];
}

const MARGIN = 9;
const ROW_GAP = 10;
/** The gap between two edges that run side by side. */
const EDGE_GAP = 5;
export const ARROW_LENGTH = 6;
const CORNER = 6;
/** The width that an edge needs to go from one row to another. */
const BEND = 18;
/** Shrinking the graph to this scale is better than adding another band. */
export const GOOD_SCALE = 0.9;
/** A graph that would be smaller than this scale opens partly visible, with its full width in view. */
export const LEAST_LEGIBLE = 0.66;

/**
 * Picks the layout that can be shown largest in this space. Among those that are large enough, it picks the one with
 * the least height.
 */
export function layOutGraph(sizes: Sizes, room: Size): GraphLayout {
  const grid = gridOf(sizes.nodes.length, sizes.edges);
  const layouts: GraphLayout[] = [];
  for (let scale = 1; layouts.at(-1)?.bands !== 1 && scale >= LEAST_LEGIBLE; scale *= 0.95)
    layouts.push(arrange(grid, sizes, room, room.width / scale));
  const goodness = ({ scale }: GraphLayout): number => Math.min(scale, GOOD_SCALE);
  return least(layouts, (a, b) => goodness(b) - goodness(a) || a.height - b.height)!;
}

/** An edge's step from one band to the next: down on the right, back between the bands, and down on the left. */
interface Turn {
  right: number;
  y: number;
  left: number;
}

function arrange(grid: Grid, { nodes, edges }: Sizes, room: Size, widthLimit: number): GraphLayout {
  const columnCount = max(grid.nodes, ({ column }) => column)! + 1;
  const isBent = (edge: number): boolean => grid.edges[edge]!.at(-2)!.row !== grid.edges[edge]!.at(-1)!.row;
  const gaps = edges.map(({ width }, edge) => (isBent(edge) && width > BEND ? width + BEND - CORNER : width));
  const columns = range(columnCount).map((column) => ({
    width: max(nodes, ({ width }, id) => (grid.nodes[id]!.column === column ? width : 0))!,
    // An edge's label stands just before the node that it leads to.
    gap: max(edges, ({ to }, edge) => (grid.nodes[to]!.column === column ? gaps[edge] : 0)) ?? 0,
    entering: range(edges.length).filter((edge) => grid.edges[edge]!.slice(1).some((cell) => cell.column === column)),
    x: 0,
    band: 0,
  }));
  const turnWidthAt = (column: number): number => (columns[column]?.entering.length ?? 0) * EDGE_GAP;

  const bands: { first: number; end: number; right: number }[] = [];
  columns.forEach((column, place) => {
    let band = bands.at(-1);
    if (band && band.right + column.gap + column.width + turnWidthAt(place + 1) + MARGIN <= widthLimit)
      column.x = band.right + column.gap;
    else {
      bands.push((band = { first: place, end: 0, right: 0 }));
      column.x = MARGIN + (place > 0 ? turnWidthAt(place) + 2 * ARROW_LENGTH : 0);
    }
    band.end = place + 1;
    band.right = column.x + column.width;
    column.band = bands.length - 1;
  });

  const middles = bands.map(() => new Map<number, number>());
  const turns = edges.map(() => new Map<number, Turn>());
  const cellIn = (edge: number, column: number): Cell => grid.edges[edge]!.find((cell) => cell.column === column)!;
  const labelHeightAt = (edge: number, column: number): number =>
    grid.nodes[edges[edge]!.to]!.column === column ? edges[edge]!.height : 0;
  let y = MARGIN;
  bands.forEach(({ first, end, right }, band) => {
    const isInBand = ({ column }: Cell): boolean => column >= first && column < end;
    const rows = new Set([...grid.nodes, ...grid.edges.flat()].filter(isInBand).map(({ row }) => row));
    for (const row of [...rows].sort((a, b) => a - b)) {
      const isOwn = (cell: Cell): boolean => cell.row === row && isInBand(cell);
      // A row with only edges in it is as high as their labels.
      const height = Math.max(
        ...nodes.map((node, id) => (isOwn(grid.nodes[id]!) ? node.height : 0)),
        ...edges.map((edge, index) => (isOwn(grid.edges[index]!.at(-2)!) ? edge.height - ROW_GAP : 0)),
      );
      middles[band]!.set(row, y + height / 2);
      y += height + ROW_GAP;
    }
    // The lowest edge turns first, so that the turns nest.
    const turning = (columns[end]?.entering ?? []).toSorted((a, b) => cellIn(b, end - 1).row - cellIn(a, end - 1).row);
    turning.forEach((edge, place) => {
      const height = Math.max(EDGE_GAP, labelHeightAt(edge, end) - ROW_GAP);
      const inset = place * EDGE_GAP;
      turns[edge]!.set(end, { right: right + CORNER + inset, y: y + height / 2 - 2, left: MARGIN + inset });
      y += height;
    });
    if (turning.length > 0) y += EDGE_GAP;
  });

  const middleOf = ({ column, row }: Cell): number => middles[columns[column]!.band]!.get(row)!;
  const leftOf = (cell: Cell): Point => ({ x: columns[cell.column]!.x, y: middleOf(cell) });
  const rightOf = (cell: Cell): Point => ({ x: leftOf(cell).x + columns[cell.column]!.width, y: middleOf(cell) });
  const isFork = (id: number): boolean => edges.filter(({ from }) => from === id).length > 1;
  const isMerge = (id: number): boolean => edges.filter(({ to }) => to === id).length > 1;
  const routes = edges.map((edge, index) => {
    const cells = grid.edges[index]!;
    const line = path();
    const end = leftOf(cells.at(-1)!);
    let centre = end;
    line.moveTo(rightOf(cells[0]!).x, middleOf(cells[0]!));
    for (const [place, cell] of cells.slice(1).entries()) {
      const isLast = place === cells.length - 2;
      const [start, stop] = [rightOf(cells[place]!), isLast ? { ...end, x: end.x - ARROW_LENGTH } : leftOf(cell)];
      const turn = turns[index]!.get(cell.column);
      if (turn) {
        const corners = [
          [turn.right, start.y],
          [turn.right, turn.y],
          [turn.left, turn.y],
          [turn.left, stop.y],
          [stop.x, stop.y],
        ] as const;
        corners
          .slice(1)
          .forEach(([x, y], corner) => line.arcTo(corners[corner]![0], corners[corner]![1], x, y, CORNER));
        const before = sum(columns[cell.column]!.entering, (other) => (other < index ? edges[other]!.width : 0));
        centre = { x: Math.max(turn.left + edge.width / 2, turn.right - CORNER - before - edge.width / 2), y: turn.y };
      } else {
        // An edge bends where it leaves or joins others, and its label goes on the side where it is alone.
        const bendsFirst = place === 0 && isFork(edge.from) && !isMerge(edge.to);
        const bend = start.y === stop.y ? 0 : Math.min(BEND - CORNER, stop.x - start.x);
        const [from, to] = bendsFirst ? [start.x, start.x + bend] : [stop.x - bend, stop.x];
        line.lineTo(from, start.y);
        line.bezierCurveTo((from + to) / 2, start.y, (from + to) / 2, stop.y, to, stop.y);
        if (bend === 0 || edge.width <= BEND) centre = { x: (start.x + end.x) / 2, y: (start.y + stop.y) / 2 };
        else
          centre = bendsFirst ? { x: end.x - edge.width / 2, y: stop.y } : { x: start.x + edge.width / 2, y: start.y };
      }
      line.lineTo(isLast ? stop.x : rightOf(cell).x, stop.y);
    }
    const { width, height } = edge;
    return { line: line.toString(), end, label: { x: centre.x - width / 2, y: centre.y - height / 2, width, height } };
  });

  const width = max(bands, ({ end, right }) => right + turnWidthAt(end))! + MARGIN;
  const height = y - ROW_GAP + MARGIN;
  return {
    width,
    height,
    scale: Math.min(1, room.width / width, room.height / height),
    bands: bands.length,
    nodes: grid.nodes.map((cell, id) => {
      const own = nodes[id]!.height;
      return { x: leftOf(cell).x, y: middleOf(cell) - own / 2, width: columns[cell.column]!.width, height: own };
    }),
    edges: routes,
  };
}
