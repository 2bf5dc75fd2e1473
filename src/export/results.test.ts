import Papa from "papaparse";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { contentsOf, tracedRun } from "../testing/runner.ts";
import { scriptOf, sketched } from "../testing/scripts.ts";
import { resultsAsCsv, resultsAsJsonLines } from "./results.ts";

async function csvOf(...records) {
  const { lines, job } = await run(`env.fromData(${JSON.stringify(records)}).print("out");`, { format: "jsonl" });
  return resultsAsCsv(lines, job).join("");
}

test("a record's fields become columns, after those of the JSON line", async () => {
  expect(await csvOf({ port: "厦门", height: -1.5 }, { port: 'a,"b"\n', deep: { n: [1] } })).toBe(
    '\ufeff"sink","subtask","timestamp","watermark","value.port","value.height","value.deep"\r\n' +
      '"out",0,,,"厦门",-1.5,\r\n"out",0,,,"a,""b""\n",,"{""n"":[1]}"\r\n',
  );
  expect(await csvOf(["a", 1], "plain")).toContain('"value.f0","value.f1","value"\r\n"out",0,,,"a",1,\r\n');
});

test("text that a spreadsheet would run stays text", async () => {
  const formulas = ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "\r=1", "  =1", "＝1", "=1\n2", "-1\n=2"];
  const { data } = Papa.parse((await csvOf(...formulas, "-12", "a=b", "a;=1")).trim(), { header: true });
  expect(data.map(({ value }) => value)).toEqual([...formulas.map((text) => `'${text}`), "-12", "a=b", "a;=1"]);
});

async function downloadsOf(code) {
  const { results, job, trace } = await tracedRun(contentsOf(code));
  return {
    csv: resultsAsCsv(results, job, trace).join("").trim().split("\r\n"),
    json: resultsAsJsonLines(results, job, trace).map((line) => JSON.parse(line)),
  };
}

test("a window's result has its key and bounds, and says whether it is an update", async () => {
  const windows = "window(TumblingEventTimeWindows.of(10000)).allowedLateness(5000)";
  const { csv, json } = await downloadsOf(sketched("a@1 b@12 a@2", { windows, after: ".map((r) => r.n)" }));
  expect(csv).toEqual([
    '"sink","subtask","timestamp","watermark","value","key","window.start","window.end","update"',
    ',0,9999,999,1,"a",0,10000,false',
    ',0,9999,11999,2,"a",0,10000,true',
  ]);
  const window = { start: 0, end: 10000 };
  expect(json[1]).toEqual({
    sink: "",
    subtask: 0,
    timestamp: 9999,
    watermark: 11999,
    value: 2,
    key: "a",
    window,
    update: true,
  });
});

test("a result without a window has only its key, which stays text in a spreadsheet", async () => {
  const { csv, json } = await downloadsOf(
    scriptOf('env.fromData([{ k: "=1+1", n: 1 }]).keyBy((r) => r.k).sum("n").map((r) => r.n).print();'),
  );
  expect(csv).toEqual(['"sink","subtask","timestamp","watermark","value","key"', `,0,,,1,"'=1+1"`]);
  expect(Object.keys(json[0])).toEqual(["sink", "subtask", "timestamp", "watermark", "value", "key"]);
});

test("a row of SQL has its kind, and its values as Flink prints them", async () => {
  const sql =
    "SELECT 9007199254740993 AS big, CAST(NULL AS INT) AS gap, 'null' AS word, '=1' AS formula, 1.50 AS price;";
  const { results, job, trace } = await tracedRun(contentsOf(sql, {}, "sql"));
  expect(resultsAsCsv(results, job, trace).join("").trim().split("\r\n")).toEqual([
    '"sink","subtask","timestamp","watermark","kind","value.big","value.gap","value.word","value.formula","value.price"',
    `,0,,,"INSERT","9007199254740993",,"null","'=1","1.50"`,
  ]);
});
