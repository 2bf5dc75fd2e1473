import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { fail } from "./commands.js";

const NAMES = ["google-chrome", "google-chrome-stable", "chrome", "chromium", "chromium-browser"];

const isFile = (path) => existsSync(path) && statSync(path).isFile();

function findOnPath(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find(isFile);
}

async function findPlaywrightDownload() {
  const executablePath = chromium.executablePath();
  try {
    // The download does not bring the system libraries that it needs, so being there is not enough.
    await (await chromium.launch({ executablePath })).close();
    return executablePath;
  } catch {
    return undefined;
  }
}

/** The browser for tests: `CHROME_BIN`, else a Chrome or Chromium on PATH, else Playwright's download, if any. */
export async function findBrowser() {
  const chosen = process.env.CHROME_BIN;
  if (!chosen) return NAMES.map(findOnPath).find(Boolean) ?? (await findPlaywrightDownload());
  if (isFile(chosen)) return chosen;
  return findOnPath(chosen) ?? fail(`CHROME_BIN is ${chosen}, but there is no such program.`);
}
