// The peak memory of the command line on large inputs. Each is run once, since memory varies little.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNode } from "./node.js";
import { printMeasures } from "./report.js";

const GIGABYTE = 1e9;
const MOST_MEGABYTES = 400;
const WORKERS = 4;
const CITIES = ["Kiel", "Büsum", "厦门", "Cork", "Brest"];

const csvLine = ({ id, ts, v, price, city }) => `${id},${ts},${v},${price},${city}`;
const CSV = { header: "id,ts,v,price,city\n", lineOf: csvLine };

/** `source` spells the job's source for a path. */
export const INPUTS = {
  CSV: { ...CSV, source: (path) => `env.readCsv(${path})` },
  "CSV with check and arrival": {
    ...CSV,
    source: (path) =>
      `env.readCsv(${path}, { check: (r) => toTimestamp(r.ts, { format: "epoch-millis" }), arrival: (r) => r.ts })`,
  },
  "JSON Lines": { lineOf: JSON.stringify, source: (path) => `env.readJsonLines(${path})` },
  "a socket's lines": {
    lineOf: csvLine,
    source: () =>
      `env.socketTextStream("localhost", 9999).map((line) => line.split(",")).map(([id, ts, v]) => ({ id, ts: +ts, v: +v }))`,
  },
};

/** Readings of 1,000 sensors, 10 ms apart. Returns the sum of `v`. */
export function writeReadings(path, { header = "", lineOf }, bytes) {
  const file = openSync(path, "w");
  let total = 0;
  for (let row = 0, written = writeSync(file, header); written < bytes;) {
    const lines = Array.from({ length: 10_000 }, () => {
      const n = row++;
      total += n % 100;
      const [id, city] = [`sensor_${(n * 7919) % 1000}`, CITIES[n % CITIES.length]];
      return lineOf({ id, ts: 1_700_000_000_000 + n * 10, v: n % 100, price: ((n * 31) % 9973) / 100, city });
    });
    written += writeSync(file, `${lines.join("\n")}\n`);
  }
  closeSync(file);
  return total;
}

export const scriptOf = (source) => `import {
  StreamExecutionEnvironment, toTimestamp, TumblingEventTimeWindows, WatermarkStrategy,
} from "tidemark";

let [results, total] = [0, 0];
const env = StreamExecutionEnvironment.getExecutionEnvironment();
${source}
  .assignTimestampsAndWatermarks(WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.ts))
  .keyBy((r) => r.id)
  .window(TumblingEventTimeWindows.of(600_000))
  .sum("v")
  .setParallelism(${WORKERS - 1})
  .addSink({
    invoke(r) {
      results++;
      total += r.v;
    },
    finish: () => console.log(results + " results, total " + total),
  })
  .setParallelism(${WORKERS - 1});
console.log("start");
env.execute();
`;

export async function reportStreaming({ inputs = Object.keys(INPUTS) }) {
  const folder = mkdtempSync(join(tmpdir(), "tidemark-bench-"));
  const path = join(folder, "readings");
  const rows = [];
  try {
    for (const name of inputs) {
      const total = writeReadings(path, INPUTS[name], GIGABYTE);
      const script = scriptOf(INPUTS[name].source(JSON.stringify(path)));
      const { megabytes, wholeSeconds } = await runInNode(script, { total }, WORKERS, ["--socket", `9999=${path}`]);
      rows.push({
        measure: `1 GB of ${name}`,
        value: `${megabytes.toFixed(0)} MB, ${wholeSeconds.toFixed(0)} s`,
        target: `under ${MOST_MEGABYTES} MB`,
        isMet: megabytes < MOST_MEGABYTES,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  printMeasures(rows);
}
