import Papa from "papaparse";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { resultsAsCsv } from "./results.ts";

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
