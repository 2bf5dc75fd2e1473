/* global clearInterval, setInterval */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const SAMPLE_MILLIS = 100;

function residentBytesOf(pid) {
  try {
    const kibibytes = existsSync("/proc/self/status")
      ? /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]
      : execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" });
    return Number(kibibytes) * 1024;
  } catch {
    // The process has ended.
    return 0;
  }
}

/** The most resident memory that the browser's renderers, and so the page and its workers, held together during `act`. */
export async function peakBytesDuring(browser, act) {
  const session = await browser.newBrowserCDPSession();
  let peak = 0;
  let latest;
  async function sample() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const bytes = renderers.reduce((sum, { id }) => sum + residentBytesOf(id), 0);
    peak = Math.max(peak, bytes);
  }
  const timer = setInterval(() => (latest = sample()), SAMPLE_MILLIS);
  await act().finally(() => clearInterval(timer));
  await Promise.all([latest, sample()]);
  await session.detach();
  return peak;
}
