import { expect, test } from "vitest";
import { runSketch } from "../testing/run-sql-sketch.ts";
import { NOON } from "../testing/sql-sketches.ts";
import { changelogOf } from "./changelog.ts";
import { rowFateAt } from "./fate.ts";
import { mostTelling } from "./job.ts";
import { ancestorsOf, descendantsOf } from "./lineage.ts";
import { versionsOf } from "./versions.ts";

async function traced(query, tables, name) {
  const { trace } = await runSketch(query, tables);
  const { operators } = trace.job;
  const history = trace.history(
    (name ? operators.find(({ table }) => table.operator === name) : mostTelling(operators)).id,
  );
  const among = (table, items) => table.filter((each) => items.has(each)).map(({ row }) => row);
  return {
    history,
    fatesAt: (moment = Infinity) => history.arrivals.map(({ row }) => rowFateAt(history, row, moment)),
    /** For each result, the rows that it comes from. */
    origins: () => history.emissions.map((result) => among(history.arrivals, ancestorsOf(trace, result))),
    products: () => history.arrivals.map((arrival) => among(history.emissions, descendantsOf(trace, arrival))),
    changes: () => history.emissions.map(({ row }) => changelogOf(history).changeAt(row)).join(" "),
  };
}

const over = (frame) => `SELECT SUM(v) OVER (PARTITION BY k ORDER BY ts ${frame} AND CURRENT ROW) FROM t`;
const ranked = (from, last) =>
  `SELECT k, v, r FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY v DESC) AS r FROM ${from}) WHERE r <= ${last}`;

test("a row of OVER waits for the watermark, and its frame has the rows before it in time", async () => {
  const { history, fatesAt, origins, products } = await traced(over("ROWS BETWEEN 1 PRECEDING"), {
    t: { rows: "a@3 b@2 a@1 a@4 a@20", bound: 5 },
  });
  expect(fatesAt(history.arrivals.get(3).moment).slice(0, 4)).toEqual(Array(4).fill("waiting"));
  expect(fatesAt()).toEqual(["released", "released", "released", "released", "waiting"]);
  expect(history.arrivals.map(({ hold }) => [hold.until - NOON, hold.end?.watermark.watermark - NOON])[0]).toEqual([
    3000, 15_000,
  ]);
  expect(history.arrivals.map(({ frame }) => frame?.rows.map(({ row }) => row))).toEqual([
    [2, 0],
    [1],
    [2],
    [0, 3],
    undefined,
  ]);
  expect(origins()).toEqual([[2], [1], [0, 2], [0, 3]]);
  expect(products()).toEqual([[2, 3], [1], [0, 2], [3], []]);
});

test("rows of one time are in each other's RANGE frames", async () => {
  const { origins, products } = await traced(over("RANGE BETWEEN INTERVAL '2' SECOND PRECEDING"), {
    t: { rows: "a@1 a@3 a@3 a@5 a@20", bound: 5 },
  });
  expect(origins()).toEqual([[0], [0, 1, 2], [0, 1, 2], [1, 2, 3]]);
  expect(products()).toEqual([[0, 1, 2], [1, 2, 3], [1, 2, 3], [3], []]);
});

test("a group's result comes from its rows so far, and a retraction takes back the one before", async () => {
  const { history, changes, origins } = await traced("SELECT k, SUM(v) FROM t GROUP BY k", { t: "a@1 b@2 a@3 a@4" });
  expect(changes()).toBe("+I +I -U +U -U +U");
  expect(history.emissions.map((each) => changelogOf(history).takesBack(each)?.row)).toEqual([
    undefined,
    undefined,
    0,
    undefined,
    3,
    undefined,
  ]);
  expect(origins().filter((_, result) => result % 2 === 1)).toEqual([[1], [0, 2], [0, 2, 3]]);
});

test("a group that has outlived its time to live starts afresh", async () => {
  const query = "SET 'table.exec.state.ttl' = '2 s';\nSELECT k, SUM(v) FROM t GROUP BY k";
  const { changes, origins, products } = await traced(query, { t: "a@1+0 a@2+5000 a@3+6000" });
  expect(changes()).toBe("+I +I -U +U");
  expect(origins().at(-1)).toEqual([1, 2]);
  expect(products()[0]).toEqual([0]);
});

test("a row that is pushed down a ranking is in that result, and stays in state only if it may come back", async () => {
  const rising = await traced(ranked("t", 2), { t: "a@1=5 b@2=7 c@3=9" });
  expect(rising.changes()).toBe("+I -U +U +I -U +U -U +U");
  expect(rising.products()[0]).toEqual([0, 1, 3, 6]);
  expect(rising.history.arrivals.map(({ hold }) => hold.end?.outcome)).toEqual(["outranked", undefined, undefined]);

  const retracting = await traced(ranked("(SELECT k, AVG(v) AS v FROM t GROUP BY k)", 1), { t: "a@1=5 b@2=7" });
  expect(retracting.fatesAt()).toEqual(["outranked", "kept"]);
  expect(retracting.history.arrivals.map(({ hold }) => hold.end)).toEqual([undefined, undefined]);
});

test("a regular join keeps a row that it has padded", async () => {
  const { history, fatesAt } = await traced("SELECT l.k, r.k FROM l LEFT JOIN r ON l.k = r.k", {
    l: "a@1",
    r: "b@1+500",
  });
  expect(fatesAt()).toEqual(["padded", "kept"]);
  expect(history.holds.map(({ isWait, end }) => [isWait, end])).toEqual(Array(2).fill([false, undefined]));
});

test("each result of a window join comes from its own pair", async () => {
  const side = (name) =>
    `(SELECT * FROM TABLE(TUMBLE(TABLE ${name}, DESCRIPTOR(ts), INTERVAL '10' SECOND))) AS ${name}`;
  const { origins, products } = await traced(
    `SELECT l.v, r.v FROM ${side("l")} JOIN ${side("r")} ON l.k = r.k AND l.window_start = r.window_start AND l.window_end = r.window_end`,
    { l: "a@1+0 a@2+1 a@11+3", r: "a@3+2 a@12+4" },
  );
  expect(origins()).toEqual([
    [0, 2],
    [1, 2],
  ]);
  expect(products()).toEqual([[0], [1], [0, 1], [], []]);
});

test("a version is valid until the next that has come, in the order of their times", async () => {
  const { history } = await traced("SELECT l.v, r.v FROM l JOIN r FOR SYSTEM_TIME AS OF l.ts ON l.k = r.k", {
    l: "a@6+3000 a@40+4000",
    r: { rows: "a@1+0 a@9+1000 a@5+2000 a@40+5000", connector: "upsert-kafka", bound: 10 },
  });
  const versions = versionsOf(history);
  expect([0, 1, 2].map((row) => versions.validUntil(0, history.arrivals.get(row).moment) - NOON)).toEqual([
    Infinity,
    9000,
    5000,
  ]);
  expect(history.arrivals.get(3).hold.end.by.row).toBe(2);
});

test.each([
  ["SELECT k FROM t WHERE v > 0", "Calc"],
  ["SELECT k, window_end FROM TUMBLE(TABLE t, DESCRIPTOR(ts), INTERVAL '1' DAY)", "WindowTableFunction"],
  [ranked("(SELECT k, SUM(v) AS v FROM t GROUP BY k)", 1), "Rank"],
  [`SELECT COUNT(*) FROM (${over("ROWS BETWEEN 1 PRECEDING")}) GROUP BY \`EXPR$0\``, "OverAggregate"],
])("%s is first shown by its %s", async (query, name) => {
  expect((await traced(query, { t: "a@1" })).history.operator.table.operator).toBe(name);
});
