import { expect, test } from "vitest";
import { Formatter } from "../../explain/formatter.ts";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { sketched } from "../../testing/scripts.ts";
import { finish } from "../../trace/work.ts";
import { fateCounts, matchingRows, NO_FILTER } from "../components/filter/filter.ts";
import { facetsOfReads } from "./input-facets.ts";
import { fatesOfRow } from "./reads.ts";
import { inSourceOrder } from "./source-rows.ts";

const ROWS = "p0:a@1 p1:B@2 p0:x@3 p1:a@14 p0:ab@15 p1:a@4";
const run = await tracedRun(contentsOf(sketched(ROWS, { partitions: 2, before: '.filter((r) => r.key !== "x")' })));
const reads = { run, operator: 0, byRow: inSourceOrder(run.trace.history(0).arrivals) };
const facets = {
  count: 6,
  textOf: (row) => ROWS.split(" ")[row],
  fatesOf: (row) => fatesOfRow(reads, row, run.trace.moments.last),
  ...facetsOfReads(reads, new Formatter(run.trace), run.trace.moments.last),
};

test.each([
  [{ text: " b " }, [1, 4]],
  [{ text: "@1 P0" }, [0, 4]],
  [{ text: '"p0:a@1"' }, [0]],
  [{ text: '"p0 a"' }, []],
  [{ text: ".*" }, []],
  [{ key: "a" }, [0, 3, 5]],
  [{ partition: "1" }, [1, 3, 5]],
  [{ partition: "7" }, [0, 1, 2, 3, 4, 5]],
  [{ fate: "filtered out · filter" }, [2]],
  [{ from: "2", before: "15 s" }, [1, 3, 5]],
  [{ from: "soon", before: "2" }, [0]],
  [{ clock: "arrival", from: "4" }, [4, 5]],
  [{ key: "a", partition: "1", before: "10" }, [5]],
])("the filter %j leaves rows %j", (filter, rows) => {
  expect(finish(matchingRows(facets, { ...NO_FILTER, ...filter }))).toEqual(rows);
});

test("the fates on offer add up to the rows, and name the operator unless the row got through", () => {
  expect(finish(fateCounts(facets))).toEqual([
    ["counted", 2],
    [expect.stringMatching(/^waiting · window/), 2],
    ["filtered out · filter", 1],
    [expect.stringMatching(/^dropped · window/), 1],
  ]);
});

test("a row has the key that its result was given", async () => {
  const run = await tracedRun(contentsOf(sketched("a@1 b@2 a@3 a@12", { after: '.keyBy((r) => `n${r.n}`).sum("n")' })));
  const byRow = run.trace.history(0).arrivals;
  const ofRun = facetsOfReads({ run, operator: 0, byRow }, new Formatter(run.trace), run.trace.moments.last);
  expect(finish(matchingRows({ ...facets, count: 4, ...ofRun }, { ...NO_FILTER, key: "n2" }))).toEqual([0, 2]);
});
