import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkOutcome } from "./workloads.js";

export const CLI = fileURLToPath(new URL("../dist/node/cli.js", import.meta.url));
const REPORT_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

/**
 * Runs a script with the built command line, in a fresh process. `seconds` is from its "start" to its sink's end, and
 * `wholeSeconds` from the process's start to its exit.
 */
export async function runInNode(script, expected, workers = 2, flags = [], name = "job.ts") {
  const folder = mkdtempSync(join(tmpdir(), "tidemark-bench-"));
  const file = join(folder, name);
  writeFileSync(file, script);
  const spawned = performance.now();
  const command = [CLI, "run", file, "--workers", String(workers), ...flags];
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, ...command]);
  let [log, started, ended] = ["", 0, 0];
  child.stderr.on("data", (chunk) => {
    log += chunk;
    if (chunk.includes("start")) started = performance.now();
    if (chunk.includes("results")) ended = performance.now();
  });
  await once(child, "close");
  const wholeSeconds = (performance.now() - spawned) / 1000;
  rmSync(folder, { recursive: true });
  checkOutcome("Node", log, expected);
  return {
    seconds: (ended - started) / 1000,
    wholeSeconds,
    megabytes: (Number(/peak (\d+)/.exec(log)[1]) * 1024) / 1e6,
  };
}
