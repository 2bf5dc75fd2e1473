// Installs the locked packages, unless they are all there already.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root, succeeds } from "./commands.js";

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

function isInstalled([folder, { version, optional }]) {
  // Optional packages are mostly binaries for other platforms.
  if (!existsSync(join(root, folder, "package.json"))) return optional === true;
  return readJson(folder, "package.json").version === version;
}

const oldestNode = readJson("package.json").engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldestNode, "en", { numeric: true }) < 0) {
  fail(`Tidemark needs Node ${oldestNode} or later, and this is ${process.versions.node}.`);
}

const locked = Object.entries(readJson("package-lock.json").packages).filter(([folder]) => folder !== "");
if (!locked.every(isInstalled)) {
  console.error("Installing packages…");
  const quietly = ["--no-save", "--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"];
  // The npm command that started this script passes its own settings down.
  const whateverTheCaller = ["--include=dev", "--include=optional", "--global=false", "--dry-run=false", "--prefix=."];
  if (!succeeds("npm", ["install", ...quietly, ...whateverTheCaller])) fail("Could not install the packages.");
}
