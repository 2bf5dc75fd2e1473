// Installs a browser for the Playwright tests, unless there is one already.
import { existsSync } from "node:fs";
import { findBrowser } from "./browser.js";
import { fail, succeeds } from "./commands.js";

function downloadWithPlaywright() {
  return succeeds("npx", ["playwright", "install", "--no-shell", "chromium"]);
}

function installDebianPackage() {
  const isRootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  return (
    isRootOnDebian &&
    succeeds("apt-get", ["update"]) &&
    succeeds("apt-get", ["install", "--yes", "chromium"], { DEBIAN_FRONTEND: "noninteractive" })
  );
}

const browser =
  (await findBrowser()) ||
  (downloadWithPlaywright() && (await findBrowser())) ||
  (installDebianPackage() && (await findBrowser()));

if (!browser) {
  fail(
    "The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install chromium), " +
      "then put it on PATH or set CHROME_BIN to its executable.",
  );
}
