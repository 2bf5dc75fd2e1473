import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";
import { checkOutcome, RECORDS, WORKLOADS } from "./workloads.js";

const cwd = fileURLToPath(new URL("flink", import.meta.url));
const CLASS_PATH = ["-cp", ["target", "target/lib/*"].join(delimiter)];

const run = (command, args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** Fetches Flink and compiles its side. Returns what is missing, if that cannot be done. */
export function prepareFlink() {
  const missing = ["java", "javac", "mvn"].filter((command) => spawnSync(command, ["--version"]).status !== 0);
  if (missing.length > 0) return missing.join(", ");
  if (!existsSync(`${cwd}/target/lib/flink-table-runtime-2.2.0.jar`))
    run("mvn", ["--batch-mode", "--quiet", "dependency:copy-dependencies", "-DoutputDirectory=target/lib"]);
  run("javac", [...CLASS_PATH, "-nowarn", "-d", "target", "Bench.java"]);
  return undefined;
}

/** Seconds from the first record to the sink's end, for each run after one that warms the JVM up. */
export function timeFlink(name, runs) {
  const lines = run("java", [...CLASS_PATH, "Bench", name, RECORDS, runs + 1].map(String)).match(/.* ns$/gm);
  for (const line of lines) checkOutcome(`Flink's ${name}`, line, WORKLOADS[name]);
  return lines.slice(1).map((line) => Number(/(\d+) ns$/.exec(line)[1]) / 1e9);
}

/** Seconds from start to exit. */
export function timeFlinkStart(records, expected) {
  const start = performance.now();
  checkOutcome("Flink's small job", run("java", [...CLASS_PATH, "Bench", "tumbling", String(records), "1"]), expected);
  return (performance.now() - start) / 1000;
}
