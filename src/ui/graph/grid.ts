import { greatest, least, max, range } from "d3";

// Puts a job on a grid, as a commit graph is drawn. An edge that skips columns gets a cell in each, so no edge crosses
// a node. Runs of cells stay in one row, and a short branch takes whichever row is free nearby:
//
// source ─ filter ─ window ─ join ─ print └──── alerts ┌─┘ rules ───┘

/** These costs are measured against an edge that crosses one row. */
const NEW_ROW_COST = 1.5;
const OUT_OF_ORDER_COST = 1.25;

export interface Link {
  from: number;
  to: number;
}

export interface Cell {
  column: number;
  row: number;
}

export interface Grid {
  nodes: Cell[];
  /** For each edge, the cells that it goes through, including those of both its nodes. */
  edges: Cell[][];
}

interface Linked extends Cell {
  /** Its place in the order of the code: its node, or for a passing edge the node that the edge leads to. */
  order: number;
  before: Linked[];
  after: Linked[];
}

/** Every edge must lead to a node with a greater number. */
export function gridOf(nodeCount: number, links: readonly Link[]): Grid {
  const cellAt = (column: number, order: number): Linked => ({ column, order, row: NaN, before: [], after: [] });
  const nodes = columnsOf(nodeCount, links).map(cellAt);
  const edges = links.map(({ from, to }) => {
    const passed = range(nodes[from]!.column + 1, nodes[to]!.column).map((column) => cellAt(column, to));
    const cells = [nodes[from]!, ...passed, nodes[to]!];
    for (const [place, cell] of cells.slice(1).entries()) {
      cell.before.push(cells[place]!);
      cells[place]!.after.push(cell);
    }
    return cells;
  });
  placeRuns(runsOf([...new Set([...nodes, ...edges.flat()])]));
  return { nodes, edges };
}

function columnsOf(nodeCount: number, links: readonly Link[]): number[] {
  const inputs = range(nodeCount).map((id) => links.filter(({ to }) => to === id).map(({ from }) => from));
  const outputs = range(nodeCount).map((id) => links.filter(({ from }) => from === id).map(({ to }) => to));
  const columns: number[] = [];
  for (const own of inputs) columns.push(max(own, (from) => columns[from]! + 1) ?? 0);
  // A side input stands next to what reads it, and not at the far left.
  const isLead = (id: number): boolean =>
    inputs[id]!.length <= 1 && inputs[id]!.every((from) => outputs[from]!.length === 1 && isLead(from));
  for (const id of range(nodeCount).reverse())
    if (outputs[id]!.length > 0 && isLead(id)) columns[id] = Math.min(...outputs[id]!.map((to) => columns[to]!)) - 1;
  return columns;
}

/** Splits the cells into runs, taking the longest remaining run each time. */
function runsOf(cells: readonly Linked[]): Linked[][] {
  const left = new Set(cells.toSorted((a, b) => b.column - a.column));
  const runs: Linked[][] = [];
  while (left.size > 0) {
    const lengths = new Map<Linked, number>();
    for (const cell of left) lengths.set(cell, 1 + (max(cell.after, (next) => lengths.get(next)) ?? 0));
    const longestOf = (some: readonly Linked[]): Linked | undefined =>
      greatest(
        some.filter((cell) => left.has(cell)),
        (cell) => lengths.get(cell),
      );
    const run: Linked[] = [];
    for (let cell = longestOf(cells); cell; cell = longestOf(cell.after)) run.push(cell);
    for (const cell of run) left.delete(cell);
    runs.push(run);
  }
  return runs;
}

/** The cells that leave or join the same node as this run does, and come before it in the code. */
function earlierBranchesOf(run: readonly Linked[]): Linked[] {
  const [first, last] = [run[0]!, run.at(-1)!];
  return [
    ...first.before.flatMap(({ after }) => after).filter(({ order }) => order < first.order),
    ...last.after.flatMap(({ before }) => before).filter(({ order }) => order < last.order),
  ];
}

function placeRuns(runs: Linked[][]): void {
  const rows = new Map<number, Set<number>>();
  const neighboursOf = (run: Linked[]): number[] =>
    run.flatMap(({ before, after }) => [...before, ...after].map(({ row }) => row)).filter((row) => !Number.isNaN(row));
  while (runs.length > 0) {
    const attached = runs.findIndex((each) => neighboursOf(each).length > 0);
    const [run] = runs.splice(Math.max(0, attached), 1) as [Linked[]];
    const near = neighboursOf(run);
    const [top, bottom] = [Math.min(0, ...rows.keys()), Math.max(-1, ...rows.keys())];
    // A separate part of the job goes below the rest.
    const candidates = near.length === 0 ? [bottom + 1] : range(bottom + 1, top - 2, -1);
    const free = candidates.filter((row) => run.every(({ column }) => !rows.get(row)?.has(column)));
    const distanceOf = (row: number): number => max(near, (other) => Math.abs(row - other)) ?? 0;
    const earlier = earlierBranchesOf(run);
    const costOf = (row: number): number =>
      distanceOf(row) +
      (rows.has(row) ? 0 : NEW_ROW_COST) +
      earlier.filter((branch) => branch.row > row).length * OUT_OF_ORDER_COST;
    const row = least(free, costOf)!;
    if (!rows.has(row)) rows.set(row, new Set());
    for (const cell of run) {
      cell.row = row;
      rows.get(row)!.add(cell.column);
    }
  }
}
