// Measures the last build. docs/performance.md gives the method.
import { cpus, totalmem } from "node:os";
import { chromium } from "@playwright/test";
import { Argument, program } from "commander";
import { preview } from "vite";
import { findBrowser } from "../scripts/browser.js";
import { prepareFlink } from "./flink.js";
import { reportPage } from "./page.js";
import { reportScaling } from "./scaling.js";
import { reportThroughput } from "./throughput.js";

const PARTS = { throughput: reportThroughput, scaling: reportScaling, page: reportPage };

program
  .name("npm run bench --")
  .addArgument(new Argument("[parts...]").choices(Object.keys(PARTS)).default(Object.keys(PARTS), "all"))
  .option("--no-flink", "leave Flink out")
  .option("--once", "take one run, and not the median of three")
  .parse();
const [parts] = program.processedArgs;
const { flink, once } = program.opts();

const wantsFlink = flink && parts.some((part) => part !== "page");
const missing = wantsFlink && prepareFlink();
if (missing) console.log(`Flink is left out: it needs Java 17 and Maven, and this machine lacks ${missing}.\n`);

const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const browser = await chromium.launch({ executablePath: await findBrowser() });
try {
  const machine = `${cpus().length} × ${cpus()[0].model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
  console.log(`${machine}; Node ${process.versions.node}; Chromium ${browser.version()}\n`);
  const setting = {
    runs: once ? 1 : 3,
    hasFlink: wantsFlink && !missing,
    browser,
    address: server.resolvedUrls.local[0],
  };
  for (const part of parts) await PARTS[part](setting);
} finally {
  await browser.close();
  await server.close();
}
