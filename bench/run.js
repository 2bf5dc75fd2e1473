// Measures the last build. docs/performance.md gives the method.
import { existsSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { Argument, Option, program } from "commander";
import { preview } from "vite";
import { findBrowser } from "../scripts/browser.js";
import { reportCheckpoints } from "./checkpoints.js";
import { prepareFlink } from "./flink.js";
import { reportGrowth } from "./growth.js";
import { reportJava } from "./java.js";
import { PAGE_MEASURES, reportPage } from "./page.js";
import { BASELINE, buildBaseline } from "./page/baseline.js";
import { reportScaling } from "./scaling.js";
import { reportShrinking } from "./shrink.js";
import { reportStreaming } from "./streaming.js";
import { reportThroughput } from "./throughput.js";
import { WORKLOADS } from "./workloads.js";

const PARTS = {
  throughput: reportThroughput,
  java: reportJava,
  checkpoints: reportCheckpoints,
  scaling: reportScaling,
  growth: reportGrowth,
  streaming: reportStreaming,
  shrink: reportShrinking,
  page: reportPage,
};

program
  .name("npm run bench --")
  .addArgument(new Argument("[parts...]").choices(Object.keys(PARTS)).default(Object.keys(PARTS), "all"))
  .option("--no-flink", "leave Flink out")
  .option("--once", "take one run, and not the median of three")
  .addOption(
    new Option("--measures <names...>", "take only these of the page's measures")
      .choices(Object.keys(PAGE_MEASURES))
      .default(Object.keys(PAGE_MEASURES), "all"),
  )
  .addOption(
    new Option("--workloads <names...>", "take only these for the throughput")
      .choices(Object.keys(WORKLOADS))
      .default(Object.keys(WORKLOADS), "all"),
  )
  .option("--baseline <folder>", `a checkout in which ${BASELINE} is already built`)
  .option("--no-baseline", `leave ${BASELINE} out`)
  .parse();
const [parts] = program.processedArgs;
const { flink, once, measures, workloads, baseline } = program.opts();

const wantsFlink = flink && parts.some((part) => part === "throughput" || part === "scaling");
const missing = wantsFlink && prepareFlink();
if (missing) console.log(`Flink is left out: it needs Java 17 and Maven, and this machine lacks ${missing}.\n`);

const wantsBaseline = baseline !== false && parts.includes("page");
const baselineFolder = wantsBaseline && (baseline ?? buildBaseline());
if (wantsBaseline && !baselineFolder) console.log(`${BASELINE} is left out: this copy's history lacks it.\n`);

function serve(folder) {
  const outDir = resolve(folder, "dist/site");
  if (!existsSync(outDir)) program.error(`There is no built site in ${outDir}.`);
  return preview({ build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
}

const servers = await Promise.all((baselineFolder ? [".", baselineFolder] : ["."]).map(serve));
const [address, baselineAddress] = servers.map(({ resolvedUrls }) => resolvedUrls.local[0]);
const browser = await chromium.launch({ executablePath: await findBrowser() });
try {
  const machine = `${cpus().length} × ${cpus()[0].model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  console.log(`${machine}; Node ${process.versions.node}; Chromium ${browser.version()}\n`);
  const setting = {
    runs: once ? 1 : 3,
    hasFlink: wantsFlink && !missing,
    browser,
    address,
    baselineAddress,
    pageMeasures: measures,
    workloads,
  };
  for (const part of parts) await PARTS[part](setting);
} finally {
  await browser.close();
  await Promise.all(servers.map((server) => server.close()));
}
