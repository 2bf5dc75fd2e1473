import { runInNode } from "./node.js";
import { median, printMeasures, printTable, ratioRow } from "./report.js";
import { RECORDS, scriptOf, WORKLOADS } from "./workloads.js";

const INTERVAL = 10_000;
/** Single runs differ by more than the gap between the figure and its aim. */
const ROUNDS_PER_RUN = 5;

export async function reportCheckpoints({ runs }) {
  const plain = scriptOf("defaults");
  const scripts = [plain, plain.replace("const readings =", `env.enableCheckpointing(${INTERVAL});\n$&`)];
  console.error("Timing defaults without checkpoints and with them…");
  // They take turns, so that a busy spell of the machine slows both.
  const seconds = [[], []];
  for (let round = 0; round < runs * ROUNDS_PER_RUN; round++)
    for (const [side, script] of scripts.entries())
      seconds[side].push((await runInNode(script, WORKLOADS.defaults, 2)).seconds);
  const [without, withCheckpoints] = seconds.map(median);
  printTable(
    ["Million records a second", "No checkpoints", "One every 10 s"],
    [["defaults", ...[without, withCheckpoints].map((each) => (RECORDS / each / 1e6).toFixed(2))]],
  );
  printMeasures([ratioRow("With checkpoints against without, defaults", without / withCheckpoints, "at least", 0.9)]);
}
