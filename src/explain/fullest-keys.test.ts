import { expect, test } from "vitest";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { scriptOf, sketched } from "../testing/scripts.ts";
import { mostTelling } from "../trace/job.ts";
import { sortByStateSize } from "./fullest-keys.ts";

/** The order of the keys once an operator has had so many rows. */
async function orderAfter(contents, rows) {
  const { trace, job } = await tracedRun({ ...contents, settings: { ...contents.settings, pace: "1s" } });
  const history = trace.history(mostTelling(job.operators).id);
  const keys = sortByStateSize(trace, history, history.keys, history.arrivals.get(rows - 1).moment);
  return keys.map(({ value }) => value).join("");
}

test("a busy key whose windows have closed comes after those that have one open", async () => {
  const contents = contentsOf(sketched("a@1 a@2 a@3 b@25 c@26 c@45"));
  expect([await orderAfter(contents, 4), await orderAfter(contents, 6)]).toEqual(["abc", "cba"]);
});

test("entries count while they are stored", async () => {
  const code = scriptOf(`env.fromData(["a", "a", "a", "b", "c", "c", "a!"]).keyBy((row) => row[0])
    .process(new (class extends KeyedProcessFunction {
      open() { this.list = this.getRuntimeContext().getListState(new ListStateDescriptor("list")); }
      processElement(row) { if (row === "a!") this.list.clear(); else this.list.add(row); }
    })()).print();`);
  expect([await orderAfter(contentsOf(code), 6), await orderAfter(contentsOf(code), 7)]).toEqual(["acb", "cba"]);
});

test("the rows that a join of SQL keeps count", async () => {
  const code = `CREATE TABLE t (k STRING) WITH ('connector' = 'filesystem', 'path' = 't.csv', 'format' = 'csv');
    SELECT * FROM t x JOIN t y ON x.k = y.k;`;
  expect(await orderAfter(contentsOf(code, { "t.csv": "a\nb\nb\nc\nc\nc" }, "sql"), 12)).toBe("cba");
});
