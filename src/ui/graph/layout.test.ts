import { range } from "d3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gridOf } from "./grid.ts";
import { layOutGraph } from "./layout.ts";

const ROOM = { width: 842, height: 228 };

/** Each node reads up to three earlier ones, mostly near, and may read one twice. */
const jobs = fc
  .array(fc.record({ width: fc.integer({ min: 50, max: 200 }), back: fc.array(fc.nat(5), { maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 30,
    size: "max",
  })
  .map((nodes) => ({
    nodes: nodes.map(({ width }) => ({ width, height: 46 })),
    edges: nodes.flatMap(({ back }, to) =>
      back
        .filter((steps) => steps < to)
        .map((steps) => ({ from: to - 1 - steps, to, width: 18 + 9 * steps, height: 14 })),
    ),
  }));

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("no two nodes or passing edges share a cell, and every edge goes a column at a time", () => {
  fc.assert(
    fc.property(jobs, ({ nodes, edges }) => {
      const grid = gridOf(nodes.length, edges);
      const cells = [...grid.nodes, ...grid.edges.flatMap((own) => own.slice(1, -1))];
      expect(new Set(cells.map(({ column, row }) => `${column} ${row}`)).size).toBe(cells.length);
      for (const own of grid.edges) expect(own.map(({ column }) => column - own[0].column)).toEqual(range(own.length));
    }),
    { seed: 19, numRuns: 100 },
  );
});

test("nodes and labels are inside the picture, and nothing covers a node", () => {
  fc.assert(
    fc.property(jobs, fc.constantFrom(ROOM, { width: 300, height: 228 }), (sizes, room) => {
      const { nodes, edges, width, height } = layOutGraph(sizes, room);
      const boxes = [...nodes, ...edges.map(({ label }) => label)];
      expect(
        boxes.filter(
          (box) => !(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height),
        ),
      ).toEqual([]);
      expect(nodes.filter((node) => boxes.some((box) => box !== node && overlap(node, box)))).toEqual([]);
      expect(edges.filter(({ line }) => line.includes("NaN"))).toEqual([]);
    }),
    { seed: 19, numRuns: 60 },
  );
});

test("a chain shrinks a little to stay in one band, and otherwise wraps at full size", () => {
  const chainOf = (length) =>
    layOutGraph(
      {
        nodes: range(length).map(() => ({ width: 92, height: 46 })),
        edges: range(1, length).map((to) => ({ from: to - 1, to, width: 18, height: 14 })),
      },
      ROOM,
    );
  expect([3, 8, 20].map(chainOf)).toMatchObject([{ bands: 1, scale: 1 }, { bands: 1 }, { bands: 3, scale: 1 }]);
});

test.each([2, 3, 4, 6])("%i branches of one length stand in the order of the code, as they part or meet", (count) => {
  const branches = range(count);
  const rowsOf = ({ nodes }, ids) => ids.map((id) => nodes[id].row);
  const parting = gridOf(
    count + 1,
    branches.map((id) => ({ from: 0, to: id + 1 })),
  );
  expect(rowsOf(parting, range(1, count + 1))).toEqual(branches);
  const meeting = gridOf(
    count + 1,
    branches.map((id) => ({ from: id, to: count })),
  );
  expect(rowsOf(meeting, branches)).toEqual(branches);
});
