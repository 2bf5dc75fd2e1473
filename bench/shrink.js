import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "./node.js";
import { expect, timeUntilDrawn, visit, withPage } from "./page/tab.js";
import { median, medianOf, printTable } from "./report.js";

const ROWS = 100_000;
const AIM_SECONDS = 10;
const REPORT_CPU = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("cpu", process.cpuUsage().user + process.cpuUsage().system));`;

/** Rows over 699 keys, of which every thousandth comes too late. */
const events = Array.from({ length: ROWS }, (_, n) => ({
  id: n,
  user: `customer ${n % 699}`,
  ts: 1_000_000 + n * 50 - (n % 1000 === 999 ? 900_000 : 0),
}));
const linesOf = (lineOf) => `${events.map(lineOf).join("\n")}\n`;
const csv = linesOf(({ id, user, ts }) => `${id},${user},${ts}`);

const typescript = (steps) => ({
  "job.ts": `import { StreamExecutionEnvironment, TumblingEventTimeWindows, WatermarkStrategy } from "tidemark";
const env = StreamExecutionEnvironment.getExecutionEnvironment();
env
  .readCsv("events.csv")
  .assignTimestampsAndWatermarks(WatermarkStrategy.forBoundedOutOfOrderness(1000).withTimestampAssigner((e) => e.ts))
  .map((e) => [e.user, 1])
  ${steps}
  .print();
env.execute();`,
  "events.csv": `id,user,ts\n${csv}`,
});
const windowed = typescript(".keyBy((e) => e[0]).window(TumblingEventTimeWindows.of(600000)).sum(1)");

const sql = {
  "job.sql": `CREATE TABLE events (id INT, \`user\` STRING, ts BIGINT, t AS TO_TIMESTAMP_LTZ(ts, 3), WATERMARK FOR t AS t - INTERVAL '1' SECOND)
WITH ('connector' = 'kafka', 'topic' = 'events', 'properties.bootstrap.servers' = 'kafka:9092', 'format' = 'json');
SELECT \`user\`, window_start, COUNT(*) FROM TABLE(TUMBLE(TABLE events, DESCRIPTOR(t), INTERVAL '10' MINUTE))
GROUP BY \`user\`, window_start, window_end;`,
  "events.jsonl": linesOf((event) => JSON.stringify({ ...event, _partition: event.id % 3 })),
};

const java = {
  "Job.java": `StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
env.readTextFile("events.txt")
  .map(line -> line.split(","))
  .map(cells -> Tuple3.of(cells[1], 1, Long.parseLong(cells[2]))).returns(Types.TUPLE(Types.STRING, Types.INT, Types.LONG))
  .assignTimestampsAndWatermarks(WatermarkStrategy.<Tuple3<String, Integer, Long>>forMonotonousTimestamps().withTimestampAssigner((e, t) -> e.f2))
  .keyBy(e -> e.f0).window(TumblingEventTimeWindows.of(Duration.ofMinutes(10))).sum(1).print();
env.execute();`,
  "events.txt": csv,
};

/** The files, the flags, and what the command has to say. */
const CASES = {
  "A finding, in TypeScript": [windowed, ["--finding", "1"], /With 2 of 100,000 rows.*same kind of finding/],
  "The same, with neutral values": [windowed, ["--finding", "1", "--neutral"], /2 values replaced/],
  "A dropped row of three partitions, in SQL": [sql, ["--row", "90000"], /With [2-4] of 100,000 rows.*same fate/],
  "A window's result, in Java": [
    java,
    ["--result", "3000", "--pace", "1s"],
    /With 1\d of 100,000 rows.*the same result/,
  ],
  "A sum of all the rows, in TypeScript": [
    typescript(".windowAll(TumblingEventTimeWindows.of(86400000)).sum(1)"),
    ["--result", "1"],
    /With 3 of 100,000 rows.*another value/,
  ],
};

/** Of the whole process, which also runs all the rows once. */
function timeCommand(files, flags, expected) {
  const folder = mkdtempSync(join(tmpdir(), "tidemark-bench-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const command = ["--import", REPORT_CPU, CLI, "shrink", Object.keys(files)[0], "--workers", "2", ...flags];
  const start = performance.now();
  const { stderr } = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  const wall = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  if (!expected.test(stderr)) throw new Error(`tidemark shrink ${flags.join(" ")} said: ${stderr}`);
  return { wall, cpu: Number(/cpu (\d+)/.exec(stderr)[1]) / 1e6 };
}

/** From the click until the new workspace is drawn. */
async function timeClick(page, address) {
  const [[name, code], ...data] = Object.entries(windowed);
  const files = data.map(([name, text]) => ({ name, text }));
  const workspace = {
    format: "tidemark-workspace",
    version: 4,
    language: "typescript",
    code: [{ name, text: code }],
    files,
  };
  const file = { name: "job.tidemark", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(workspace)) };
  await visit(page, address);
  await timeUntilDrawn(page, () => page.getByLabel("Add file").setInputFiles(file));
  const start = performance.now();
  await page.getByRole("button", { name: "Make a small example" }).first().click();
  await expect(page.getByRole("status").filter({ hasText: "With 2 of 100,000 rows" })).toBeVisible();
  await expect(page.getByRole("group", { name: "Balance" })).toContainText("2 rows");
  return (performance.now() - start) / 1000;
}

export async function reportShrinking({ runs, browser, address }) {
  const rowOf = (name, wall, cpu) => [
    name,
    `${wall.toFixed(1)} s`,
    cpu ? `${cpu.toFixed(1)} s` : "",
    wall < AIM_SECONDS ? "yes" : "no",
  ];
  const rows = Object.entries(CASES).map(([name, given]) => {
    console.error(`Timing tidemark shrink: ${name}…`);
    const taken = Array.from({ length: runs }, () => timeCommand(...given));
    return rowOf(name, median(taken.map(({ wall }) => wall)), median(taken.map(({ cpu }) => cpu)));
  });
  const inPage = await medianOf(runs, () => withPage(browser, (page) => timeClick(page, address)));
  printTable(
    ["From 100,000 rows", "Wall time", "CPU time", `Under ${AIM_SECONDS} s`],
    [...rows, rowOf("A finding, in the page", inPage)],
  );
}
