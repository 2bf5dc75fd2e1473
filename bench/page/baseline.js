import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Machines differ, so the page's aims are ratios to this commit, measured in the same run. */
export const BASELINE = "44be9eb";

/** Builds that commit's site in a folder that lasts as long as the process. Undefined if git does not have the commit. */
export function buildBaseline() {
  if (spawnSync("git", ["cat-file", "-e", BASELINE]).status !== 0) return undefined;
  console.error(`Building ${BASELINE}…`);
  const folder = mkdtempSync(join(tmpdir(), "tidemark-baseline-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  execFileSync("git", ["archive", "--output", join(folder, "source.tar"), BASELINE]);
  execFileSync("tar", ["-xf", "source.tar"], { cwd: folder });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  execFileSync(process.execPath, [resolve("node_modules/vite/bin/vite.js"), "build"], { cwd: folder, stdio: "pipe" });
  return folder;
}
