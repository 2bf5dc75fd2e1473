import { expect, test } from "vitest";
import { plainText } from "../../messages/sentence.ts";
import { formatterOf } from "../../testing/run.ts";
import { runSketch } from "../../testing/run-sql-sketch.ts";
import { scriptOf } from "../../testing/scripts.ts";
import { windowedSum } from "../../testing/sql-sketches.ts";
import { mostTelling } from "../../trace/job.ts";
import { viewOfSource, whereRowsEnd } from "../as-seen-in.ts";
import { fateAt } from "../fate.ts";
import { findingsOf } from "../findings/findings.ts";
import { Formatter } from "../formatter.ts";
import { reasonFor } from "../reasons.ts";
import { keptAt, keptCountsOf } from "./kept-state.ts";

const over = (frame) => `SELECT k, SUM(v) OVER (PARTITION BY k ORDER BY ts ${frame}) AS total FROM clicks`;
const ranked = (order, ranks) =>
  `SELECT k, v FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY k ORDER BY ${order}) AS n FROM clicks) WHERE n ${ranks}`;
const interval = (type) =>
  `SELECT c.k, c.ts, w.v FROM clicks c ${type} JOIN visits w ON c.k = w.k AND w.ts BETWEEN c.ts - INTERVAL '1' SECOND AND c.ts + INTERVAL '4' SECOND`;
const TEMPORAL = "SELECT c.k, w.v FROM clicks c LEFT JOIN visits FOR SYSTEM_TIME AS OF c.ts AS w ON c.k = w.k";
const versions = (rows) => ({ rows, connector: "upsert-kafka" });

/** Of the operator of this name, or else the one that the page shows first. Rows are in their order of arrival. */
async function explained(query, tables, name) {
  const { trace } = await runSketch(query, tables);
  const { operators } = trace.job;
  const history = trace.history((name ? operators.findLast((each) => each.name === name) : mostTelling(operators)).id);
  const [formatter, { last }] = [new Formatter(trace), trace.moments];
  const said = (item) => reasonFor(formatter, item, last).sentences.map(plainText).join(" ").replaceAll("12:00:", ":");
  return {
    trace,
    history,
    fates: history.arrivals.map((arrival) => fateAt(history, arrival, last)).join(" "),
    row: (place) => said(history.arrivals.get(place - 1)),
    result: (place) => said(history.emissions.get(place - 1)),
    window: (place) => said(history.windows.get(place - 1)),
    state: () =>
      [...keptAt(formatter, history, new Set(history.keys), last)].flatMap(([key, parts]) =>
        parts.map(
          ({ name, rows, value }) =>
            `${formatter.key(history, key)}: ${name}: ${value ?? rows.map((row) => formatter.record(row).text).join(", ")}`,
        ),
      ),
  };
}

test("a table's watermark is its greatest time less its interval, and no further millisecond", async () => {
  const { row, window } = await explained(windowedSum(), { clicks: { rows: "a@1 a@11.999 a@9", bound: 2 } });
  expect(row(3)).toContain("Row 2 (:11.999) moved the watermark to :09.999: its timestamp − 2 s.");
  expect(row(3)).toContain("an out-of-orderness of 2.001 s in the table's WATERMARK.");
  expect(window(2)).toContain("reaches :19.999. The watermark is at :09.999. That takes an event at :21.999 or later");
});

test.each([
  ["an unbounded frame", over(""), "dropped dropped dropped", "every row at or behind the watermark"],
  ["a bounded frame", over("ROWS 1 PRECEDING"), "waiting dropped dropped", "is out, as Row 1 (:05) was"],
  ["an order by time", "SELECT k, ts FROM clicks ORDER BY ts", "dropped dropped dropped", "ORDER BY drops a row"],
  ["a first row", ranked("ts", "= 1"), "dropped duplicate dropped", "drops every row before the watermark"],
  ["a last row", ranked("ts DESC", "= 1"), "emitted emitted duplicate", "plays no part in this operator"],
])("%s has its own rule for late rows", async (_, query, expected, rule) => {
  const { fates, row } = await explained(query, "a@5 b@4 a@5 a@3");
  expect(fates.split(" ").slice(1).join(" ")).toBe(expected);
  expect(row(4)).toContain(rule);
});

test("a row's reason says what its frame held", async () => {
  const { row, result, state } = await explained(over("RANGE INTERVAL '5' SECOND PRECEDING"), "a@1 a@3 b@4 a@7 a@8");
  for (const said of [row(4), result(4)])
    expect(said).toContain("held 2 rows, from Row 2 to Row 4. The frame is the rows of its partition from :02 to :07");
  expect(state()).toEqual(["a: The latest frame: Row 2, Row 4, Row 5", "b: The latest frame: Row 3"]);
});

test("a frame that has been cleared is not in the state", async () => {
  const { state } = await explained(over("RANGE INTERVAL '2' SECOND PRECEDING"), "a@1 b@20");
  expect(state()).toEqual(["b: The latest frame: Row 2"]);
});

test("a temporal join says which version a row joined, and which it missed", async () => {
  const { fates, row, state } = await explained(TEMPORAL, {
    clicks: "a@1+1000 a@6+2000 a@3+3000 a@40+4000",
    visits: versions("a@2+0 a@5+100 a@30+200"),
  });
  expect(fates).toBe("replaced matched kept padded matched padded waiting");
  expect(row(4)).toContain("It found no version of its key from :01 or earlier. So it was emitted with nulls.");
  expect(row(5)).toContain("At :06, its key's version was Row 2 of visits, valid from :05 until :30.");
  expect(row(6)).toContain("The version that was valid at its time, Row 1 of visits, had been removed.");
  expect(row(7)).toContain("It is held back by visits, which is at :30.");
  expect(state()).toEqual(["a: Versions: Row 3 of visits", "a: Rows that wait: Row 4 of clicks"]);
});

test("an outer interval join pads a row once no partner can come", async () => {
  const { fates, row } = await explained(interval("LEFT"), {
    clicks: "a@1+0 b@2+1000 b@20+2000",
    visits: "a@5+500 c@21+2500 b@3+3000",
  });
  expect(fates).toBe("matched matched padded waiting waiting dropped");
  expect(row(3)).toMatch(/a time from :01 to :06\..* emitted with nulls\..* watermark had reached :06\.001\./);
  expect(row(4)).toContain("it will be emitted with nulls. It waits for the watermark to reach :24.001.");
  expect(row(6)).toContain("the last time for one is :04.");
});

test("an interval join holds the watermark back, and the sums downstream have that", async () => {
  const query = `CREATE VIEW pairs AS ${interval("")}; ${windowedSum("TUMBLE", "INTERVAL '10' SECOND", "pairs")}`;
  const { window } = await explained(
    query,
    { clicks: "a@1+0 a@15+2000", visits: "a@2+500 a@16+1500" },
    "WindowAggregate",
  );
  expect(window(1)).toContain("Row 2 of clicks (:15) moved the watermark to :11: its timestamp − 4 s. On its way here");
  expect(window(2)).toContain("That takes an event at :23.999 or later at each of them");
});

test("a regular join pads at once, takes that back, and keeps every row", async () => {
  const query = "SELECT c.k, w.v FROM clicks c LEFT JOIN visits w ON c.k = w.k";
  const { fates, row, result, state } = await explained(query, { clicks: "a@1+0 null@2+1000", visits: "a@1=7+500" });
  expect(fates).toBe("matched matched padded");
  expect(row(3)).toContain("Its join key is null");
  expect(result(2)).toBe("Row 1 of visits is the first partner of Row 1 of clicks. It takes back +I[a, null, null].");
  expect(state()).toContain("a: Rows of the right input: Row 1 of visits");
});

test("a partner keeps a row out of an anti join", async () => {
  const query = "SELECT k FROM clicks c WHERE NOT EXISTS (SELECT 1 FROM visits w WHERE w.k = c.k)";
  const { fates, row } = await explained(query, { clicks: "a@1+500 b@2+1000", visits: "a@1+0" });
  expect(fates).toBe("waiting filtered emitted");
  expect(row(2)).toContain("Row 1 of visits is a partner of it, which keeps it out of the result.");
});

test("a ranking says who outranked whom", async () => {
  const { fates, row, result } = await explained(ranked("v DESC", "<= 2"), "a@1=5 a@2=7 a@3=5 a@4=9");
  expect(fates).toBe("displaced emitted outranked emitted");
  expect(row(1)).toContain("Row 4 pushed it out of the top 2 by v DESC.");
  expect(row(3)).toContain("it did not beat Row 1");
  expect(result(3)).toContain("It is about Row 1, whose place changed when Row 4 came.");
});

test("a row that is pushed down into the ranks is in a result", async () => {
  const { fates, row, state } = await explained(ranked("v DESC", "= 2"), "a@1=5 a@2=7");
  expect(fates).toBe("emitted emitted");
  expect(row(1)).toContain("Because of Row 2, it moved into rank 2 by v DESC.");
  expect(state()).toEqual(["a: Rows that are kept: Row 1, Row 2"]);
});

test("a group says what a row changed, and that it had expired", async () => {
  const query = "SELECT k, MAX(v) AS most FROM clicks GROUP BY k";
  const { fates, row, state, history, trace } = await explained(query, "a@1=5 a@2=3 b@3 a@4=6");
  expect(fates).toBe("counted unchanged counted counted");
  expect(row(4)).toBe("It updated its group's result to +U[a, 6].");
  expect(state()).toEqual(["a: Result: most = 6", "b: Result: most = 1"]);
  expect(keptCountsOf(history, trace).at(-1)).toBe(2);
  const expiring = await explained(`SET 'table.exec.state.ttl' = '2 s'; ${query}`, "a@1=5 b@2 b@3 a@4=3");
  expect(expiring.row(4)).toContain(
    "had outlived its time to live of 2 s, so the group starts again, and it inserted +I[a, 3].",
  );
});

test("a change that a row set off is not taken for that row", async () => {
  const query = "SELECT n, COUNT(*) FROM (SELECT k, COUNT(*) AS n FROM clicks GROUP BY k) GROUP BY n";
  const { result, trace, history } = await explained(query, "a@1 a@2");
  expect(result(2)).toContain("-U[1] took back the last row of this group.");
  expect(whereRowsEnd(trace, history.operator.id).history.operator.table.keyNames).toEqual(["k"]);
});

test.each([
  ["c.pt", { rows: "a@0 b@0", connector: "jdbc", bound: null }, "LookupJoin"],
  ["c.ts", versions("a@0+0 b@0+1 z@99+2"), "TemporalJoin"],
])("a row that is joined as of %s is still that row in the window after the join", async (time, visits, join) => {
  const view = `CREATE VIEW rich AS SELECT c.k, w.v, c.ts FROM clicks c JOIN visits FOR SYSTEM_TIME AS OF ${time} AS w ON c.k = w.k;`;
  const query = view + windowedSum("TUMBLE", "INTERVAL '10' SECOND", "rich");
  const { trace, history, row } = await explained(query, { clicks: "a@1 b@12 a@3 b@25", visits }, "WindowAggregate");
  const endOf = (table) => {
    const source = trace.job.operators.find((each) => each.source && each.table.tableName === table);
    return whereRowsEnd(trace, viewOfSource(trace, history.operator.id, source.id)).history.operator.name;
  };
  expect([endOf("clicks"), endOf("visits")]).toEqual(["WindowAggregate", join]);
  expect(history.arrivals.map(({ record }) => trace.sourceRowOf(record).row)).toEqual([0, 1, 2, 3]);
  expect(row(3)).toContain("Row 2 of clicks");
});

test("a filter quotes its condition", async () => {
  const { fates, row } = await explained("SELECT k FROM clicks WHERE v > 2", "a@1=2 a@2=3", "Calc");
  expect(fates).toBe("filtered emitted");
  expect(row(1)).toBe("It was filtered out, since v > 2 is false or unknown for it.");
});

test("rows and keys are shown as Flink prints them", async () => {
  const columns =
    "ts, CAST(ts AS TIMESTAMP_LTZ(3)), CAST(v AS DOUBLE), CAST(v AS FLOAT) / 10, ARRAY[ts], MAP[k, ts], ROW(k, ts), CAST(ts AS DATE), CAST(v AS DECIMAL(4, 2))";
  const { trace, results } = await runSketch(`SELECT ${columns} FROM clicks`, { clicks: "a@0 a@1.5=3 null@10" });
  const formatter = new Formatter(trace);
  expect(results.map(({ record }) => formatter.value(record))).toEqual(results.map(({ text }) => text));
  const { state } = await explained("SELECT k, ts, COUNT(*) AS n FROM clicks GROUP BY k, ts", "null@10");
  expect(state()).toEqual(["(null, 12:00:10): Result: n = 1"]);
});

test("where a stream becomes a table, each side is explained in its own terms", async () => {
  const formatter = await formatterOf(
    scriptOf(`import { Schema, StreamTableEnvironment } from "tidemark";
      const tables = StreamTableEnvironment.create(env);
      const strategy = WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner(({ millis }) => millis);
      const stream = env.fromData([1000, 12000, 4000].map((millis) => ({ k: "a", v: 1, millis }))).assignTimestampsAndWatermarks(strategy);
      const schema = Schema.newBuilder().columnByMetadata("ts", "TIMESTAMP_LTZ(3)", "rowtime").watermark("ts", "SOURCE_WATERMARK()").build();
      tables.createTemporaryView("clicks", tables.fromDataStream(stream, schema));
      tables.toDataStream(tables.sqlQuery(${JSON.stringify(windowedSum())})).print();`),
  );
  const { trace } = formatter;
  const late = trace.history(mostTelling(trace.job.operators).id).arrivals.at(-1);
  const said = reasonFor(formatter, late, trace.moments.last).sentences.map(plainText).join(" ");
  expect(said).toContain("moved the watermark to 00:00:11.999: its timestamp − 1 ms.");
  expect(said).toMatch(
    /SQL has no side output for such rows. It would count with an out-of-orderness of 2.001 s, or more.$/,
  );
  expect(plainText(findingsOf(formatter)[0].body)).not.toContain("…");
});

test("a result whose columns were chosen afterwards has the reason of the operator that made it", async () => {
  const { result } = await explained(`${windowedSum()} HAVING SUM(v) > 0`, "a@1 a@12", "Calc");
  expect(result(1)).toMatch(/^Window \[:00, :10\) of key a fired .* It meets total > 0/);
});

test("the state of a group names an aggregate that has no alias by its call", async () => {
  const { state } = await explained("SELECT k, MAX(v * 2) FROM clicks GROUP BY k HAVING COUNT(*) > 0", "a@1=3");
  expect(state()).toEqual(["a: Result: MAX(v * 2) = 6, COUNT(*) = 1"]);
});
