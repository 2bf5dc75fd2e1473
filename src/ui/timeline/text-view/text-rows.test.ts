import { expect, test } from "vitest";
import { formatterOf } from "../../../testing/run.ts";
import { sketched } from "../../../testing/scripts.ts";
import { textRowsOf } from "./text-rows.ts";

test("the rows are every arrival, change of watermark and result, by moment and then by id", async () => {
  const script = sketched("a@1 b@2 c@12 a@4 d@13 b@25 c@21").replace('.sum("n")', '.sum("n").setParallelism(3)');
  const { trace } = await formatterOf(script);
  expect(trace.job.operators.some(({ parallelism }) => parallelism === 3)).toBe(true);
  for (const { id } of trace.job.operators) {
    const history = trace.history(id);
    const changes = history.watermarks.flatMap(({ steps }) =>
      steps.filter((step, index) => step.watermark !== (steps.get(index - 1)?.watermark ?? -Infinity)),
    );
    const items = [...history.arrivals, ...changes, ...history.emissions].sort(
      (a, b) => a.moment - b.moment || a.id - b.id,
    );
    const rows = textRowsOf(history);
    expect(rows.countUpTo(Infinity)).toBe(items.length);
    expect(items.map((_, row) => rows.itemAt(row).id)).toEqual(items.map((item) => item.id));
    expect(items.map(rows.rowOf)).toEqual([...items.keys()]);
    expect(rows.countUpTo(3)).toBe(items.filter(({ moment }) => moment <= 3).length);
    for (const window of history.windows) expect(rows.rowOf(window)).toBe(-1);
  }
});
