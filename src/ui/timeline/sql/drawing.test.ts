import { scaleLinear } from "d3";
import { expect, test } from "vitest";
import { sqlCases } from "../../../../conformance/sql-cases.ts";
import { Formatter } from "../../../explain/formatter.ts";
import { contentsOf, tracedRun } from "../../../testing/runner.ts";
import { runSketch } from "../../../testing/run-sql-sketch.ts";
import { NOON, windowedSum } from "../../../testing/sql-sketches.ts";
import { stubTextMeasuring } from "../../../testing/text-ruler.ts";
import { mostTelling } from "../../../trace/job.ts";
import { relativesOf } from "../../../trace/lineage.ts";
import { axisScene } from "../scene/axis-scene.ts";
import { layOutLanes } from "../layout/lane-layout.ts";
import { laneScene } from "../scene/lane-scene.ts";
import { modelOf } from "../model/model.ts";
import { plotScene } from "../scene/plot-scene.ts";
import { GUTTER } from "../layout/view.ts";
import { drawTable } from "./drawing.ts";

const WIDTH = 900;

stubTextMeasuring();

function draw(trace, operator, { moment = trace.moments.last, selected, display } = {}) {
  const model = modelOf(trace.history(operator), new Formatter(trace, display), "", drawTable);
  const scale = scaleLinear(model.domain, [GUTTER + 16, WIDTH * 0.6]);
  const highlighted = selected ? relativesOf(trace, selected) : new Set();
  const view = { model, moment, scale, width: WIDTH, selection: selected?.id, highlighted, differing: new Set() };
  const layout = layOutLanes(model, 400, WIDTH);
  const [axis, plot, lanes] = [axisScene(view), plotScene(view, 600), laneScene(view, layout, 0, layout.height)];
  return { model, scale, axis, plot, lanes };
}

async function sketch(query, tables, options) {
  const { trace } = await runSketch(query, tables);
  return draw(trace, mostTelling(trace.job.operators).id, options);
}

const textsOf = (shapes) => shapes.flatMap(({ text }) => text ?? []);
const targetsOf = (shapes, name) =>
  shapes.flatMap(({ target }) => (target && name.test(target.describe()) ? target : []));
const secondsAt = ({ scale }, x) => Math.round((scale.invert(x) - NOON) / 100) / 10;
const middleOf = ({ box }) => (box.left + box.right) / 2;

test("the axis has the times that the results print, in the wall clock or in the session's zone", async () => {
  const query = `SET 'table.local-time-zone' = 'Asia/Kolkata';\n${windowedSum("TUMBLE", "INTERVAL '1' HOUR")}`;
  const rows = "a@0 a@7000";
  const plain = await sketch(query, { clicks: rows }, { display: "Europe/Berlin" });
  expect(textsOf(plain.axis)).toEqual(expect.arrayContaining(["event time, from 2026-03-01 →", "12:00", "13:00"]));
  const zoned = await sketch(query, { clicks: { rows, isZoned: true } });
  expect(textsOf(zoned.axis).slice(0, 5)).toEqual([
    "arrival ↓",
    "event time, Asia/Kolkata, from 2026-03-01 →",
    "17:00",
    "18:00",
    "19:00",
  ]);
  expect(targetsOf(zoned.lanes, /^Window/)[0].describe()).toBe(
    "Window [17:00:00, 18:00:00) of key a, fired 1 · expired",
  );
});

test("each cumulating window lies below the one that it grows from, also if the first had no rows", async () => {
  const { model } = await sketch(windowedSum("CUMULATE", "INTERVAL '10' SECOND, INTERVAL '30' SECOND"), {
    clicks: "a@1 a@45",
  });
  expect(model.lanes[0].bars.map(({ to, slot }) => [(to - NOON) / 1000, slot])).toEqual([
    [10, 0],
    [20, 1],
    [30, 2],
    [50, 1],
    [60, 2],
  ]);
});

test("a frame reaches back by its length, and its result is drawn only once the watermark has passed", async () => {
  const query = "SELECT SUM(v) OVER (ORDER BY ts RANGE BETWEEN INTERVAL '5' SECOND PRECEDING AND CURRENT ROW) FROM t";
  const drawn = await sketch(query, { t: { rows: "a@1=2 a@4=3 a@20", bound: 5 } });
  const frames = targetsOf(drawn.plot, /^Frame/).map((target) => [
    target.describe(),
    secondsAt(drawn, target.box.left),
  ]);
  expect(frames).toEqual([
    ["Frame of Row 1: 1 row", -4],
    ["Frame of Row 2: 2 rows", -1],
  ]);
  expect(targetsOf(drawn.plot, /^Row 3/)[0].describe()).toBe("Row 3, 12:00:20, on time, waiting");
});

test("a version's band ends where the next begins, once that has come", async () => {
  const { trace } = await runSketch("SELECT l.k, r.v FROM l JOIN r FOR SYSTEM_TIME AS OF l.ts ON l.k = r.k", {
    l: "a@0.5+100 a@6+3000",
    r: { rows: "a@1=7+0 a@8=9+2000", connector: "upsert-kafka" },
  });
  const { id } = mostTelling(trace.job.operators);
  const bandsAt = (moment) =>
    targetsOf(draw(trace, id, { moment }).lanes, /^Version/).map(({ describe }) => describe().split("], ")[1]);
  expect(bandsAt(trace.history(id).arrivals.get(1).moment)).toEqual(["valid from 12:00:01"]);
  expect(bandsAt(trace.moments.last)).toEqual(["valid from 12:00:01 until 12:00:08", "valid from 12:00:08"]);
  expect(textsOf(draw(trace, id).plot)).toEqual(expect.arrayContaining(["no version", "7, 1772366401000"]));
});

test("an outer join pads a row at the end of its range", async () => {
  const query = "SELECT l.k, r.v FROM l LEFT JOIN r ON l.k = r.k AND r.ts BETWEEN l.ts AND l.ts + INTERVAL '5' SECOND";
  const drawn = await sketch(query, { l: "a@1 b@2 c@20", r: "b@3 d@20+3000" });
  expect(targetsOf(drawn.plot, /^Padded/).map((target) => secondsAt(drawn, middleOf(target)))).toEqual([6]);
  expect(drawn.model.caption).toBe("left join · partners from a row's own time to 5 s later");
});

test.each([
  ["SELECT COUNT(DISTINCT v % 3) FROM t GROUP BY UPPER(k)", "COUNT(DISTINCT v % 3) for each UPPER(k)"],
  ["SELECT SUM(v) FILTER (WHERE v > 1) FROM t", "SUM(v) FILTER v > 1"],
  ["SELECT k, SUM(v) FROM t GROUP BY k ORDER BY SUM(v) DESC LIMIT 2", "top 2 by SUM(v) DESC"],
  ["SELECT SUM(v) OVER (ORDER BY v) FROM t", "SUM(v) · each row with all before it in the order of v"],
])("the caption of %s is in the script's own words", async (query, caption) => {
  const { model } = await sketch(query, { t: "a@1=5" });
  expect(model.caption).toBe(`${caption} · state kept for ever`);
});

test.each([
  ["TUMBLE", "INTERVAL '10' SECOND", "tumbling windows of 10 s"],
  ["HOP", "INTERVAL '5' SECOND, INTERVAL '10' SECOND", "sliding windows of 10 s, every 5 s"],
])("the caption of a bare %s describes its windows", async (name, lengths, windows) => {
  const { model } = await sketch(`SELECT * FROM ${name}(TABLE t, DESCRIPTOR(ts), ${lengths})`, { t: "a@1" });
  expect(model.caption).toBe(`${windows} · each row gets its window's bounds`);
});

test("no caption is the text of a plan", async () => {
  const query = "SELECT k, SUM(e) FROM t, UNNEST(ARRAY[v, 2]) AS u (e) WHERE v > 0 GROUP BY ROLLUP(k)";
  const { trace } = await runSketch(query, { t: { rows: "a@1", bound: 2 } });
  const captions = trace.job.operators.map(({ id }) => draw(trace, id).model.caption);
  expect(captions.join()).not.toContain("=[");
  expect(captions).toEqual(
    expect.arrayContaining([
      "the watermark follows ts - 2 s",
      expect.stringMatching(/^SELECT k, .* WHERE v > 0$/),
      expect.stringMatching(/^a row for each element of ARRAY/),
      "a copy of a row for each of 2 grouping sets",
    ]),
  );
});

test("ticks a day apart that are not at midnight have their dates", async () => {
  const tables = { clicks: { rows: "a@0 a@200000", isZoned: true } };
  const { axis } = await sketch(windowedSum("TUMBLE", "INTERVAL '1' DAY"), tables, { display: "Asia/Shanghai" });
  expect(textsOf(axis)).toEqual(expect.arrayContaining(["03-02 08:00", "03-03 08:00"]));
});

test("each rank has its own line of bars, from the row that gives it to the row that takes it", async () => {
  const query = "SELECT k, v, r FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY v DESC) AS r FROM t) WHERE r <= 2";
  const { lanes, scale, model } = await sketch(query, { t: "a@1=5+0 b@2=3+0 c@3=9+0" });
  const bars = targetsOf(lanes, /./).map(({ describe, box }) => [
    describe(),
    Math.round(scale.invert(box.left)),
    box.top,
  ]);
  const [first, second] = bars.map(([, , top]) => top);
  expect(first).toBeLessThan(second);
  expect(bars).toEqual([
    ["+I[a, 5, 1] was taken back", 1, first],
    ["+I[b, 3, 2] was taken back", 2, second],
    ["+U[c, 9, 1] is in the result", 3, first],
    ["+U[a, 5, 2] is in the result", 3, second],
  ]);
  expect(model.axis).toBe("order");
});

test("a regular join counts the rows that it keeps, and marks each pair", async () => {
  const { plot } = await sketch("SELECT l.v, r.v FROM l JOIN r ON l.k = r.k", { l: "a@1 a@2 b@3", r: "a@1+5000" });
  expect(textsOf(plot)).toContain("4 rows in state");
  expect(targetsOf(plot, /^Match/)).toHaveLength(2);
});

test("a window join's bar shows a pair as a row, and not as a count", async () => {
  const side = (name) => `TUMBLE(TABLE ${name}, DESCRIPTOR(ts), INTERVAL '10' SECOND) ${name}`;
  const query = `SELECT l.k, r.v FROM ${side("l")} JOIN ${side("r")}
    ON l.k = r.k AND l.window_start = r.window_start AND l.window_end = r.window_end`;
  const { lanes } = await sketch(query, { l: "a@1 a@20", r: "a@2=7 a@20" });
  expect(targetsOf(lanes, /^Window/)[0].describe()).toContain("fired [7]");
});

test("a note begins clear of the glow round its selected row", async () => {
  const { trace } = await runSketch("SELECT k, SUM(v) FROM t GROUP BY k", { t: "a@1=5" });
  const { id } = mostTelling(trace.job.operators);
  const { plot } = draw(trace, id, { selected: trace.history(id).arrivals.get(0) });
  const glow = plot.find(({ fill, stroke }) => fill === "accent" && stroke === "accent");
  const glowRadius = Number(/a\s*([\d.]+)/i.exec(glow.d)[1]);
  expect(plot.find(({ text }) => text === "a, 5").x - glow.x).toBeGreaterThan(glowRadius + 2);
});

test("no two rows of a result are drawn over each other, however its changes are spelled", async () => {
  const query = (columns, from) =>
    `SELECT ${columns} FROM (SELECT *, ROW_NUMBER() OVER (ORDER BY v DESC) AS r FROM ${from}) WHERE r <= 2`;
  const sinkOf = (columns) => `CREATE TABLE o (${columns}) WITH ('connector' = 'blackhole');\nINSERT INTO o`;
  const froms = ["t", "(SELECT k, COUNT(*) AS v FROM t GROUP BY k)", "(SELECT k, AVG(v) AS v FROM t GROUP BY k)"];
  for (const from of froms) {
    for (const statement of [query("k, v", from), `${sinkOf("k STRING, r BIGINT")} ${query("k, r", from)}`]) {
      const bars = targetsOf((await sketch(statement, { t: "a@1=5 b@2=3 c@3=9 c@4=1 b@5=8 b@6=9" })).lanes, /./);
      const overlap = ({ box: a }, { box: b }) => a !== b && a.top === b.top && a.left < b.right && b.left < a.right;
      expect(
        bars.filter((bar) => bars.some((other) => overlap(bar, other))),
        statement,
      ).toEqual([]);
      expect(
        bars.filter(({ describe }) => describe().endsWith("in the result")),
        statement,
      ).toHaveLength(2);
    }
  }
});

const KINDS = /^(?!random|refuses|tumble-|zone-|numbers|text|times|types|logic|csv)/;

test("every operator is drawn whole, with nothing from after the playhead, and all that can be chosen is in the trace", async () => {
  const drawn = new Set();
  for (const { name, source, files } of sqlCases.filter(({ name }) => KINDS.test(name))) {
    const { trace } = await tracedRun(contentsOf(source, files, "sql"));
    for (const { id, table } of trace.job.operators) {
      const { arrivals } = trace.history(id);
      const kind = `${table.operator} ${table.joinType} ${table.changelog} ${table.time?.clock}`;
      if (arrivals.length === 0 || drawn.size === drawn.add(kind).size) continue;
      for (const moment of [0, arrivals.get(arrivals.length >> 1).moment, trace.moments.last]) {
        const { axis, plot, lanes } = draw(trace, id, { moment, selected: arrivals.get(0) });
        const shapes = [...axis, ...plot, ...lanes];
        const targets = targetsOf(shapes, /./);
        const said = [
          ...shapes.map(({ d, text, x = 0, y = 0 }) => `${d ?? text} ${x} ${y}`),
          ...targets.map(({ describe }) => describe()),
        ];
        expect(
          said.filter((each) => /NaN|Infinity|undefined/.test(each)),
          `${name}: ${kind}`,
        ).toEqual([]);
        expect(
          targets.filter((target) => !(trace.item(target.id)?.moment <= moment)),
          `${name}: ${kind}`,
        ).toEqual([]);
        const marked = new Set(targets.map((target) => target.id));
        expect(
          arrivals.filter((each) => each.moment <= moment && !marked.has(each.id)),
          `${name}: ${kind}`,
        ).toEqual([]);
      }
    }
  }
  expect(drawn.size).toBeGreaterThan(25);
});
