import { expect, test } from "vitest";
import { contentsOf, tracedRun } from "../../testing/runner.ts";
import { scriptOf } from "../../testing/scripts.ts";
import { NONE } from "../../trace/events.ts";
import { finish } from "../../trace/work.ts";
import { readsOf } from "./reads.ts";

test("a row that alignment held back keeps its own arrival, even if it was never read", async () => {
  const code = scriptOf(`env.fromSource(
    PartitionedSource.of("t.csv", { partitions: 2, partition: (r) => r.p, arrival: (r) => r.at, bounded: false }),
    WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t).withWatermarkAlignment("g", 10)).print();`);
  const rows = "p,t,at\n0,1,0\n1,100,500\n1,200,1500\n0,95,2500\n1,201,4500\n";
  const reads = finish(readsOf(await tracedRun(contentsOf(code, { "t.csv": rows })), 0));
  expect(reads.map(({ line, arrival, record }) => [line, arrival, record !== NONE])).toEqual([
    [2, 0, true],
    [3, 500, true],
    [4, 1500, true],
    [5, 2500, true],
    [6, 4500, false],
  ]);
});
