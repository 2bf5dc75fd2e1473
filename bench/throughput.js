import { timeInChromium } from "./chromium.js";
import { timeFlink } from "./flink.js";
import { timeLoop } from "./loops.js";
import { runInNode } from "./node.js";
import { median, medianOf, printMeasures, printTable, ratioRow } from "./report.js";
import { RECORDS, scriptOf, WORKLOADS } from "./workloads.js";

const STREAM_WORKLOADS = Object.values(WORKLOADS).filter(({ query }) => !query).length;

const rateOf = (seconds) => (seconds === undefined ? "" : (RECORDS / seconds / 1e6).toFixed(2));

export async function reportThroughput({ runs, hasFlink, browser, address, workloads }) {
  const timed = [];
  for (const name of workloads) {
    const expected = WORKLOADS[name];
    console.error(`Timing ${name}…`);
    const script = scriptOf(name);
    timed.push({
      name,
      flink: hasFlink ? median(timeFlink(name, runs)) : undefined,
      node: await medianOf(runs, async () => (await runInNode(script, expected)).wholeSeconds),
      chromium: await medianOf(runs, () => timeInChromium(browser, address, script, expected)),
      loop: await medianOf(runs, () => timeLoop(name)),
    });
  }

  printTable(
    ["Million records a second", "Flink", "Node", "Chromium", "Plain loop"],
    timed.map(({ name, flink, node, chromium, loop }) => [name, ...[flink, node, chromium, loop].map(rateOf)]),
  );
  const streams = timed.filter(({ name }) => !WORKLOADS[name].query);
  const mean = streams.reduce((product, { flink, node }) => (product * flink) / node, 1) ** (1 / streams.length);
  printMeasures([
    ...(hasFlink
      ? [
          ...timed.map(({ name, flink, node }) =>
            ratioRow(`Node against Flink, ${name}`, flink / node, "at least", WORKLOADS[name].query ? 3 : 1.2),
          ),
          ...(streams.length === STREAM_WORKLOADS
            ? [ratioRow("Geometric mean of the eight", mean, "at least", 2.5)]
            : []),
        ]
      : []),
    ...timed.map(({ name, node, chromium }) =>
      ratioRow(`Chromium against Node, ${name}`, node / chromium, "at least", 0.7),
    ),
  ]);
}
